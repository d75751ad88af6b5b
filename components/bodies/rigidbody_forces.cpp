#include "sabot/rigidbody.h"

#include "bodies/forces.h"
#include "bodies/mass.h"
#include "bodies/records.h"
#include "reflection/validation.h"

// The simulation queues changes of velocity, so mass and inertia apply at the time of the call.

namespace sabot {

using namespace detail;

namespace {

/// Lets a vector be rotated, or crossed with an arm, without overflow.
constexpr Range load_range = within(1e24);

constexpr Rule force_rule{"Rigidbody", "add_force: force", load_range};
constexpr Rule relative_force_rule{"Rigidbody", "add_relative_force: force", load_range};
constexpr Rule torque_rule{"Rigidbody", "add_torque: torque", load_range};
constexpr Rule relative_torque_rule{"Rigidbody", "add_relative_torque: torque", load_range};
constexpr Rule offset_force_rule{"Rigidbody", "add_force_at_position: force", load_range};
constexpr Rule position_rule{"Rigidbody", "add_force_at_position: position", within(max_position)};
constexpr Rule mode_rule{"Rigidbody", "add_force: mode"};

struct WorldInertia {
    Quaternion axes;
    /// Zero about an axis that is frozen or has infinite inertia.
    Vector3 moments;

    Vector3 times(Vector3 v) const { return axes * scale(inverse(axes) * v, moments); }

    Vector3 inverse_times(Vector3 v) const {
        Vector3 local = inverse(axes) * v;
        for (int axis = 0; axis < 3; ++axis)
            local[axis] = moments[axis] > 0 ? local[axis] / core::greater(moments[axis], 1e-20F) : 0;
        return axes * local;
    }
};

WorldInertia world_inertia(const Resolved& self) {
    const adapter::MassProperties& mass = mass_properties(self.state, self.index);
    WorldInertia inertia{self.state.backend->pose(self.body().simulated).rotation * mass.inertia_rotation,
                         mass.inertia};
    const int frozen = static_cast<int>(self.body().settings.constraints);
    for (int axis = 0; axis < 3; ++axis) {
        if ((frozen & static_cast<int>(RigidbodyConstraints::FreezeRotationX) << axis) != 0)
            inertia.moments[axis] = 0;
    }
    return inertia;
}

bool takes_forces(const Resolved& self) {
    return self.body().simulated != none && !self.body().settings.is_kinematic;
}

bool fits_queue(Vector3 v) {
    return core::is_finite(v) && core::largest(core::absolute(v)) <= max_queued_motion;
}

void queue(const Rigidbody& handle, const Rule& rule, Vector3 force, Vector3 torque, ForceMode mode) {
    const Resolved self = Access::resolve(handle);
    checked(mode_rule, mode);
    if (!takes_forces(self)) return;

    adapter::Velocity change{force, torque};
    if (mode == ForceMode::Force || mode == ForceMode::Impulse) {
        change.linear = force / self.body().settings.mass;
        if (torque != Vector3{}) change.angular = world_inertia(self).inverse_times(torque);
    }

    const auto part = mode == ForceMode::Force || mode == ForceMode::Acceleration
                          ? &adapter::QueuedMotion::acceleration
                          : &adapter::QueuedMotion::kick;
    const adapter::Velocity& waiting = self.state.backend->queued_motion(self.body().simulated).*part;
    if (!fits_queue(waiting.linear + change.linear) || !fits_queue(waiting.angular + change.angular)) {
        reject(rule,
               "small enough to keep the body's queued acceleration and change of velocity within 1e+12",
               "a value that exceeds this");
    }

    adapter::QueuedMotion motion;
    motion.*part = change;
    self.state.backend->queue_motion(self.body().simulated, motion);
}

/// All that is queued, as the acceleration that would do the same in one step.
adapter::Velocity queued_acceleration(const Resolved& self) {
    const auto& [acceleration, kick] = self.state.backend->queued_motion(self.body().simulated);
    const float step = self.state.settings.fixed_delta_time;
    return {acceleration.linear + kick.linear / step, acceleration.angular + kick.angular / step};
}

}  // namespace

void detail::add_saturated_load(WorldState& state, Index body, Vector3 force, Vector3 torque) {
    const Resolved self{state, body};
    if (!takes_forces(self)) return;
    constexpr Vector3 limit = core::splat(max_queued_motion);
    adapter::QueuedMotion motion;
    motion.acceleration.linear = core::clamped(force / self.body().settings.mass, -limit, limit);
    if (torque != Vector3{}) {
        motion.acceleration.angular = core::clamped(world_inertia(self).inverse_times(torque), -limit, limit);
    }
    state.backend->queue_motion(self.body().simulated, motion);
}

void Rigidbody::add_force(Vector3 force, ForceMode mode) const {
    queue(*this, force_rule, checked(force_rule, force), {}, mode);
}

void Rigidbody::add_torque(Vector3 torque, ForceMode mode) const {
    queue(*this, torque_rule, {}, checked(torque_rule, torque), mode);
}

void Rigidbody::add_relative_force(Vector3 force, ForceMode mode) const {
    queue(*this, relative_force_rule, rotation() * checked(relative_force_rule, force), {}, mode);
}

void Rigidbody::add_relative_torque(Vector3 torque, ForceMode mode) const {
    queue(*this, relative_torque_rule, {}, rotation() * checked(relative_torque_rule, torque), mode);
}

void Rigidbody::add_force_at_position(Vector3 force, Vector3 position, ForceMode mode) const {
    const Vector3 arm = checked(position_rule, position) - world_center_of_mass();
    queue(*this, offset_force_rule, checked(offset_force_rule, force), cross(arm, force), mode);
}

Vector3 Rigidbody::get_accumulated_force() const {
    const Resolved self = Access::resolve(*this);
    return takes_forces(self) ? queued_acceleration(self).linear * mass() : Vector3{};
}

Vector3 Rigidbody::get_accumulated_torque() const {
    const Resolved self = Access::resolve(*this);
    return takes_forces(self) ? world_inertia(self).times(queued_acceleration(self).angular) : Vector3{};
}

}  // namespace sabot
