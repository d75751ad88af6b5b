// The catalog as JSON, from which bindings for other languages can be generated.

#include <charconv>
#include <cmath>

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

template <class Number>
std::string json_number(Number number) {
    // JSON has no infinity, but its readers round this to one.
    if (std::isinf(number)) return number > 0 ? "1e999" : "-1e999";
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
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

std::string json_numbers(const std::vector<float>& numbers) {
    return json_array(numbers, json_number<float>);
}

/// Null for a type whose default is always empty.
struct JsonValue {
    std::string operator()(bool flag) const { return json_flag(flag); }
    std::string operator()(int number) const { return std::to_string(number); }
    std::string operator()(float number) const { return json_number(number); }
    std::string operator()(LayerMask mask) const { return std::to_string(static_cast<int>(mask.bits())); }
    std::string operator()(Vector3 v) const { return json_numbers({v.x, v.y, v.z}); }
    std::string operator()(Quaternion q) const { return json_numbers({q.x, q.y, q.z, q.w}); }
    std::string operator()(const std::string& text) const { return json_text(text); }
    std::string operator()(const reflection::StructValue& value) const {
        return json_array(std::span(value.numbers).first(value.type->fields.size()), json_number<float>);
    }
    std::string operator()(const auto&) const { return "null"; }
};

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
                        {"description", json_text(info->description)},
                        {"flags", json_flag(info->flags)},
                        {"enumerators", '{' + joined(info->enumerators, member) + '}'}});
}

/// A property that can be set, or a struct's field.
std::string describe_row(const PropertyInfo& row) {
    const std::optional<reflection::Value> initial = row.default_value();
    return json_object({{"name", json_text(row.name)},
                        {"type", json_text(value_type_name(row))},
                        {"settable", json_flag(true)},
                        {"automatic", json_flag(!initial)},
                        {"default", initial ? std::visit(JsonValue(), *initial) : "null"},
                        {"range", json_numbers({row.range.min, row.range.max})},
                        {"unity_names", json_text(row.unity_names)},
                        {"description", json_text(row.description)}});
}

std::string describe_struct(const StructInfo* info) {
    return json_object({{"name", json_text(info->name)},
                        {"description", json_text(info->description)},
                        {"fields", json_array(info->fields, describe_row)}});
}

std::string describe_property(const PropertyEntry& entry) {
    if (entry.info != nullptr) return describe_row(*entry.info);
    return json_object({{"name", json_text(entry.name())},
                        {"type", json_text(entry.reading->result.name)},
                        {"settable", json_flag(false)},
                        {"description", json_text(entry.reading->description)}});
}

std::string describe_type(const TypeEntry& type) {
    const bool is_text = type.name == std::string_view("string");
    return json_object({{"name", json_text(type.name)},
                        {"list", json_flag(type.is_list && !is_text)},
                        {"optional", json_flag(type.is_optional)}});
}

std::string describe_parameter(const ParameterEntry& parameter) {
    const std::optional<double> fallback = parameter.info.fallback;
    const bool has_number = fallback && !parameter.type.is_optional;
    return json_object({{"name", json_text(parameter.info.name)},
                        {"type", describe_type(parameter.type)},
                        {"required", json_flag(!fallback)},
                        {"default", has_number ? json_number(*fallback) : "null"}});
}

std::string describe_method(const MethodEntry& method) {
    return json_object({{"name", json_text(method.name)},
                        {"reading", json_flag(method.is_reading)},
                        {"parameters", json_array(method.parameters, describe_parameter)},
                        {"result", describe_type(method.result)},
                        {"description", json_text(method.description)}});
}

template <class Entry>
std::vector<Entry> own(const ClassEntry& owner, std::vector<Entry> entries) {
    std::erase_if(entries, [&](const Entry& entry) { return entry.owner != &owner; });
    return entries;
}

std::string describe_class(const ClassEntry& entry) {
    return json_object(
        {{"name", json_text(entry.name)},
         {"description", json_text(entry.description)},
         {"base", entry.base != nullptr ? json_text(entry.base) : "null"},
         {"is_base", json_flag(entry.owner == OwnerKind::Component && !entry.type)},
         {"in_world", json_flag(entry.owner == OwnerKind::Object || entry.owner == OwnerKind::Component)},
         {"properties", json_array(own(entry, properties()), describe_property)},
         {"methods", json_array(own(entry, methods()), describe_method)}});
}

template <class Info>
void add_once(std::vector<const Info*>& list, const Info* info) {
    if (info != nullptr && std::ranges::find(list, info) == list.end()) list.push_back(info);
}

std::string describe_catalog() {
    std::vector<const EnumInfo*> enums;
    std::vector<const StructInfo*> structs;
    for (const PropertyEntry& entry : properties()) {
        if (entry.info == nullptr) continue;
        add_once(enums, entry.info->enumeration);
        add_once(structs, entry.info->structure);
    }
    for (const MethodEntry& method : methods()) {
        add_once(enums, method.result.enumeration);
        for (const ParameterEntry& parameter : method.parameters) add_once(enums, parameter.type.enumeration);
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
