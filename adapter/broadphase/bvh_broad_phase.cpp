#include <bit>

#include "broadphase/buffered_tree.h"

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
        return static_.memory_bytes() + moving_.memory_bytes() + bytes_of(searched_);
    }

    void insert(ProxyId id, const Bounds& bounds, bool is_static) override {
        if (id >= searched_.size()) searched_.resize(id + 1);
        searched_[id] = core::empty_bounds;
        (is_static ? static_ : moving_).set(id, bounds);
    }
    void remove(ProxyId id) override { home_of(id).remove(id); }
    void move(ProxyId id, const Bounds& bounds) override {
        searched_[id] = core::empty_bounds;
        drift(id, bounds);
    }
    void drift(ProxyId id, const Bounds& bounds) override { home_of(id).set(id, bounds); }

    void find_pairs(ThreadPool& threads, PairVisitor visit) override {
        const std::span movers = moving_.nodes();
        // Brought up to date here, or workers would wait for each other to do it.
        static_.nodes();

        if (moving_.changes().size() > 2 * movers.size()) {
            share(threads, movers, 32,
                  [&](const WideNode& node, int worker) { search(node, visit, worker); });
        } else {
            share(threads, moving_.changes(), 128,
                  [&](const TreeLeaf& leaf, int worker) { search(leaf, visit, worker); });
        }
        share(threads, static_.changes(), 128, [&](const TreeLeaf& leaf, int worker) {
            walk_overlapping(movers, leaf.bounds, [&](ProxyId other) {
                if (!moving_.has_changed(other)) visit(leaf.id, other, worker);
            });
        });

        for (BufferedTree* tree : {&static_, &moving_}) {
            for (const TreeLeaf& leaf : tree->changes()) searched_[leaf.id] = leaf.bounds;
            tree->forget_changes();
        }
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
        const Slabs slabs(cast);
        walk_along(static_.nodes(), slabs, walk_along(moving_.nodes(), slabs, cast.distance, visit), visit);
    }

private:
    BufferedTree& home_of(ProxyId id) { return moving_.contains(id) ? moving_ : static_; }

    /// Two movers find each other; one report is enough.
    bool is_reporter(ProxyId mover, ProxyId other) const {
        return other > mover || !moving_.has_changed(other);
    }

    void search(const TreeLeaf& mover, PairVisitor visit, int worker) const {
        const auto report = [&](ProxyId other) {
            if (!core::overlap(searched_[mover.id], searched_[other]) && is_reporter(mover.id, other))
                visit(mover.id, other, worker);
        };
        walk_overlapping(static_.nodes(), mover.bounds, report);
        walk_overlapping(moving_.nodes(), mover.bounds, report);
    }

    /// The same for all the movers in a node at once.
    void search(const WideNode& node, PairVisitor visit, int worker) const {
        WideNode before;
        before.clear();
        unsigned changed = 0;
        for (std::uint32_t slot = 0; slot < node.count; ++slot) {
            if (!node.is_leaf(slot) || !moving_.has_changed(node.leaf_id(slot))) continue;
            before.set_bounds(slot, searched_[node.leaf_id(slot)]);
            changed |= 1U << slot;
        }
        if (changed == 0) return;

        const auto report = [&](unsigned met, ProxyId other) {
            for (met &= ~before.slots_overlapping(searched_[other]); met != 0; met &= met - 1) {
                const ProxyId mover = node.leaf_id(std::countr_zero(met));
                if (is_reporter(mover, other)) visit(mover, other, worker);
            }
        };
        walk_overlapping(static_.nodes(), node, changed, report);
        walk_overlapping(moving_.nodes(), node, changed, report);
    }

    BufferedTree static_;
    BufferedTree moving_;
    /// By id, the bounds at the last search, or empty if all its pairs are to be reported. In a pile nearly
    /// all pairs are old, and the caller would have to look each one up.
    std::vector<Bounds> searched_;
};

}  // namespace

std::unique_ptr<BroadPhase> make_bvh_broad_phase() { return std::make_unique<BvhBroadPhase>(); }

}  // namespace sabot::adapter
