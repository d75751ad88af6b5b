#include <numeric>

#include "broadphase/algorithms/algorithms.h"
#include "broadphase/algorithms/box_columns.h"
#include "broadphase/algorithms/sampling.h"

namespace sabot::adapter {
namespace {

/// A spatial hash, filled anew for each search. A box goes into every cell that it touches, and within a cell
/// all pairs are tested. Cells are several boxes wide: most boxes then touch only one, and the tests fill
/// their lanes.
class Grid final : public BroadPhaseAlgorithm {
public:
    void find_pairs(const PairSearch& search) override {
        cells_per_unit_ = 1 / (boxes_per_side_ * typical_size(search));
        bucket_bits_ = static_cast<int>(std::bit_width(search.ids().size() / 6 + 1));
        list_entries(search);
        fill_buckets();
        search_buckets(search);
        search_around_giants(search);
    }

    std::size_t memory_bytes() const override {
        std::size_t bytes =
            bytes_of(entries_, starts_, members_, crowded_, giants_) + everything_.memory_bytes();
        for (const BoxColumns& columns : cells_) bytes += columns.memory_bytes();
        return bytes;
    }

private:
    struct Entry {
        std::uint32_t hash;
        BoxId id;
    };

    /// A box that touches more cells is tested against everything instead.
    static constexpr int most_cells = 128;
    /// The hash is linear, so a neighbour's is one addition away.
    static constexpr std::array<std::uint32_t, 3> strides{0xD1B54A33, 0xABC98389, 0x8CB92BA7};

    static std::uint32_t hash(const Cell& cell) {
        return strides[0] * cell[0] + strides[1] * cell[1] + strides[2] * cell[2];
    }
    std::uint32_t bucket_of(std::uint32_t hashed) const { return hashed >> (32 - bucket_bits_); }

    void list_entries(const PairSearch& search) {
        const std::span boxes = search.boxes();
        giants_.clear();
        std::size_t count = 0;
        for (const BoxId id : search.ids()) {
            if (count + most_cells > entries_.size()) entries_.resize(2 * (count + most_cells));
            const Cell low = cell_of(boxes[id].min, cells_per_unit_);
            const Cell high = cell_of(boxes[id].max, cells_per_unit_);
            const Cell span{high[0] - low[0], high[1] - low[1], high[2] - low[2]};
            const std::uint32_t first = hash(low);
            if ((span[0] | span[1] | span[2]) <= 1) {
                const int crossed = span[0] | span[1] << 1 | span[2] << 2;
                // Which borders a box crosses cannot be predicted, so this writes all eight and keeps some.
                for (int corner = 0; corner < 8; ++corner) {
                    entries_[count] = {first + hash({corner & 1, corner >> 1 & 1, corner >> 2}), id};
                    count += (corner & ~crossed) == 0 ? 1 : 0;
                }
            } else if ((span[0] + 1.0) * (span[1] + 1.0) * (span[2] + 1.0) > most_cells) {
                giants_.push_back(id);
            } else {
                for (int z = 0; z <= span[2]; ++z) {
                    for (int y = 0; y <= span[1]; ++y) {
                        for (int x = 0; x <= span[0]; ++x) entries_[count++] = {first + hash({x, y, z}), id};
                    }
                }
            }
        }
        resize_with_room(members_, count);
    }

    void fill_buckets() {
        const std::span entries = std::span(entries_).first(members_.size());
        const std::uint32_t buckets = 1U << bucket_bits_;
        starts_.assign(buckets + 1, 0);
        for (const Entry& entry : entries) ++starts_[bucket_of(entry.hash)];

        crowded_.resize(buckets);
        std::size_t crowded = 0;
        std::uint64_t meetings = 0;
        for (std::uint32_t bucket = 0; bucket < buckets; ++bucket) {
            crowded_[crowded] = bucket;
            crowded += starts_[bucket] > 1 ? 1 : 0;
            meetings += std::uint64_t{starts_[bucket]} * starts_[bucket];
        }
        crowded_.resize(crowded);
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Entry& entry : entries) members_[--starts_[bucket_of(entry.hash)]] = entry.id;

        // The next search steers toward the crowd per cell that is quickest.
        if (meetings > 48 * entries.size()) boxes_per_side_ = core::greater(boxes_per_side_ * 0.85F, 2);
        if (meetings < 24 * entries.size()) boxes_per_side_ = core::lesser(boxes_per_side_ * 1.15F, 8);
    }

    void search_buckets(const PairSearch& search) {
        cells_.resize(search.workers().count());
        const std::span boxes = search.boxes();
        const bool all_changed = search.changed().size() == search.ids().size();
        search.workers().for_ranges(crowded_.size(), 32, [&](std::size_t begin, std::size_t end, int worker) {
            BoxColumns& cell = cells_[worker];
            for (const std::uint32_t bucket : std::span(crowded_).subspan(begin, end - begin)) {
                const std::span ids(&members_[starts_[bucket]], starts_[bucket + 1] - starts_[bucket]);
                const std::size_t seekers = all_changed ? ids.size() : put_changed_first(ids, search);
                if (seekers == 0) continue;
                cell.assign(ids, boxes);
                cell.for_pairs(seekers, [&](std::size_t i, std::size_t j) {
                    if (bucket_of(hash(cell_of(cell.shared_corner(i, j), cells_per_unit_))) == bucket)
                        search.report(ids[i], ids[j], worker);
                });
            }
        });
    }

    void search_around_giants(const PairSearch& search) {
        if (giants_.empty()) return;
        everything_.assign(search.ids(), search.boxes());
        search.workers().for_ranges(giants_.size(), 4, [&](std::size_t begin, std::size_t end, int worker) {
            for (const BoxId giant : std::span(giants_).subspan(begin, end - begin)) {
                everything_.for_overlapping(search.boxes()[giant], 0, everything_.size(), [&](std::size_t i) {
                    search.report(giant, everything_.id(i), worker);
                });
            }
        });
    }

    float boxes_per_side_ = 5;
    float cells_per_unit_ = 1;
    int bucket_bits_ = 1;
    std::vector<Entry> entries_;
    /// Where each bucket's ids begin in `members_`.
    std::vector<std::uint32_t> starts_;
    std::vector<BoxId> members_;
    /// The buckets with more than one.
    std::vector<std::uint32_t> crowded_;
    std::vector<BoxId> giants_;
    /// One for each worker.
    std::vector<BoxColumns> cells_;
    BoxColumns everything_;
};

}  // namespace

AlgorithmPointer make_grid() { return std::make_unique<Grid>(); }

}  // namespace sabot::adapter
