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
    /// As the back end last heard of it.
    WheelSeat seat;
    adapter::WheelId simulated = none;
};

struct Vehicles {
    Slots<WheelRecord> wheels;
    /// Whether the seats may be out of date, and with them what the back end knows.
    bool stale = false;
};

extern const Saving wheel_saving;
void audit_vehicles(Audit& audit);

/// As the Transforms are now. The mount means nothing without a body.
WheelSeat seat_of(WorldState& state, Index index);
/// Its part of its vehicle's mass, as the Transforms are now. Zero for a wheel that does not work.
float automatic_sprung_mass_of(WorldState& state, Index collider);
float rest_extension(const WheelRecord& wheel, const WheelSeat& seat);
/// In the seat that its record has.
adapter::WheelDefinition define_wheel(const WorldState& state, const WheelRecord& wheel);
void wake_vehicle(WorldState& state, Index body);
/// Call before sending colliders. A ground that left the simulation may get its old id back, and so look
/// undisturbed.
void wake_vehicles_on_new_shapes(WorldState& state);
void release_wheel(WorldState& state, Index collider);

/// Follows up a change in one of the wheel's own properties.
void send_wheel(WorldState& state, WheelRecord& wheel);
/// Before a step: follows up whatever may have moved wheels or changed their bodies.
void send_wheel_seats(WorldState& state);

/// Null if it is not a wheel.
WheelRecord* wheel_of(WorldState& state, Index collider);

}  // namespace sabot::detail
