#pragma once

#include <vector>

#include "adapter/definitions.h"
#include "broadphase/broad_phase.h"

namespace sabot::adapter {

/// Spares a broad phase the pairs of different collision groups, of which copies in one place have
/// quadratically many. It gets only the proxies of group 0. The others look for their own kind in a tree
/// where each group is moved aside, and are found by the rest in a second tree.
class GroupedBroadPhase final : public BroadPhase {
public:
    explicit GroupedBroadPhase(std::unique_ptr<BroadPhase> common) : common_(std::move(common)) {}

    std::size_t capacity() const override { return common_->capacity(); }
    std::size_t memory_bytes() const override;

    /// Whether a shape can change from one definition to the other without being inserted again.
    static bool are_alike(const ShapeDefinition& a, const ShapeDefinition& b) {
        return (a.body == static_body) == (b.body == static_body) && a.overrides.group == b.overrides.group;
    }
    void insert(ProxyId id, const Bounds& bounds, const ShapeDefinition& shape) {
        insert(id, bounds, shape.body == static_body, shape.body == static_body ? 0 : shape.overrides.group);
    }
    void insert(ProxyId id, const Bounds& bounds, bool is_static) override {
        insert(id, bounds, is_static, 0);
    }
    void remove(ProxyId id) override;
    void move(ProxyId id, const Bounds& bounds) override {
        if (grouped_count_ == 0 || !note_move(id, bounds)) common_->move(id, bounds);
    }
    void drift(ProxyId id, const Bounds& bounds) override {
        if (grouped_count_ == 0 || !note_move(id, bounds)) common_->drift(id, bounds);
    }

    void find_pairs(ThreadPool& threads, PairVisitor visit) override;

    void query(const Bounds& region, LeafVisitor visit) const override;
    void query_static(const Bounds& region, LeafVisitor visit) const override {
        common_->query_static(region, visit);
    }
    void query(BoundsFilter accepts, LeafVisitor visit) const override;
    void cast(const BoxCast& cast, CastVisitor visit) const override;

private:
    struct Proxy {
        std::uint32_t group = 0;
        /// Since the last search. Its bounds count only then.
        bool has_changed = false;
        Bounds bounds;
    };

    void insert(ProxyId id, const Bounds& bounds, bool is_static, std::uint32_t group);
    Proxy& proxy_of(ProxyId id);
    void note_change(ProxyId id, const Bounds& bounds);
    /// False for a proxy of group 0, which has yet to be moved.
    bool note_move(ProxyId id, const Bounds& bounds);

    std::unique_ptr<BroadPhase> common_;
    std::unique_ptr<BroadPhase> aside_ = make_bvh_broad_phase();
    std::unique_ptr<BroadPhase> in_place_ = make_bvh_broad_phase();
    std::size_t grouped_count_ = 0;
    /// By id. It stays empty in a world without groups.
    std::vector<Proxy> proxies_;
    /// An entry counts only while its proxy still `has_changed`.
    std::vector<ProxyId> changed_;
};

}  // namespace sabot::adapter
