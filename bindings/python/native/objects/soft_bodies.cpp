#include <pybind11/numpy.h>

#include <cstring>

#include "module.h"
#include "sabot/articulation_body.h"
#include "sabot/soft_body.h"

namespace sabot::python {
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
    const py::handle type = module.attr("SoftBody");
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
}

}  // namespace sabot::python
