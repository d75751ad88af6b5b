#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/change_marks.h"
#include "core/growing_vector.h"

namespace sabot::core {

/// An array of records, which is saved and restored at the cost of those that changed.
///
/// A new array is *live*: its items lie side by side, and asking for one that could be written marks
/// it. So the only way to write unnoticed is to keep a reference while the array is saved or restored.
///
/// A copy-constructed array is *frozen*. It has only `size` and `at`, and any thread may use it. It is a
/// stack of immutable layers, shared with other copies: the lowest has every item, and each above it those
/// that changed since. A new layer takes in the ones below it until the next is over twice its size. So the
/// stack stays low, and what changes in every step replaces its own last layer.
///
/// Assignment keeps the kind of the target, so a struct of these is saved and restored by its own `=`:
///
///     frozen = live   saves        live = frozen   restores        live = live   copies every item
template <class T>
class TrackedArray {
public:
    TrackedArray() = default;
    explicit TrackedArray(const std::vector<T>& items)
        : items_(items.begin(), items.end()), size_(items.size()) {}
    /// Of so many default items.
    explicit TrackedArray(std::size_t count) : items_(count), size_(count) {}
    TrackedArray(const TrackedArray& other) : frozen_(true) { *this = other; }
    TrackedArray(TrackedArray&&) noexcept = default;
    TrackedArray& operator=(TrackedArray&&) noexcept = default;

    TrackedArray& operator=(const TrackedArray& other) {
        if (this == &other) return *this;
        if (frozen_) {
            if (!other.frozen_) {
                other.retire(std::move(top_));
                other.add_layer();
            }
            top_ = other.top_;
        } else if (other.frozen_) {
            restore(other);
        } else {
            items_ = other.items_;
            top_.reset();
        }
        size_ = other.size_;
        return *this;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// For either kind.
    const T& at(std::size_t index) const { return frozen_ ? top_->find(index) : items_[index]; }
    std::vector<T> to_vector() const {
        if (!frozen_) return {items_.begin(), items_.end()};
        std::vector<T> items(size_);
        top_->copy_to(items, nullptr);
        return items;
    }

    // The rest is for a live one.

    const T& operator[](std::size_t index) const { return items_[index]; }
    /// Safe on several threads at once.
    T& operator[](std::size_t index) {
        if (top_) [[unlikely]]
            marks_.mark(index);
        return items_[index];
    }
    /// For kernels that index the items themselves. They may write to those that the groups name.
    T* data_for(const auto& groups, auto indices_of) {
        if (top_) {
            for (const auto& group : groups) marks_.mark(std::invoke(indices_of, group), size_);
        }
        return items_.data();
    }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }

    std::size_t capacity() const { return items_.capacity(); }
    void reserve(std::size_t count) { items_.reserve(count); }
    void resize(std::size_t count) {
        items_.resize(count);
        note_size();
    }
    void push_back(T item) {
        items_.push_back(std::move(item));
        note_size();
    }
    T take_back() {
        T item = std::move(items_.back());
        items_.pop_back();
        --size_;
        return item;
    }

    /// Visits, in order, each index at which `other` may have another item, or which only one of them has.
    void for_differences(const TrackedArray& other, const auto& visit) {
        const std::size_t both = std::min(size_, other.size_);
        std::size_t first_unlisted = 0;
        if (const Layer* shared = other.frozen_ ? layer_shared_with(other) : nullptr) {
            mark_layers(top_.get(), shared);
            mark_layers(other.top_.get(), shared);
            for (const std::uint32_t index : marks_.list(both)) visit(index);
            first_unlisted = both;
        }
        for (std::size_t index = first_unlisted; index < std::max(size_, other.size_); ++index)
            visit(static_cast<std::uint32_t>(index));
    }

    /// Only a live one can be read into.
    void transfer(auto& archive) {
        if (frozen_) {
            std::vector<T> items = to_vector();
            archive(items);
            return;
        }
        if (archive.reading()) *this = TrackedArray();
        archive(items_);
        if (archive.reading()) size_ = items_.size();
    }

private:
    struct Layer {
        std::shared_ptr<Layer> below;
        int height = 0;
        /// Those of the items, in ascending order. The lowest layer needs none.
        std::vector<std::uint32_t> indices;
        std::vector<T> items;

        const T& find(std::size_t index) const {
            const Layer* layer = this;
            for (; layer->below; layer = layer->below.get()) {
                const auto found = std::lower_bound(layer->indices.begin(), layer->indices.end(), index);
                if (found != layer->indices.end() && *found == index)
                    return layer->items[static_cast<std::size_t>(found - layer->indices.begin())];
            }
            return layer->items[index];
        }

        /// Of the layers above `floor`, what there is room for.
        void copy_to(std::span<T> all, const Layer* floor) const {
            if (this == floor) return;
            if (!below) {
                std::copy_n(items.begin(), std::min(items.size(), all.size()), all.begin());
                return;
            }
            below->copy_to(all, floor);
            for (std::size_t i = 0; i < indices.size() && indices[i] < all.size(); ++i)
                all[indices[i]] = items[i];
        }
    };

    static constexpr std::size_t max_spare_layers = 2;

    /// Marks the items that were added.
    void note_size() {
        const std::size_t old_size = std::exchange(size_, items_.size());
        if (!top_) return;
        marks_.cover(size_);
        for (std::size_t index = old_size; index < size_; ++index) marks_.mark(index);
    }

    /// The highest one, if any.
    const Layer* layer_shared_with(const TrackedArray& other) const {
        const Layer* own = top_.get();
        const Layer* others = other.top_.get();
        while (own != others && own != nullptr && others != nullptr) {
            const Layer*& higher = own->height > others->height ? own : others;
            higher = higher->below.get();
        }
        return own == others ? own : nullptr;
    }

    void mark_layers(const Layer* top, const Layer* floor) {
        for (; top != floor; top = top->below.get()) marks_.mark(top->indices, size_);
    }

    /// Brings the layers up to date with the items.
    void add_layer() const {
        std::span<const std::uint32_t> changed = marks_.list(size_);
        if (top_ && changed.empty()) return;
        while (top_ && top_->items.size() <= 2 * changed.size()) {
            if (top_->below && marks_.mark(top_->indices, size_)) changed = marks_.list(size_);
            retire(std::exchange(top_, std::shared_ptr(top_->below)));
        }

        std::shared_ptr<Layer> layer = spare_layer();
        if (top_) {
            layer->indices.assign(changed.begin(), changed.end());
            layer->items.resize(changed.size());
            for (std::size_t i = 0; i < changed.size(); ++i) layer->items[i] = items_[changed[i]];
        } else {
            layer->items.assign(items_.begin(), items_.end());
        }
        layer->height = top_ ? top_->height + 1 : 0;
        layer->below = std::move(top_);
        track_from(std::move(layer));
    }

    void restore(const TrackedArray& frozen) {
        resize(frozen.size_);
        const Layer* shared = layer_shared_with(frozen);
        if (shared != nullptr) {
            // What changed only on this side goes back to what both sides once had.
            mark_layers(top_.get(), shared);
            for (const Layer* layer = frozen.top_.get(); layer != shared; layer = layer->below.get())
                marks_.unmark(layer->indices, size_);
            for (const std::uint32_t index : marks_.list(size_)) items_[index] = shared->find(index);
        }
        frozen.top_->copy_to(items_, shared);
        track_from(frozen.top_);
    }

    void track_from(std::shared_ptr<Layer> layer) const {
        retire(std::exchange(top_, std::move(layer)));
        marks_.cover(size_);
        marks_.clear();
    }

    /// Keeps the memory of the layers that nobody else has.
    void retire(std::shared_ptr<Layer> layer) const {
        while (layer.use_count() == 1 && spare_layers_.size() < max_spare_layers) {
            // Unlike `use_count`, dropping a copy waits for the reads of a thread that has just dropped its.
            std::shared_ptr(layer).reset();
            spare_layers_.push_back(std::move(layer));
            layer = std::move(spare_layers_.back()->below);
        }
    }

    std::shared_ptr<Layer> spare_layer() const {
        if (spare_layers_.empty()) return std::make_shared<Layer>();
        std::shared_ptr<Layer> layer = std::move(spare_layers_.back());
        spare_layers_.pop_back();
        return layer;
    }

    GrowingVector<T> items_;
    /// Of a live array: what its unmarked items are. It has none, and marks nothing, until it is first saved.
    mutable std::shared_ptr<Layer> top_;
    std::size_t size_ = 0;
    bool frozen_ = false;
    mutable ChangeMarks marks_;
    mutable std::vector<std::shared_ptr<Layer>> spare_layers_;
};

}  // namespace sabot::core
