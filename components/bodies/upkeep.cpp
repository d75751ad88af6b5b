#include "bodies/upkeep.h"
#include "bodies/mass.h"
#include "state/upcalls.h"

namespace sabot::detail {
namespace {

void send_mass(WorldState& state, Index index) {
    // Keeps the inverse finite.
    constexpr float min_inertia = 1e-20F;

    adapter::MassProperties mass = mass_properties(state, index);
    for (int axis = 0; axis < 3; ++axis) {
        if (mass.inertia[axis] > 0) mass.inertia[axis] = core::greater(mass.inertia[axis], min_inertia);
    }

    const adapter::BodyId id = state.bodies[index].simulated;
    const adapter::MassProperties& old = state.backend->mass_properties(id);
    if (mass.mass != old.mass || mass.center != old.center || mass.inertia != old.inertia ||
        mass.inertia_rotation != old.inertia_rotation) {
        state.backend->set_mass_properties(id, mass);
    }
}

}  // namespace

adapter::BodyParameters parameters_of(const BodyRecord& body) {
    // A larger cap is as good as none, and its square would overflow.
    constexpr float max_cap = 1e16F;

    const BodySettings& settings = body.settings;
    const int frozen = static_cast<int>(settings.constraints);
    return {.kinematic = settings.is_kinematic,
            .use_gravity = settings.use_gravity,
            .detect_collisions = settings.detect_collisions,
            .frozen_position = static_cast<std::uint8_t>(frozen >> 1 & 7),
            .frozen_rotation = static_cast<std::uint8_t>(frozen >> 4 & 7),
            .detection = static_cast<adapter::Detection>(settings.collision_detection_mode),
            .linear_damping = core::lesser(settings.linear_damping, max_cap),
            .angular_damping = core::lesser(settings.angular_damping, max_cap),
            .max_linear_velocity = core::lesser(settings.max_linear_velocity, max_cap),
            .max_angular_velocity = core::lesser(settings.max_angular_velocity, max_speed),
            .max_depenetration_velocity = core::lesser(settings.max_depenetration_velocity, max_cap),
            .sleep_threshold = settings.sleep_threshold,
            .gravity = settings.gravity,
            .solver_iterations = body.solver_iterations};
}

void note_mass_edit(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    body.mass_stale = true;
    state.query_gate.note(QueryGate::ComponentEdits);
    if (!std::exchange(body.queued, true)) state.bodies.queued.push_back(index);
}

void note_repositioned(WorldState& state, Index index) {
    if (!std::exchange(state.bodies[index].repositioned, true)) state.bodies.repositioned.push_back(index);
}

void teleport(WorldState& state, const BodyRecord& body, const PoseChange& change) {
    // The Transform is to show the last step's pose until the next step.
    state.hierarchy.catch_up();
    adapter::Backend& backend = *state.backend;
    const core::Pose old_pose = backend.pose(body.simulated);
    const core::Pose old_target = backend.target(body.simulated);
    const core::Pose pose = change.applied_to(old_pose);
    if (pose != old_pose) {
        backend.teleport(body.simulated, pose);
        if (body.interpolation != none) state.bodies.interpolations[body.interpolation].previous.reset();
    }
    if (pose != old_pose) note_shapes_moved(state);
    if (old_target != old_pose) backend.set_target(body.simulated, change.applied_to(old_target));
}

void send_mass_edits(WorldState& state) {
    for (const Index index : state.bodies.queued) {
        BodyRecord& body = state.bodies[index];
        if (std::exchange(body.queued, false) && body.simulated != none) send_mass(state, index);
        body.mass_read_at = 0;
        if (std::exchange(body.roused, false) && body.simulated != none &&
            state.backend->is_sleeping(body.simulated))
            state.backend->wake_up(body.simulated);
    }
    state.bodies.queued.clear();
}

}  // namespace sabot::detail
