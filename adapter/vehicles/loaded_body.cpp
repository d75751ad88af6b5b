#include "vehicles/loaded_body.h"

namespace sabot::adapter {
namespace {

/// A crash or a velocity that the user sets is over at once, so only so much of a surprise is expected to
/// last.
Vector3 lesson_from(Vector3 surprise) {
    constexpr float max_acceleration = 30;
    return clamp_magnitude(surprise, max_acceleration) / 2;
}

}  // namespace

LoadedBody::LoadedBody(const Backend& backend, BodyId body, float delta_time)
    : id(body),
      center(backend.world_center_of_mass(id)),
      rotation(backend.pose(id).rotation),
      response(backend.mass_properties(id), backend.parameters(id), rotation),
      unaided(backend.free_velocity(id, delta_time)) {}

void LoadedBody::anticipate(const Backend& backend, const Disturbance& last, bool supported,
                            float delta_time) {
    if (backend.parameters(id).kinematic || std::exchange(anticipated, true)) return;
    const Velocity now = backend.velocity(id);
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

Velocity LoadedBody::load(float delta_time) const {
    return {change.linear / delta_time, change.angular / delta_time};
}

Disturbance LoadedBody::memory(float delta_time) const {
    if (!anticipated) return {};
    return {{unaided.linear + change.linear - disturbance.linear * delta_time,
             unaided.angular + change.angular - disturbance.angular * delta_time},
            disturbance,
            id};
}

}  // namespace sabot::adapter
