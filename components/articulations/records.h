#pragma once

#include <array>
#include <vector>

#include "adapter/articulations.h"
#include "colliders/records.h"
#include "sabot/articulation_body.h"

namespace sabot::detail {

struct LinkSettings {
    SABOT_ARTICULATION_BODY_STORED(SABOT_STORED_FIELD)
};

/// An ArticulationBody is an attachment that owns a body. That body is a Rigidbody in all but name, which no
/// handle of the user's refers to.
struct LinkRecord {
    LinkSettings settings;
    core::Pose parent_anchor;
    /// The parent anchor and the link's own, in metres. They are kept for the same reason as a joint's.
    std::array<Vector3, 2> offsets{};
    /// While it is part of an articulation in the simulation, that has the true one.
    adapter::JointState joint_state;
    /// That of its handle.
    Id id = 0;
    Index body = none;
    adapter::ArticulationId articulation = none;
    /// Among that articulation's links.
    Index place = 0;
    /// The world's step count when it was added or last became active.
    std::int64_t first_step = 0;
    bool match_anchors = true;
    /// Its articulation has to be assembled.
    bool queued = false;
};

struct LinkRecords {
    Slots<LinkRecord> records;
    /// By articulation, its records in the order of its links.
    TrackedArray<std::vector<Index>> members;
    /// An entry counts only while its record is still `queued`.
    std::vector<Index> queued;
};

void audit_links(Audit& audit);

}  // namespace sabot::detail
