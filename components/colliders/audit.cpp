#include "objects/audit.h"
#include "adapter/character.h"
#include "colliders/material_table.h"
#include "colliders/shapes.h"

namespace sabot::detail {
namespace {

// clang-format off
void audit_properties(const ColliderSettings& given) { SABOT_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const BoxShape& given) { SABOT_BOX_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const SphereShape& given) { SABOT_SPHERE_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const CapsuleShape& given) { SABOT_CAPSULE_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const MeshShape& given) { SABOT_MESH_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const CylinderShape& given) { SABOT_CYLINDER_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const ConeShape& given) { SABOT_CONE_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const TerrainShape& given) { SABOT_TERRAIN_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const CharacterShape& given) { SABOT_CHARACTER_CONTROLLER_STORED(SABOT_AUDIT_ROW) }
void audit_properties(const WheelShape& given) { SABOT_WHEEL_COLLIDER_SHAPE(SABOT_AUDIT_ROW) }
// clang-format on

void audit_shape_of(Audit& audit, Index index) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "colliders";
    const ColliderRecord& collider = world.colliders[index];
    audit.simulated_shapes.claim(collider.simulated);
    const auto [owner, body] = *audit.simulated.shapes[collider.simulated];
    require(owner == world.colliders.id(index), part);
    if (collider.type() != ComponentType::CharacterController)
        return require(body == simulated_id(world, collider.body), part);
    audit.simulated_bodies.claim(body);
    require(audit.simulated.bodies[body]->owner == adapter::character_carrier &&
                audit.simulated.bodies[body]->kinematic,
            part);
}

}  // namespace

void audit_colliders(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "colliders";
    audit.colliders = live_ids(world.colliders, part);
    require(audit.colliders.covers(world.colliders.queued), part);
    ListAudit on_objects(world.colliders, audit.colliders, &ColliderRecord::object, part);
    ListAudit on_bodies(world.colliders, audit.colliders, &ColliderRecord::body, part);
    for (const Index object : audit.objects) on_objects.follow(world.hierarchy[object].colliders, object);
    for (const Index body : audit.bodies) on_bodies.follow(world.bodies[body].colliders, body);
    on_objects.require_all_listed();
    on_bodies.require_all_owned_listed();

    std::uint32_t shape_count = 0;
    for (const Index index : audit.colliders) {
        const ColliderRecord& collider = world.colliders[index];
        const bool is_character = collider.type() == ComponentType::CharacterController;
        audit_properties(collider.settings);
        std::visit([](const auto& shape) { audit_properties(shape); }, collider.shape);
        require(collider.body == (is_character ? none : world.hierarchy[collider.object].body), part);
        require(takes_part(world, collider) == (collider.queued || collider.simulated != none), part);
        if (is_concave(collider)) {
            require(!collider.settings.is_trigger &&
                        (collider.body == none || world.bodies[collider.body].settings.is_kinematic),
                    part);
        }
        if (collider.simulated == none) continue;
        audit_shape_of(audit, index);
        ++shape_count;
    }
    require(shape_count == world.colliders.simulated_count, part);
    for (const Id collider : audit.simulated.ignoring_owners) require(world.colliders.holds(collider), part);
}

void audit_materials(Audit& audit, MaterialTable::Saved& materials) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "materials";
    const LiveIds entries = live_ids(materials.entries, part);
    require(entries.has(MaterialTable::default_entry) && materials.is_whole(), part);
    ListAudit users(world.colliders, audit.colliders, &ColliderRecord::material, part);
    for (const Index index : entries) {
        const MaterialTable::Entry& entry = materials.entries[index];
        const PhysicsMaterialProperties& given = materials.values[index];
        SABOT_PHYSICS_MATERIAL_STORED(SABOT_AUDIT_ROW)

        require(is_placed(entry.surface) && entry.surface.friction_combine <= adapter::Combine::Maximum &&
                    entry.surface.bounce_combine <= adapter::Combine::Maximum,
                part);
        users.follow(entry.users, index);
    }
    users.require_all_listed();
}

}  // namespace sabot::detail
