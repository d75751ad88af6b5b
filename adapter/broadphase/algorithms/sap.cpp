#include "broadphase/algorithms/algorithms.h"
#include "broadphase/algorithms/box_columns.h"
#include "broadphase/algorithms/radix_sort.h"
#include "broadphase/algorithms/sampling.h"

namespace sabot::adapter {
namespace {

/// Sweep and prune: sorts the boxes along the axis on which they are most spread out, and tests each against
/// those that begin before it ends.
class SweepAndPrune final : public BroadPhaseAlgorithm {
public:
    void find_pairs(const PairSearch& search) override {
        const std::span ids = search.ids();
        const std::span boxes = search.boxes();
        const int axis = core::largest_axis(typical_range(search).size());
        resize_with_room(order_, ids.size());
        for (std::size_t i = 0; i < ids.size(); ++i)
            order_[i] = std::uint64_t{ordered_bits(boxes[ids[i]].min[axis])} << 32 | ids[i];
        sorter_.sort(order_, 32, 32, search.workers());
        columns_.resize(ids.size());
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const auto id = static_cast<BoxId>(order_[i]);
            columns_.set(i, id, boxes[id]);
        }

        search.workers().for_ranges(ids.size(), 256, [&](std::size_t begin, std::size_t end, int worker) {
            const float* starts = columns_.min(axis);
            for (std::size_t i = begin; i < end; ++i) {
                const Bounds box = columns_.box(i);
                // A few too many cost less than finding the very last.
                std::size_t stop = i + 1;
                while (stop < ids.size() && starts[stop] <= box.max[axis]) stop += 16;
                columns_.for_overlapping(box, i + 1, std::min(stop, ids.size()), [&](std::size_t j) {
                    search.report(columns_.id(i), columns_.id(j), worker);
                });
            }
        });
    }

    std::size_t memory_bytes() const override {
        return bytes_of(order_) + sorter_.memory_bytes() + columns_.memory_bytes();
    }

private:
    std::vector<std::uint64_t> order_;
    RadixSorter sorter_;
    BoxColumns columns_;
};

}  // namespace

AlgorithmPointer make_sap() { return std::make_unique<SweepAndPrune>(); }

}  // namespace sabot::adapter
