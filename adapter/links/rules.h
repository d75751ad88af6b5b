#pragma once

#include "adapter/articulations.h"
#include "dynamics/flight.h"
#include "joints/rows.h"

// What holds for links on any back end.

namespace sabot::adapter {

/// A `Body` is as in flight.h.
template <class Body>
Vector3 gravity_on_link(const Body& body, Vector3 gravity) {
    return body.parameters.use_gravity ? gravity : Vector3{};
}

/// As if it had no joints. Links have no freezes, and only the root has caps.
template <class Body>
FreeFlight link_flight(const Body& body, const QueuedMotion& queue, Vector3 gravity, float delta_time) {
    const float linear_kept = core::greater(1 - body.parameters.linear_damping * delta_time, 0);
    const float angular_kept = core::greater(1 - body.parameters.angular_damping * delta_time, 0);
    const Velocity start{(body.velocity.linear + queue.kick.linear) * linear_kept,
                         (body.velocity.angular + queue.kick.angular) * angular_kept};
    return {start,
            {start.linear + (gravity_on_link(body, gravity) + queue.acceleration.linear) * delta_time,
             start.angular + queue.acceleration.angular * delta_time}};
}

/// Makes a drive of a row whose error is the axis's position. Springs are integrated implicitly, which keeps
/// them stable at any stiffness. `time_left` is what remains of the step.
JointRow as_drive(JointRow row, const LinkAxis& axis, float max_speed, float substep, float time_left);

/// A slow motor, or a drive on its last degree, would otherwise pass for rest.
bool is_being_driven(const Articulation& articulation);
/// False once its numbers have overflowed.
bool is_tame(const Articulation& articulation);
/// For one that was read from bytes. Its bodies are not looked at.
bool is_usable(const Articulation& articulation);

}  // namespace sabot::adapter
