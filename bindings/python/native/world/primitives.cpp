#include "module.h"

namespace sabot::python {
namespace {

py::object create_primitive(py::handle self, const Call& call) {
    const auto type = call.get<PrimitiveType>(0);
    const auto name = call.get<std::optional<std::string>>(1);
    const ObjectOptions options{call.get<Vector3>(2), call.get<Quaternion>(3),
                                call.get<Vector3>(4), call.get<std::optional<Transform>>(5),
                                call.get<int>(6),     call.get<bool>(7)};
    const GameObject object = unwrap<World>(self).create_primitive(type, options);
    if (name) object.set_name(*name);
    return wrap(object, owner_of<World>(self));
}

}  // namespace

void bind_primitives(py::module_& module) {
    define(
        module.attr("World"), "create_primitive",
        {{{"primitive_type", {}, argument_annotation<PrimitiveType>()},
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
