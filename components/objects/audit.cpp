#include "objects/audit.h"

namespace sabot::detail {
namespace {

void audit_hierarchy(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "hierarchy";
    core::inspect(world.hierarchy, [&](const auto& objects, const auto&, const auto&, const auto&,
                                       const auto&, const auto&, const auto& roots, Slots<Frame>& frames) {
        ListAudit<ObjectRecord> lists(objects, audit.objects, &ObjectRecord::parent, part);
        Claims claims(live_ids(frames, part), part);
        lists.follow(roots, none);
        for (const Index index : audit.objects) {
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
    world.hierarchy.walk(none, [&](Index) { return ++reached > 0; });
    require(reached == audit.objects.size(), part);
}

void audit_object_values(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "objects";
    std::size_t tag_count = 0;
    core::inspect(world.hierarchy.tags, [&](const auto& strings) { tag_count = strings.size(); });
    require(tag_count > 0 && world.hierarchy.names.size() == world.hierarchy.objects.end(), part);
    for (const Index index : audit.objects) {
        const ObjectRecord& object = world.hierarchy[index];
        const ObjectRecord parent = object.parent == none ? ObjectRecord{} : world.hierarchy[object.parent];
        checked(Rules<GameObject>::reported_events, object.reported_events);
        checked(Rules<Transform>::local_scale, object.local_scale);
        require(is_placed(object.local) && object.tag < tag_count && object.layer < World::layer_count &&
                    object.active_in_hierarchy == (object.active && parent.active_in_hierarchy),
                part);
    }
}

void audit_attachments(Audit& audit) {
    constexpr const char* part = "components";
    const Subsystems& world = audit.world;
    audit.attachments = live_ids(world.attachments, part);
    ListAudit lists(world.attachments, audit.attachments, &AttachmentRecord::object, part);
    for (const Index object : audit.objects) lists.follow(world.hierarchy[object].attachments, object);
    lists.require_all_listed();

    for (const Index index : audit.attachments) {
        const ComponentType type = world.attachments[index].type;
        require(type != ComponentType::Transform && !CollisionObject::includes(type) &&
                    static_cast<int>(type) < reflection::component_type_count(),
                part);
    }
    for (int type = 0; type < reflection::component_type_count(); ++type) {
        if (PlainStore* store = world.attachments.plain[static_cast<ComponentType>(type)])
            store->audit(audit);
    }
}

}  // namespace

Audit::Audit(WorldRecords& records, adapter::Inventory inventory)
    : world(records),
      simulated(std::move(inventory)),
      simulated_bodies(claims_on(simulated.bodies, "rigidbodies")),
      simulated_shapes(claims_on(simulated.shapes, "colliders")),
      simulated_joints(claims_on(simulated.joints, "joints")) {}

void audit_objects(Audit& audit) {
    audit.objects = live_ids(audit.world.hierarchy.objects, "objects");
    require(audit.objects.covers(audit.world.hierarchy.edited), "objects");
    audit_hierarchy(audit);
    audit_object_values(audit);
    audit_attachments(audit);
}

}  // namespace sabot::detail
