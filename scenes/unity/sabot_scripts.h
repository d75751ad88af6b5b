#pragma once

#include "unity/classes.h"

// The MonoBehaviours of Sabot's Unity package. Most have the fields of a class that they replace, and are
// read as that class.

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

struct OwnScript {
    std::string_view guid;
    Class type;
};

/// Those that Unity has no class for.
inline constexpr OwnScript own_scripts[] = {
    {"07024f3a4be5615d3fb778e6e9d45b79", {mono_behaviour_id, "CylinderCollider", Role::Component}},
    {"4d6fcb2fa63cfef39be21ce511d30a5d", {mono_behaviour_id, "ConeCollider", Role::Component}},
    {"f65b9a0ec5fa355c399bda89f55d598e", {mono_behaviour_id, "BallJoint", Role::Component}},
    {"5cbf6276dc7a915ed8444ce370ab5e7c", {mono_behaviour_id, "SliderJoint", Role::Component}},
    // Its mesh is in a MeshFilter, which is not read. Under this name it is left out with a warning.
    {"5a5ab73bb735e7bc524da4a6c96c9953", {mono_behaviour_id, "SabotSoftBody", Role::Component}},
    {"6a2c8d451b917dc71a431467df6b69e7", {mono_behaviour_id, "SabotSettings", Role::Settings}},
};

/// The class that an unparsed MonoBehaviour stands for, or null if its script is not Sabot's.
constexpr const Class* find_script_class(std::string_view document) {
    const std::size_t field = document.find(" m_Script:");
    if (field == std::string_view::npos) return nullptr;
    const std::string_view reference = document.substr(field, document.find('}', field) - field);
    for (const SabotScript& script : sabot_scripts) {
        if (reference.find(script.guid) != std::string_view::npos) return find_class(script.replaced_class);
    }
    for (const OwnScript& script : own_scripts) {
        if (reference.find(script.guid) != std::string_view::npos) return &script.type;
    }
    return nullptr;
}

}  // namespace sabot::unity
