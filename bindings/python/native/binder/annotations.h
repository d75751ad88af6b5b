#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "binder/handles.h"
#include "reflection/parameters.h"

// How C++ types are spelt in Python signatures, from which the stubs are made.

namespace sabot::python {

template <class T>
inline constexpr const char* python_name = T::add_a_python_name_for_this_type;
template <std::derived_from<Handle> Class>
inline constexpr const char* python_name<Class> = reflection::class_info<Class>.name;

// clang-format off
template <> inline constexpr const char* python_name<void> = "None";
template <> inline constexpr const char* python_name<bool> = "bool";
template <> inline constexpr const char* python_name<int> = "int";
template <> inline constexpr const char* python_name<std::int64_t> = "int";
template <> inline constexpr const char* python_name<std::uint64_t> = "int";
template <> inline constexpr const char* python_name<float> = "float";
template <> inline constexpr const char* python_name<double> = "float";
template <> inline constexpr const char* python_name<std::string> = "str";
template <> inline constexpr const char* python_name<Vector3> = "Vector3";
template <> inline constexpr const char* python_name<Quaternion> = "Quaternion";
template <> inline constexpr const char* python_name<Bounds> = "Bounds";
template <> inline constexpr const char* python_name<Mesh> = "Mesh";
template <> inline constexpr const char* python_name<HeightField> = "HeightField";
template <> inline constexpr const char* python_name<LayerMask> = "LayerMask";
template <> inline constexpr const char* python_name<PhysicsMaterial> = "PhysicsMaterial";
template <> inline constexpr const char* python_name<ObjectCounts> = "ObjectCounts";
template <> inline constexpr const char* python_name<StepProfile> = "StepProfile";
template <> inline constexpr const char* python_name<Collision> = "Collision";
template <> inline constexpr const char* python_name<Listener> = "Listener";
template <> inline constexpr const char* python_name<UpdateHelper> = "UpdateHelper";
template <> inline constexpr const char* python_name<MatchingComponent> = "_ComponentT";
template <> inline constexpr const char* python_name<ComponentClass> = "type[_ComponentT]";

/// Arguments are taken more liberally than results are given.
template <class T> inline constexpr const char* argument_name = python_name<T>;
template <> inline constexpr const char* argument_name<Vector3> = "VectorLike";
template <> inline constexpr const char* argument_name<Quaternion> = "VectorLike";
template <> inline constexpr const char* argument_name<LayerMask> = "int";
template <> inline constexpr const char* argument_name<std::vector<std::string>> = "list[str] | tuple[str, ...]";
template <> inline constexpr const char* argument_name<Transform> = "Transform | GameObject";
// clang-format on

using reflection::is_optional;

/// One that becomes a list. Floats become an array.
template <class T>
inline constexpr bool is_vector = false;
template <class T>
inline constexpr bool is_vector<std::vector<T>> = !std::is_same_v<T, float>;

/// Naming an enum in a signature is what gives the module its class.
inline std::string enum_annotation(const reflection::EnumInfo& info) {
    return enum_class(info).attr("__name__").cast<std::string>();
}

template <class T>
std::string result_annotation() {
    if constexpr (is_optional<T>) {
        return result_annotation<typename T::value_type>() + " | None";
    } else if constexpr (is_vector<T>) {
        return "list[" + result_annotation<typename T::value_type>() + "]";
    } else if constexpr (std::is_enum_v<T>) {
        return enum_annotation(*reflection::enum_of<T>);
    } else {
        return python_name<T>;
    }
}

template <class T>
std::string argument_annotation() {
    if constexpr (is_optional<T>) {
        return argument_annotation<typename T::value_type>() + " | None";
    } else if constexpr (std::is_enum_v<T>) {
        return result_annotation<T>();
    } else {
        return argument_name<T>;
    }
}

}  // namespace sabot::python
