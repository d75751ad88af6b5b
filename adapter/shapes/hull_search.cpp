// Finding a hull's vertices and faces.

#include <algorithm>
#include <bit>

#include "core/hash.h"
#include "lanes/quad.h"
#include "shapes/hull.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// The index of the first of the highest, among `count` items that are stored in fours.
template <class Four, class Heights>
int highest_of(const std::vector<Four>& fours, std::size_t count, const Heights& heights_of) {
    using namespace quads;
    Quad best_heights = all(-infinity);
    Quad best_indices = all(0);
    Quad indices = hn::Iota(tag, 0);
    for (const Four& four : fours) {
        const Quad heights = heights_of(four);
        // Indices only grow, so a maximum picks as a blend would, and sooner.
        best_indices = hn::Max(hn::IfThenElseZero(heights > best_heights, indices), best_indices);
        best_heights = hn::Max(heights, best_heights);
        indices = indices + all(4);
    }
    const QuadMask highest = best_heights == hn::MaxOfLanes(tag, best_heights);
    // None is the highest if they are not numbers.
    const Quad last = all(static_cast<float>(count - 1));
    return static_cast<int>(hn::ReduceMin(tag, hn::IfThenElse(highest, hn::Min(best_indices, last), last)));
}

}  // namespace

void Hull::index_faces() {
    inner_radius_ = width_ = infinity;
    for (const Face& face : faces_) {
        inner_radius_ = lesser(inner_radius_, face.offset - dot(face.normal, solid_.centroid));
        width_ = lesser(width_, face.offset - dot(face.normal, support(-face.normal)));
    }
    inner_radius_ = greater(inner_radius_, 0);
    size_ = magnitude(greater(bounds_.max - solid_.centroid, solid_.centroid - bounds_.min));

    planes_.resize((faces_.size() + 3) / 4);
    for (std::size_t i = 0; i < 4 * planes_.size(); ++i) {
        const Face& face = faces_[i < faces_.size() ? i : 0];
        for (int row = 0; row < 4; ++row)
            planes_[i / 4].rows[row][i % 4] = row < 3 ? face.normal[row] : face.offset;
    }

    fan_starts_ = {0};
    for (const Vector3 vertex : vertices_) {
        const auto add_faces_within = [&](float depth) {
            for (std::size_t i = 0; i < faces_.size(); ++i) {
                if (!(dot(faces_[i].normal, vertex) < faces_[i].offset - depth))
                    fans_.push_back(static_cast<std::uint16_t>(i));
            }
        };
        add_faces_within(2 * flatness_);
        // Merging faces can leave a vertex out of all of them.
        if (fans_.size() == fan_starts_.back()) add_faces_within(infinity);
        fan_starts_.push_back(static_cast<std::uint32_t>(fans_.size()));
    }
}

void Hull::index_vertices() {
    Hash hash;
    for (const Vector3 vertex : vertices_) hash.add(vertex);
    fingerprint_ = hash.value();
    lanes_.resize((vertices_.size() + 3) / 4);
    for (std::size_t i = 0; i < 4 * lanes_.size(); ++i) {
        for (int axis = 0; axis < 3; ++axis)
            lanes_[i / 4].coordinates[axis][i % 4] = vertices_[i < vertices_.size() ? i : 0][axis];
    }
}

Bounds Hull::bounds_on(const Matrix3& axes) const {
    using namespace quads;
    Quad3 low = all(splat(infinity));
    Quad3 high = all(splat(-infinity));
    for (const FourVertices& four : lanes_) {
        const Quad3 turned = axes * load(four.coordinates);
        low = {hn::Min(low.x, turned.x), hn::Min(low.y, turned.y), hn::Min(low.z, turned.z)};
        high = {hn::Max(high.x, turned.x), hn::Max(high.y, turned.y), hn::Max(high.z, turned.z)};
    }
    const Vector3 min{hn::ReduceMin(tag, low.x), hn::ReduceMin(tag, low.y), hn::ReduceMin(tag, low.z)};
    const Vector3 max{hn::ReduceMax(tag, high.x), hn::ReduceMax(tag, high.y), hn::ReduceMax(tag, high.z)};
    // Processors choose differently between zeros of opposite sign, and the sum has none.
    return {min + Vector3{}, max + Vector3{}};
}

int Hull::leading_vertex(Vector3 direction) const {
    using namespace quads;
    return highest_of(lanes_, vertices_.size(), [along = all(direction)](const FourVertices& four) {
        return dot(load(four.coordinates), along);
    });
}

const Hull::Face& Hull::face_toward(Vector3 point) const {
    using namespace quads;
    return faces_[highest_of(planes_, faces_.size(), [at = all(point)](const FourPlanes& four) {
        return dot(load(four.rows), at) - hn::Load(tag, four.rows[3].data());
    })];
}

Precise Hull::support(Precise direction) const {
    using namespace quads;
    // Floats find the few vertices that rounding leaves in doubt, and doubles choose among them.
    const Vector3 rough = rounded(direction);
    const auto heights_of = [along = all(rough)](const FourVertices& four) {
        return dot(load(four.coordinates), along);
    };
    Quad highest = all(-infinity);
    for (const FourVertices& four : lanes_) highest = hn::Max(heights_of(four), highest);
    const Quad least =
        hn::MaxOfLanes(tag, highest) - all(2e-6F * reach_ * core::largest(core::absolute(rough)) + 1e-24F);

    Precise farthest;
    double best = -infinity;
    constexpr std::size_t block = 16;
    for (std::size_t first = 0; first < lanes_.size(); first += block) {
        std::uint64_t doubtful = 0;
        for (std::size_t i = std::min(first + block, lanes_.size()); i-- > first;)
            doubtful = doubtful << 4 | bits_of(hn::Not(heights_of(lanes_[i]) < least));
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            const std::size_t index = 4 * first + std::countr_zero(doubtful);
            const auto& [x, y, z] = lanes_[index / 4].coordinates;
            const Precise vertex{x[index % 4], y[index % 4], z[index % 4]};
            const double height = dot(vertex, direction);
            if (height <= best) continue;
            best = height;
            farthest = vertex;
        }
    }
    return farthest;
}

const Hull::Face& Hull::facing(Vector3 direction, int vertex) const {
    std::size_t best = 0;
    float best_score = -infinity;
    for (std::uint32_t i = fan_starts_[vertex]; i < fan_starts_[vertex + 1]; ++i) {
        const float score = dot(faces_[fans_[i]].normal, direction);
        best = score > best_score ? fans_[i] : best;
        best_score = greater(score, best_score);
    }
    return faces_[best];
}

}  // namespace sabot::adapter
