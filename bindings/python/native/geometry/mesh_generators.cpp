#include "geometry/meshes.h"
#include "sabot/mesh_primitives.h"

namespace sabot::python {
namespace {

template <class Shape, class Value>
struct ShapeField {
    const char* name;
    Value Shape::* member;
};

template <class Shape, class Value>
ShapeField<Shape, Value> field(const char* name, Value Shape::* member) {
    return {name, member};
}

py::object as_default(int value) { return py::int_(value); }
py::object as_default(float value) { return to_python(value); }
py::object as_default(Vector3 value) { return py::make_tuple(value.x, value.y, value.z); }

/// Each field becomes a parameter, with the default that it has in C++.
template <class Shape, class... Values>
void define_generator(py::module_& module, const char* name, Mesh (*make)(const Shape&), const char* doc,
                      ShapeField<Shape, Values>... fields) {
    const Shape defaults;
    define(module, name,
           {{{fields.name, as_default(defaults.*fields.member), argument_name<Values>}...}, "Mesh"}, doc,
           [=](py::handle, const Call& call) {
               Shape shape;
               std::size_t next = 0;
               ((shape.*fields.member = call.get<Values>(next++)), ...);
               return py::cast(computed([&] { return make(shape); }));
           });
}

}  // namespace

void bind_generators(py::module_& module) {
    using namespace meshgen;
    define_generator(module, "box", box, "A box, with `segments` along each edge.", field("size", &Box::size),
                     field("segments", &Box::segments));
    define_generator(module, "sphere", sphere,
                     "A sphere with `segments` around Y and `rings` from pole to pole.",
                     field("radius", &Sphere::radius), field("segments", &Sphere::segments),
                     field("rings", &Sphere::rings));
    define_generator(module, "icosphere", icosphere,
                     "A sphere of 20 even triangles, times four for each subdivision.",
                     field("radius", &Icosphere::radius), field("subdivisions", &Icosphere::subdivisions));
    define_generator(module, "capsule", capsule,
                     "A capsule along Y. The height includes the caps, which have `rings` each.",
                     field("radius", &Capsule::radius), field("height", &Capsule::height),
                     field("segments", &Capsule::segments), field("rings", &Capsule::rings));
    define_generator(module, "cylinder", cylinder, "A cylinder along Y.", field("radius", &Cylinder::radius),
                     field("height", &Cylinder::height), field("segments", &Cylinder::segments));
    define_generator(module, "cone", cone, "A cone with its tip up.", field("radius", &Cone::radius),
                     field("height", &Cone::height), field("segments", &Cone::segments));
    define_generator(module, "pyramid", pyramid, "A pyramid with a rectangular base and its tip up.",
                     field("size", &Pyramid::size));
    define_generator(module, "tube", tube, "A hollow cylinder along Y.", field("radius", &Tube::radius),
                     field("inner_radius", &Tube::inner_radius), field("height", &Tube::height),
                     field("segments", &Tube::segments));
    define_generator(module, "torus", torus,
                     "A ring with `segments` around Y and `rings` around its cross-section.",
                     field("major_radius", &Torus::major_radius), field("minor_radius", &Torus::minor_radius),
                     field("segments", &Torus::segments), field("rings", &Torus::rings));
    define_generator(module, "plane", plane, "A grid that faces +Y, with its width along X.",
                     field("width", &Plane::width), field("length", &Plane::length),
                     field("width_segments", &Plane::width_segments),
                     field("length_segments", &Plane::length_segments));
    define_generator(module, "quad", quad, "A rectangle that faces -Z.", field("width", &Quad::width),
                     field("height", &Quad::height));
    define(module, "height_field", {{{"field", {}, "HeightField"}, {"size", {}, "VectorLike"}}, "Mesh"}, "",
           [](py::handle, const Call& call) {
               const auto heights = call.get<HeightField>(0);
               const auto size = call.get<Vector3>(1);
               return py::cast(computed([&] { return height_field(heights, size); }));
           });
}

}  // namespace sabot::python
