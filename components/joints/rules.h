#pragma once

#include "joints/records.h"
#include "reflection/joint_value_tables.h"

// What a joint's settings must meet, beyond the range of each one by itself.

namespace sabot::detail {

SABOT_RULES(Joint, SABOT_JOINT_PROPERTIES(SABOT_RULE));
#define SABOT_JOINT_RULES(Name, STORED) \
    SABOT_RULES(Name, STORED(SABOT_RULE) SABOT_JOINT_PROPERTIES(SABOT_RULE));
SABOT_JOINT_CLASSES(SABOT_JOINT_RULES)

/// The values that are not shared, each checked by itself.
#define SABOT_OWN_SETTINGS(Name, STORED)                                                   \
    inline SettingsOf<Name> own_settings([[maybe_unused]] const Name::Properties& given) { \
        using Checks [[maybe_unused]] = Rules<Name>;                                       \
        SettingsOf<Name> stored;                                                           \
        STORED(SABOT_STORE_FIELD)                                                          \
        return stored;                                                                     \
    }
SABOT_JOINT_CLASSES(SABOT_OWN_SETTINGS)

/// Throws InvalidValueError for a zero axis, or for limits that are crossed or too wide.
void check_joint(OwnJointSettings own, Vector3 axis);

/// Unity's editor lets such settings be saved. This puts them right, and returns what was wrong.
std::vector<std::string> repair_joint(OwnJointSettings& own, Vector3& axis);

}  // namespace sabot::detail
