#pragma once

#include <array>

#include "reflection/component_class.h"
#include "reflection/packing.h"

// Turns a table of sabot/properties.h, or one like it, into the rows of components/reflection.h. The
// templates do the work. The macros at the end only spell a row's names for them.

namespace sabot::reflection {

/// `Default` is a lambda that returns the row's default.
template <class Type, const Rule& rule, class Default>
constexpr PropertyInfo make_info(Default, const char* unity_names, const char* description) {
    return {.name = rule.name,
            .type = value_type_of<Type>(),
            .enumeration = enum_of<Type>,
            .structure = struct_of<Type>,
            .target = target_of<Type>,
            .range = rule.range,
            .unity_names = unity_names,
            .description = description,
            .default_value = [] { return pack_default<Type>(Default()()); },
            .validate = [](const Value& value) { unpack<Type>(rule, value); }};
}

template <class Class, class Owner>
decltype(auto) viewed_as(Owner& owner) {
    if constexpr (std::is_same_v<std::remove_const_t<Owner>, Component>) {
        std::optional<Class> handle = owner.template as<Class>();
        if (!handle) {
            throw InvalidOperationError(std::string("A property of ") + Rules<Class>::owner +
                                        " was used on a " + type_name(owner.type()) + ".");
        }
        return Class(*std::move(handle));
    } else {
        return (owner);
    }
}

/// What a class is to its Property: any component is a Component.
template <class Class>
using OwnerOf = std::conditional_t<std::derived_from<Class, Component>, Component, Class>;

template <class Class, class Type, const Rule& rule, auto getter, auto setter>
constexpr Property<OwnerOf<Class>> make_property(const PropertyInfo& info) {
    using Owner = OwnerOf<Class>;
    const auto get = [](const Owner& owner) { return pack((viewed_as<Class>(owner).*getter)()); };
    const auto set = [](Owner& owner, const Value& value) {
        (viewed_as<Class>(owner).*setter)(unpack<Type>(rule, value));
    };
    return {info, get, set};
}

/// Sets one field of an aggregate, if the value is for it.
template <class Type>
bool fill_field(auto& field, const Rule& rule, const NamedValue& given) {
    if (given.name != rule.name) return false;
    field = unpack<Type>(rule, given.value);
    return true;
}

/// The `rows` of one class, and how to `fill` the aggregate that creates it. SABOT_TABLE specialises this.
template <class Class>
struct Table;

template <class Class, class Properties = typename Class::Properties>
Properties filled(std::span<const NamedValue> values) {
    Properties properties;
    for (const NamedValue& given : values) {
        if (!Table<Class>::fill(properties, given)) {
            throw InvalidValueError(std::string(Rules<Class>::owner) + " has no property '" +
                                    std::string(given.name) + "'");
        }
    }
    return properties;
}

template <class Class>
Component add_filled(const GameObject& object, std::span<const NamedValue> values) {
    return object.add_component<Class>(filled<Class>(values));
}

template <class Class>
constexpr ComponentClass make_class(const ComponentHooks& hooks = {}) {
    return {Rules<Class>::owner, Table<Class>::rows, add_filled<Class>, hooks};
}

// What one row becomes, where `Class` names its class.

#define SABOT_ROW_INFO(Type, name, initial, range, unity_names, description) \
    reflection::make_info<Type, Rules<Class>::name>([] { return initial; }, unity_names, description)

#define SABOT_PROPERTY_ROW(Type, name, initial, range, unity_names, description)      \
    make_property<Class, Type, Rules<Class>::name, &Class::name, &Class::set_##name>( \
        SABOT_ROW_INFO(Type, name, initial, range, unity_names, description)),

#define SABOT_FILL_ROW(Type, name, ...) \
    if (fill_field<Type>(properties.name, Rules<Class>::name, given)) return true;

#define SABOT_FIELD_ROW(Type, name, initial, range, unity_names, description) \
    SABOT_ROW_INFO(Type, name, initial, range, unity_names, description),
#define SABOT_FLATTEN_ROW(Type, name, ...) static_cast<float>(value.name),
#define SABOT_REBUILD_ROW(Type, name, ...) static_cast<Type>(value.numbers[next++]),

// What a whole table becomes.

#define SABOT_NO_ROWS(X)

/// For namespace reflection, once the class has its Rules.
#define SABOT_TABLE(Name, OWN, INHERITED)                                                        \
    template <>                                                                                  \
    struct Table<Name> {                                                                         \
        using Class = Name;                                                                      \
        static constexpr std::array rows{OWN(SABOT_PROPERTY_ROW) INHERITED(SABOT_PROPERTY_ROW)}; \
        static bool fill(auto& properties, const NamedValue& given) {                            \
            OWN(SABOT_FILL_ROW)                                                                  \
            INHERITED(SABOT_FILL_ROW)                                                            \
            return false;                                                                        \
        }                                                                                        \
    }

/// The same, with the ComponentClass that catalog/classes.h looks for. Its hooks, if any, come last.
#define SABOT_COMPONENT(Name, OWN, INHERITED, ...) \
    SABOT_TABLE(Name, OWN, INHERITED);             \
    extern constexpr ComponentClass class_of_##Name = make_class<Name>(__VA_ARGS__)

/// For namespace detail. Lets a struct of SABOT_DECLARE_STRUCT be the type of a row.
#define SABOT_STRUCT(Name, FIELDS, description)                                   \
    SABOT_RULES(Name, FIELDS(SABOT_RULE));                                        \
    template <>                                                                   \
    struct StructTable<Name> {                                                    \
        using Class = Name;                                                       \
        static constexpr std::array fields{FIELDS(SABOT_FIELD_ROW)};              \
        static constexpr reflection::StructInfo info{#Name, description, fields}; \
        static reflection::StructValue flattened(const Name& value) {             \
            return {&info, {FIELDS(SABOT_FLATTEN_ROW)}};                          \
        }                                                                         \
        static Name rebuilt(const reflection::StructValue& value) {               \
            std::size_t next = 0;                                                 \
            return {FIELDS(SABOT_REBUILD_ROW)};                                   \
        }                                                                         \
    }

}  // namespace sabot::reflection
