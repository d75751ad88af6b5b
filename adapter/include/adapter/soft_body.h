#pragma once

#include <vector>

#include "adapter/layers.h"
#include "adapter/soft_topology.h"

// Ropes, cloth and closed soft bodies.

namespace sabot::adapter {

using SoftBodyId = std::uint32_t;

/// As the properties of SoftBody describe them.
struct SoftParameters {
    bool enabled = false;
    float mass = 0;
    float stretch_stiffness = 0;
    float bend_stiffness = 0;
    float max_stretch = 0;
    float shape_stiffness = 0;
    float volume_stiffness = 0;
    float pressure = 0;
    float youngs_modulus = 0;
    float poisson_ratio = 0;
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

    friend bool operator==(const SoftParameters&, const SoftParameters&) = default;
};

/// Holds a node to a point in a body's frame.
struct SoftAnchor {
    NodeId node = 0;
    BodyId body = static_body;
    Vector3 point;

    friend bool operator==(const SoftAnchor&, const SoftAnchor&) = default;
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

}  // namespace sabot::adapter
