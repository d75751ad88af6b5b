#include "snapshots/audit/settings.h"

#include "joints/rules.h"

namespace sabot::detail {
namespace {

#define SABOT_AUDIT_ROW(Type, name, initial, range, ...) audit_value({"Snapshot", #name, range}, given.name);
#define SABOT_AUDIT_TABLE(Record, TABLE) \
    void audit_part([[maybe_unused]] const Record& given) { TABLE(SABOT_AUDIT_ROW) }
#define SABOT_AUDIT_JOINT(Name, TABLE) SABOT_AUDIT_TABLE(SettingsOf<Name>, TABLE)

template <class T>
void audit_value(const Rule& rule, const T& value) {
    checked(rule, value);
}

void audit_value(const Rule&,
                 const WheelFrictionCurve& given){SABOT_WHEEL_FRICTION_CURVE_FIELDS(SABOT_AUDIT_ROW)}

SABOT_AUDIT_TABLE(ColliderSettings, SABOT_COLLIDER_STORED)
    SABOT_AUDIT_TABLE(BoxShape, SABOT_BOX_COLLIDER_STORED)
        SABOT_AUDIT_TABLE(SphereShape, SABOT_SPHERE_COLLIDER_STORED)
            SABOT_AUDIT_TABLE(CapsuleShape, SABOT_CAPSULE_COLLIDER_STORED)
                SABOT_AUDIT_TABLE(MeshShape, SABOT_MESH_COLLIDER_STORED)
                    SABOT_AUDIT_TABLE(CylinderShape, SABOT_CYLINDER_COLLIDER_STORED)
                        SABOT_AUDIT_TABLE(ConeShape, SABOT_CONE_COLLIDER_STORED)
                            SABOT_AUDIT_TABLE(CharacterShape, SABOT_CHARACTER_CONTROLLER_STORED)
                                SABOT_AUDIT_TABLE(WheelShape, SABOT_WHEEL_COLLIDER_SHAPE)
                                    SABOT_AUDIT_TABLE(TerrainShape, SABOT_TERRAIN_COLLIDER_STORED)
                                        SABOT_AUDIT_TABLE(SharedJointSettings, SABOT_JOINT_STORED)
                                            SABOT_JOINT_CLASSES(SABOT_AUDIT_JOINT)

}  // namespace

void audit_settings(const WorldSettings& given) { SABOT_WORLD_STORED(SABOT_AUDIT_ROW) }
void audit_settings(const BodySettings& given) { SABOT_RIGIDBODY_STORED(SABOT_AUDIT_ROW) }
void audit_settings(const WheelRecord& given) { SABOT_WHEEL_COLLIDER_STORED(SABOT_AUDIT_ROW) }
void audit_settings(const ConstantForceProperties& given) { SABOT_CONSTANT_FORCE_STORED(SABOT_AUDIT_ROW) }
void audit_settings(const SoftBodyProperties& given) { SABOT_SOFT_BODY_STORED(SABOT_AUDIT_ROW) }
void audit_settings(const PhysicsMaterialProperties& given) { SABOT_PHYSICS_MATERIAL_STORED(SABOT_AUDIT_ROW) }

void audit_settings(const ColliderRecord& collider) {
    audit_part(collider.settings);
    std::visit([](const auto& shape) { audit_part(shape); }, collider.shape);
}

void audit_settings(const JointRecord& joint) {
    audit_part(joint.shared);
    std::visit([](const auto& own) { audit_part(own); }, joint.own.unpacked());
    check_joint(joint.own.unpacked(), checked(Rules<Joint>::axis, joint.axis));
}

}  // namespace sabot::detail
