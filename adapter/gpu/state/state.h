#pragma once

#include <vector>

#include "adapter/events.h"
#include "adapter/joints.h"
#include "containers/containers.h"
#include "dynamics/filter.h"
#include "gpu/kernels/host_records.h"

// A world is in two parts. What the user has set is on the host, and the device has tables that are derived
// from it. What steps change is on the device, and the host fetches what it is asked for.

namespace sabot::adapter::gpu {

/// Counts the world's substeps. Something is noted for the next step by writing that step's index beside it.
using StepIndex = std::uint32_t;

struct BodyRecord {
    BodyParameters parameters;
    MassProperties mass;
    std::uint32_t owner = 0;
    ShapeId first_shape = none;
    JointId first_joint = none;
    bool alive = false;

    QueuedMotion queue;
    core::Pose target;
    StepIndex queued_in_step = 0;
    StepIndex driven_in_step = 0;
    StepIndex teleported_in_step = 0;
};

struct ShapeRecord {
    ShapeDefinition definition;
    Links in_body;
    StepIndex attached_in_step = 0;
    StepIndex edited_in_step = 0;
    std::uint8_t reports = 0;
    bool alive = false;
};

struct JointRecord {
    JointDefinition definition;
    std::array<Links, 2> in_body;
    bool alive = false;
    /// Whether it is on its bodies' lists, and so acts.
    bool linked = false;

    int side_of(BodyId body) const { return definition.bodies[0] == body ? 0 : 1; }
};

/// What a shape was in the last step, if it has been destroyed or moved to another body since.
struct Departure {
    Owner owner = 0;
    std::uint8_t reports = 0;
};

struct State {
    Settings settings;
    /// Zero is long ago, even for the first step.
    StepIndex next_step = 2;
    Pool<BodyRecord> bodies;
    Pool<ShapeRecord> shapes;
    Pool<JointRecord> joints;
    IgnoredPairs ignored_pairs;
    std::vector<std::pair<ShapeId, Departure>> departures;
    /// Those that another back end handed over.
    std::vector<Event> pending_exits;

    bool is_dynamic(BodyId id) const { return bodies.at(id).alive && !bodies.at(id).parameters.kinematic; }
};

/// The pairs as the last step left them.
struct Contacts {
    std::vector<cl::Pair> pairs;
    std::vector<cl::Manifold> manifolds;
};

// The visitors below may destroy what they are given.

template <class Visit>
void for_shapes_of_body(const State& state, BodyId body, const Visit& visit) {
    for (ShapeId id = state.bodies[body].first_shape; id != none;)
        visit(std::exchange(id, state.shapes[id].in_body.next));
}

template <class Visit>
void for_joints_of_body(const State& state, BodyId body, const Visit& visit) {
    for (JointId id = state.bodies[body].first_joint; id != none;)
        visit(std::exchange(id, state.joints[id].in_body[state.joints[id].side_of(body)].next));
}

}  // namespace sabot::adapter::gpu
