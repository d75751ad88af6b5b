#pragma once

#include <atomic>
#include <deque>

#include "gpu/device/channel.h"
#include "gpu/device/edits.h"

namespace sabot::adapter::gpu {

/// The host's view of an array that steps change. A page comes down when it is first read after a step, and
/// one that was read before a step comes down with that step's own results. Once the device is lost, each
/// page stays as it was last seen.
template <class Item>
class Mirror {
public:
    Mirror(Channel& channel, Array<Item> array) : channel_(channel), array_(array) {}

    /// Safe on several threads at once, like `all`.
    const Item& operator[](std::uint32_t id) const {
        if (pages_[id / page_size].load(std::memory_order_acquire) != Page::Read) [[unlikely]]
            fetch_around(id);
        return items_[id];
    }
    std::span<const Item> all() const {
        const std::scoped_lock lock(mutex_);
        fetch(0, pages_.size());
        for (std::atomic<Page>& page : pages_) page = Page::Read;
        return items_;
    }

    /// The array grows to have it.
    Item& edit(std::uint32_t id) {
        if (id >= items_.size()) resize(id + 1);
        (*this)[id];
        edits_.add(id);
        return items_[id];
    }
    void assign(std::span<const Item> items) {
        items_.assign(items.begin(), items.end());
        pages_.clear();
        resize(items.size());
        count_on_device_ = 0;
        edits_.set_all(static_cast<std::uint32_t>(items.size()));
    }
    bool has_edits() const { return !edits_.empty(); }

    // Commands for an exchange, and what follows one that went well.

    void send_edits() {
        channel_.reserve(array_, items_.size(), count_on_device_);
        edits_.for_ranges([&](std::uint32_t begin, std::uint32_t end) {
            channel_.write<Item>(array_, begin, std::span(items_).subspan(begin, end - begin));
        });
    }
    void read_wanted_pages() const { read_pages(0, pages_.size(), Page::Read, items_.size()); }
    void note_sent() {
        edits_.clear();
        count_on_device_ = items_.size();
    }
    /// Of a step that read the wanted pages.
    void note_step() {
        for (std::atomic<Page>& page : pages_) page = page == Page::Read ? Page::Fresh : Page::Stale;
        misses_ = 0;
    }

private:
    enum class Page : std::uint8_t { Stale, Fresh, Read };

    void resize(std::size_t count) {
        items_.resize(count);
        while (pages_.size() * page_size < count) pages_.emplace_back(Page::Fresh);
    }

    void fetch_around(std::uint32_t id) const {
        /// Whoever misses more pages than this is reading them all.
        constexpr int few_misses = 8;

        const std::scoped_lock lock(mutex_);
        const std::size_t page = id / page_size;
        if (pages_[page] == Page::Stale)
            ++misses_ > few_misses ? fetch(0, pages_.size()) : fetch(page, page + 1);
        pages_[page].store(Page::Read, std::memory_order_release);
    }

    void fetch(std::size_t begin, std::size_t end) const {
        std::size_t page = begin;
        while (page < end && pages_[page] != Page::Stale) ++page;
        if (page == end || channel_.is_lost()) return;
        channel_.exchange([&] { read_pages(begin, end, Page::Stale, count_on_device_); });
        for (; page < end; ++page) {
            if (pages_[page] == Page::Stale) pages_[page] = Page::Fresh;
        }
    }

    void read_pages(std::size_t begin, std::size_t end, Page which, std::size_t count) const {
        for (std::size_t page = begin; page < end; ++page) {
            const std::size_t first = page * page_size;
            while (page < end && pages_[page] == which) ++page;
            const std::size_t last = std::min(page * page_size, count);
            if (first < last) channel_.read(array_, first, std::span(items_).subspan(first, last - first));
        }
    }

    Channel& channel_;
    Array<Item> array_;
    mutable std::vector<Item> items_;
    mutable std::deque<std::atomic<Page>> pages_;
    mutable std::mutex mutex_;
    mutable int misses_ = 0;
    std::size_t count_on_device_ = 0;
    Edits edits_;
};

}  // namespace sabot::adapter::gpu
