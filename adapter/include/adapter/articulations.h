#pragma once

#include <span>
#include <vector>

#include "adapter/joints.h"

// Trees of dynamic bodies whose poses follow from the positions of their joints. Angles are in radians.

namespace sabot::adapter {

using ArticulationId = std::uint32_t;

/// Unity's drive types, with its numbers.
enum class DriveMode : std::uint8_t { Force, Acceleration, Target, Velocity };

struct LinkAxis {
    Freedom freedom = Freedom::Locked;
    float low = 0;
    float high = 0;
    DriveMode mode = DriveMode::Force;
    float stiffness = 0;
    float damping = 0;
    float max_force = 0;
    float target = 0;
    float target_velocity = 0;

    bool moves() const { return freedom != Freedom::Locked; }
    bool is_driven() const {
        return moves() && max_force > 0 && (mode >= DriveMode::Target || stiffness > 0 || damping > 0);
    }
    friend bool operator==(const LinkAxis&, const LinkAxis&) = default;
};

/// Its position is a shift along one axis, or else a rotation vector.
struct LinkJoint {
    bool slides = false;
    std::array<LinkAxis, 3> axes{};
    /// Over the force that the joint carries.
    float friction = 0;
    float max_speed = 0;
    /// These three act on each freedom.
    float dry_friction = 0;
    float damping = 0;
    float armature = 0;

    int freedom_count() const { return int{axes[0].moves()} + int{axes[1].moves()} + int{axes[2].moves()}; }
    /// The first that moves.
    int first_axis() const { return axes[0].moves() ? 0 : axes[1].moves() ? 1 : 2; }
    /// Whether its axis of rotation can change.
    bool is_ball() const { return freedom_count() > 1; }
    /// Of the link's anchor on its parent's.
    core::Pose pose_at(Vector3 position) const;

    friend bool operator==(const LinkJoint&, const LinkJoint&) = default;
};

/// By axis.
struct JointState {
    Vector3 position;
    Vector3 velocity;
    /// The user's.
    Vector3 force;

    /// The rest is of the last substep. A ball's acceleration is about the axes of the link's anchor.
    Vector3 acceleration;
    Vector3 drive_force;
    Vector3 limit_force;
    Vector3 friction_force;
    float carried_force = 0;
    /// All that the parent gave the link through the joint, over the last step.
    JointLoad reaction;

    void forget_last_substep() {
        acceleration = drive_force = limit_force = friction_force = {};
        carried_force = 0;
        reaction = {};
    }
};

struct Link {
    BodyId body = static_body;
    /// An earlier link. The root has neither parent nor freedom.
    std::uint32_t parent = 0;
    /// In the parent's frame, and in the link's.
    std::array<core::Pose, 2> anchors{};
    LinkJoint joint{};
    JointState state{};
};

/// Keeps the follower's position at `multiplier` times the leader's, plus `offset`. Both are links with one
/// freedom.
struct Coupling {
    std::uint32_t follower = 0;
    std::uint32_t leader = 0;
    float multiplier = 1;
    float offset = 0;
    /// On the follower's freedom, in the last substep.
    float force = 0;
};

struct Articulation {
    std::vector<Link> links;
    bool immovable = false;
    core::Pose root_pose{};
    Velocity root_velocity{};
    /// Of the last substep.
    Velocity root_acceleration{};
    std::vector<Coupling> couplings{};
    bool self_collision = true;

    /// Whether the shapes of two of its links may touch.
    bool lets_touch(std::uint32_t a, std::uint32_t b) const {
        return self_collision && links[a].parent != b && links[b].parent != a;
    }
};

inline void stop_link(Articulation& articulation, std::size_t link) {
    articulation.links[link].state.velocity = articulation.links[link].state.acceleration = {};
    if (link == 0) articulation.root_velocity = articulation.root_acceleration = {};
}

/// Which forces inverse dynamics has to overcome.
struct InverseDynamicsTerms {
    bool gravity = false;
    bool velocities = false;
    bool queued_motion = false;
    /// By link. Empty for none.
    std::span<const Vector3> joint_accelerations{};
};

}  // namespace sabot::adapter
