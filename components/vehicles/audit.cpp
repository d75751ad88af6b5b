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
    Claims simulated = claims_on(audit.simulated.wheels, part);
    for (const Index index : audit.colliders) {
        const ColliderRecord& collider = world.colliders[index];
        const auto* shape = std::get_if<WheelShape>(&collider.shape);
        if (shape == nullptr) continue;
        wheels.claim(shape->record);
        const WheelRecord& wheel = vehicles.wheels[shape->record];
        audit_wheel_properties(wheel);
        simulated.claim(wheel.simulated);
        const Index body = wheel.seat.body;
        require(wheel.collider == index && is_sound(wheel.sprung_mass) &&
                    (body == none || body < world.bodies.end()),
                part);
        if (vehicles.stale) continue;
        const bool works = collider.settings.enabled && world.hierarchy[collider.object].active_in_hierarchy;
        const auto [owner, chassis] = *audit.simulated.wheels[wheel.simulated];
        require(body == (works ? collider.body : none) && owner == world.colliders.id(index) &&
                    chassis == (body == none ? adapter::static_body : world.bodies[body].simulated),
                part);
    }
    wheels.require_all_claimed();
    simulated.require_all_claimed();
}

}  // namespace sabot::detail
