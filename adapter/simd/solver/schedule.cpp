#include "simd/solver/schedule.h"

#include <algorithm>

namespace sabot::adapter::simd {
namespace {

constexpr std::size_t fewest_per_thread = 1024;

/// The order of solving: each kind of contact is followed by its overflow.
constexpr int rank_of(int colour) {
    if (colour == colour::overflow) return colour::first_fixed;
    return colour < colour::first_fixed || colour == colour::fixed_overflow ? colour : colour + 1;
}

/// Of the contacts that are not to be solved, which sort last.
constexpr std::uint8_t left_out = colour::fixed_overflow + 1;

}  // namespace

/// A stable counting sort, with a stretch of the entries for each thread.
template <class Key>
void Schedule::sort_entries(ThreadPool& threads, const Key& key_of) {
    const std::size_t count = entries_.size();
    const std::size_t stretches = std::min<std::size_t>(threads.size(), count / fewest_per_thread + 1);
    const auto for_stretches = [&](const auto& visit) {
        threads.for_ranges(stretches, 1, [&](std::size_t begin, std::size_t end, int) {
            for (std::size_t i = begin; i < end; ++i) {
                const std::size_t first = count * i / stretches;
                visit(places_[i], std::span(entries_).subspan(first, count * (i + 1) / stretches - first));
            }
        });
    };

    places_.resize(threads.size());
    spare_.resize(count);
    for_stretches([&](Places& counts, std::span<const Entry> entries) {
        counts = {};
        for (const Entry& entry : entries) ++counts[key_of(entry)];
    });
    std::uint32_t next = 0;
    for (std::size_t key = 0; key < Places().size(); ++key) {
        for (Places& places : std::span(places_).first(stretches)) next += std::exchange(places[key], next);
    }
    for_stretches([&](Places& places, std::span<const Entry> entries) {
        for (const Entry& entry : entries) spare_[places[key_of(entry)]++] = entry;
    });
    std::swap(entries_, spare_);
}

void Schedule::build(const State& state, ThreadPool& threads, std::span<const AwakeContact> contacts,
                     std::span<const Effort> efforts) {
    blank_body_ = static_cast<std::uint32_t>(state.awake_bodies.size());
    sort_contacts(state, threads, contacts, efforts);
    stages_.clear();
    cuts_.clear();
    point_block_count_ = 0;
    for (std::span<Entry> rest = entries_; !rest.empty() && rest.front().colour != left_out;) {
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
    blocks_.resize(cuts_.size());
    threads.for_ranges(cuts_.size(), fewest_per_thread / block_width,
                       [&](std::size_t begin, std::size_t end, int) {
                           for (std::size_t i = begin; i < end; ++i) fill(blocks_[i], cuts_[i]);
                       });
}

/// By colour; then by falling point count, so that blocks waste few lanes; then roughly by body, so that a
/// thread meets the same bodies in every colour.
void Schedule::sort_contacts(const State& state, ThreadPool& threads, std::span<const AwakeContact> contacts,
                             std::span<const Effort> efforts) {
    entries_.resize(contacts.size());
    threads.for_ranges(contacts.size(), fewest_per_thread, [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) {
            const AwakeContact& contact = contacts[i];
            const std::uint32_t a = state.nodes[contact.bodies[0]].awake_index;
            const std::uint32_t b = state.nodes[contact.bodies[1]].awake_index;
            const bool is_plain = efforts.empty() || std::max(efforts[a], efforts[b]) == Effort::Plain;
            entries_[i] = {
                contact.manifold, {a, b}, is_plain ? contact.colour : left_out, contact.point_count};
        }
    });
    const int shift = std::max(static_cast<int>(std::bit_width(blank_body_)) - 8, 0);
    sort_entries(threads, [shift](const Entry& entry) { return entry.bodies[0] >> shift; });
    sort_entries(threads, [](const Entry& entry) {
        const int rank = entry.colour == left_out ? left_out : rank_of(entry.colour);
        return (rank + 1) * Patch::max_points - entry.point_count;
    });
}

void Schedule::add_stage(std::span<const Entry> entries, bool fixed) {
    const auto block_count = static_cast<std::uint32_t>((entries.size() + block_width - 1) / block_width);
    stages_.push_back({static_cast<std::uint32_t>(cuts_.size()), block_count, fixed});
    for (std::size_t first = 0; first < entries.size(); first += block_width) {
        cuts_.push_back({entries.subspan(first, std::min<std::size_t>(block_width, entries.size() - first)),
                         point_block_count_});
        point_block_count_ += entries[first].point_count;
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
    std::ranges::copy(entries, spare_.begin());
    for (std::size_t first = 0, i = 0; i < levels_.size(); ++i) {
        entries[i] = spare_[levels_[i].second];
        if (i + 1 < levels_.size() && levels_[i + 1].first == levels_[i].first) continue;
        add_stage(entries.subspan(first, i + 1 - first), fixed);
        first = i + 1;
    }
}

void Schedule::fill(BlockLayout& block, const Cut& cut) const {
    const Entry blank{0, {blank_body_, blank_body_}};
    block = {};
    for (std::size_t lane = 0; lane < block_width; ++lane) {
        const Entry& entry = lane < cut.entries.size() ? cut.entries[lane] : blank;
        block.body_a[lane] = entry.bodies[0];
        block.body_b[lane] = entry.bodies[1];
        block.manifolds[lane] = entry.manifold;
    }
    block.first_point = cut.first_point;
    block.point_count = cut.entries.front().point_count;
}

}  // namespace sabot::adapter::simd
