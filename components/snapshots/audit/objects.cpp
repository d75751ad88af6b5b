#include "reflection/validation.h"
#include "snapshots/audit/record_audit.h"

namespace sabot::detail {

void RecordAudit::audit_world() {
    audit_settings(world_.settings);
    checked(Rules<World>::reported_events, world_.reported_events);
    require(is_sound(std::array{world_.time, world_.unspent_time, world_.frame_length}) &&
                world_.step_count >= 0 && world_.step_count < std::int64_t{1} << 62,
            "clock");
    require(objects_.covers(world_.edited_objects) && colliders_.covers(world_.queued_colliders) &&
                bodies_.covers(world_.queued_bodies) && bodies_.covers(world_.repositioned_bodies) &&
                joints_.covers(world_.joints.queued),
            "work for the next step");
    simulated_bodies_.claim(adapter::static_body);
}

void RecordAudit::audit_hierarchy() {
    constexpr const char* part = "hierarchy";
    core::inspect(world_.hierarchy, [&](const auto& objects, const auto& roots, Slots<Frame>& frames) {
        ListAudit<ObjectRecord, &ObjectRecord::siblings> lists(objects, objects_, &ObjectRecord::parent,
                                                               part);
        Claims claims(live_ids(frames, part), part);
        lists.follow(roots, none);
        for (const Index index : objects_) {
            const ObjectRecord& object = objects[index];
            lists.follow(object.children, index);
            if (object.parent == none) continue;
            claims.claim(object.frame);
            require(object.frame_stale || is_placed(frames[object.frame]), part);
        }
        lists.require_all_listed();
        claims.require_all_claimed();
    });
    // Objects that are their own ancestors cannot be reached from a root.
    std::size_t reached = 0;
    world_.hierarchy.walk(none, [&](Index) { return ++reached > 0; });
    require(reached == objects_.size(), part);
}

void RecordAudit::audit_objects() {
    constexpr const char* part = "objects";
    std::size_t tag_count = 0;
    core::inspect(world_.tags, [&](const auto& strings) { tag_count = strings.size(); });
    require(tag_count > 0 && world_.names.size() == world_.hierarchy.objects.end(), part);
    for (const Index index : objects_) {
        const ObjectRecord& object = world_.hierarchy[index];
        const ObjectRecord parent = parent_of(object);
        checked(Rules<GameObject>::reported_events, object.reported_events);
        checked(Rules<Transform>::local_scale, object.local_scale);
        require(is_placed(object.local) && object.tag < tag_count && object.layer < World::layer_count &&
                    object.active_in_hierarchy == (object.active && parent.active_in_hierarchy),
                part);
        require(object.has_body ? bodies_.has(object.body) && world_.bodies[object.body].object == index
                                : object.body == parent.body,
                part);
    }
}

ObjectRecord RecordAudit::parent_of(const ObjectRecord& object) const {
    return object.parent == none ? ObjectRecord{} : world_.hierarchy[object.parent];
}

void RecordAudit::audit_bodies() {
    constexpr const char* part = "rigidbodies";
    ListAudit<BodyRecord, &BodyRecord::on_outer> inner(world_.bodies, bodies_, &BodyRecord::outer, part);
    for (const Index index : bodies_) {
        const BodyRecord& body = world_.bodies[index];
        require(objects_.has(body.object), part);
        const ObjectRecord& object = world_.hierarchy[body.object];
        audit_settings(body.settings);
        require(object.has_body && object.body == index && body.outer == parent_of(object).body &&
                    is_sound(body.mass) && body.mass.mass > 0 && is_placed(body.mass.center) &&
                    is_placed(body.starting_velocity) && !body.listed,
                part);
        inner.follow(body.inner, index);
        require(object.active_in_hierarchy == (body.simulated != none), part);
        if (body.simulated == none) {
            require(!body.repositioned, part);
            continue;
        }
        simulated_bodies_.claim(body.simulated);
        const auto [owner, kinematic] = *simulated_.bodies[body.simulated];
        require(owner == body.object && kinematic == body.settings.is_kinematic, part);
    }
    inner.require_all_owned_listed();
}

void RecordAudit::audit_interpolations() {
    constexpr const char* part = "interpolated poses";
    Claims claims(live_ids(world_.interpolations, part), part);
    for (const Index body : bodies_) {
        const Index index = world_.bodies[body].interpolation;
        if (index == none) continue;
        claims.claim(index);
        require(world_.interpolations[index].body == body && is_sound(world_.interpolations[index]), part);
    }
    claims.require_all_claimed();
}

adapter::BodyId RecordAudit::id_of(Index body) const {
    return body == none ? adapter::static_body : world_.bodies[body].simulated;
}

}  // namespace sabot::detail
