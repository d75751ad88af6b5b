#pragma once

#include <span>
#include <vector>

#include "simd/solver/blocks.h"
#include "threads/thread_pool.h"

namespace sabot::adapter::simd {

/// Lays the awake contacts out in blocks, and the blocks in stages that run one after another.
class Schedule {
public:
    /// Blocks that share no dynamic body.
    struct Stage {
        std::uint32_t first_block = 0;
        std::uint32_t block_count = 0;
        /// Whether the second bodies are static or kinematic.
        bool fixed = false;
    };

    /// Spare lanes use manifold 0, and the body whose index is one past the last awake body's. If there are
    /// `efforts`, by awake index, only the contacts of plain bodies are taken.
    void build(const State& state, ThreadPool& threads, std::span<const AwakeContact> contacts,
               std::span<const Effort> efforts);

    std::span<const Stage> stages() const { return stages_; }
    std::span<BlockLayout> blocks() { return blocks_; }
    std::size_t point_block_count() const { return point_block_count_; }

private:
    struct Entry {
        ManifoldId manifold = 0;
        std::array<std::uint32_t, 2> bodies{};
        std::uint8_t colour = 0;
        std::uint8_t point_count = 0;
    };

    /// What a block is to hold.
    struct Cut {
        std::span<const Entry> entries;
        std::uint32_t first_point = 0;
    };

    /// By key of a sort.
    using Places = std::array<std::uint32_t, std::size_t{colour::fixed_overflow + 2} * Patch::max_points>;

    template <class Key>
    void sort_entries(ThreadPool& threads, const Key& key_of);
    void sort_contacts(const State& state, ThreadPool& threads, std::span<const AwakeContact> contacts,
                       std::span<const Effort> efforts);
    void add_stage(std::span<const Entry> entries, bool fixed);
    void add_overflow(std::span<Entry> entries, bool fixed);
    void fill(BlockLayout& block, const Cut& cut) const;

    std::vector<Entry> entries_;
    std::vector<Entry> spare_;
    std::vector<std::uint32_t> next_levels_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> levels_;
    std::vector<Places> places_;
    std::vector<Cut> cuts_;
    std::vector<Stage> stages_;
    std::vector<BlockLayout> blocks_;
    std::uint32_t point_block_count_ = 0;
    std::uint32_t blank_body_ = 0;
};

}  // namespace sabot::adapter::simd
