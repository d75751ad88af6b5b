#pragma once

#include "soft/fabric.h"
#include "soft/stand_in.h"

namespace sabot::adapter {

/// Limits how far a node can get from an anchored one. Links alone pass a pull on by one node in each
/// substep, so a light cloth would stretch without end under a heavy load (Kim, Chentanez and Müller, "Long
/// Range Attachments", 2012).
struct Tether {
    NodeId node;
    NodeId anchored;
    /// Along the body, at rest.
    float length;
};

/// What holds one soft body to the world and to rigid bodies.
class Rigging {
public:
    /// `holders` go with the anchors.
    void begin_step(Fabric& fabric, const SoftBody& body, std::span<StandIn* const> holders);
    void solve();

    bool is_anchored(NodeId node) const { return anchor_of_node_[node] != none; }

    /// How far the anchors that nothing can drag along move in this substep, if there are any.
    std::optional<Vector3> fixed_move() const;

private:
    struct Hold {
        NodeId node;
        StandIn* body;
        Vector3 point;
        Vector3 arm{};
    };

    void lay_tethers(std::span<const SoftAnchor> anchors);
    /// Null if the node is free or pinned.
    const Hold* attachment_of(NodeId node) const;
    Vector3 place_of(const Hold& hold) const;
    void tighten(const Tether& tether, float length);

    Fabric* fabric_ = nullptr;
    Vector3 origin_;
    float max_stretch_ = 0;
    std::vector<Hold> holds_;

    /// What the rest was worked out for.
    std::vector<std::pair<NodeId, BodyId>> laid_for_;
    std::vector<std::uint32_t> anchor_of_node_;
    std::vector<Tether> tethers_;
};

}  // namespace sabot::adapter
