#include "module.h"
#include "objects/component_classes.h"
#include "sabot/mesh_filter.h"

namespace sabot::python {
namespace {

constexpr reflection::Enumerator primitive_types[] = {{"Sphere", 0}, {"Capsule", 1}, {"Cylinder", 2},
                                                      {"Cube", 3},   {"Plane", 4},   {"Quad", 5}};
constexpr reflection::EnumInfo primitive_type_enum{"PrimitiveType", primitive_types, false};

py::object create_primitive(py::handle self, const Call& call) {
    const int type = enum_from_python(primitive_type_enum, call.arguments[0], call.parameters[0].label);
    const auto name = call.get<std::optional<std::string>>(1);
    const ObjectOptions options{call.get<Vector3>(2), call.get<Quaternion>(3),
                                call.get<Vector3>(4), call.get<std::optional<Transform>>(5),
                                call.get<int>(6),     call.get<bool>(7)};
    const GameObject object = unwrap<World>(self).create_primitive(static_cast<PrimitiveType>(type), options);
    if (name) object.set_name(*name);
    return wrap(object, owner_of<World>(self));
}

}  // namespace

void bind_primitives(py::module_& module) {
    bind_enum(module, primitive_type_enum, "The shapes of World.create_primitive.");
    add_class<MeshFilter, Held<Component>>(
        module, ComponentType::MeshFilter,
        "Holds the mesh with which to draw an object. Physics ignores it.");
    define(
        module.attr("World"), "create_primitive",
        {{{"primitive_type", {}, "PrimitiveType"},
          {"name", py::none(), "str | None"},
          {"position", py::make_tuple(0, 0, 0), "VectorLike"},
          {"rotation", py::make_tuple(0, 0, 0, 1), "VectorLike"},
          {"scale", py::make_tuple(1, 1, 1), "VectorLike"},
          {"parent", py::none(), "Transform | GameObject | None"},
          {"layer", py::int_(0), "int"},
          {"active", py::bool_(true), "bool"}},
         "GameObject"},
        "Makes an object with a MeshFilter and Unity's collider for it, which for a cylinder is a capsule.",
        create_primitive);
}

}  // namespace sabot::python
