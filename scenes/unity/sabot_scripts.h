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
    // Under its sanitizers, GCC cannot compare what find_class gives with null in a constant.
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

inline constexpr Class probuilder_class{mono_behaviour_id, "ProBuilderMesh", Role::Appearance};

/// The class that a script stands for, or null if it is neither Sabot's nor ProBuilder's. `text` holds its
/// GUID.
constexpr const Class* class_of_script_guid(std::string_view text) {
    if (text.find("8233d90336aea43098adf6dbabd606a2") != std::string_view::npos) return &probuilder_class;
    for (std::size_t i = 0; i < script_classes.size(); ++i) {
        if (text.find(script_guids[i].guid) != std::string_view::npos) return &script_classes[i];
    }
    return nullptr;
}

/// The same for an unparsed MonoBehaviour.
constexpr const Class* find_script_class(std::string_view document) {
    const std::size_t field = document.find(" m_Script:");
    if (field == std::string_view::npos) return nullptr;
    // Before version 4, ProBuilder's script had several GUIDs.
    if (document.find("\n  _quads:") != std::string_view::npos) return &probuilder_class;
    return class_of_script_guid(document.substr(field, document.find('}', field) - field));
}

}  // namespace sabot::unity
