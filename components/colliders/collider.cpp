#include "sabot/collider.h"

#include "colliders/collider_edits.h"

namespace sabot {

using namespace detail;

#define SABOT_COLLIDER_ACCESSORS(Type, name, ...)                                           \
    Type Collider::name() const { return Access::resolve(*this).collider().settings.name; } \
    void Collider::set_##name(const Type& value) const {                                    \
        edit_collider(*this, [&](ColliderRecord& record) {                                  \
            record.settings.name = checked(Rules<Collider>::name, value);                   \
        });                                                                                 \
    }
SABOT_COLLIDER_STORED(SABOT_COLLIDER_ACCESSORS)

std::optional<PhysicsMaterial> Collider::material() const {
    const Resolved self = Access::resolve(*this);
    if (self.collider().material == MaterialTable::default_entry) return std::nullopt;
    return self.state.materials[self.collider().material].material;
}

void Collider::set_material(const std::optional<PhysicsMaterial>& value) const {
    const auto [state, index] = Access::resolve(*this);
    state.materials.remove_user(state.colliders, index);
    state.materials.add_user(state.colliders, index, value);
    note_collider_edit(state, index);
}

std::optional<Rigidbody> Collider::attached_rigidbody() const {
    const Resolved self = Access::resolve(*this);
    if (self.collider().body == none || self.state.bodies[self.collider().body].link != none)
        return std::nullopt;
    return Access::rigidbody(self.state, self.collider().body);
}

/// Defines all the members of one class of collider.
#define SABOT_DEFINE_COLLIDER(Kind, TABLE, ACCESSORS)                                          \
    TABLE(ACCESSORS)                                                                           \
    Kind##Collider Kind##Collider::add_to(const GameObject& object, const Properties& given) { \
        using Checks = Rules<Kind##Collider>;                                                  \
        Kind##Shape stored;                                                                    \
        TABLE(SABOT_STORE_FIELD)                                                               \
        return add_shape<Kind##Collider>(Access::resolve(object), stored, given);              \
    }

#define SABOT_BOX_ACCESSORS(Type, name, ...) SABOT_SHAPE_ACCESSORS(BoxCollider, BoxShape, Type, name)
#define SABOT_SPHERE_ACCESSORS(Type, name, ...) SABOT_SHAPE_ACCESSORS(SphereCollider, SphereShape, Type, name)
#define SABOT_CAPSULE_ACCESSORS(Type, name, ...) \
    SABOT_SHAPE_ACCESSORS(CapsuleCollider, CapsuleShape, Type, name)
#define SABOT_MESH_ACCESSORS(Type, name, ...) SABOT_SHAPE_ACCESSORS(MeshCollider, MeshShape, Type, name)
#define SABOT_CYLINDER_ACCESSORS(Type, name, ...) \
    SABOT_SHAPE_ACCESSORS(CylinderCollider, CylinderShape, Type, name)
#define SABOT_CONE_ACCESSORS(Type, name, ...) SABOT_SHAPE_ACCESSORS(ConeCollider, ConeShape, Type, name)
#define SABOT_TERRAIN_ACCESSORS(Type, name, ...) \
    SABOT_SHAPE_ACCESSORS(TerrainCollider, TerrainShape, Type, name)

SABOT_DEFINE_COLLIDER(Box, SABOT_BOX_COLLIDER_STORED, SABOT_BOX_ACCESSORS)
SABOT_DEFINE_COLLIDER(Sphere, SABOT_SPHERE_COLLIDER_STORED, SABOT_SPHERE_ACCESSORS)
SABOT_DEFINE_COLLIDER(Capsule, SABOT_CAPSULE_COLLIDER_STORED, SABOT_CAPSULE_ACCESSORS)
SABOT_DEFINE_COLLIDER(Mesh, SABOT_MESH_COLLIDER_STORED, SABOT_MESH_ACCESSORS)
SABOT_DEFINE_COLLIDER(Cylinder, SABOT_CYLINDER_COLLIDER_STORED, SABOT_CYLINDER_ACCESSORS)
SABOT_DEFINE_COLLIDER(Cone, SABOT_CONE_COLLIDER_STORED, SABOT_CONE_ACCESSORS)
SABOT_DEFINE_COLLIDER(Terrain, SABOT_TERRAIN_COLLIDER_STORED, SABOT_TERRAIN_ACCESSORS)

}  // namespace sabot
