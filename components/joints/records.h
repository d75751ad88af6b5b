#pragma once

#include <array>
#include <vector>

#include "adapter/joints.h"
#include "colliders/records.h"
#include "joints/own_settings.h"
#include "sabot/events.h"
#include "sabot/joint.h"

namespace sabot::detail {

struct SharedJointSettings {
    SABOT_JOINT_STORED(SABOT_STORED_FIELD)
};

struct JointRecord {
    PackedJointSettings own;
    SharedJointSettings shared;
    Vector3 anchor;
    Vector3 axis;
    Vector3 connected_anchor;
    Quaternion rest_rotation;
    /// The two anchors in metres. They are kept because a body under a stretched parent changes its scale as
    /// it turns, and its joint must not move for that.
    Vector3 offset;
    Vector3 connected_offset;
    /// That of its handle.
    Id id = 0;
    Index body = none;
    /// None for the world.
    Index connected = none;
    Links on_connected;
    /// None unless both bodies are in the simulation.
    adapter::JointId simulated = none;
    bool automatic_anchor = true;
    /// As its object was when last looked at.
    bool active = false;
    /// The simulation's copy is missing or out of date.
    bool queued = false;
};

struct Joints {
    Slots<JointRecord> records;
    /// By body, the joints that have it as their connected body. It may be shorter than the bodies.
    TrackedArray<List<&JointRecord::on_connected>> connected_to;
    /// An entry counts only while its record is still `queued`.
    std::vector<Index> queued;
    /// The id of the last to enter the simulation, and whether any has left it or entered out of turn.
    Id last_entered = 0;
    bool have_history = false;
    /// Those that broke in the step whose events are being sent. They go after their own event.
    std::vector<Id> broken;
    /// Those of the last step.
    std::vector<JointBreak> breaks;
};

void audit_joints(Audit& audit);

}  // namespace sabot::detail
