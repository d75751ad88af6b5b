#pragma once

#include "binder/properties.h"

namespace sabot::python {

void bind_math(py::module_& module);
void bind_assets(py::module_& module);
void bind_height_field(py::module_& module);
void bind_meshgen(py::module_& module);
void bind_components(py::module_& module);
void bind_game_object(py::module_& module);
void bind_articulations(py::module_& module);
void bind_soft_bodies(py::module_& module);
void bind_world(py::module_& module);
void bind_queries(py::module_& module);
/// These two add to the classes GameObject and World.
void bind_events(py::module_& module);
void bind_frame_loop(py::module_& module);
void bind_snapshots(py::module_& module);
void bind_broad_phase(py::module_& module);
void bind_inverse_kinematics(py::module_& module);
/// Adds to the class World.
void bind_primitives(py::module_& module);
void bind_arrays(py::module_& module);
void bind_robots(py::module_& module);
void bind_camera(py::module_& module);
void bind_watching(py::module_& module);

inline std::string in_quotes(const std::string& text) { return py::repr(to_python(text)); }

inline std::vector<MatchingComponent> matching(const ComponentClass& wanted,
                                               const std::vector<Component>& all) {
    std::vector<MatchingComponent> found;
    for (const Component& component : all) {
        if (wanted.includes(component.type())) found.push_back({component});
    }
    return found;
}

/// What GameObject and Component have in common.
template <class T>
void define_handle(py::handle type) {
    define_identity(
        type, [](py::handle a, py::handle b) { return storage<T>(a).handle == storage<T>(b).handle; },
        [](py::handle self) { return std::hash<std::uint64_t>()(storage<T>(self).handle.id()); });
    define_property(type, "world", "The world that this belongs to, or belonged to.", "World",
                    [](py::handle self) { return owner_of<T>(self).object(); });
    define_property(type, "id",
                    "Tells the objects and components of one world apart. A Transform has its object's.",
                    "int", [](py::handle self) { return py::int_(storage<T>(self).handle.id()); });
    Binder<T>(type)
        .read_only("alive", &T::alive, "False once this is destroyed; using it then raises DeadHandleError.")
        .method("__bool__", &T::alive, {}, "As in Unity, whatever is destroyed is false.");
}

}  // namespace sabot::python
