#pragma once

#include <optional>
#include <vector>

#include "adapter/definitions.h"
#include "objects/attachments.h"

// A body is a Rigidbody, or the part of an ArticulationBody that is like one.

namespace sabot::detail {

/// Threads a List through the member `on_body` of colliders.
struct OnBody {
    auto& operator()(auto& collider) const { return collider.on_body; }
};

struct BodySettings {
    SABOT_RIGIDBODY_STORED(SABOT_STORED_FIELD)
};

struct BodyRecord {
    BodySettings settings;
    /// Read it through `mass_properties`, which refreshes the automatic parts.
    adapter::MassProperties mass;
    /// What the body will start with when its object becomes active.
    adapter::Velocity starting_velocity;
    Index object = none;
    /// None while the object is inactive.
    adapter::BodyId simulated = none;
    List<OnBody{}> colliders;
    /// The nearest body above this one in the hierarchy, and those that have this one as theirs.
    Index outer = none;
    Links on_outer;
    List<&BodyRecord::on_outer> inner;
    /// None unless the body is interpolated.
    Index interpolation = none;
    /// If `mass` was worked out for a reader and has not been sent: the hierarchy's `edit_stamp` then, else
    /// 0. A later Transform edit must count just as it would have without that reader.
    std::uint32_t mass_read_at = 0;
    bool automatic_center = true;
    bool automatic_inertia = true;
    bool mass_stale = false;
    /// The simulation's copy of the mass properties may be out of date.
    bool queued = false;
    /// To be woken when that is next sent.
    bool roused = false;
    /// Given a pose or a target that its Transform does not show yet.
    bool repositioned = false;
    /// Already among the poses to write back after this step.
    bool listed = false;
    /// The record of the ArticulationBody that this body is, if it is not a Rigidbody.
    Index link = none;
    /// Zero while it follows the world's.
    std::uint8_t solver_iterations = 0;
};

struct InterpolationRecord {
    Index body = none;
    /// In the world, before the last step. Nothing after a teleport.
    std::optional<core::Pose> previous{};
    /// While the Transform shows a pose between two steps: that one, and the one that it replaces.
    std::optional<core::Pose> shown_local{};
    core::Pose true_local{};
};

struct Bodies : Slots<BodyRecord> {
    /// Work for the next step. An entry counts only while its record still has the flag of that name.
    std::vector<Index> queued;
    std::vector<Index> repositioned;
    Slots<InterpolationRecord> interpolations;
    bool show_interpolated_poses = false;

    void transfer(auto& archive) {
        archive(static_cast<Slots&>(*this), queued, repositioned, interpolations, show_interpolated_poses);
    }
};

inline BodyRecord& Resolved::body() const { return state.bodies[index]; }

inline bool is_dynamic(const WorldState& state, Index body) {
    return body != none && !state.bodies[body].settings.is_kinematic;
}

inline bool is_link(const WorldState& state, Index body) {
    return body != none && state.bodies[body].link != none;
}

/// The static body's for none.
inline adapter::BodyId simulated_id(const Subsystems& world, Index body) {
    return body == none ? adapter::static_body : world.bodies[body].simulated;
}

void audit_bodies(Audit& audit);

}  // namespace sabot::detail
