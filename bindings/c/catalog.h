#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "components/reflection.h"
#include "reflection/parameters.h"
#include "sabot.h"

// The classes, properties and methods of components/catalog, numbered for the C interface.

namespace sabot::c {

enum class OwnerKind : std::uint8_t { World, Material, Object, Component };

struct ClassEntry {
    const char* name;
    OwnerKind owner;
    const char* description = "";
    /// These two are for components.
    const char* base = nullptr;
    detail::TypeFilter includes = nullptr;
    /// Set for a component that is not a base.
    std::optional<ComponentType> type{};
};

/// That of an argument or a result. The rest describes one item of a list.
struct TypeEntry {
    bool is_list = false;
    bool is_optional = false;
    const char* name = "void";
    std::size_t size = 0;
    const reflection::EnumInfo* enumeration = nullptr;
};

struct ParameterEntry {
    reflection::ParameterInfo info;
    TypeEntry type;
};

struct Call;

/// A row of a class's table of members.
struct MethodEntry {
    const ClassEntry* owner;
    const char* name;
    const char* description;
    bool is_reading;
    /// Whether it is also a property that can only be read.
    bool is_property;
    std::vector<ParameterEntry> parameters;
    TypeEntry result;
    std::function<void(const Call&)> run;

    std::string full_name() const { return std::string(owner->name) + "." + name; }
};

/// It has an `info`, whose true type is the Property of that owner, or else a `reading`.
struct PropertyEntry {
    const ClassEntry* owner;
    const reflection::PropertyInfo* info;
    const MethodEntry* reading;

    const char* name() const { return info != nullptr ? info->name : reading->name; }
    std::string full_name() const { return std::string(owner->name) + "." + name(); }
};

/// Bases come before the classes that derive from them.
const std::vector<ClassEntry>& classes();
/// A sabot_property and a sabot_method index these. What is inherited is listed once, under its base.
const std::vector<PropertyEntry>& properties();
const std::vector<MethodEntry>& methods();

// These throw InvalidValueError.
const ClassEntry& class_named(std::string_view name);
const PropertyEntry& property_at(sabot_property property);
const MethodEntry& method_at(sabot_method method);
sabot_property property_named(const ClassEntry& owner, std::string_view name);
sabot_method method_named(const ClassEntry& owner, std::string_view name);

/// Whether `derived` is `base` or inherits from it.
bool is_a(const ClassEntry& derived, const ClassEntry& base);

}  // namespace sabot::c
