#pragma once

#include "binder/properties.h"

// Makes the Python class of a kind of component.

namespace sabot::python {

inline void declare_class(const ComponentClass& component_class) {
    refuse(component_class.python_type, "__init__", "is not made directly; use GameObject.add_component");
    add_component_class(component_class);
}

template <class T, class Base>
py::handle add_base_class(py::module_& module, const char* name, const char* doc) {
    const py::handle type = make_class<HeldAs<T, Base>, Base>(module, name, doc);
    declare_class({type, T::includes, std::nullopt, nullptr});
    return type;
}

/// Makes the class with the properties of its table.
template <class T, class Base>
py::handle add_class(py::module_& module, ComponentType kind, const char* doc) {
    const py::handle type =
        make_class<HeldAs<T, Base>, Base>(module, reflection::type_name(kind), doc, py::is_final());
    declare_class({type, T::includes, kind, [](Held<Component> held) {
                       HeldAs<T, Base> typed;
                       static_cast<Held<Component>&>(typed) = std::move(held);
                       return py::cast(std::move(typed));
                   }});
    const auto table = reflection::component_properties(kind);
    const std::size_t inherited = Collider::includes(kind) ? reflection::collider_properties().size()
                                  : Joint::includes(kind)  ? reflection::joint_properties().size()
                                                           : 0;
    define_table(type, table.first(table.size() - inherited));
    return type;
}

inline Parameter force_mode_parameter() {
    return {"mode", enum_to_python(reflection::force_mode_enum, static_cast<int>(ForceMode::Force))};
}

/// What a Rigidbody and an ArticulationBody have in common.
template <class T>
void define_body_methods(Binder<T>& binder) {
    const Parameter mode = force_mode_parameter();
    binder.read_only("world_center_of_mass", &T::world_center_of_mass, "The centre of mass in the world.")
        .method("reset_center_of_mass", &T::reset_center_of_mass, {},
                "Lets the centre of mass follow the colliders again.")
        .method("reset_inertia_tensor", &T::reset_inertia_tensor, {},
                "Lets the inertia follow the colliders again.")
        .method("get_point_velocity", &T::get_point_velocity, {"point"},
                "The velocity of a point given in world space, in m/s.")
        .method("get_relative_point_velocity", &T::get_relative_point_velocity, {"point"},
                "The world velocity of a point given in the Transform's frame, in m/s.")
        .method("add_force", &T::add_force, {"force", mode},
                "Pushes the centre of mass during the next step; in newtons for the default mode.")
        .method("add_torque", &T::add_torque, {"torque", mode},
                "Turns the body during the next step; in newton metres for the default mode.")
        .method("add_relative_force", &T::add_relative_force, {"force", mode},
                "Like add_force, on the body's own axes.")
        .method("add_relative_torque", &T::add_relative_torque, {"torque", mode},
                "Like add_torque, on the body's own axes.")
        .method("add_force_at_position", &T::add_force_at_position, {"force", "position", mode},
                "Like add_force at a point in the world, which also turns the body.")
        .method("get_accumulated_force", &T::get_accumulated_force, {},
                "All the force that waits for the next step, in newtons.")
        .method("get_accumulated_torque", &T::get_accumulated_torque, {},
                "All the torque that waits for the next step, in newton metres.")
        .method("is_sleeping", &T::is_sleeping, {}, "Whether the body rests and costs nothing.")
        .method("sleep", &T::sleep, {}, "Puts the body to sleep and clears its velocities and forces.")
        .method("wake_up", &T::wake_up, {}, "Makes the body take part in the next step.");
}

}  // namespace sabot::python
