#include "vehicles/vehicles.h"

#include <numbers>

#include "bodies/mass.h"
#include "colliders/shapes.h"
#include "reflection/validation.h"

namespace sabot::detail {
namespace {

adapter::Grip grip_of(const WheelFrictionCurve& curve) {
    return {curve.extremum_slip, curve.extremum_value * curve.stiffness, curve.asymptote_slip,
            curve.asymptote_value * curve.stiffness};
}

}  // namespace

adapter::WheelDefinition define_wheel(const WorldState& state, const WheelRecord& wheel) {
    // Stiffer or stronger than this is as good as rigid, and would overflow.
    constexpr float max_strength = 1e15F;
    const WheelSeat& seat = wheel.seat;
    return {.chassis = seat.body == none ? adapter::static_body : state.bodies[seat.body].simulated,
            .mount = seat.mount,
            .radius = seat.radius,
            .mass = wheel.mass,
            .damping = wheel.wheel_damping_rate,
            .travel = seat.travel,
            .rest_extension = rest_extension(wheel, seat),
            .sprung_mass = wheel.sprung_mass,
            .spring = core::lesser(wheel.suspension_spring.spring, max_strength),
            .damper = core::lesser(wheel.suspension_spring.damper, max_strength),
            .extends_gradually = wheel.suspension_expansion_limited,
            .force_height = wheel.force_app_point_distance,
            .forward_grip = grip_of(wheel.forward_friction),
            .sideways_grip = grip_of(wheel.sideways_friction),
            .motor_torque = wheel.motor_torque,
            .brake_torque = core::lesser(wheel.brake_torque, max_strength),
            .steer = wheel.steer_angle * (std::numbers::pi_v<float> / 180),
            .identity = identity_of(state, wheel.collider)};
}

WheelRecord* wheel_of(WorldState& state, Index collider) {
    const auto* shape = std::get_if<WheelShape>(&state.colliders[collider].shape);
    return shape == nullptr ? nullptr : &state.vehicles.wheels[shape->record];
}

WheelSeat seat_of(WorldState& state, Index index) {
    constexpr float min_radius = 1e-4F;
    const ColliderRecord& collider = state.colliders[index];
    const auto& shape = std::get<WheelShape>(collider.shape);
    const Frame frame = state.hierarchy.frame(collider.object);
    const float scale = std::abs(frame.lossy_scale().y);
    const bool works = collider.settings.enabled && state.hierarchy[collider.object].active_in_hierarchy;
    return {works ? collider.body : none, frame.in_body * frame.stretched(shape.center),
            core::clamped(shape.radius * scale, min_radius, max_length),
            core::lesser(state.vehicles.wheels[shape.record].suspension_distance * scale, max_length)};
}

float rest_extension(const WheelRecord& wheel, const WheelSeat& seat) {
    return seat.travel * (1 - core::clamped(wheel.suspension_spring.target_position, 0, 1));
}

float automatic_sprung_mass_of(WorldState& state, Index collider) {
    const WheelSeat own = seat_of(state, collider);
    if (own.body == none) return 0;
    std::vector<Vector3> mounts;
    state.bodies[own.body].colliders.for_each(state.colliders, [&](Index other) {
        if (wheel_of(state, other) == nullptr) return;
        if (const WheelSeat seat = seat_of(state, other); seat.body != none) mounts.push_back(seat.mount);
    });
    return adapter::MassSharing(mass_properties(state, own.body), mounts).sprung_mass_at(own.mount);
}

void wake_vehicle(WorldState& state, Index body) {
    if (body != none && state.bodies[body].simulated != none)
        state.backend->wake_up(state.bodies[body].simulated);
}

void wake_vehicles_on_new_shapes(WorldState& state) {
    const Slots<WheelRecord>& wheels = state.vehicles.wheels;
    const Colliders& colliders = state.colliders;
    for (Index index = 0; index < wheels.end(); ++index) {
        if (wheels[index].collider == none) continue;
        const auto& contact = state.backend->wheel_state(wheels[index].simulated).contact;
        if (contact && colliders.holds(contact->owner) &&
            colliders[collider_index(contact->owner)].simulated == none)
            wake_vehicle(state, wheels[index].seat.body);
    }
}

void release_wheel(WorldState& state, Index collider) {
    const Index record = std::get<WheelShape>(state.colliders[collider].shape).record;
    state.backend->destroy_wheel(state.vehicles.wheels[record].simulated);
    wake_vehicle(state, state.vehicles.wheels[record].seat.body);
    state.vehicles.wheels.remove(record);
    state.vehicles.stale = true;
}

void send_wheel(WorldState& state, WheelRecord& wheel) {
    if (state.vehicles.stale) return;
    wheel.seat = seat_of(state, wheel.collider);
    state.backend->update_wheel(wheel.simulated, define_wheel(state, wheel));
}

void send_wheel_seats(WorldState& state) {
    if (!std::exchange(state.vehicles.stale, false)) return;
    for (Index index = 0; index < state.vehicles.wheels.end(); ++index) {
        WheelRecord& wheel = state.vehicles.wheels[index];
        if (wheel.collider == none) continue;
        const WheelSeat old = wheel.seat;
        send_wheel(state, wheel);
        // A vehicle that is loaded asleep stays so.
        if (wheel.seat == old || state.clock.step_count == 0) continue;
        wake_vehicle(state, old.body);
        wake_vehicle(state, wheel.seat.body);
    }
}

}  // namespace sabot::detail
