// The joints as components/reflection.h shows them.

#include "articulations/articulations.h"
#include "joints/joints.h"
#include "joints/rules.h"
#include "joints/upkeep.h"

namespace sabot::reflection {

#define SABOT_DEFINE_JOINT_CLASS(Name, STORED)            \
    SABOT_COMPONENT(Name, STORED, SABOT_JOINT_PROPERTIES, \
                    {.refresh = refresh_joint, .release = release_joint, .saving = &joint_saving});
SABOT_JOINT_CLASSES(SABOT_DEFINE_JOINT_CLASS)

SABOT_TABLE(Joint, SABOT_JOINT_PROPERTIES, SABOT_NO_ROWS);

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
