#include "broadphase/buffered_tree.h"

namespace sabot::adapter {

void BufferedTree::set(ProxyId id, const Bounds& bounds) {
    if (id >= change_of_.size()) change_of_.resize(id + 1, unchanged);
    if (has_changed(id)) {
        mark_unapplied(id);
        changes_[change_of_[id]].bounds = bounds;
    } else {
        change_of_[id] = static_cast<std::uint32_t>(changes_.size());
        changes_.push_back({bounds, id});
    }
    stale_.store(true, std::memory_order_relaxed);
}

void BufferedTree::remove(ProxyId id) {
    if (tree_.contains(id)) tree_.remove(id);
    if (!has_changed(id)) return;
    mark_unapplied(id);
    swap_changes(change_of_[id], changes_.size() - 1);
    change_of_[id] = unchanged;
    changes_.pop_back();
}

void BufferedTree::forget_changes() {
    apply_changes();
    for (const TreeLeaf& change : changes_) change_of_[change.id] = unchanged;
    changes_.clear();
    applied_ = 0;
}

void BufferedTree::apply_changes(ThreadPool* threads) const {
    const std::scoped_lock lock(mutex_);
    if (tree_.size() == 0 && !changes_.empty()) {
        tree_.plant(changes_, threads);
        for (std::uint32_t i = 0; i < changes_.size(); ++i) change_of_[changes_[i].id] = i;
    } else if (applied_ < changes_.size()) {
        tree_.update(changes().subspan(applied_), threads);
    }
    applied_ = changes_.size();
    stale_.store(false, std::memory_order_release);
}

void BufferedTree::swap_changes(std::size_t a, std::size_t b) {
    std::swap(change_of_[changes_[a].id], change_of_[changes_[b].id]);
    std::swap(changes_[a], changes_[b]);
}

void BufferedTree::mark_unapplied(ProxyId id) {
    if (change_of_[id] < applied_) swap_changes(change_of_[id], --applied_);
}

}  // namespace sabot::adapter
