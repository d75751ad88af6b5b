#include "handles.h"

#include "colliders/records.h"
#include "components/reflection.h"
#include "sabot/error.h"

namespace sabot::c {
namespace {

std::string with_article(const std::string& name) { return (name.starts_with('A') ? "an " : "a ") + name; }

}  // namespace
namespace {

template <class T>
bool are_copies(const Pin& a, const Pin& b) {
    return a.kind() == kind_name<T> && b.kind() == kind_name<T> &&
           *static_cast<const T*>(a.value()) == *static_cast<const T*>(b.value());
}

}  // namespace

Pin pin_of_kind(sabot_handle handle, std::string_view kind) {
    Pin found(handle);
    if (!found) {
        throw DeadHandleError("This " + std::string(kind) +
                              (handle == 0 ? " handle is empty." : " has been destroyed."));
    }
    if (found.kind() != kind)
        throw InvalidValueError("Expected a " + std::string(kind) + ", but got a " +
                                std::string(found.kind()) + ".");
    return found;
}

sabot_status with_world(sabot_handle handle, core::FunctionRef<void(HostedWorld&)> work) noexcept {
    return guarded([&] { work(*open<HostedWorld>(handle)); });
}

std::optional<Component> find_component(const HostedWorld& host, sabot_id id) {
    using detail::Access;
    const detail::WorldState& state = host.state;
    const detail::Index index = detail::index_in(id);
    if (state.bodies.holds(id) && state.bodies[index].link == detail::none)
        return Access::rigidbody(state, index);
    if (state.hierarchy.objects.holds(id)) return Access::transform(state, index);
    if (state.colliders.holds(id)) return Access::collider(state, index);
    if (state.attachments.holds(id)) return Access::attachment(state, index);
    return std::nullopt;
}

Component component_of(const HostedWorld& host, sabot_id id, detail::TypeFilter includes,
                       const char* class_name) {
    std::optional<Component> found = find_component(host, id);
    if (!found) {
        throw DeadHandleError("This " + std::string(class_name) +
                              (id == 0 ? " id is empty." : " has been destroyed."));
    }
    if (!includes(found->type())) {
        throw InvalidValueError("Expected " + with_article(class_name) + ", but got " +
                                with_article(reflection::type_name(found->type())) + ".");
    }
    return std::move(*found);
}

GameObject object_of(const HostedWorld& host, sabot_id id) {
    return component_of(host, id, Transform::includes, "GameObject").game_object();
}

}  // namespace sabot::c

using namespace sabot;
using namespace sabot::c;

sabot_status sabot_release(sabot_handle handle) {
    return guarded([&] {
        const Pin found(handle);
        if (!found || !found.release()) throw DeadHandleError("This handle is empty or has been released.");
    });
}

int64_t sabot_handle_count() { return live_handle_count(); }

int32_t sabot_alive(sabot_handle handle, sabot_id id) {
    const Pin found(handle);
    if (id == 0) return static_cast<bool>(found);
    return found.kind() == kind_name<HostedWorld> &&
           find_component(*static_cast<HostedWorld*>(found.value()), id);
}

int32_t sabot_same(sabot_handle a, sabot_handle b) {
    const Pin first(a);
    const Pin second(b);
    return (first && a == b) || are_copies<Mesh>(first, second) ||
           are_copies<PhysicsMaterial>(first, second) || are_copies<HeightField>(first, second);
}
