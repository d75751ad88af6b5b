#include "handles.h"

#include <mutex>
#include <unordered_map>

#include "components/reflection.h"
#include "sabot/error.h"

namespace sabot::c {
namespace {

struct Resource {
    std::shared_ptr<void> value;
    std::string_view kind;
};

struct Registry {
    std::mutex mutex;
    std::unordered_map<sabot_handle, Resource> resources;
    sabot_handle last_handle = 0;
};

/// Never destroyed: finalizers run as late as the host likes, and Windows cannot join threads while
/// unloading.
Registry& registry() {
    static Registry& instance = *new Registry;
    return instance;
}

Resource look_up(sabot_handle handle) {
    Registry& all = registry();
    const std::lock_guard lock(all.mutex);
    const auto found = all.resources.find(handle);
    return found == all.resources.end() ? Resource{} : found->second;
}

template <class T>
bool are_copies(const Resource& a, const Resource& b) {
    return a.kind == kind_name<T> && b.kind == kind_name<T> &&
           *static_cast<const T*>(a.value.get()) == *static_cast<const T*>(b.value.get());
}

}  // namespace

sabot_handle add_resource(std::shared_ptr<void> resource, std::string_view kind) {
    Registry& all = registry();
    const std::lock_guard lock(all.mutex);
    all.resources.emplace(++all.last_handle, Resource{std::move(resource), kind});
    return all.last_handle;
}

std::shared_ptr<void> find_resource(sabot_handle handle, std::string_view kind) {
    Resource found = look_up(handle);
    if (!found.value) {
        throw DeadHandleError("This " + std::string(kind) +
                              (handle == 0 ? " handle is empty." : " has been destroyed."));
    }
    if (found.kind != kind)
        throw InvalidValueError("Expected a " + std::string(kind) + ", but got a " + std::string(found.kind) +
                                ".");
    return std::move(found.value);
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
        throw InvalidValueError("Expected a " + std::string(class_name) + ", but got a " +
                                reflection::type_name(found->type()) + ".");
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
        Registry& all = registry();
        std::unique_lock lock(all.mutex);
        const auto removed = all.resources.extract(handle);
        // Destroying a world takes a while.
        lock.unlock();
        if (removed.empty()) throw DeadHandleError("This handle is empty or has been released.");
    });
}

int64_t sabot_handle_count() {
    const std::lock_guard lock(registry().mutex);
    return static_cast<int64_t>(registry().resources.size());
}

int32_t sabot_alive(sabot_handle handle, sabot_id id) {
    const Resource found = look_up(handle);
    if (id == 0) return found.value != nullptr;
    return found.kind == kind_name<HostedWorld> &&
           find_component(*static_cast<HostedWorld*>(found.value.get()), id);
}

int32_t sabot_same(sabot_handle a, sabot_handle b) {
    const Resource first = look_up(a);
    const Resource second = look_up(b);
    return (first.value && a == b) || are_copies<Mesh>(first, second) ||
           are_copies<PhysicsMaterial>(first, second) || are_copies<HeightField>(first, second);
}
