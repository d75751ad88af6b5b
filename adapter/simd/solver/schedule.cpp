#include "simd/solver/schedule.h"

#include <algorithm>
#include <numeric>

namespace sabot::adapter::simd {
namespace {

/// A stable sort by a key below `KeyCount`.
template <std::size_t KeyCount, class T, class Key>
void counting_sort(const std::vector<T>& items, std::vector<T>& sorted, const Key& key) {
    std::array<std::uint32_t, KeyCount> starts{};
    for (const T& item : items) ++starts[key(item)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    sorted.resize(items.size());
    for (const T& item : items) sorted[starts[key(item)]++] = item;
}

/// The order of solving: each kind of contact is followed by its overflow.
constexpr int rank_of(int colour) {
    if (colour == colour::overflow) return colour::first_fixed;
    return colour < colour::first_fixed || colour == colour::fixed_overflow ? colour : colour + 1;
}

}  // namespace

void Schedule::build(const State& state, std::span<const AwakeContact> contacts) {
    blank_body_ = static_cast<std::uint32_t>(state.awake_bodies.size());
    sort_contacts(state, contacts);
    stages_.clear();
    blocks_.clear();
    point_block_count_ = 0;
    for (std::span<Entry> rest = entries_; !rest.empty();) {
        const int colour = rest.front().colour;
        const auto end =
            std::ranges::partition_point(rest, [&](const Entry& entry) { return entry.colour == colour; });
        const std::span<Entry> run(rest.begin(), end);
        if (colour >= colour::count) {
            add_overflow(run, colour == colour::fixed_overflow);
        } else {
            add_stage(run, colour >= colour::first_fixed);
        }
        rest = rest.subspan(run.size());
    }
}

/// By colour; then by falling point count, so that blocks waste few lanes; then roughly by body, so that a
/// thread meets the same bodies in every colour.
void Schedule::sort_contacts(const State& state, std::span<const AwakeContact> contacts) {
    entries_.resize(contacts.size());
    std::ranges::transform(contacts, entries_.begin(), [&](const AwakeContact& contact) -> Entry {
        return {contact.manifold,
                {state.nodes[contact.bodies[0]].awake_index, state.nodes[contact.bodies[1]].awake_index},
                contact.colour,
                contact.point_count};
    });
    const int shift = std::max(static_cast<int>(std::bit_width(blank_body_)) - 8, 0);
    counting_sort<256>(entries_, spare_, [&](const Entry& entry) { return entry.bodies[0] >> shift; });
    counting_sort<(colour::fixed_overflow + 1) * Patch::max_points>(spare_, entries_, [](const Entry& entry) {
        return (rank_of(entry.colour) + 1) * Patch::max_points - entry.point_count;
    });
}

void Schedule::add_stage(std::span<const Entry> entries, bool fixed) {
    const auto block_count = static_cast<std::uint32_t>((entries.size() + block_width - 1) / block_width);
    stages_.push_back({static_cast<std::uint32_t>(blocks_.size()), block_count, fixed});
    const Entry blank{0, {blank_body_, blank_body_}};
    for (std::size_t first = 0; first < entries.size(); first += block_width) {
        BlockLayout& block = blocks_.emplace_back();
        for (std::size_t lane = 0; lane < block_width; ++lane) {
            const Entry& entry = first + lane < entries.size() ? entries[first + lane] : blank;
            block.body_a[lane] = entry.bodies[0];
            block.body_b[lane] = entry.bodies[1];
            block.manifolds[lane] = entry.manifold;
        }
        block.first_point = point_block_count_;
        block.point_count = entries[first].point_count;
        point_block_count_ += block.point_count;
    }
}

/// Contacts without a colour go one level above the last such contact of either body, and each level is a
/// stage.
void Schedule::add_overflow(std::span<Entry> entries, bool fixed) {
    next_levels_.assign(blank_body_, 0);
    levels_.clear();
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
        const auto [a, b] = entries[i].bodies;
        const std::uint32_t level = std::max(next_levels_[a], next_levels_[b]);
        next_levels_[a] = level + 1;
        if (!fixed) next_levels_[b] = level + 1;
        levels_.emplace_back(level, i);
    }
    std::ranges::sort(levels_);
    spare_.clear();
    for (std::size_t i = 0; i < levels_.size(); ++i) {
        spare_.push_back(entries[levels_[i].second]);
        if (i + 1 < levels_.size() && levels_[i + 1].first == levels_[i].first) continue;
        add_stage(spare_, fixed);
        spare_.clear();
    }
}

}  // namespace sabot::adapter::simd
