#include <algorithm>
#include <bit>

#include "broadphase/buffered_tree.h"
#include "broadphase/sparse_array.h"
#include "broadphase/tree_pairs.h"

namespace sabot::adapter {
namespace {

template <class Item, class Visit>
void share(ThreadPool& threads, std::span<const Item> items, std::size_t grain, const Visit& visit) {
    threads.for_ranges(items.size(), grain, [&](std::size_t begin, std::size_t end, int worker) {
        for (const Item& item : items.subspan(begin, end - begin)) visit(item, worker);
    });
}

/// Only proxies that changed look for pairs. Static ones have their own tree, which movers never disturb.
class BvhBroadPhase final : public BroadPhase {
public:
    std::size_t memory_bytes() const override {
        return static_.memory_bytes() + moving_.memory_bytes() + searched_.memory_bytes();
    }

    void insert(ProxyId id, const Bounds& bounds, bool is_static) override {
        if (is_static) return static_.set(id, bounds);
        searched_.cover(id);
        searched_[id] = core::empty_bounds;
        moving_.set(id, bounds);
    }
    void remove(ProxyId id) override { home_of(id).remove(id); }
    void move(ProxyId id, const Bounds& bounds) override {
        if (moving_.contains(id)) searched_[id] = core::empty_bounds;
        drift(id, bounds);
    }
    void drift(ProxyId id, const Bounds& bounds) override { home_of(id).set(id, bounds); }

    void find_pairs(ThreadPool& threads, PairVisitor visit) override {
        for (BufferedTree* tree : {&static_, &moving_}) tree->apply_changes(&threads);
        const std::span movers = moving_.nodes();

        if (moving_.changes().size() > 2 * movers.size()) {
            share(threads, movers, 16,
                  [&](const WideNode& node, int worker) { search(node, visit, worker); });
        } else {
            share(threads, moving_.changes(), 128,
                  [&](const TreeLeaf& leaf, int worker) { search(leaf, visit, worker); });
        }
        // Movers that have changed have looked for themselves, and in a new world that is all of them.
        const bool some_mover_rests = moving_.changes().size() < moving_.size();
        share(threads, some_mover_rests ? static_.changes() : std::span<const TreeLeaf>(), 128,
              [&](const TreeLeaf& leaf, int worker) {
                  walk_overlapping(movers, leaf.bounds, [&](ProxyId other) {
                      if (!moving_.has_changed(other)) visit(leaf.id, other, worker);
                  });
              });

        for (const TreeLeaf& leaf : moving_.changes()) searched_[leaf.id] = leaf.bounds;
        // Unlike the movers, a level that has been loaded will not change all at once again.
        const bool is_new_level = static_.changes().size() > std::max<std::size_t>(static_.size() / 2, 1024);
        for (BufferedTree* tree : {&static_, &moving_}) tree->forget_changes();
        if (is_new_level) static_.shrink();
    }

    void query(const Bounds& region, LeafVisitor visit) const override {
        walk_overlapping(static_.nodes(), region, visit);
        walk_overlapping(moving_.nodes(), region, visit);
    }
    void query_static(const Bounds& region, LeafVisitor visit) const override {
        walk_overlapping(static_.nodes(), region, visit);
    }
    void query(BoundsFilter accepts, LeafVisitor visit) const override {
        walk_accepted(static_.nodes(), accepts, visit);
        walk_accepted(moving_.nodes(), accepts, visit);
    }
    void cast(const BoxCast& cast, CastVisitor visit) const override {
        if (cast.distance > 0 && cast.distance < core::smallest(cast.extents)) return nudge(cast, visit);
        const Slabs slabs(cast);
        const WalkOrder order = cast.extents == Vector3{} ? WalkOrder::DepthFirst : WalkOrder::NearestFirst;
        const float left = walk_along(moving_.nodes(), slabs, cast.distance, order, visit);
        walk_along(static_.nodes(), slabs, left, order, visit);
    }

private:
    BufferedTree& home_of(ProxyId id) { return moving_.contains(id) ? moving_ : static_; }

    /// A cast that is short beside its box meets nearly all that lies around it, so order saves nothing.
    void nudge(const BoxCast& cast, CastVisitor visit) const {
        const Vector3 half_way = cast.direction * (cast.distance / 2);
        const float rounding = 1e-6F * core::largest(core::absolute(cast.origin) + cast.extents);
        const Vector3 extents = cast.extents + core::absolute(half_way) + core::splat(rounding);
        bool is_called_off = false;
        query(core::bounds_around(cast.origin + half_way, extents),
              [&](ProxyId id) { is_called_off = is_called_off || visit(id) < 0; });
    }

    /// Whether they were a pair at the last search.
    bool knows_static(ProxyId mover, ProxyId other) const {
        return !static_.has_changed(other) && core::overlap(searched_[mover], static_.bounds_of(other));
    }

    /// Two movers find each other; one report is enough.
    bool is_reporter(ProxyId mover, ProxyId other) const {
        return other > mover || !moving_.has_changed(other);
    }

    void search(const TreeLeaf& mover, PairVisitor visit, int worker) const {
        walk_overlapping(static_.nodes(), mover.bounds, [&](ProxyId other) {
            if (!knows_static(mover.id, other)) visit(mover.id, other, worker);
        });
        walk_overlapping(moving_.nodes(), mover.bounds, [&](ProxyId other) {
            if (!core::overlap(searched_[mover.id], searched_[other]) && is_reporter(mover.id, other))
                visit(mover.id, other, worker);
        });
    }

    /// When much has moved: the pairs of movers that part at a node, and the static proxies near its leaves.
    void search(const WideNode& node, PairVisitor visit, int worker) const {
        const auto report = [&](ProxyId a, ProxyId b) {
            if (!core::overlap(searched_[a], searched_[b])) visit(a, b, worker);
        };
        TreePairs(moving_.nodes(), report).find_parting_at(node);

        if (static_.nodes().front().count == 0) return;
        unsigned changed = 0;
        for (std::uint32_t slot = 0; slot < node.count; ++slot)
            changed |= (node.is_leaf(slot) && moving_.has_changed(node.leaf_id(slot)) ? 1U : 0U) << slot;
        if (changed == 0) return;
        walk_overlapping(static_.nodes(), node, changed, [&](unsigned met, ProxyId other) {
            for (; met != 0; met &= met - 1) {
                const ProxyId mover = node.leaf_id(std::countr_zero(met));
                if (!knows_static(mover, other)) visit(mover, other, worker);
            }
        });
    }

    BufferedTree static_;
    BufferedTree moving_;
    /// Of each mover, the bounds at the last search, or empty if all its pairs are to be reported. In a pile
    /// nearly all pairs are old, and the caller would have to look each one up.
    SparseArray<Bounds> searched_;
};

}  // namespace

std::unique_ptr<BroadPhase> make_bvh_broad_phase() { return std::make_unique<BvhBroadPhase>(); }

}  // namespace sabot::adapter
