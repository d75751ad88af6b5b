#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "components/reflection.h"
#include "sabot/character_controller.h"
#include "sabot/inverse_kinematics.h"

// The enums that properties and methods have as types, with their enumerators by name.

namespace sabot::reflection {

/// SABOT_ENUM specialises this.
template <class T>
struct EnumTable {};

/// Null for any other type.
template <class T>
inline constexpr const EnumInfo* enum_of = nullptr;
template <class T>
    requires std::is_enum_v<T>
inline constexpr const EnumInfo* enum_of<T> = &EnumTable<T>::info;

/// `names` is "First, Second, Third".
template <class... Enum>
constexpr std::array<Enumerator, sizeof...(Enum)> name_enumerators(std::string_view names, Enum... values) {
    std::array named{Enumerator{{}, static_cast<int>(values)}...};
    for (Enumerator& enumerator : named) {
        enumerator.name = names.substr(0, names.find(','));
        names.remove_prefix(std::min(names.size(), enumerator.name.size() + 2));
    }
    return named;
}

/// For use in this namespace. It ends with all the enumerators.
#define SABOT_ENUM(Enum, description, ...)                                               \
    template <>                                                                          \
    struct EnumTable<Enum> {                                                             \
        using enum Enum;                                                                 \
        static constexpr auto enumerators = name_enumerators(#__VA_ARGS__, __VA_ARGS__); \
        static constexpr EnumInfo info{#Enum, enumerators, Flags<Enum>, description};    \
    }

// clang-format off
SABOT_ENUM(ForceMode, "Whether a force is spread over the step or sudden, and whether mass resists it.",
           Force, Impulse, VelocityChange, Acceleration);
SABOT_ENUM(RigidbodyConstraints, "The axes on which a body is frozen.",
           None, FreezePositionX, FreezePositionY, FreezePositionZ, FreezeRotationX, FreezeRotationY,
           FreezeRotationZ, FreezePosition, FreezeRotation, FreezeAll);
SABOT_ENUM(CollisionDetectionMode, "How a body is kept from passing through thin things at speed.",
           Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative);
SABOT_ENUM(RigidbodyInterpolation, "Which pose a Transform shows between two steps.",
           None, Interpolate, Extrapolate);
SABOT_ENUM(PhysicsMaterialCombine,
           "A pair uses the first of maximum, multiply, minimum and average that either side asks for.",
           Average, Multiply, Minimum, Maximum);

SABOT_ENUM(SimulationMode, "What a frame does about physics.",
           FixedUpdate, Update, Script);
SABOT_ENUM(EventFlags, "The kinds of collision and trigger event.",
           None, CollisionEnter, CollisionStay, CollisionExit, TriggerEnter, TriggerStay, TriggerExit,
           Collision, Trigger, All);
SABOT_ENUM(PrimitiveType, "The shapes of a world's create_primitive.",
           Sphere, Capsule, Cylinder, Cube, Plane, Quad);
SABOT_ENUM(QueryTriggerInteraction,
           "Whether a query reports triggers. The global setting is the world's queries_hit_triggers.",
           UseGlobal, Ignore, Collide);
SABOT_ENUM(CollisionFlags, "Where a CharacterController's move was blocked.",
           None, Sides, Above, Below, CollidedSides, CollidedAbove, CollidedBelow);

SABOT_ENUM(ConfigurableJointMotion, "What a ConfigurableJoint does with a freedom.",
           Locked, Limited, Free);
SABOT_ENUM(RotationDriveMode, "Which angular drives a ConfigurableJoint uses.",
           XYAndZ, Slerp);
SABOT_ENUM(JointProjectionMode, "Kept for Unity's scenes. It has no effect.",
           None, PositionAndRotation);

SABOT_ENUM(ArticulationJointType, "How a link moves on its parent.",
           FixedJoint, PrismaticJoint, RevoluteJoint, SphericalJoint);
SABOT_ENUM(ArticulationDofLock, "What a link's joint does with an axis.",
           LockedMotion, LimitedMotion, FreeMotion);
SABOT_ENUM(ArticulationDriveAxis, "One of a link's three drives.",
           X, Y, Z);
SABOT_ENUM(ArticulationDriveType, "What an ArticulationDrive makes of its fields.",
           Force, Acceleration, Target, Velocity);
SABOT_ENUM(IkApply, "What an IkChain's `solve` does with its solution.",
           Nothing, Pose, Drives, PoseAndDrives);
// clang-format on

}  // namespace sabot::reflection
