#pragma once

#include "narrowphase/collide.h"
#include "soft/rigging.h"

namespace sabot::adapter {

/// What starts inside something comes out this fast, in m/s.
constexpr float escape_speed = 1;
/// A point that is nearly on an anchored node could only be moved by flinging its free neighbours.
constexpr float least_free_weight = 0.2F;

/// A shape that a soft body may meet in this step.
struct Obstacle {
    const PlacedShape* shape = nullptr;
    StandIn* body = nullptr;
    float friction = 0;
    /// How far a radian of its body's rotation can move its surface.
    float lever = 0;
};

/// Keeps one soft body out of the shapes around it. Contacts are planes, found within a margin of the nodes
/// and found again as soon as anything has moved that far, so nothing tunnels at any speed.
class SoftContacts {
public:
    /// Of obstacles that squeeze a node, the last one wins.
    void begin_step(Fabric& fabric, const Rigging& rigging, const SoftBody& body,
                    std::span<const Obstacle> obstacles, float substep);
    void solve();

private:
    /// Of a node, or of a point between two or three.
    struct Contact {
        std::array<NodeId, 3> nodes{};
        Vector3 weights{1, 0, 0};
        int count = 1;
        const Obstacle* obstacle = nullptr;
        /// Away from the obstacle.
        Vector3 normal{};
        Vector3 arm{};
        float offset = 0;
        /// Overlap that it was found with, and is let out of slowly.
        float allowance = 0;
        bool buried = false;
        /// How far the point goes for a unit push.
        float yield = 0;
        /// Where friction holds the point, less the body's travel. Nothing while it slips or is apart.
        std::optional<Vector3> stuck_at{};
    };

    /// The nearest point of a convex obstacle, as seen from a node.
    struct Sighting {
        Vector3 normal;
        float separation = core::infinity;
    };

    float travel_since_search() const;
    void search();
    void search_nodes(const Obstacle& obstacle, const PlacedShape& shape, float range);
    void search_between(const Obstacle& obstacle, const PlacedShape& shape, const Triangle& nodes);
    void add(Contact contact, float separation);
    /// Of its point at the start of the substep, less the body's travel.
    Vector3 last_place(const Contact& contact) const;
    void solve(Contact& contact);
    void cushion(const Contact& contact, float load) const;
    float yield_of(NodeId node) const {
        return rigging_->is_anchored(node) ? 0 : fabric_->inverse_mass(node);
    }

    Fabric* fabric_ = nullptr;
    const Rigging* rigging_ = nullptr;
    std::span<const Obstacle> obstacles_;
    Vector3 origin_;
    float thickness_ = 0;
    float substep_ = 0;
    float damping_ = 0;
    std::optional<Vector3> fixed_move_;

    float margin_ = 0;
    /// Where the nodes and the obstacles were at the last search. Empty before the step's first.
    std::vector<Vector3> searched_positions_;
    std::vector<Velocity> searched_travels_;
    std::vector<Sighting> sightings_;
    std::vector<Contact> contacts_;
    Collision collision_;
};

}  // namespace sabot::adapter
