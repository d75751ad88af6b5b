#include "objects/audit.h"
#include "bodies/records.h"

namespace sabot::detail {
namespace {

Index body_above(const Subsystems& world, const ObjectRecord& object) {
    return object.parent == none ? none : world.hierarchy[object.parent].body;
}

void audit_body_records(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "rigidbodies";
    ListAudit inner(world.bodies, audit.bodies, &BodyRecord::outer, part);
    for (const Index index : audit.bodies) {
        const BodyRecord& body = world.bodies[index];
        require(audit.objects.has(body.object), part);
        const ObjectRecord& object = world.hierarchy[body.object];
        const BodySettings& given = body.settings;
        SABOT_RIGIDBODY_STORED(SABOT_AUDIT_ROW)

        require(object.has_body && object.body == index && body.outer == body_above(world, object) &&
                    is_sound(body.mass) && body.mass.mass > 0 && is_placed(body.mass.center) &&
                    is_placed(body.starting_velocity) && !body.listed,
                part);
        inner.follow(body.inner, index);
        require(object.active_in_hierarchy == (body.simulated != none), part);
        if (body.simulated == none) {
            require(!body.repositioned, part);
            continue;
        }
        audit.simulated_bodies.claim(body.simulated);
        const auto [owner, kinematic] = *audit.simulated.bodies[body.simulated];
        require(owner == body.object && kinematic == body.settings.is_kinematic, part);
    }
    inner.require_all_owned_listed();
}

void audit_interpolations(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "interpolated poses";
    Claims claims(live_ids(world.bodies.interpolations, part), part);
    for (const Index body : audit.bodies) {
        const Index index = world.bodies[body].interpolation;
        if (index == none) continue;
        claims.claim(index);
        require(
            world.bodies.interpolations[index].body == body && is_sound(world.bodies.interpolations[index]),
            part);
    }
    claims.require_all_claimed();
}

}  // namespace

void audit_bodies(Audit& audit) {
    constexpr const char* part = "rigidbodies";
    const Subsystems& world = audit.world;
    audit.bodies = live_ids(world.bodies, part);
    require(audit.bodies.covers(world.bodies.queued) && audit.bodies.covers(world.bodies.repositioned), part);
    for (const Index index : audit.objects) {
        const ObjectRecord& object = world.hierarchy[index];
        require(object.has_body ? audit.bodies.has(object.body) && world.bodies[object.body].object == index
                                : object.body == body_above(world, object),
                "objects");
    }
    audit.simulated_bodies.claim(adapter::static_body);
    audit_body_records(audit);
    audit_interpolations(audit);
}

}  // namespace sabot::detail
