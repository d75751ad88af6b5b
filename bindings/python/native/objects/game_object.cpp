#include "module.h"
#include "objects/members.h"

namespace sabot::python {
namespace {

py::object add_component(py::handle self, const Call& call) {
    const std::optional<ComponentType> type = call.get<ComponentClass>(0).type;
    if (!type) throw_wrong_type(call.parameters[0].label, "a specific class of component", call.arguments[0]);
    const std::vector<reflection::NamedValue> values =
        read_keywords(call, reflection::type_name(*type), rows_of(reflection::component_properties(*type)));
    return wrap(reflection::add_component(unwrap<GameObject>(self), *type, values),
                owner_of<GameObject>(self));
}

std::vector<MatchingComponent> get_components(const GameObject& object, const ComponentClass& type) {
    return matching(type, object.get_components<Component>());
}

std::optional<MatchingComponent> get_component(const GameObject& object, const ComponentClass& type) {
    const std::vector<MatchingComponent> found = get_components(object, type);
    if (found.empty()) return std::nullopt;
    return found.front();
}

std::vector<MatchingComponent> get_components_in_children(const GameObject& object,
                                                          const ComponentClass& type, bool include_inactive) {
    return matching(type, object.get_components_in_children<Component>(include_inactive));
}

}  // namespace

void bind_game_object(py::module_& module) {
    constexpr reflection::ClassInfo info = reflection::class_info<GameObject>;
    const py::handle type = make_class<Held<GameObject>>(module, info.name, info.description, py::is_final());
    refuse(type, "__init__", "is not made directly; use World.create_object");
    define_handle<GameObject>(type);
    define_table(type, reflection::game_object_properties());
    define_members<GameObject>(type);
    define(type, "add_component",
           {{{"component_type", {}, argument_annotation<ComponentClass>()}},
            result_annotation<MatchingComponent>(),
            "**properties: Any"},
           "Adds a component. Each of its settable properties is also a keyword.", add_component);
    Binder<GameObject>(type)
        .method("set_active", &GameObject::set_active, {"active"}, "Unity's way to set `active`.")
        .method("get_component", get_component, {"component_type"},
                "The first component of a class, which may be a base class.")
        .method("get_components", get_components, {"component_type"}, "All the components of a class.")
        .method("get_components_in_children", get_components_in_children,
                {"component_type", {"include_inactive", py::bool_(false)}},
                "Those of this object and its descendants, depth first.");
    define_repr(type, [](py::handle self) {
        const GameObject& object = unwrap<GameObject>(self);
        const char* state = object.active_in_hierarchy() ? "" : " (inactive)";
        return " " + in_quotes(object.path()) + state;
    });
}

}  // namespace sabot::python
