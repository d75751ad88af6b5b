#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace sabot::adapter {

/// An array by id, in which a long run of ids that are never covered takes next to no room.
template <class T>
class SparseArray {
public:
    void cover(std::uint32_t id) {
        if (id / page_size >= pages_.size()) pages_.resize(id / page_size + 1);
        if (pages_[id / page_size]) return;
        pages_[id / page_size] = std::make_unique<Page>();
        ++page_count_;
    }

    T& operator[](std::uint32_t id) { return (*pages_[id / page_size])[id % page_size]; }
    const T& operator[](std::uint32_t id) const { return (*pages_[id / page_size])[id % page_size]; }

    std::size_t memory_bytes() const {
        return pages_.capacity() * sizeof(void*) + page_count_ * sizeof(Page);
    }

private:
    static constexpr std::uint32_t page_size = 256;
    using Page = std::array<T, page_size>;

    std::vector<std::unique_ptr<Page>> pages_;
    std::size_t page_count_ = 0;
};

}  // namespace sabot::adapter
