// The catalog as JSON, from which bindings for other languages can be generated.

#include <charconv>

#include "boundary.h"
#include "catalog.h"

namespace sabot::c {
namespace {

using reflection::EnumInfo;
using reflection::PropertyInfo;
using reflection::StructInfo;

std::string json_text(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += letter;
    }
    return json + '"';
}

std::string json_flag(bool flag) { return flag ? "true" : "false"; }

std::string json_default(const PropertyInfo& field) {
    const reflection::Value value = field.default_value().value_or(0.F);
    if (const bool* flag = std::get_if<bool>(&value)) return json_flag(*flag);
    if (const int* number = std::get_if<int>(&value)) return std::to_string(*number);
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), std::get<float>(value)).ptr};
}

template <class Range, class Describe>
std::string joined(const Range& items, Describe describe_item) {
    std::string json;
    for (const auto& item : items) json += (json.empty() ? "" : ",") + describe_item(item);
    return json;
}

std::string json_object(std::initializer_list<std::pair<const char*, std::string>> members) {
    return '{' +
           joined(members, [](const auto& member) { return json_text(member.first) + ':' + member.second; }) +
           '}';
}

template <class Range, class Describe>
std::string json_array(const Range& items, Describe describe_item) {
    return '[' + joined(items, describe_item) + ']';
}

const char* value_type_name(const PropertyInfo& info) {
    // In the order of ValueType.
    constexpr std::array names{"bool",       "int",         "float",          "Vector3",
                               "Quaternion", "string",      "Mesh",           "PhysicsMaterial",
                               "LayerMask",  "HeightField", "OptionalVector3"};
    if (info.enumeration != nullptr) return info.enumeration->name;
    if (info.structure != nullptr) return info.structure->name;
    return info.target != nullptr ? info.target->name : names.at(static_cast<std::size_t>(info.type));
}

std::string describe_enum(const EnumInfo* info) {
    const auto member = [](const reflection::Enumerator& each) {
        return json_text(each.name) + ':' + std::to_string(each.value);
    };
    return json_object({{"name", json_text(info->name)},
                        {"flags", json_flag(info->flags)},
                        {"enumerators", '{' + joined(info->enumerators, member) + '}'}});
}

std::string describe_field(const PropertyInfo& field) {
    return json_object({{"name", json_text(field.name)},
                        {"type", json_text(value_type_name(field))},
                        {"default", json_default(field)},
                        {"description", json_text(field.description)}});
}

std::string describe_struct(const StructInfo* info) {
    return json_object({{"name", json_text(info->name)},
                        {"description", json_text(info->description)},
                        {"fields", json_array(info->fields, describe_field)}});
}

std::string describe_property(const PropertyEntry& entry) {
    const bool settable = entry.info != nullptr;
    return json_object(
        {{"name", json_text(entry.name())},
         {"type", json_text(settable ? value_type_name(*entry.info) : entry.reading->type)},
         {"settable", json_flag(settable)},
         {"description", json_text(settable ? entry.info->description : entry.reading->description)}});
}

std::string describe_class(const ClassEntry& entry) {
    std::vector<PropertyEntry> own = properties();
    std::erase_if(own, [&](const PropertyEntry& property) { return property.owner != &entry; });
    return json_object(
        {{"name", json_text(entry.name)},
         {"base", entry.base != nullptr ? json_text(entry.base) : "null"},
         {"is_base", json_flag(entry.includes != nullptr)},
         {"in_world", json_flag(entry.owner == OwnerKind::Object || entry.owner == OwnerKind::Component)},
         {"properties", json_array(own, describe_property)}});
}

template <class Info>
void add_once(std::vector<const Info*>& list, const Info* info) {
    if (info != nullptr && std::ranges::find(list, info) == list.end()) list.push_back(info);
}

std::string describe_catalog() {
    std::vector enums{&reflection::force_mode_enum, &reflection::collision_flags_enum};
    std::vector<const StructInfo*> structs;
    for (const PropertyEntry& entry : properties()) {
        if (entry.info == nullptr) continue;
        add_once(enums, entry.info->enumeration);
        add_once(structs, entry.info->structure);
    }
    for (const StructInfo* info : structs) {
        for (const PropertyInfo& field : info->fields) add_once(enums, field.enumeration);
    }
    return json_object({{"enums", json_array(enums, describe_enum)},
                        {"structs", json_array(structs, describe_struct)},
                        {"classes", json_array(classes(), describe_class)}});
}

}  // namespace
}  // namespace sabot::c

sabot_status sabot_describe(char* text, int32_t capacity, int32_t* count) {
    using namespace sabot::c;
    return guarded([&] { Output(text, capacity, count).copy(describe_catalog()); });
}
