#include "objects/audit.h"
#include "vehicles/friction_curve_table.h"
#include "vehicles/vehicles.h"

namespace sabot::detail {
namespace {

void audit_wheel_properties(const WheelRecord& given) { SABOT_WHEEL_COLLIDER_STORED(SABOT_AUDIT_ROW) }

}  // namespace

void audit_vehicles(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "vehicles";
    Vehicles& vehicles = world.vehicles;
    Claims wheels(live_ids(vehicles.wheels, part), part);
    std::vector<bool> has_wheels(world.bodies.end());
    for (const Index index : audit.colliders) {
        const ColliderRecord& collider = world.colliders[index];
        const auto* shape = std::get_if<WheelShape>(&collider.shape);
        if (shape == nullptr) continue;
        wheels.claim(shape->record);
        const WheelRecord& wheel = vehicles.wheels[shape->record];
        audit_wheel_properties(wheel);
        require(wheel.collider == index && is_sound(wheel.sprung_mass) &&
                    is_sound(wheel.motion.forward_drift) && is_sound(wheel.motion.sideways_drift) &&
                    (wheel.seat.body == none || wheel.seat.body < world.bodies.end()) &&
                    (!wheel.motion.contact || wheel.motion.contact->shape < audit.simulated.shapes.size()),
                part);
        if (wheel.motion.tie) {
            audit.simulated_joints.claim(*wheel.motion.tie);
            require(audit.simulated.joints[*wheel.motion.tie]->owner == 0, part);
        }
        if (collider.body != none && collider.settings.enabled &&
            world.hierarchy[collider.object].active_in_hierarchy)
            has_wheels[collider.body] = true;
    }
    wheels.require_all_claimed();
    require(audit.bodies.covers(vehicles.bodies), part);
    for (const Index body : vehicles.bodies) require(vehicles.stale || has_wheels[body], part);
}

}  // namespace sabot::detail
