// A Python class for each class of components/catalog.

#include "geometry/meshes.h"
#include "module.h"
#include "objects/members.h"

namespace sabot::python {
namespace {

/// Gives pybind11 a C++ type for each class of component. They all hold the same data.
template <class Class>
struct HeldAs;
template <class Class>
using HeldClass = std::conditional_t<std::is_same_v<Class, Component>, Held<Component>, HeldAs<Class>>;
template <class Class>
struct HeldAs : HeldClass<reflection::BaseOf<Class>> {};

template <class Class>
void declare_class(py::handle type) {
    refuse(type, "__init__", "is not made directly; use GameObject.add_component");
    add_component_class({type, Class::includes, reflection::class_info<Class>.type, [](Held<Component> held) {
                             HeldClass<Class> typed;
                             static_cast<Held<Component>&>(typed) = std::move(held);
                             return py::cast(std::move(typed));
                         }});
    define_members<Class>(type);
}

void bind_component(py::module_& module) {
    constexpr reflection::ClassInfo info = reflection::class_info<Component>;
    const py::handle type = make_class<Held<Component>>(module, info.name, info.description);
    define_handle<Component>(type);
    declare_class<Component>(type);
    define_repr(type, [](py::handle self) {
        const Component component = unwrap<Component>(self);
        const std::string place = " on " + in_quotes(component.game_object().path());
        return place + describe_changes(self, rows_of(reflection::component_properties(component.type())));
    });
}

template <class Class>
void bind_derived_class(py::module_& module) {
    using Base = HeldClass<reflection::BaseOf<Class>>;
    constexpr reflection::ClassInfo info = reflection::class_info<Class>;
    py::handle type;
    if constexpr (info.type.has_value()) {
        type = make_class<HeldAs<Class>, Base>(module, info.name, info.description, py::is_final());
    } else {
        type = make_class<HeldAs<Class>, Base>(module, info.name, info.description);
    }
    define_table(type, reflection::own_properties<Class>());
    declare_class<Class>(type);
}

void make_parent_settable(py::handle type) {
    using Parent = std::optional<Transform>;
    define_property(type, "parent", "None for a root. Setting it keeps the pose in the world.",
                    result_annotation<Parent>(), Binder<Transform>::getter(&Transform::parent),
                    argument_annotation<Parent>(), [](py::handle self, py::handle value) {
                        const auto parent = convert<Parent>(value, "Transform.parent");
                        unwrap<Transform>(self).set_parent(parent);
                    });
}

void define_wireframe(py::handle type) {
    define(type, "wireframe", {{{"world_space", py::bool_(true), "bool"}}, "NDArray[np.float32]"},
           "The ends of the lines with which an editor would show that shape, as an (n, 2, 3) array.",
           [](py::handle self, const Call& call) {
               const bool in_world = call.get<bool>(0);
               return lines_to_python(unwrap<Collider>(self).wireframe(in_world));
           });
}

}  // namespace

void bind_components(py::module_& module) {
    bind_structs(module);
    bind_component(module);
    reflection::for_each_component_class(
        [&]<class Class>(std::type_identity<Class>) { bind_derived_class<Class>(module); });
    make_parent_settable(module.attr("Transform"));
    define_wireframe(module.attr("Collider"));
}

}  // namespace sabot::python
