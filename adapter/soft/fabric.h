#pragma once

#include <BulletSoftBody/btSoftBody.h>

#include "convert/bullet.h"
#include "soft/elasticity.h"
#include "soft/soft_bodies.h"

namespace sabot::adapter {

/// One soft body by itself, as a btSoftBody that is filled from the state before each step and emptied into
/// it afterwards. Its substeps are position based, with one pass over the constraints each (Macklin and
/// others, "Small Steps in Physics Simulation", 2019).
class Fabric {
public:
    Fabric(const SoftTopology& topology, Vector3 scale);

    const SoftTopology& topology() const { return topology_; }
    Vector3 scale() const { return scale_; }
    NodeId node_count() const { return static_cast<NodeId>(mass_shares_.size()); }
    float mean_edge() const { return mean_edge_; }
    float rest_distance(NodeId a, NodeId b) const { return magnitude(rest_[a] - rest_[b]); }

    btSoftBody& bullet() { return bullet_; }
    /// Fills the btSoftBody for a program to look at, with its nodes in the world.
    void show(const SoftBody& body, const SoftState& state);

    void begin_step(SoftBody& body, Vector3 gravity, float delta_time, float substep);
    /// Moves the nodes freely, then by the forces inside the body.
    void begin_substep();
    void end_substep();
    void end_step(SoftState& state, float delta_time);

    Vector3 position(NodeId id) const { return from_bullet(node(id).m_x); }
    /// At the start of the substep.
    Vector3 last_position(NodeId id) const { return from_bullet(node(id).m_q); }
    float inverse_mass(NodeId id) const { return node(id).m_im; }
    void move(NodeId id, Vector3 by) { node(id).m_x += to_bullet(by); }
    /// A move that gives no speed.
    void displace(NodeId id, Vector3 by) {
        move(id, by);
        node(id).m_q += to_bullet(by);
        flown_[id] += to_bullet(by);
    }

private:
    btSoftBody::Node& node(NodeId id) { return bullet_.m_nodes[static_cast<int>(id)]; }
    const btSoftBody::Node& node(NodeId id) const { return bullet_.m_nodes[static_cast<int>(id)]; }

    void remember_shape();
    void tune_links();
    void plan_air(float delta_time);
    void feel_air();
    void match_shape();
    void inflate();
    void damp(SoftState& state, float delta_time) const;

    const SoftTopology& topology_;
    Vector3 scale_;
    std::vector<Vector3> rest_;
    /// Each node's part of the area, or of a rope's length.
    std::vector<float> extents_;
    std::vector<float> mass_shares_;
    float mean_edge_ = 0;
    /// The mean squared distance of the mass from its centre.
    float spread_ = 0;
    /// Negative if the faces look inward.
    float rest_volume_ = 0;
    btSoftBodyWorldInfo unused_world_;
    btSoftBody bullet_{&unused_world_};

    SoftParameters parameters_;
    Elasticity elasticity_;
    float substep_ = 0;
    int substeps_taken_ = 0;
    int substeps_per_air_ = 1;
    double time_ = 0;
    /// The acceleration from gravity and the user's forces, and by node with the air's added.
    Vector3 weight_;
    std::vector<Vector3> accelerations_;
    /// Where each node would be after this substep if nothing held it.
    std::vector<btVector3> flown_;
    std::vector<Vector3> directions_;
};

}  // namespace sabot::adapter
