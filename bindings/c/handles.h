#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "boundary.h"
#include "handle_table.h"
#include "sabot/broad_phase.h"
#include "state/world_access.h"
#include "world/frame_clock.h"

// From the caller's numbers to C++ objects.

namespace sabot::c {

struct HostedWorld {
    explicit HostedWorld(World given) : world(std::move(given)), state(detail::WorldAccess::state(world)) {}

    World world;
    detail::WorldState& state;
    std::string warnings;
    sabot_losses losses{};
    std::vector<sabot_controller_hit> controller_hits;
    std::optional<detail::FrameClock> frame;
    /// Objects that the last step moved and that the simulation does not list in a usable order, parents
    /// first.
    std::vector<detail::Index> late_movers;
    /// The same, sorted by index.
    std::vector<detail::Index> late_mover_set;
};

template <class T>
inline constexpr std::string_view kind_name;
template <>
inline constexpr std::string_view kind_name<HostedWorld> = "World";
template <>
inline constexpr std::string_view kind_name<Mesh> = "Mesh";
template <>
inline constexpr std::string_view kind_name<PhysicsMaterial> = "PhysicsMaterial";
template <>
inline constexpr std::string_view kind_name<HeightField> = "HeightField";
template <>
inline constexpr std::string_view kind_name<BroadPhase> = "BroadPhase";

/// Throws DeadHandleError, or InvalidValueError for a handle of another kind.
Pin pin_of_kind(sabot_handle handle, std::string_view kind);

template <class T>
struct Pinned {
    Pin pin;

    T* operator->() const { return static_cast<T*>(pin.value()); }
    T& operator*() const { return *static_cast<T*>(pin.value()); }
};

template <class T>
sabot_handle make_handle(T value) {
    return add_handle(std::make_shared<T>(std::move(value)), kind_name<T>);
}

/// Holding the result keeps the call safe from a release on another thread, such as a finalizer's.
template <class T>
Pinned<T> open(sabot_handle handle) {
    return {pin_of_kind(handle, kind_name<T>)};
}

sabot_status with_world(sabot_handle handle, core::FunctionRef<void(HostedWorld&)> work) noexcept;

/// Stores a handle to what `make` returns, which is not called unless there is somewhere to store it.
template <class Make>
sabot_status create(sabot_handle* result, Make make) noexcept {
    return guarded([&] {
        sabot_handle& place = SABOT_REQUIRED(result);
        place = make_handle(make());
    });
}

/// An object's id gives its Transform.
std::optional<Component> find_component(const HostedWorld& host, sabot_id id);
/// These throw DeadHandleError, or InvalidValueError for an id of another class.
Component component_of(const HostedWorld& host, sabot_id id, detail::TypeFilter includes,
                       const char* class_name);
GameObject object_of(const HostedWorld& host, sabot_id id);
#define SABOT_COMPONENT(Class, host, id) \
    (*::sabot::c::component_of(host, id, Class::includes, #Class).as<Class>())

template <class T>
sabot_id id_of(const std::optional<T>& handle) {
    return handle ? handle->id() : 0;
}
inline constexpr auto to_id = [](const Handle& handle) { return handle.id(); };

/// Calls `visit` with a Rigidbody or an ArticulationBody.
template <class Visit>
auto visit_body(const HostedWorld& host, sabot_id id, Visit visit) {
    const auto is_body = [](ComponentType type) {
        return Rigidbody::includes(type) || ArticulationBody::includes(type);
    };
    const Component body = component_of(host, id, is_body, "Rigidbody");
    const std::optional<ArticulationBody> link = body.as<ArticulationBody>();
    return link ? visit(*link) : visit(*body.as<Rigidbody>());
}

}  // namespace sabot::c
