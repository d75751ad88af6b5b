#pragma once

#include <atomic>
#include <mutex>

#include "broadphase/wide_tree.h"

namespace sabot::adapter {

/// A tree that hears of changes only when somebody looks at it. Applied together, they can rebuild it
/// instead.
class BufferedTree {
public:
    /// Up to date. Safe on several threads at once: the first to come applies the changes.
    std::span<const WideNode> nodes() const {
        if (stale_.load(std::memory_order_acquire)) apply_changes();
        return tree_.nodes();
    }

    /// As of the last look.
    std::size_t size() const { return tree_.size(); }
    Bounds bounds_of(ProxyId id) const { return tree_.bounds_of(id); }
    /// Everything set since `forget_changes`, in no particular order.
    std::span<const TreeLeaf> changes() const { return changes_; }
    bool has_changed(ProxyId id) const { return id < change_of_.size() && change_of_[id] != unchanged; }
    bool contains(ProxyId id) const { return has_changed(id) || tree_.contains(id); }
    std::size_t memory_bytes() const { return tree_.memory_bytes() + bytes_of(changes_, change_of_); }

    void set(ProxyId id, const Bounds& bounds);
    void remove(ProxyId id);
    /// What `nodes` would do, with the help of threads if there are any.
    void apply_changes(ThreadPool* threads = nullptr) const;
    void forget_changes();
    /// Frees the room that forgotten changes took.
    void shrink() { changes_.shrink_to_fit(); }

private:
    static constexpr std::uint32_t unchanged = ~0U;

    void swap_changes(std::size_t a, std::size_t b);
    void mark_unapplied(ProxyId id);

    mutable core::GrowingVector<TreeLeaf> changes_;
    mutable core::GrowingVector<std::uint32_t> change_of_;
    mutable WideTree tree_;
    /// The tree has heard of this many changes, which come first.
    mutable std::size_t applied_ = 0;
    mutable std::atomic<bool> stale_{false};
    mutable std::mutex mutex_;
};

}  // namespace sabot::adapter
