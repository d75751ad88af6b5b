#include "broadphase/algorithms/algorithms.h"
#include "broadphase/algorithms/radix_sort.h"
#include "broadphase/algorithms/sampling.h"
#include "containers/containers.h"
#include "threads/thread_pool.h"

namespace sabot::adapter {
namespace {

/// A grid with an incremental sweep and prune in each cell, after Tracy, Buss and Woods (2009).
///
/// A cell keeps the ends of its boxes sorted along each axis. Little moves between frames, so an insertion
/// sort has few swaps to make, and two boxes can begin to overlap only when a lower end passes an upper one.
/// The grid wraps around, so it has no outside.
class Tracy final : public BroadPhaseAlgorithm {
public:
    void remove(BoxId id) override { place(id, {}); }

    void find_pairs(const PairSearch& search) override {
        const std::span boxes = search.boxes();
        footprints_.resize(boxes.size());
        const bool afresh = lay_out_if_unfit(search);
        for (const BoxId id : afresh ? search.ids() : search.changed()) place(id, footprint_of(boxes[id]));

        found_.reset(search.workers().count());
        search.workers().for_ranges(stirred_.size(), 8, [&](std::size_t begin, std::size_t end, int worker) {
            for (std::size_t i = begin; i < end; ++i) sort(tiles_[stirred_[i]], boxes, found_[worker]);
        });
        stirred_.clear();
        for (const std::uint64_t key : found_.merged()) {
            if (pair_set_.contains(key)) continue;
            pair_set_.insert(key);
            pairs_.push_back(key);
        }

        std::erase_if(pairs_, [&](std::uint64_t key) {
            const auto a = static_cast<BoxId>(key >> 32);
            const auto b = static_cast<BoxId>(key);
            const bool parted = !core::overlap(boxes[a], boxes[b]);
            parted ? pair_set_.erase(key) : search.report(a, b);
            return parted;
        });
    }

    std::size_t memory_bytes() const override {
        // The set is between a quarter and a half full.
        std::size_t bytes = bytes_of(tiles_, stirred_, footprints_) + 3 * bytes_of(pairs_);
        for (const Tile& tile : tiles_) bytes += bytes_of(tile.ends[0], tile.ends[1], tile.ends[2]);
        return bytes;
    }

private:
    /// From the top: the coordinate, whether it is an upper end, and the box. So touching is overlapping.
    using End = std::uint64_t;
    static constexpr End upper_bit = End{1} << 31;

    /// One cell of the grid, and all that wrap around onto it.
    struct Tile {
        Cell cell{};
        bool stirred = false;
        std::array<std::vector<End>, 3> ends;
    };

    struct Footprint {
        Cell first{};
        Cell count{};
    };

    static BoxId box_of(End end) { return static_cast<BoxId>(end % upper_bit); }

    bool lay_out_if_unfit(const PairSearch& search) {
        const float cells_per_unit = 1 / (5 * typical_size(search));
        const std::size_t wanted = std::bit_ceil(search.ids().size() / 16 + 1);
        if (wanted < 4 * tiles_.size() && tiles_.size() < 4 * wanted &&
            cells_per_unit < 4 * cells_per_unit_ && cells_per_unit_ < 4 * cells_per_unit)
            return false;

        cells_per_unit_ = cells_per_unit;
        sides_ = {1, 1, 1};
        Vector3 spread = typical_range(search).size();
        for (std::size_t tiles = 1; tiles < wanted; tiles *= 2) {
            const int axis = core::largest_axis(spread);
            sides_[axis] *= 2;
            spread[axis] /= 2;
        }
        tiles_.assign(wanted, {});
        stirred_.clear();
        stirred_.reserve(wanted);
        std::ranges::fill(footprints_, Footprint{});
        return true;
    }

    Footprint footprint_of(const Bounds& box) const {
        Footprint footprint{cell_of(box.min, cells_per_unit_), cell_of(box.max, cells_per_unit_)};
        for (int axis = 0; axis < 3; ++axis) {
            footprint.count[axis] = std::min(footprint.count[axis] - footprint.first[axis] + 1, sides_[axis]);
            footprint.first[axis] = wrap(footprint.first[axis], axis);
        }
        return footprint;
    }

    int wrap(int coordinate, int axis) const { return coordinate & (sides_[axis] - 1); }

    bool covers(const Footprint& footprint, const Cell& cell) const {
        const auto along = [&](int axis) {
            return wrap(cell[axis] - footprint.first[axis], axis) < footprint.count[axis];
        };
        return along(0) && along(1) && along(2);
    }

    template <class Visit>
    void stir(const Footprint& footprint, const Visit& visit) {
        const auto& [first, count] = footprint;
        for (int z = 0; z < count[2]; ++z) {
            for (int y = 0; y < count[1]; ++y) {
                for (int x = 0; x < count[0]; ++x) {
                    const Cell cell{wrap(first[0] + x, 0), wrap(first[1] + y, 1), wrap(first[2] + z, 2)};
                    const auto index =
                        static_cast<std::uint32_t>((cell[2] * sides_[1] + cell[1]) * sides_[0] + cell[0]);
                    tiles_[index].cell = cell;
                    if (!std::exchange(tiles_[index].stirred, true)) stirred_.push_back(index);
                    visit(tiles_[index]);
                }
            }
        }
    }

    void place(BoxId id, const Footprint& footprint) {
        const Footprint old = std::exchange(footprints_[id], footprint);
        if (old.first == footprint.first && old.count == footprint.count) return stir(old, [](Tile&) {});
        stir(old, [&](Tile& tile) {
            if (covers(footprint, tile.cell)) return;
            for (std::vector<End>& ends : tile.ends)
                std::erase_if(ends, [id](End end) { return box_of(end) == id; });
        });
        // A newcomer starts beyond all the others, and meets those that it overlaps as it is sorted in.
        stir(footprint, [&](Tile& tile) {
            if (covers(old, tile.cell)) return;
            for (std::vector<End>& ends : tile.ends) ends.insert(ends.end(), {End{id}, upper_bit | id});
        });
    }

    static void sort(Tile& tile, std::span<const Bounds> boxes, std::vector<std::uint64_t>& found) {
        tile.stirred = false;
        for (int axis = 0; axis < 3; ++axis) {
            const std::span ends = tile.ends[axis];
            for (End& end : ends) {
                const Bounds& box = boxes[box_of(end)];
                const float sides[]{box.min[axis], box.max[axis]};
                end = End{ordered_bits(sides[end / upper_bit % 2])} << 32 | end % (2 * upper_bit);
            }
            for (std::size_t i = 1; i < ends.size(); ++i) {
                const End end = ends[i];
                std::size_t at = i;
                for (; at > 0 && ends[at - 1] > end; --at) {
                    const End passed = ends[at] = ends[at - 1];
                    if ((passed & ~end & upper_bit) != 0 &&
                        core::overlap(boxes[box_of(end)], boxes[box_of(passed)]))
                        found.push_back(pair_key(box_of(end), box_of(passed)));
                }
                ends[at] = end;
            }
        }
    }

    float cells_per_unit_ = 1;
    /// Powers of two.
    Cell sides_{};
    std::vector<Tile> tiles_;
    std::vector<std::uint32_t> stirred_;
    std::vector<Footprint> footprints_;
    WorkerLists<std::uint64_t> found_;
    /// Both hold all that overlap.
    std::vector<std::uint64_t> pairs_;
    KeySet pair_set_;
};

}  // namespace

AlgorithmPointer make_tracy() { return std::make_unique<Tracy>(); }

}  // namespace sabot::adapter
