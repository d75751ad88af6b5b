#pragma once

#include "containers/containers.h"
#include "core/audit.h"

// For checking containers that were read from bytes.

namespace sabot::adapter {

template <class T>
core::LiveIds live_ids(Pool<T>& pool, const char* part) {
    core::LiveIds live;
    core::inspect(pool, [&](auto& items, const auto& free) { live = core::LiveIds(items, free, part); });
    return live;
}

/// The length of a list. `links_of` gives null for an id that does not belong on it.
template <class LinksOf>
std::size_t audit_list(std::uint32_t first, const char* part, const LinksOf& links_of) {
    std::size_t length = 0;
    // A loop would have to come back to an item whose `previous` is another.
    for (std::uint32_t id = first, previous = none; id != none; ++length) {
        const Links* links = links_of(id);
        core::require(links != nullptr && links->previous == previous, part);
        previous = std::exchange(id, links->next);
    }
    return length;
}

/// For a record that is on the lists of both its ends.
inline const Links* links_at(const std::array<std::uint32_t, 2>& ends, const std::array<Links, 2>& links,
                             std::uint32_t end) {
    return ends[0] == end ? links.data() : ends[1] == end ? &links[1] : nullptr;
}

/// Follows the records that say where they are in a compact list, or that they are not in it.
class Places {
public:
    Places(std::size_t list_size, const char* part) : left_(list_size), size_(list_size), part_(part) {}

    /// True if the record is listed, so that the caller may check its entry.
    bool note(std::uint32_t place, bool belongs) {
        core::require(belongs ? place < size_ && left_-- > 0 : place == none, part_);
        return belongs;
    }
    void require_all_taken() const { core::require(left_ == 0, part_); }

private:
    std::size_t left_;
    std::size_t size_;
    const char* part_;
};

}  // namespace sabot::adapter
