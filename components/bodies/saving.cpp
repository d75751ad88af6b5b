#include "bodies/saving.h"

#include "bodies/upkeep.h"

namespace sabot::detail {
namespace {

constexpr std::array<std::string_view, 4> moving_properties{"position", "rotation", "linear_velocity",
                                                            "angular_velocity"};

bool is_derived_for_body(const Component& component, std::string_view name) {
    const auto body = [&]() -> const BodyRecord& { return Access::resolve(component).body(); };
    if (name == "center_of_mass") return body().automatic_center;
    if (name == "inertia_tensor" || name == "inertia_tensor_rotation") return body().automatic_inertia;
    if (name == "linear_velocity" || name == "angular_velocity") return body().settings.is_kinematic;
    if (name == "solver_iterations") return body().solver_iterations == 0;
    return name == "automatic_center_of_mass" || name == "automatic_inertia_tensor" ||
           name == "freeze_rotation";
}

void save_body(const Component& component, core::Table& table) {
    const Resolved self = Access::resolve(component);
    const BodyRecord& body = self.body();
    const auto& backend = self.state.backend;
    const adapter::BodyId id = body.simulated;
    const adapter::Velocity velocity = id == none ? body.starting_velocity : backend->velocity(id);
    table.put("linear_velocity", velocity.linear);
    table.put("angular_velocity", velocity.angular);
    // The automatic values have yet to follow the Transforms.
    if (!self.state.hierarchy.edited.empty() && !body.mass_stale && body.mass_read_at == 0) {
        table.put("unsynced_mass_frame", core::Pose{body.mass.center, body.mass.inertia_rotation});
        table.put("unsynced_inertia_tensor", body.mass.inertia);
    }
    if (id == none) return;

    table.put("order", id);
    table.put("pose", backend->pose(id));
    table.put("sleeping", backend->is_sleeping(id));
    table.put("sleep_countdown", backend->sleep_countdown(id));
    table.put("roused", body.roused);
    table.put("repositioned", body.repositioned);
    const auto& [acceleration, kick] = backend->queued_motion(id);
    table.put("acceleration", acceleration.linear);
    table.put("angular_acceleration", acceleration.angular);
    table.put("velocity_change", kick.linear);
    table.put("angular_velocity_change", kick.angular);
    if (const std::optional<adapter::Velocity> load = backend->soft_load(id)) {
        table.put("soft_acceleration", load->linear);
        table.put("soft_angular_acceleration", load->angular);
    }
    if (backend->target(id) != backend->pose(id)) table.put("target", backend->target(id));
    if (body.interpolation == none) return;

    const InterpolationRecord& interpolation = self.state.bodies.interpolations[body.interpolation];
    table.put("previous_pose", interpolation.previous);
    table.put("shown_local_pose", interpolation.shown_local);
    if (interpolation.shown_local) table.put("true_local_pose", interpolation.true_local);
}

adapter::Velocity velocity_in(const core::Row& row, float limit = std::numeric_limits<float>::max()) {
    return {row.get<Vector3>("linear_velocity", limit), row.get<Vector3>("angular_velocity", limit)};
}

adapter::Handover::Body handover_in(const core::Row& row, adapter::BodyId id) {
    adapter::Handover::Body body{id, velocity_in(row), row.flag("sleeping")};
    row.read("sleep_countdown", body.sleep_countdown);
    if (row.find<Vector3>("soft_acceleration")) {
        row.read_measured("soft_acceleration", body.soft_load.emplace().linear);
        row.read_measured("soft_angular_acceleration", body.soft_load->angular);
    }
    return body;
}

/// The Transform may show another pose: an interpolated one, or one that physics has yet to follow.
void load_body(const Component& component, const core::Row& row) {
    const Resolved self = Access::resolve(component);
    BodyRecord& body = self.body();
    if (body.simulated == none) {
        body.starting_velocity = velocity_in(row, core::farthest_stored_position);
        return;
    }
    self.state.backend->teleport(body.simulated, row.get<core::Pose>("pose", core::farthest_stored_position));
    self.state.backend->set_velocity(body.simulated, velocity_in(row));
}

void resume_body(const Component& component, const core::Row& row, adapter::Handover& handover) {
    constexpr float farthest = core::farthest_stored_position;
    const auto [state, index] = Access::resolve(component);
    BodyRecord& body = state.bodies[index];
    if (core::Pose frame; row.read("unsynced_mass_frame", frame, farthest)) {
        body.mass = {body.settings.mass, frame.position, row.get<Vector3>("unsynced_inertia_tensor"),
                     frame.rotation};
        body.mass_stale = false;
    }
    if (body.simulated == none) return;
    // Assembling links has moved the kinematic bodies below them.
    if (body.settings.is_kinematic) load_body(component, row);

    adapter::QueuedMotion queue;
    row.read("acceleration", queue.acceleration.linear);
    row.read("angular_acceleration", queue.acceleration.angular);
    row.read("velocity_change", queue.kick.linear);
    row.read("angular_velocity_change", queue.kick.angular);
    state.backend->queue_motion(body.simulated, queue);
    if (core::Pose target; row.read("target", target, farthest))
        state.backend->set_target(body.simulated, target);
    handover.bodies.push_back(handover_in(row, body.simulated));
    if (row.flag("roused")) rouse(state, index);
    if (row.flag("repositioned")) note_repositioned(state, index);
    if (body.interpolation == none) return;

    InterpolationRecord& interpolation = state.bodies.interpolations[body.interpolation];
    row.read("previous_pose", interpolation.previous, farthest);
    if (row.read("shown_local_pose", interpolation.shown_local, farthest))
        interpolation.true_local = row.get<core::Pose>("true_local_pose", farthest);
}

}  // namespace

constexpr Saving rigidbody_saving{is_derived_for_body, moving_properties, save_body, load_body, resume_body};

void rouse(WorldState& state, Index body) {
    if (body == none || state.bodies[body].simulated == none) return;
    state.bodies[body].roused = true;
    if (!std::exchange(state.bodies[body].queued, true)) state.bodies.queued.push_back(body);
}

}  // namespace sabot::detail
