#include "core/change_marks.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace sabot::core {

namespace {

static_assert(std::endian::native == std::endian::little, "flags are read eight at a time");

/// Visits the places of the ones among 64 flags, with no branch for the zeros.
template <class Visit>
void for_ones(const std::uint8_t* flags, const Visit& visit) {
    std::uint64_t bits = 0;
    for (int first = 0; first < 64; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, flags + first, sizeof eight);
        // The product's top byte has a bit from each of the eight.
        bits |= eight * 0x0102040810204080 >> 56 << first;
    }
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace

void ChangeMarks::grow(std::size_t count) {
    const std::size_t groups = (count + group_size - 1) / group_size;
    marks_.resize(groups * group_size);
    // So that 64 can be read from any of them on.
    groups_.resize(groups + 63);
}

template <class Visit>
void ChangeMarks::for_marked_groups(const Visit& visit) {
    const std::size_t groups = marks_.size() / group_size;
    for (std::size_t first = 0; first < groups; first += 64) {
        const auto* next = static_cast<const std::uint8_t*>(std::memchr(&groups_[first], 1, groups - first));
        if (next == nullptr) return;
        first = static_cast<std::size_t>(next - groups_.data());
        for_ones(next, [&](std::size_t place) { visit(first + place); });
    }
}

bool ChangeMarks::mark(std::span<const std::uint32_t> indices, std::size_t end) {
    bool any_new = false;
    for (const std::uint32_t index : indices) {
        if (index >= end || marks_[index] != 0) continue;
        marks_[index] = groups_[index / group_size] = 1;
        any_new = true;
    }
    return any_new;
}

void ChangeMarks::unmark(std::span<const std::uint32_t> indices, std::size_t end) {
    for (const std::uint32_t index : indices) {
        if (index < end) marks_[index] = 0;
    }
}

std::span<const std::uint32_t> ChangeMarks::list(std::size_t end) {
    list_.clear();
    for_marked_groups([&](std::size_t group) {
        for_ones(&marks_[group * group_size], [&](std::size_t place) {
            const std::size_t index = group * group_size + place;
            if (index < end) list_.push_back(static_cast<std::uint32_t>(index));
        });
    });
    return list_;
}

void ChangeMarks::clear() {
    for_marked_groups([&](std::size_t group) {
        groups_[group] = 0;
        std::fill_n(&marks_[group * group_size], group_size, std::uint8_t{0});
    });
}

}  // namespace sabot::core
