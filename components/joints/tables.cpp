// The joints as components/reflection.h shows them.

#include "articulations/articulations.h"
#include "joints/joints.h"
#include "joints/rules.h"
#include "joints/upkeep.h"

namespace sabot::reflection {

namespace {

constexpr std::array joint_motions{SABOT_ENUMERATOR(ConfigurableJointMotion, Locked),
                                   SABOT_ENUMERATOR(ConfigurableJointMotion, Limited),
                                   SABOT_ENUMERATOR(ConfigurableJointMotion, Free)};
constexpr std::array drive_modes{SABOT_ENUMERATOR(RotationDriveMode, XYAndZ),
                                 SABOT_ENUMERATOR(RotationDriveMode, Slerp)};
constexpr std::array projection_modes{SABOT_ENUMERATOR(JointProjectionMode, None),
                                      SABOT_ENUMERATOR(JointProjectionMode, PositionAndRotation)};

}  // namespace

constexpr EnumInfo configurable_joint_motion_enum{"ConfigurableJointMotion", joint_motions, false};
constexpr EnumInfo rotation_drive_mode_enum{"RotationDriveMode", drive_modes, false};
constexpr EnumInfo joint_projection_mode_enum{"JointProjectionMode", projection_modes, false};

#define SABOT_FixedJoint_ROWS(X) SABOT_JOINT_PROPERTIES(X)
#define SABOT_HingeJoint_ROWS(X) SABOT_HINGE_JOINT_STORED(X) SABOT_JOINT_PROPERTIES(X)
#define SABOT_SpringJoint_ROWS(X) SABOT_SPRING_JOINT_STORED(X) SABOT_JOINT_PROPERTIES(X)
#define SABOT_CharacterJoint_ROWS(X) SABOT_CHARACTER_JOINT_STORED(X) SABOT_JOINT_PROPERTIES(X)
#define SABOT_ConfigurableJoint_ROWS(X) SABOT_CONFIGURABLE_JOINT_STORED(X) SABOT_JOINT_PROPERTIES(X)
#define SABOT_BallJoint_ROWS(X) SABOT_JOINT_PROPERTIES(X)
#define SABOT_SliderJoint_ROWS(X) SABOT_SLIDER_JOINT_STORED(X) SABOT_JOINT_PROPERTIES(X)

#define SABOT_DEFINE_JOINT_CLASS(Name, STORED)         \
    SABOT_TABLE(Name, Component, SABOT_##Name##_ROWS); \
    constexpr ComponentClass class_of_##Name = make_class<Name>({refresh_joint, release_joint});
SABOT_JOINT_CLASSES(SABOT_DEFINE_JOINT_CLASS)

SABOT_TABLE(Joint, Component, SABOT_JOINT_PROPERTIES);

std::span<const Property<Component>> joint_properties() { return Table<Joint>::rows; }

std::vector<std::string> add_repaired_joint(const GameObject& object, ComponentType type,
                                            std::span<const NamedValue> values) {
    std::vector<std::string> repairs;
#define SABOT_TAKE_REPAIR(Type, name, initial, ...) \
    if (!is_automatic<decltype(initial)>) given.name = repaired.name;
#define SABOT_ADD_REPAIRED(Name, STORED)                                         \
    if (type == ComponentType::Name) {                                           \
        Name::Properties given = filled<Name>(values);                           \
        OwnJointSettings own = own_settings(given);                              \
        repairs = repair_joint(own, given.axis);                                 \
        [[maybe_unused]] const auto& repaired = std::get<SettingsOf<Name>>(own); \
        STORED(SABOT_TAKE_REPAIR)                                                \
        object.add_component<Name>(given);                                       \
    }
    SABOT_JOINT_CLASSES(SABOT_ADD_REPAIRED)
    return repairs;
}

}  // namespace sabot::reflection
