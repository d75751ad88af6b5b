// What the viewer and recordings follow a world with. editor-tools/viewer/_changes.py reads it.

#include <pybind11/numpy.h>

#include "binder/callback.h"
#include "events/records.h"
#include "module.h"
#include "state/world_access.h"
#include "watching/watcher.h"

namespace sabot::python {
namespace watching {
namespace {

constexpr const char* watcher_capsule = "sabot.watcher";

detail::WorldState& state_of_world(py::handle world) {
    return detail::WorldAccess::state(unwrap<World>(world));
}

template <class Row>
py::object float_rows(const std::vector<Row>& rows) {
    const std::vector<std::size_t> shape{rows.size(),
                                         sizeof(Row) / sizeof(float)};  // NOLINT(bugprone-sizeof-expression)
    return py::array_t<float>(shape, reinterpret_cast<const float*>(rows.data()));
}

template <class Subject>
py::list edits_to_python(const std::vector<Edit<Subject>>& edits, const Owner& owner) {
    py::list all;
    for (const Edit<Subject>& edit : edits) {
        const py::dict values;
        for (const auto& [property, value] : edit.settings)
            values[property->name] = value_to_python(*property, value, owner);
        all.append(py::make_tuple(convert_result(edit.subject, owner), values));
    }
    return all;
}

py::list objects_to_python(const std::vector<Description>& objects, const Owner& owner) {
    py::list all;
    for (const Description& each : objects) {
        const auto& [x, y, z] = each.stretch;
        all.append(py::make_tuple(wrap(each.object, owner), each.parent.id(), to_python(each.name),
                                  to_python(each.tag), each.layer, each.active,
                                  py::make_tuple(x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y, z.z)));
    }
    return all;
}

py::object make_watcher(py::handle, const Call&) {
    return py::capsule(new Watcher(), watcher_capsule,
                       [](void* held) { delete static_cast<Watcher*>(held); });
}

py::object look(py::handle, const Call& call) {
    void* watcher = PyCapsule_GetPointer(call.arguments[1].ptr(), watcher_capsule);
    if (watcher == nullptr) throw py::error_already_set();
    const Owner owner = owner_of<World>(call.arguments[0]);
    // Converting may run Python code, so the world is read first.
    const Changes changes = static_cast<Watcher*>(watcher)->look(state_of_world(call.arguments[0]));
    static_assert(sizeof(Motion) == 21 * sizeof(float));
    return py::make_tuple(
        convert_result(changes.lost_objects, owner) + convert_result(changes.lost_components, owner) +
            convert_result(changes.lost_materials, owner),
        objects_to_python(changes.objects, owner), edits_to_python(changes.components, owner),
        edits_to_python(changes.materials, owner),
        py::array_t<std::uint32_t>(static_cast<py::ssize_t>(changes.moved.size()), changes.moved.data()),
        float_rows(changes.motions));
}

py::object contact_points(py::handle, const Call& call) {
    static_assert(sizeof(adapter::EventPoint) == 8 * sizeof(float));
    return float_rows(state_of_world(call.arguments[0]).backend->contact_points());
}

py::object on_stepped(py::handle, const Call& call) {
    const py::handle self = call.arguments[1];
    const Owner owner = owner_of<World>(self);
    UpdateHelper::Hook hook = Callback::handler<float>(owner, call);
    detail::WorldState& state = state_of_world(self);
    return convert_result(detail::Listeners::add(state.events.listeners.stepped,
                                                 {.function = std::move(hook), .state = &state}),
                          owner);
}

}  // namespace
}  // namespace watching

void bind_watching(py::module_& module) {
    const Parameter world{"world", {}, "World"};
    define(module, "make_watcher", {{}, "object"}, "", watching::make_watcher);
    define(module, "look", {{world, {"watcher", {}, "object"}}, "tuple[Any, ...]"}, "", watching::look);
    define(module, "contact_points", {{world}, "NDArray[np.float32]"}, "", watching::contact_points);
    define(module, "on_stepped", {{{"hook", {}, "Callable[[], object]"}, world}, "Listener"}, "",
           watching::on_stepped);
}

}  // namespace sabot::python
