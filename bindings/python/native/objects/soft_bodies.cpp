#include <pybind11/numpy.h>

#include <cstring>

#include "module.h"
#include "objects/component_classes.h"
#include "sabot/articulation_body.h"
#include "sabot/soft_body.h"

namespace sabot::python {

template <>
inline constexpr const char* python_name<SoftPin> = "SoftPin";

// The Binder finds this conversion by the namespace of `Owner`.
py::object convert_result(const SoftPin& pin, const Owner& owner) {
    return py::module_::import("sabot._soft")
        .attr("SoftPin")(pin.vertex, convert_result(pin.body, owner), to_python(pin.position));
}

namespace {

std::vector<int> chosen_vertices(py::handle self, const Call& call) {
    const std::string& label = call.parameters[0].label;
    const int count = unwrap<SoftBody>(self).vertex_count();
    const py::object chosen =
        py::module_::import("sabot._soft").attr("chosen_vertices")(call.arguments[0], count, label);
    std::vector<int> vertices;
    for (const py::handle vertex : chosen) vertices.push_back(convert<int>(vertex, label));
    return vertices;
}

void define_vertex_array(py::handle type, const char* name, std::vector<SoftVertex> (SoftBody::*read)() const,
                         const char* doc) {
    define(type, name, {{}, "NDArray[np.float32]"}, doc, [read](py::handle self, const Call&) {
        const std::vector<SoftVertex> vertices = (unwrap<SoftBody>(self).*read)();
        py::array rows(py::dtype::of<float>(), {vertices.size(), sizeof(SoftVertex) / sizeof(float)});
        if (!vertices.empty())
            std::memcpy(rows.mutable_data(), vertices.data(), vertices.size() * sizeof(SoftVertex));
        return py::object(rows);
    });
}

void define_pin_edit(py::handle type, const char* name, void (SoftBody::*edit)(std::span<const int>) const,
                     const char* doc) {
    define(type, name, {{{"vertices", {}, "ArrayLike"}}, "None"}, doc,
           [edit](py::handle self, const Call& call) {
               const std::vector<int> vertices = chosen_vertices(self, call);
               (unwrap<SoftBody>(self).*edit)(vertices);
               return py::none();
           });
}

}  // namespace

void bind_soft_bodies(py::module_& module) {
    const py::handle type = add_class<SoftBody, Held<Component>>(
        module, ComponentType::SoftBody,
        "A rope, a cloth or a closed soft body, as its mesh is a line of vertices, open or closed.");
    define_vertex_array(
        type, "vertices", &SoftBody::vertices,
        "The deformed mesh in the world, as an (n, 6) array: each vertex's position, then its normal.");
    define_vertex_array(type, "local_vertices", &SoftBody::local_vertices,
                        "The same in the object's scaled frame.");
    define_pin_edit(type, "pin", &SoftBody::pin,
                    "Holds vertices where they are now, relative to the Transform. Takes indices or a mask.");
    define_pin_edit(type, "unpin", &SoftBody::unpin, "Frees vertices that are pinned or attached.");
    define(type, "attach",
           {{{"vertices", {}, "ArrayLike"}, {"body", {}, "Rigidbody | ArticulationBody"}}, "None"},
           "Ties vertices to a body where they are now. Each then pulls on the other.",
           [](py::handle self, const Call& call) {
               const std::vector<int> vertices = chosen_vertices(self, call);
               const auto* held = held_by<Held<Component>>(call.arguments[1]);
               const ComponentType kind = held != nullptr ? held->handle.type() : ComponentType::Transform;
               if (ArticulationBody::includes(kind)) {
                   const ArticulationBody link = unwrap<ArticulationBody>(call.arguments[1]);
                   unwrap<SoftBody>(self).attach(vertices, link);
               } else if (Rigidbody::includes(kind)) {
                   const Rigidbody body = unwrap<Rigidbody>(call.arguments[1]);
                   unwrap<SoftBody>(self).attach(vertices, body);
               } else {
                   throw_wrong_type(call.parameters[1].label, "a Rigidbody or an ArticulationBody",
                                    call.arguments[1]);
               }
               return py::none();
           });
    Binder<SoftBody>(type)
        .method("move_pin", &SoftBody::move_pin, {"vertex", "position"},
                "Holds a vertex at a point in the world, which it reaches in the next step.")
        .method("add_force", &SoftBody::add_force,
                {"force",
                 {"mode", enum_to_python(reflection::force_mode_enum, static_cast<int>(ForceMode::Force))}},
                "Spread over the body by mass.")
        .method(
            "reset", &SoftBody::reset, {},
            "Starts again from the shape at rest, wherever the Transform is by the next step. The pins stay.")
        .read_only("pins", &SoftBody::pins, "The vertices that are pinned or attached.")
        .read_only("vertex_count", &SoftBody::vertex_count, "That of the mesh.")
        .read_only("bounds", &SoftBody::bounds, "The box around the deformed vertices, in the world.")
        .read_only("world_center_of_mass", &SoftBody::world_center_of_mass,
                   "The centre of mass in world space.")
        .read_only("linear_velocity", &SoftBody::linear_velocity, "Of the centre of mass, in m/s.")
        .method("is_sleeping", &SoftBody::is_sleeping, {},
                "Whether it has come to rest and is not simulated.");
}

}  // namespace sabot::python
