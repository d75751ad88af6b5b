#include "broadphase/hosted_broad_phase.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "broadphase/buffers.h"
#include "sabot/error.h"

namespace sabot::adapter {

HostedBroadPhase::HostedBroadPhase(BroadPhaseFactory make) : make_(std::move(make)) {
    start_algorithm();
    capacity_ = algorithm_->capacity();
}

std::size_t HostedBroadPhase::memory_bytes() const {
    return bytes_of(boxes_, status_, index_in_ids_, ids_, changed_) +
           (algorithm_ ? algorithm_->memory_bytes() : 0) + (tree_ ? tree_->memory_bytes() : 0);
}

void HostedBroadPhase::insert(ProxyId id, const Bounds& bounds, bool is_static) {
    if (id >= boxes_.size()) {
        boxes_.resize(id + 1, core::empty_bounds);
        status_.resize(id + 1);
        index_in_ids_.resize(id + 1);
    }
    index_in_ids_[id] = static_cast<std::uint32_t>(ids_.size());
    ids_.push_back(id);
    boxes_[id] = within_reach(bounds);
    status_[id].alive = true;
    status_[id].is_static = is_static;
    mark_edited(id);
    if (tree_) tree_->insert(id, boxes_[id], is_static);
}

void HostedBroadPhase::remove(ProxyId id) {
    index_in_ids_[ids_.back()] = index_in_ids_[id];
    ids_[index_in_ids_[id]] = ids_.back();
    ids_.pop_back();
    boxes_[id] = core::empty_bounds;
    status_[id].alive = false;
    mark_edited(id);
    if (tree_) tree_->remove(id);
}

void HostedBroadPhase::move(ProxyId id, const Bounds& bounds) {
    boxes_[id] = bounds;
    if (!is_within_reach(bounds)) boxes_[id] = within_reach(bounds);
    mark_edited(id);
    if (tree_) tree_->move(id, boxes_[id]);
}

void HostedBroadPhase::mark_edited(ProxyId id) {
    if (!std::exchange(status_[id].edited, true)) changed_.push_back(id);
}

void HostedBroadPhase::find_pairs(ThreadPool& threads, PairVisitor visit) {
    // Removals make no pairs, so they can wait.
    if (std::ranges::none_of(changed_, [&](ProxyId id) { return status_[id].alive; })) return;
    try {
        if (!algorithm_) start_algorithm();
        send_edits();
        visit_ = &visit;
        algorithm_->find_pairs(PairSearch(*this, Workers(threads)));
    } catch (...) {
        algorithm_.reset();
        throw;
    }
    for (const ProxyId id : changed_) status_[id].edited = false;
    changed_.clear();
}

void HostedBroadPhase::start_algorithm() {
    algorithm_ = make_();
    if (!algorithm_) throw InvalidOperationError("The factory of a broad phase returned null.");
    for (Status& status : status_) status.known = false;
    for (const ProxyId id : ids_) mark_edited(id);
}

void HostedBroadPhase::send_edits() {
    const auto removed =
        std::partition(changed_.begin(), changed_.end(), [&](ProxyId id) { return status_[id].alive; });
    for (auto left = changed_.end() - removed; left > 0; --left) {
        const ProxyId id = changed_.back();
        changed_.pop_back();
        if (std::exchange(status_[id], {}).known) algorithm_->remove(id);
    }
    for (const ProxyId id : changed_) {
        std::exchange(status_[id].known, true) ? algorithm_->move(id, boxes_[id])
                                               : algorithm_->insert(id, boxes_[id]);
    }
}

const BroadPhase& HostedBroadPhase::tree() const {
    if (has_tree_.load(std::memory_order_acquire)) return *tree_;
    const std::scoped_lock lock(tree_mutex_);
    if (!tree_) {
        auto tree = make_bvh_broad_phase();
        for (const ProxyId id : ids_) tree->insert(id, boxes_[id], status_[id].is_static);
        tree_ = std::move(tree);
        has_tree_.store(true, std::memory_order_release);
    }
    return *tree_;
}

}  // namespace sabot::adapter

namespace sabot {

std::span<const Bounds> PairSearch::boxes() const { return host_->boxes_; }
std::span<const BoxId> PairSearch::ids() const { return host_->ids_; }
std::span<const BoxId> PairSearch::changed() const { return host_->changed_; }
bool PairSearch::has_changed(BoxId id) const {
    return id < host_->status_.size() && host_->status_[id].edited;
}

void PairSearch::report(BoxId a, BoxId b, int worker) const {
    const auto& status = host_->status_;
    if (std::max(a, b) >= status.size() || worker < 0 || worker >= workers_.count()) {
        throw InvalidOperationError("A broad phase reported the boxes " + std::to_string(a) + " and " +
                                    std::to_string(b) + " from worker " + std::to_string(worker) +
                                    ", and one of the three does not exist.");
    }
    if ((status[a].edited || status[b].edited) && status[a].alive && status[b].alive && a != b)
        (*host_->visit_)(a, b, worker);
}

int Workers::count() const { return pool_->size(); }

void Workers::run(std::size_t size, std::size_t grain,
                  const std::function<void(std::size_t, std::size_t, int)>& body) const {
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    pool_->for_ranges(size, std::max<std::size_t>(grain, 1),
                      [&](std::size_t begin, std::size_t end, int worker) {
                          try {
                              body(begin, end, worker);
                          } catch (...) {
                              if (!failed.exchange(true)) failure = std::current_exception();
                          }
                      });
    if (failure) std::rethrow_exception(failure);
}

}  // namespace sabot
