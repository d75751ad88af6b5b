#include "vehicles/loaded_body.h"

#include "simd/motion/motion.h"

namespace sabot::adapter {
namespace {

/// A crash or a velocity that the user sets is over at once, so only so much of a surprise is expected to
/// last.
Vector3 lesson_from(Vector3 surprise) {
    constexpr float max_acceleration = 30;
    return clamp_magnitude(surprise, max_acceleration) / 2;
}

}  // namespace

VehicleSolver::Party::Party(const State& state, BodyId body_id, float delta_time)
    : id(body_id), center(state.bodies[id].center), unaided(predict_flight(state, id, delta_time).end) {
    if (!state.is_dynamic(id)) return;
    const Body& body = state.bodies[id];
    const core::Matrix3 axes = core::to_matrix(inertia_axes(body));
    inverse_mass = without_axes(core::splat(body.inverse_mass), body.parameters.frozen_position);
    inverse_inertia = axes * core::diagonal(scale(body.root_inverse_inertia, body.root_inverse_inertia)) *
                      core::transposed(axes);
}

void VehicleSolver::Party::anticipate(const State& state, const Disturbance& last, bool supported,
                                      float delta_time) {
    if (!state.is_dynamic(id) || std::exchange(anticipated, true)) return;
    const Velocity& now = state.bodies[id].velocity;
    if (last.body == id) {
        const Velocity& old = last.acceleration;
        disturbance = {
            old.linear + lesson_from((now.linear - last.expected.linear) / delta_time - old.linear),
            old.angular + lesson_from((now.angular - last.expected.angular) / delta_time - old.angular)};
    } else if (supported) {
        disturbance = {(now.linear - unaided.linear) / delta_time,
                       (now.angular - unaided.angular) / delta_time};
    }
    unaided.linear += disturbance.linear * delta_time;
    unaided.angular += disturbance.angular * delta_time;
}

void VehicleSolver::Party::commit(State& state, float delta_time) const {
    if (!state.is_dynamic(id)) return;
    Velocity& queued = state.requests[id].queue.acceleration;
    queued.linear += change.linear / delta_time;
    queued.angular += change.angular / delta_time;
    state.bodies[id].has_queue = true;
}

Disturbance VehicleSolver::Party::memory(float delta_time) const {
    if (!anticipated) return {};
    return {{unaided.linear + change.linear - disturbance.linear * delta_time,
             unaided.angular + change.angular - disturbance.angular * delta_time},
            disturbance,
            id};
}

}  // namespace sabot::adapter
