#pragma once

#include "adapter/vehicle.h"
#include "colliders/records.h"
#include "reflection/component_class.h"

// A vehicle is a Rigidbody with its WheelColliders, which are colliders that never have a shape in the
// simulation.

namespace sabot::detail {

/// Where a wheel is on its vehicle.
struct WheelSeat {
    /// None unless the wheel is enabled, active and under a Rigidbody.
    Index body = none;
    Vector3 mount;
    float radius = 0;
    float travel = 0;

    friend bool operator==(const WheelSeat&, const WheelSeat&) = default;
};

struct WheelRecord {
    SABOT_WHEEL_COLLIDER_STORED(SABOT_STORED_FIELD)
    /// Nothing while it is automatic.
    std::optional<float> sprung_mass;
    Index collider = none;
    /// As of the last step.
    WheelSeat seat;
    adapter::WheelState motion;
};

struct VehicleScratch {
    std::vector<adapter::Wheel> wheels;
    adapter::VehicleSolver solver;
};

struct Vehicles {
    Slots<WheelRecord> wheels;
    /// Those with wheels, in the simulation's order.
    std::vector<Index> bodies;
    /// Whether that list and the seats may be out of date.
    bool stale = false;
    Unsaved<VehicleScratch> scratch;
};

void audit_vehicles(Audit& audit);

/// As the Transforms are now. The mount means nothing without a body.
WheelSeat seat_of(WorldState& state, Index index);
/// The body's working wheels, in an order that depends only on where they are.
void gather_wheels(WorldState& state, Index body, std::vector<adapter::Wheel>& wheels);
float rest_extension(const WheelRecord& wheel, const WheelSeat& seat);
void wake_vehicle(WorldState& state, Index body);
void release_wheel(WorldState& state, Index collider);
/// Moves the ground hits by minus `origin`.
void shift_wheel_hits(WorldState& state, Vector3 origin);

/// Queues the wheels' forces for the step that is about to be taken, after all other forces.
void drive_vehicles(WorldState& state, float step_length);

/// Null if it is not a wheel.
WheelRecord* wheel_of(WorldState& state, Index collider);

}  // namespace sabot::detail
