#include "broadphase/grouped_broad_phase.h"

#include <utility>

namespace sabot::adapter {
namespace {

/// Rounding parts no two boxes that get the same shift. Groups that end up in one place only cost time.
Bounds moved_aside(const Bounds& bounds, std::uint32_t group) {
    constexpr float spacing = 256;
    const auto place = [&](int first_bit) {
        return spacing * (static_cast<float>(group >> first_bit & 31) - 16);
    };
    const Vector3 shift{place(0), place(5), place(10)};
    return {bounds.min + shift, bounds.max + shift};
}

}  // namespace

std::size_t GroupedBroadPhase::memory_bytes() const {
    return common_->memory_bytes() + aside_->memory_bytes() + in_place_->memory_bytes() +
           proxies_.capacity() * sizeof(Proxy) + changed_.capacity() * sizeof(ProxyId);
}

GroupedBroadPhase::Proxy& GroupedBroadPhase::proxy_of(ProxyId id) {
    if (id >= proxies_.size()) proxies_.resize(id + std::size_t{1});
    return proxies_[id];
}

void GroupedBroadPhase::note_change(ProxyId id, const Bounds& bounds) {
    Proxy& proxy = proxy_of(id);
    proxy.bounds = bounds;
    if (!std::exchange(proxy.has_changed, true)) changed_.push_back(id);
}

void GroupedBroadPhase::insert(ProxyId id, const Bounds& bounds, bool is_static, std::uint32_t group) {
    if (group == 0) {
        common_->insert(id, bounds, is_static);
    } else {
        proxy_of(id).group = group;
        ++grouped_count_;
        aside_->insert(id, moved_aside(bounds, group), false);
        in_place_->insert(id, bounds, false);
    }
    if (grouped_count_ > 0) note_change(id, bounds);
}

void GroupedBroadPhase::remove(ProxyId id) {
    if (id >= proxies_.size() || std::exchange(proxies_[id], {}).group == 0) return common_->remove(id);
    --grouped_count_;
    aside_->remove(id);
    in_place_->remove(id);
}

bool GroupedBroadPhase::note_move(ProxyId id, const Bounds& bounds) {
    note_change(id, bounds);
    const std::uint32_t group = proxies_[id].group;
    if (group == 0) return false;
    // Never a drift: boxes that overlapped only by rounding there made no pair.
    aside_->move(id, moved_aside(bounds, group));
    in_place_->move(id, bounds);
    return true;
}

void GroupedBroadPhase::find_pairs(ThreadPool& threads, PairVisitor visit) {
    common_->find_pairs(threads, visit);
    if (changed_.empty()) return;
    aside_->find_pairs(threads, visit);
    threads.for_ranges(changed_.size(), 128, [&](std::size_t begin, std::size_t end, int worker) {
        for (const ProxyId id : std::span(changed_).subspan(begin, end - begin)) {
            const Proxy& proxy = proxies_[id];
            if (!proxy.has_changed) continue;
            const BroadPhase& others = proxy.group == 0 ? *in_place_ : *common_;
            others.query(proxy.bounds, [&](ProxyId other) { visit(id, other, worker); });
        }
    });
    for (const ProxyId id : changed_) proxies_[id].has_changed = false;
    changed_.clear();
}

void GroupedBroadPhase::query(const Bounds& region, LeafVisitor visit) const {
    common_->query(region, visit);
    if (grouped_count_ > 0) in_place_->query(region, visit);
}

void GroupedBroadPhase::query(BoundsFilter accepts, LeafVisitor visit) const {
    common_->query(accepts, visit);
    if (grouped_count_ > 0) in_place_->query(accepts, visit);
}

void GroupedBroadPhase::cast(const BoxCast& cast, CastVisitor visit) const {
    common_->cast(cast, visit);
    if (grouped_count_ > 0) in_place_->cast(cast, visit);
}

}  // namespace sabot::adapter
