#include "broadphase/algorithms/sampling.h"

#include <algorithm>

namespace sabot::adapter {
namespace {

constexpr std::uint32_t sample_size = 48;

/// The value that `sixteenths` of the sample lie below.
template <class Measure>
float quantile(const PairSearch& search, int sixteenths, const Measure& measure) {
    const std::span ids = search.ids();
    const std::span boxes = search.boxes();
    std::array<float, sample_size> values{};
    for (std::uint32_t i = 0; i < sample_size; ++i) {
        // Steps of the golden ratio fall in with no pattern in the order of the boxes.
        const std::uint64_t fraction = static_cast<std::uint32_t>(i * 0x9E3779B9U);
        values[i] = measure(boxes[ids[fraction * ids.size() >> 32]]);
    }
    const auto chosen = values.begin() + sample_size * sixteenths / 16;
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

}  // namespace

float typical_size(const PairSearch& search) {
    const float size = quantile(search, 12, [](const Bounds& box) { return core::largest(box.size()); });
    if (size > 1e-12F) return size;
    const float spread = core::largest(typical_range(search).size());
    return core::greater(spread / static_cast<float>(search.ids().size()), 1e-12F);
}

Bounds typical_range(const PairSearch& search) {
    Bounds range;
    for (int axis = 0; axis < 3; ++axis) {
        const auto center = [axis](const Bounds& box) { return box.center()[axis]; };
        range.min[axis] = quantile(search, 1, center);
        range.max[axis] = quantile(search, 15, center);
    }
    return range;
}

}  // namespace sabot::adapter
