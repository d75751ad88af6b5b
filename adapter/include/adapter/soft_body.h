#pragma once

#include <memory>
#include <span>
#include <vector>

#include "adapter/layers.h"
#include "adapter/soft_topology.h"

// Ropes, cloth and closed soft bodies. They take their step just before the rigid bodies take theirs.

namespace sabot::adapter {

class Simulation;

/// As the properties of SoftBody describe them.
struct SoftParameters {
    float mass = 0;
    float stretch_stiffness = 0;
    float bend_stiffness = 0;
    float max_stretch = 0;
    float shape_stiffness = 0;
    float volume_stiffness = 0;
    float pressure = 0;
    float damping = 0;
    float linear_damping = 0;
    bool use_gravity = false;
    Vector3 wind;
    float turbulence = 0;
    float drag = 0;
    float thickness = 0;
    float friction = 0;
    bool collides_with_attached = false;
    float solver_frequency = 0;
    float sleep_threshold = 0;
    bool self_collision = false;
    Identity identity;
};

/// Holds a node to a point in a body's frame.
struct SoftAnchor {
    NodeId node = 0;
    BodyId body = static_body;
    Vector3 point;
};

/// All of one soft body that changes as it moves.
struct SoftState {
    /// Positions count from here, near the nodes: a substep's motion would be lost to rounding far from it.
    Vector3 origin;
    /// Of the mesh, when the body started.
    Vector3 scale{1, 1, 1};
    /// By node. Empty until the body starts.
    std::vector<Vector3> positions;
    std::vector<Vector3> velocities;
    /// What the next step adds to every node.
    Vector3 acceleration;
    Vector3 kick;
    /// Seconds simulated, which the gusts follow.
    double age = 0;
    float calm_time = 0;
    bool asleep = false;
    /// A hash of all outside the body that acts on it, which wakes it by changing.
    std::uint64_t surroundings = 0;

    void wake() {
        calm_time = 0;
        asleep = false;
    }
};

/// What one step tells the next about a rigid body near soft ones.
struct SoftCoupling {
    BodyId body = static_body;
    std::uint32_t owner = 0;
    /// Where the soft bodies last saw its centre of mass, and how it was turned.
    core::Pose pose;
    /// The acceleration that they gave it.
    Velocity load;
    /// The acceleration that it has lately had from joints, and from contacts other than its supports.
    Velocity disturbance;
    /// The velocity that they saw it end with.
    std::optional<Velocity> expected;
};

/// What is worked out from a soft body's mesh, and kept only to save time.
class SoftRig {
public:
    explicit SoftRig(Mesh mesh);
    ~SoftRig();

    const SoftTopology& topology() const { return topology_; }
    /// Each node's part of the mass.
    std::span<const float> mass_shares(Vector3 scale);

    struct Parts;
    Parts& parts(Vector3 scale);

private:
    SoftTopology topology_;
    std::unique_ptr<Parts> parts_;
};

struct SoftBody {
    SoftParameters parameters;
    /// In the order of their nodes, at most one for each.
    std::span<const SoftAnchor> anchors;
    SoftRig* rig = nullptr;
    SoftState* state = nullptr;
};

/// Keeps only scratch.
class SoftSolver {
public:
    SoftSolver();
    ~SoftSolver();

    /// Moves the soft bodies, and queues what they do to rigid ones for the simulation's coming step.
    void step(Simulation& simulation, std::span<const SoftBody> bodies, std::vector<SoftCoupling>& couplings,
              float delta_time);
    /// Call after that step.
    void finish();

private:
    class Stage;
    std::unique_ptr<Stage> stage_;
};

}  // namespace sabot::adapter
