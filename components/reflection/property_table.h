#pragma once

#include <array>

#include "reflection/component_class.h"
#include "reflection/validation.h"
#include "sabot/error.h"

// Turns a table of sabot/properties.h, or one like it, into the rows of components/reflection.h. The macros
// are for use in this namespace.

namespace sabot::reflection {

using namespace detail;

#define SABOT_ENUMERATOR(Enum, name) \
    Enumerator { #name, static_cast<int>(Enum::name) }

/// In the order of ValueType.
inline constexpr std::array value_descriptions{"a bool",
                                               "an integer",
                                               "a number",
                                               "a vector",
                                               "a quaternion",
                                               "a string",
                                               "a Mesh",
                                               "a PhysicsMaterial",
                                               "a LayerMask",
                                               "a HeightField",
                                               "a vector or nothing",
                                               "a struct",
                                               "a component or nothing"};
static_assert(value_descriptions.size() == std::variant_size_v<Value>);

template <class T>
inline constexpr const StructInfo* struct_of = nullptr;
template <Struct T>
inline constexpr const StructInfo* struct_of<T> = &StructTable<T>::info;

template <class Class>
inline constexpr ReferenceInfo reference_to{Rules<Class>::owner, Class::includes};
template <class T>
inline constexpr const ReferenceInfo* target_of = nullptr;
template <std::derived_from<Component> Class>
inline constexpr const ReferenceInfo* target_of<std::optional<Class>> = &reference_to<Class>;

/// A row's type is `std::optional<Rigidbody>` or the like.
template <class T>
concept Refers = std::same_as<T, std::optional<typename T::value_type>> &&
                 std::derived_from<typename T::value_type, Component>;

/// The alternative of Value that carries a `T`.
template <class T>
using Carrier = std::conditional_t<
    std::is_enum_v<T>, int,
    std::conditional_t<Struct<T>, StructValue, std::conditional_t<Refers<T>, ComponentReference, T>>>;

template <class T, std::size_t index = 0>
constexpr ValueType value_type_of() {
    if constexpr (std::is_same_v<Carrier<T>, std::variant_alternative_t<index, Value>>) {
        return static_cast<ValueType>(index);
    } else {
        return value_type_of<T, index + 1>();
    }
}

template <class T>
Value pack(const T& value) {
    if constexpr (Struct<T>) {
        return StructTable<T>::flattened(value);
    } else {
        return Value(std::in_place_type<Carrier<T>>, static_cast<Carrier<T>>(value));
    }
}

template <class T, class Default>
std::optional<Value> pack_default([[maybe_unused]] const Default& value) {
    if constexpr (is_automatic<Default>) {
        return std::nullopt;
    } else {
        return pack(T(value));
    }
}

template <class T>
T unpack(const Rule& rule, const Value& value) {
    if constexpr (std::is_same_v<T, float>) {
        if (const int* whole = std::get_if<int>(&value)) return checked(rule, static_cast<float>(*whole));
    }
    if constexpr (std::is_same_v<T, std::optional<Vector3>>) {
        if (const Vector3* vector = std::get_if<Vector3>(&value)) return checked(rule, *vector);
    }
    const auto* carried = std::get_if<Carrier<T>>(&value);
    if constexpr (Struct<T>) {
        if (carried == nullptr || carried->type != struct_of<T>) {
            reject(rule, std::string("a ") + struct_of<T>->name,
                   carried == nullptr ? value_descriptions[value.index()] : "another struct");
        }
    }
    if (carried == nullptr) {
        reject(rule, value_descriptions[static_cast<std::size_t>(value_type_of<T>())],
               value_descriptions[value.index()]);
    }
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(checked(rule, *carried, *enum_of<T>));
    } else if constexpr (Struct<T>) {
        return StructTable<T>::rebuilt(checked(rule, *carried));
    } else if constexpr (Refers<T>) {
        if (!checked(rule, *carried)) return std::nullopt;
        T target = (*carried)->template as<typename T::value_type>();
        if (!target)
            reject(rule, std::string("a ") + target_of<T>->name,
                   std::string("a ") + type_name((*carried)->type()));
        return target;
    } else {
        return checked(rule, *carried);
    }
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

/// The rows of one class, and how to fill the aggregate that creates it.
template <class Class>
struct Table;

#define SABOT_ROW_INFO(Type, name, initial, valid, unity_names, description) \
    reflection::PropertyInfo{                                                \
        #name,                                                               \
        reflection::value_type_of<Type>(),                                   \
        reflection::enum_of<Type>,                                           \
        reflection::struct_of<Type>,                                         \
        reflection::target_of<Type>,                                         \
        valid,                                                               \
        unity_names,                                                         \
        description,                                                         \
        [] { return reflection::pack_default<Type>(initial); },              \
        [](const reflection::Value& value) { reflection::unpack<Type>(Rules<Class>::name, value); }},

#define SABOT_ROW(Type, name, initial, valid, unity_names, description)                     \
    Property<Owner>{SABOT_ROW_INFO(Type, name, initial, valid, unity_names, description)[]( \
        const Owner& owner){return pack(viewed_as<Class>(owner).name());                    \
    }                                                                                       \
    , [](Owner& owner, const Value& value) {                                                \
        viewed_as<Class>(owner).set_##name(unpack<Type>(Rules<Class>::name, value));        \
    }                                                                                       \
    }                                                                                       \
    ,

#define SABOT_FILL(Type, field, ...)                                       \
    if (given.name == #field) {                                            \
        properties.field = unpack<Type>(Rules<Class>::field, given.value); \
        return true;                                                       \
    }

#define SABOT_TABLE(TheClass, TheOwner, ROWS)                               \
    template <>                                                             \
    struct Table<TheClass> {                                                \
        using Class = TheClass;                                             \
        using Owner = TheOwner;                                             \
        static constexpr std::array rows{ROWS(SABOT_ROW)};                  \
        template <class Properties>                                         \
        static bool fill(Properties& properties, const NamedValue& given) { \
            ROWS(SABOT_FILL)                                                \
            return false;                                                   \
        }                                                                   \
    }

#define SABOT_FLATTEN(Type, name, ...) static_cast<float>(value.name),
#define SABOT_REBUILD(Type, name, ...) static_cast<Type>(value.numbers[next++]),

/// Lets a struct of SABOT_DECLARE_STRUCT be the type of a row. Unlike the others, it is for namespace detail.
#define SABOT_STRUCT(Name, FIELDS, description)                                   \
    SABOT_RULES(Name, FIELDS(SABOT_RULE));                                        \
    template <>                                                                   \
    struct StructTable<Name> {                                                    \
        using Class = Name;                                                       \
        static constexpr std::array fields{FIELDS(SABOT_ROW_INFO)};               \
        static constexpr reflection::StructInfo info{#Name, description, fields}; \
        static reflection::StructValue flattened(const Name& value) {             \
            return {&info, {FIELDS(SABOT_FLATTEN)}};                              \
        }                                                                         \
        static Name rebuilt(const reflection::StructValue& value) {               \
            std::size_t next = 0;                                                 \
            return {FIELDS(SABOT_REBUILD)};                                       \
        }                                                                         \
    }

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

}  // namespace sabot::reflection
