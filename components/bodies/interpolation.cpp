#include "bodies/interpolation.h"

#include <algorithm>
#include <numbers>

#include "bodies/records.h"
#include "reflection/validation.h"

namespace sabot::detail {
namespace {

core::Pose extrapolated(const WorldState& state, adapter::BodyId id, float seconds) {
    const auto& [linear, angular] = state.backend->velocity(id);
    const core::Pose& pose = state.backend->pose(id);
    const Vector3 center = state.backend->world_center_of_mass(id);
    const float radians = std::fmod(magnitude(angular) * seconds, 2 * std::numbers::pi_v<float>);
    const Quaternion turn = Quaternion::angle_axis(radians * (180 / std::numbers::pi_v<float>), angular);
    return {center + linear * seconds + turn * (pose.position - center), normalized(turn * pose.rotation)};
}

void show(WorldState& state, const BodyRecord& body) {
    state.hierarchy.catch_up();
    InterpolationRecord& record = state.bodies.interpolations[body.interpolation];
    const core::Pose& latest = state.backend->pose(body.simulated);
    const core::Pose previous = record.previous.value_or(latest);
    // A kinematic body that did not move by itself rides with whatever its parent shows.
    if (previous == latest && body.settings.is_kinematic) return;

    const float fraction = state.step_fraction();
    const core::Pose pose =
        body.settings.interpolation == RigidbodyInterpolation::Extrapolate
            ? extrapolated(state, body.simulated, fraction * state.settings.fixed_delta_time)
            : core::Pose{lerp(previous.position, latest.position, fraction),
                         slerp(previous.rotation, latest.rotation, fraction)};
    record.true_local = state.hierarchy[body.object].local;
    state.hierarchy.set_world_pose(body.object, pose);
    record.shown_local = state.hierarchy[body.object].local;
    state.hierarchy.change_stamp();
}

void hide(WorldState& state, InterpolationRecord& record) {
    if (!record.shown_local) return;
    const Index object = state.bodies[record.body].object;
    core::Pose& local = state.hierarchy[object].local;
    if (local.position == record.shown_local->position) local.position = record.true_local.position;
    if (local.rotation == record.shown_local->rotation) local.rotation = record.true_local.rotation;
    record.shown_local.reset();
    state.hierarchy.invalidate(object);
    state.hierarchy.change_stamp();
}

template <class Visit>
void for_each_interpolated(WorldState& state, Visit visit) {
    for (Index index = 0; index < state.bodies.interpolations.end(); ++index) {
        InterpolationRecord& record = state.bodies.interpolations[index];
        if (record.body != none && state.bodies[record.body].simulated != none)
            visit(record, state.bodies[record.body]);
    }
}

}  // namespace

void set_interpolation(WorldState& state, Index body, RigidbodyInterpolation mode) {
    Index& record = state.bodies[body].interpolation;
    if (mode != RigidbodyInterpolation::None) {
        if (record == none) record = state.bodies.interpolations.add({.body = body});
    } else if (record != none) {
        hide(state, state.bodies.interpolations[record]);
        state.bodies.interpolations.remove(std::exchange(record, none));
    }
}

void remember_poses(WorldState& state) {
    // A sleeper's records are only read, so that snapshots pass over them.
    const Bodies& bodies = state.bodies;
    for (Index index = 0; index < bodies.interpolations.end(); ++index) {
        const InterpolationRecord& record = bodies.interpolations[index];
        if (record.body == none || bodies[record.body].simulated == none) continue;
        const core::Pose& pose = state.backend->pose(bodies[record.body].simulated);
        if (record.previous != pose) state.bodies.interpolations[index].previous = pose;
    }
}

void show_interpolated_poses(WorldState& state) {
    // A body below another needs that one's shown frame, so those go last, parents first.
    state.hierarchy.by_depth.clear();
    for_each_interpolated(state, [&](InterpolationRecord&, const BodyRecord& body) {
        if ((state.hierarchy[body.object].edits & (PositionEdit | RotationEdit)) != 0) return;
        if (body.outer == none) return show(state, body);
        state.hierarchy.by_depth.push_back({state.hierarchy.frame(body.object).depth, body.object});
    });
    std::ranges::sort(state.hierarchy.by_depth);
    for (const auto [depth, object] : state.hierarchy.by_depth)
        show(state, state.bodies[state.hierarchy[object].body]);
    state.bodies.show_interpolated_poses = state.bodies.interpolations.count() > 0;
}

void hide_interpolated_poses(WorldState& state) {
    if (!std::exchange(state.bodies.show_interpolated_poses, false)) return;
    for_each_interpolated(state,
                          [&](InterpolationRecord& record, const BodyRecord&) { hide(state, record); });
}

void hide_interpolated_poses_above(WorldState& state, Index object) {
    if (!state.bodies.show_interpolated_poses || object == none) return;
    for (Index at = state.hierarchy[object].body; at != none; at = state.bodies[at].outer) {
        if (state.bodies[at].interpolation != none)
            hide(state, state.bodies.interpolations[state.bodies[at].interpolation]);
    }
}

}  // namespace sabot::detail
