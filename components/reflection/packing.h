#pragma once

#include <array>

#include "reflection/validation.h"
#include "sabot/error.h"

// Between a property's own type and a Value.

namespace sabot::reflection {

using namespace detail;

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

}  // namespace sabot::reflection
