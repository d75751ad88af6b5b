#pragma once

#include <string>
#include <vector>

#include "catalog/classes.h"
#include "handles.h"
#include "reflection/parameters.h"

// The form that each type of argument and result has in C. A method can use any type that has one here.

namespace sabot::c {

/// `name` is the type's in sabot_describe. `C` is what crosses the boundary: `write` makes one, and `read`
/// takes one.
template <class T>
struct Form {
    static_assert(sizeof(T) == 0, "Give this type a Form, or declare the method outside its class's table.");
};

template <class T>
struct Unchanged {
    using C = T;
    static C write(const T& value, sabot_handle) { return value; }
    static T read(const C& value, const HostedWorld&) { return value; }
};

// clang-format off
template <> struct Form<int> : Unchanged<int> { static constexpr auto name = "int"; };
template <> struct Form<std::int64_t> : Unchanged<std::int64_t> { static constexpr auto name = "int64"; };
template <> struct Form<std::uint64_t> : Unchanged<std::uint64_t> { static constexpr auto name = "uint64"; };
template <> struct Form<float> : Unchanged<float> { static constexpr auto name = "float"; };
template <> struct Form<double> : Unchanged<double> { static constexpr auto name = "double"; };
template <> struct Form<Vector3> : Unchanged<Vector3> { static constexpr auto name = "Vector3"; };
template <> struct Form<Quaternion> : Unchanged<Quaternion> { static constexpr auto name = "Quaternion"; };
template <> struct Form<Bounds> : Unchanged<Bounds> { static constexpr auto name = "Bounds"; };
template <> struct Form<LayerMask> : Unchanged<LayerMask> { static constexpr auto name = "LayerMask"; };
/// Text is a list of these.
template <> struct Form<char> : Unchanged<char> { static constexpr auto name = "string"; };
// clang-format on

template <>
struct Form<bool> {
    using C = std::int32_t;
    static constexpr auto name = "bool";
    static C write(bool value, sabot_handle) { return value ? 1 : 0; }
    static bool read(C value, const HostedWorld&) { return value != 0; }
};

template <class Enum>
    requires std::is_enum_v<Enum>
struct Form<Enum> {
    using C = std::int32_t;
    static constexpr auto name = reflection::enum_of<Enum>->name;
    static C write(Enum value, sabot_handle) { return static_cast<C>(value); }
    static Enum read(C value, const HostedWorld&) { return enum_of<Enum>(value, name); }
};

template <std::derived_from<Handle> Class>
struct Form<Class> {
    using C = sabot_id;
    static constexpr auto name = reflection::class_info<Class>.name;
    static C write(const Class& handle, sabot_handle) { return handle.id(); }
    static Class read(C id, const HostedWorld& host) {
        if constexpr (std::is_same_v<Class, GameObject>) {
            return object_of(host, id);
        } else {
            return *component_of(host, id, Class::includes, name).template as<Class>();
        }
    }
};

template <>
struct Form<Mesh> {
    using C = sabot_handle;
    static constexpr auto name = "Mesh";
    static C write(const Mesh& mesh, sabot_handle) { return make_handle(mesh); }
    static Mesh read(C handle, const HostedWorld&) { return *open<Mesh>(handle); }
};

// These are only results.

template <>
struct Form<RaycastHit> {
    using C = sabot_hit;
    static constexpr auto name = "RaycastHit";
    static C write(const RaycastHit& hit, sabot_handle world);
};

template <>
struct Form<WheelHit> {
    using C = sabot_wheel_hit;
    static constexpr auto name = "WheelHit";
    static C write(const WheelHit& hit, sabot_handle world);
};

template <>
struct Form<WheelPose> {
    using C = sabot_pose;
    static constexpr auto name = "Pose";
    static C write(const WheelPose& pose, sabot_handle) { return {to_c(pose.position), to_c(pose.rotation)}; }
};

template <>
struct Form<SoftPin> {
    using C = sabot_pinned_vertex;
    static constexpr auto name = "PinnedVertex";
    static C write(const SoftPin& pin, sabot_handle) {
        return {id_of(pin.body), pin.vertex, to_c(pin.position)};
    }
};

}  // namespace sabot::c
