#include "vehicles/vehicles.h"

#include <algorithm>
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

adapter::WheelDefinition define_wheel(const WorldState& state, const WheelRecord& wheel,
                                      const WheelSeat& seat) {
    // Stiffer or stronger than this is as good as rigid, and would overflow.
    constexpr float max_strength = 1e15F;
    return {.mount = seat.mount,
            .radius = seat.radius,
            .mass = wheel.mass,
            .damping = wheel.wheel_damping_rate,
            .travel = seat.travel,
            .rest_extension = rest_extension(wheel, seat),
            .sprung_mass = wheel.sprung_mass.value_or(-1),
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

/// Gives each wheel whose sprung mass is negative its share of the body. Of all the ways to balance the body
/// on its wheels this is the most even, in which the shares vary linearly over the floor plan.
void share_mass(const adapter::MassProperties& body, std::span<adapter::Wheel> wheels) {
    const auto count = static_cast<float>(wheels.size());
    Vector3 middle;
    for (const adapter::Wheel& wheel : wheels) middle += wheel.definition.mount / count;
    double xx = 0;
    double xz = 0;
    double zz = 0;
    for (const adapter::Wheel& wheel : wheels) {
        const Vector3 offset = wheel.definition.mount - middle;
        xx += double{offset.x} * offset.x;
        xz += double{offset.x} * offset.z;
        zz += double{offset.z} * offset.z;
    }
    // Wheels in one line cannot balance the body across it.
    const double slack = 1e-6 * (xx + zz) + 1e-12;
    xx += slack;
    zz += slack;
    const Vector3 lean = body.center - middle;
    const double determinant = xx * zz - xz * xz;
    const double along_x = (zz * lean.x - xz * lean.z) / determinant;
    const double along_z = (xx * lean.z - xz * lean.x) / determinant;

    for (adapter::Wheel& wheel : wheels) {
        const Vector3 offset = wheel.definition.mount - middle;
        const auto share = static_cast<float>(1 / double{count} + along_x * offset.x + along_z * offset.z);
        if (wheel.definition.sprung_mass < 0)
            wheel.definition.sprung_mass = body.mass * core::clamped(share, 0, 1);
    }
}

void list_vehicles(WorldState& state) {
    Vehicles& vehicles = state.vehicles;
    vehicles.bodies.clear();
    for (Index index = 0; index < vehicles.wheels.end(); ++index) {
        WheelRecord& wheel = vehicles.wheels[index];
        if (wheel.collider == none) continue;
        const WheelSeat old = std::exchange(wheel.seat, seat_of(state, wheel.collider));
        if (wheel.seat.body != none) vehicles.bodies.push_back(wheel.seat.body);
        if (wheel.seat.body != old.body) adapter::VehicleSolver::lift(state.simulation, wheel.motion);
        // A vehicle that is loaded asleep stays so.
        if (wheel.seat == old || state.clock.step_count == 0) continue;
        wake_vehicle(state, old.body);
        wake_vehicle(state, wheel.seat.body);
    }
    std::ranges::sort(vehicles.bodies, {}, [&](Index body) { return state.bodies[body].simulated; });
    vehicles.bodies.erase(std::unique(vehicles.bodies.begin(), vehicles.bodies.end()), vehicles.bodies.end());
}

/// Wakes a sleeping vehicle whose ground has gone or changed. False if the solver must look at it.
bool stays_parked(WorldState& state, Index body) {
    if (!state.simulation.is_sleeping(state.bodies[body].simulated)) return false;
    bool parked = true;
    state.bodies[body].colliders.for_each(state.colliders, [&](Index collider) {
        WheelRecord* wheel = wheel_of(state, collider);
        if (wheel == nullptr || wheel->seat.body == none) return;
        wheel->motion.spin = 0;
        const bool rests = adapter::VehicleSolver::rests(state.simulation, wheel->motion);
        if (!rests) wake_vehicle(state, body);
        parked &= rests && wheel->motion.extension.has_value();
    });
    return parked;
}

}  // namespace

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

void gather_wheels(WorldState& state, Index body, std::vector<adapter::Wheel>& wheels) {
    wheels.clear();
    state.bodies[body].colliders.for_each(state.colliders, [&](Index collider) {
        WheelRecord* wheel = wheel_of(state, collider);
        if (wheel == nullptr) return;
        const WheelSeat seat = seat_of(state, collider);
        if (seat.body != none) wheels.push_back({define_wheel(state, *wheel, seat), &wheel->motion});
    });
    std::ranges::sort(wheels, {}, [](const adapter::Wheel& wheel) {
        const Vector3 mount = wheel.definition.mount;
        return std::tuple(mount.z, mount.x, mount.y, wheel.definition.identity.owner);
    });
    if (!wheels.empty()) share_mass(mass_properties(state, body), wheels);
}

void wake_vehicle(WorldState& state, Index body) {
    if (body != none && state.bodies[body].simulated != none)
        state.simulation.wake_up(state.bodies[body].simulated);
}

void release_wheel(WorldState& state, Index collider) {
    const Index record = std::get<WheelShape>(state.colliders[collider].shape).record;
    adapter::VehicleSolver::lift(state.simulation, state.vehicles.wheels[record].motion);
    wake_vehicle(state, state.vehicles.wheels[record].seat.body);
    state.vehicles.wheels.remove(record);
    state.vehicles.stale = true;
}

void shift_wheel_hits(WorldState& state, Vector3 origin) {
    for (Index index = 0; index < state.vehicles.wheels.end(); ++index) {
        if (auto& contact = state.vehicles.wheels[index].motion.contact) contact->point -= origin;
    }
}

void drive_vehicles(WorldState& state, float step_length) {
    if (std::exchange(state.vehicles.stale, false)) list_vehicles(state);
    auto& [wheels, solver] = state.vehicles.scratch;
    solver.start_step();
    for (const Index body : state.vehicles.bodies) {
        if (stays_parked(state, body)) continue;
        gather_wheels(state, body, wheels);
        solver.drive(state.simulation, state.bodies[body].simulated, wheels, step_length);
    }
}

}  // namespace sabot::detail
