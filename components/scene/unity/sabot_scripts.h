#pragma once

#include "scene/unity/classes.h"

// A migrated project holds MonoBehaviours of Sabot's Unity package. They have the fields of the classes that
// they replace, and are read as those classes.

namespace sabot::unity {

constexpr std::int64_t mono_behaviour_id = 114;
/// The highest m_SabotVersion that is understood.
constexpr std::int64_t newest_script_version = 1;

struct SabotScript {
    /// The MD5 digest of the script's full class name, such as "Sabot.SabotRigidbody".
    std::string_view guid;
    std::int64_t replaced_class;
};

inline constexpr SabotScript sabot_scripts[] = {
    {"fd9fda8f8b15c562812c26e190c6358d", 54},         // SabotRigidbody
    {"7890ee4cdf9384108f1cae16dc8d257e", 59},         // SabotHingeJoint
    {"96a604c996ab7a0d838fc747d8f94b92", 64},         // SabotMeshCollider
    {"b38f55baad603ac34db9897e88606071", 65},         // SabotBoxCollider
    {"8ec4d07d2619241eb931f219ad843b22", 75},         // SabotConstantForce
    {"45ddb084a43ca40584afc5fc7dfba2bd", 135},        // SabotSphereCollider
    {"8595fd78d53507e4791d0d498502d705", 136},        // SabotCapsuleCollider
    {"f081da1f7dcdb2a5271439a2f6a45ddb", 138},        // SabotFixedJoint
    {"236b09c7a3fc92aa06bfc7e38b58b2fa", 143},        // SabotCharacterController
    {"167635939e8b4f2aa7187346adb5337d", 144},        // SabotCharacterJoint
    {"d85a3ca095a0165a53b0d8935fdea4a3", 145},        // SabotSpringJoint
    {"59e8ecbbcb54535c7834688778bc9967", 146},        // SabotWheelCollider
    {"4c3cdd403fc33020b3bfddebc16ab014", 153},        // SabotConfigurableJoint
    {"c3251153140ba14b42fc5e0950aa537f", 154},        // SabotTerrainCollider
    {"20001e9db06e5bf6c751a10d84a81e80", 171741748},  // SabotArticulationBody
};

/// The class that an unparsed MonoBehaviour stands for, or null if its script is not Sabot's.
constexpr const Class* find_replaced_class(std::string_view document) {
    const std::size_t field = document.find(" m_Script:");
    if (field == std::string_view::npos) return nullptr;
    const std::string_view reference = document.substr(field, document.find('}', field) - field);
    for (const SabotScript& script : sabot_scripts) {
        if (reference.find(script.guid) != std::string_view::npos) return find_class(script.replaced_class);
    }
    return nullptr;
}

}  // namespace sabot::unity
