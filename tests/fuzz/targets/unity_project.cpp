// An input is a whole Unity project: its files in a fixed order, with a form feed between them.

#include "components/reflection.h"
#include "support.h"
#include "unity/classes.h"

namespace sabot::fuzz {
namespace {

/// An asset's GUID is its place in this list.
constexpr std::array project_files{"Assets/Level.unity",
                                   "Assets/Outer.prefab",
                                   "Assets/Inner.prefab",
                                   "Assets/Parts.asset",
                                   "ProjectSettings/DynamicsManager.asset",
                                   "ProjectSettings/TimeManager.asset",
                                   "ProjectSettings/TagManager.asset",
                                   "Assets/Model.obj",
                                   "Assets/Model.obj.meta"};
constexpr std::size_t assets_with_plain_meta = 4;

std::string first_name(std::string_view names) { return std::string(names.substr(0, names.find('|'))); }

/// A value for the property as Unity would write it, or nothing.
std::string sample_field(const reflection::PropertyInfo& property) {
    using enum reflection::ValueType;
    if (property.type == Struct) {
        std::string fields;
        for (const auto& field : property.structure->fields)
            fields += (fields.empty() ? "{" : ", ") + first_name(field.unity_names) + ": 1";
        return fields + "}";
    }
    if (property.type == Vector3) return "{x: 1, y: 0.5, z: 0.25}";
    if (property.type == Quaternion) return "{x: 0, y: 0, z: 0, w: 1}";
    if (property.type == Mesh) return "{fileID: 10210, guid: 0000000000000000e000000000000000}";
    if (property.type == Reference) return "{fileID: 3}";
    return property.type == Bool || property.type == Int || property.type == Float ? "1" : "";
}

/// Two bodies, of which the second has a component of this class with every field that is read.
std::string sample_scene(const unity::Class& kind, ComponentType type) {
    std::string text = "%YAML 1.1\n";
    for (const int id : {1, 4}) {
        const auto start = [&](int class_id, int offset, const std::string& name) {
            text += "--- !u!" + std::to_string(class_id) + " &" + std::to_string(id + offset) + "\n" + name +
                    ":\n  m_GameObject: {fileID: " + std::to_string(id) + "}\n";
        };
        start(1, 0, "GameObject");
        start(4, 1, "Transform");
        text += "  m_LocalPosition: {x: 0.5, y: 0, z: 0}\n  m_LocalScale: {x: 1, y: 1, z: 1}\n";
        start(54, 2, "Rigidbody");
        start(65, 10, "BoxCollider");
        if (id == 4) start(static_cast<int>(kind.id), 3, std::string(kind.name));
    }
    for (const auto& property : reflection::component_properties(type)) {
        const std::string name = first_name(property.unity_names);
        const std::string value = name == "m_IsTrigger" ? "0" : sample_field(property);
        if (!name.empty() && !value.empty()) text += "  " + name + ": " + value + "\n";
    }
    return text;
}

}  // namespace

bool run_unity(std::string_view input) {
    for (std::size_t i = 0; i < project_files.size(); ++i) {
        const std::string name = project_files[i];
        const std::string_view text = input.substr(0, input.find('\f'));
        input.remove_prefix(std::min(text.size() + 1, input.size()));
        write_scratch(name, text.empty() && i > 0 ? "%YAML 1.1\n--- !u!9 &1\nNothing: 0\n" : text);
        if (i < assets_with_plain_meta) write_scratch(name + ".meta", "guid: " + std::to_string(i) + "\n");
    }
    return run_scene(scratch_path(project_files[0]));
}

Inputs unity_seeds() {
    Inputs seeds = read_folder("seeds/unity");
    for (const unity::Class& kind : unity::classes) {
        const std::optional<ComponentType> type = reflection::find_component_type(kind.name);
        if (type && kind.role == unity::Role::Component) seeds.push_back(sample_scene(kind, *type));
    }
    return seeds;
}

}  // namespace sabot::fuzz
