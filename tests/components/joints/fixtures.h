#pragma once

#include "components/fixtures.h"
#include "sabot/joint.h"

namespace sabot {

constexpr Vector3 x_axis{1, 0, 0};
constexpr Vector3 y_axis{0, 1, 0};
constexpr Vector3 z_axis{0, 0, 1};

/// 1 kg, with a moment of 1 kg m^2 about every axis. It has no collider and never sleeps.
inline Rigidbody add_weight(World& world, const ObjectOptions& place = {}, float mass = 1) {
    return world.create_object("Weight", place)
        .add_component<Rigidbody>({.mass = mass,
                                   .angular_damping = 0,
                                   .sleep_threshold = 0,
                                   .inertia_tensor = Vector3{mass, mass, mass}});
}

template <class Class>
Class join(const Rigidbody& body, const typename Class::Properties& properties = {}) {
    return body.game_object().add_component<Class>(properties);
}

/// How far the body has turned about the axis from the identity, in degrees.
inline float turn_about(const Rigidbody& body, Vector3 axis) {
    const Quaternion q = body.rotation();
    return 2 * std::atan(dot({q.x, q.y, q.z}, axis) / q.w) / degree;
}

/// Pushes and turns the body for some seconds, against enough damping to bring it to rest.
inline void lean_on(const Rigidbody& body, Vector3 force, Vector3 torque = {}, int steps = 200) {
    body.set_linear_damping(3);
    body.set_angular_damping(3);
    for (int step = 0; step < steps; ++step) {
        body.add_force(force);
        body.add_torque(torque);
        body.world().step();
    }
}

inline float anchor_gap(const Joint& joint) {
    const std::optional<Rigidbody> other = joint.connected_body();
    return distance(
        joint.transform().transform_point(joint.anchor()),
        other ? other->transform().transform_point(joint.connected_anchor()) : joint.connected_anchor());
}

}  // namespace sabot
