#pragma once

#include <array>

#include "unity/classes.h"
#include "unity/script_guids.g.h"

// The MonoBehaviours of Sabot's Unity package. Most have the fields of a class that they replace, and are
// read as that class.

namespace sabot::unity {

constexpr std::int64_t mono_behaviour_id = 114;
/// The highest m_SabotVersion that is understood.
constexpr std::int64_t newest_script_version = 1;

constexpr Class class_of_script(std::string_view name) {
    if (name == "Settings") return {mono_behaviour_id, "SabotSettings", Role::Settings};
    // Its mesh is in a MeshFilter, which is not read. Under this name it is left out with a warning.
    if (name == "SoftBody") return {mono_behaviour_id, "SabotSoftBody", Role::Component};
    for (const Class& replaced : classes) {
        if (replaced.name == name) return replaced;
    }
    return {mono_behaviour_id, name, Role::Component};
}

/// In the order of `script_guids`.
inline constexpr auto script_classes = [] {
    std::array<Class, std::size(script_guids)> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = class_of_script(script_guids[i].name);
    return all;
}();

/// The class that an unparsed MonoBehaviour stands for, or null if its script is not Sabot's.
constexpr const Class* find_script_class(std::string_view document) {
    const std::size_t field = document.find(" m_Script:");
    if (field == std::string_view::npos) return nullptr;
    const std::string_view reference = document.substr(field, document.find('}', field) - field);
    for (std::size_t i = 0; i < script_classes.size(); ++i) {
        if (reference.find(script_guids[i].guid) != std::string_view::npos) return &script_classes[i];
    }
    return nullptr;
}

}  // namespace sabot::unity
