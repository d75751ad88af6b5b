// Meshes and materials, which belong to no world.

#include <pybind11/numpy.h>

#include <cstring>

#include "module.h"

namespace sabot::python {
namespace {

/// Copies what a function of sabot._arrays has checked and packed.
template <class Row, class... Arguments>
std::vector<Row> read_rows(const char* checker, Arguments... arguments) {
    const py::array array = py::module_::import("sabot._arrays").attr(checker)(arguments...);
    std::vector<Row> rows(static_cast<std::size_t>(array.nbytes()) / sizeof(Row));
    if (!rows.empty()) std::memcpy(static_cast<void*>(rows.data()), array.data(), rows.size() * sizeof(Row));
    return rows;
}

/// A read-only view that keeps `mesh` alive.
template <class Number, class Row>
py::object view_rows(std::span<const Row> rows, py::handle mesh) {
    const py::array array(py::dtype::of<Number>(), {rows.size(), sizeof(Row) / sizeof(Number)}, rows.data(),
                          mesh);
    array.attr("flags").attr("writeable") = false;
    return array;
}

template <class Row>
std::vector<Row> read_per_vertex(const Call& call, std::size_t index) {
    return read_rows<Row>("per_vertex", call.arguments[index], call.parameters[index].name,
                          sizeof(Row) / sizeof(float));
}

Mesh make_mesh(const Call& call) {
    return {read_per_vertex<Vector3>(call, 0),
            read_rows<Triangle>("triangles", call.arguments[1]),
            {read_per_vertex<Vector3>(call, 2), read_per_vertex<Tangent>(call, 3),
             read_per_vertex<Vector2>(call, 4), read_per_vertex<Color>(call, 5)}};
}

template <class Row>
void define_attribute(py::handle type, const char* name, std::vector<Row> VertexAttributes::* member,
                      const std::string& doc) {
    define_property(type, name, doc + " It is read-only, and has no rows if the mesh has none.",
                    "NDArray[np.float32]", [member](py::handle self) {
                        return view_rows<float, Row>(unwrap<Mesh>(self).attributes().*member, self);
                    });
}

void bind_mesh(py::module_& module) {
    auto type = make_class<Mesh>(
        module, "Mesh", "An immutable triangle mesh, which any number of worlds can share.", py::is_final());
    static constexpr const char* arrays[] = {"vertices", "triangles", "normals", "tangents", "uvs", "colors"};
    Signature signature{{}, "None"};
    for (const char* name : arrays) signature.parameters.emplace_back(name, py::tuple(), "ArrayLike");
    define_constructor(type, signature,
                       "Copies arrays of shape (n, 3) and (m, 3), and any others that drawing needs. "
                       "Triangles are clockwise seen from the front.",
                       make_mesh);
    define_property(type, "vertices", "Positions in metres, as a read-only (n, 3) array.",
                    "NDArray[np.float32]",
                    [](py::handle self) { return view_rows<float>(unwrap<Mesh>(self).vertices(), self); });
    define_property(
        type, "triangles", "Vertex indices, as a read-only (m, 3) array.", "NDArray[np.uint32]",
        [](py::handle self) { return view_rows<std::uint32_t>(unwrap<Mesh>(self).triangles(), self); });
    define_attribute(type, "normals", &VertexAttributes::normals, "An (n, 3) array.");
    define_attribute(type, "tangents", &VertexAttributes::tangents, "An (n, 4) array, as in Unity.");
    define_attribute(type, "uvs", &VertexAttributes::uvs, "An (n, 2) array.");
    define_attribute(type, "colors", &VertexAttributes::colors, "An (n, 4) array of RGBA from 0 to 1.");
    Binder<Mesh>(type)
        .read_only("bounds", &Mesh::bounds, "The box around the vertices.")
        .read_only("empty", &Mesh::empty, "Whether there are no vertices.");
    define(type, "__reduce__", {{}, "tuple[Any, ...]"}, "Meshes can be pickled.",
           [](py::handle self, const Call&) {
               py::list values;
               for (const char* name : arrays) values.append(self.attr(name));
               return py::make_tuple(py::type::handle_of(self), py::tuple(values));
           });
    define_identity(
        type, [](py::handle a, py::handle b) { return unwrap<Mesh>(a) == unwrap<Mesh>(b); },
        [](py::handle self) { return std::hash<const void*>()(unwrap<Mesh>(self).vertices().data()); });
    define_repr(type, [](py::handle self) {
        const Mesh& mesh = unwrap<Mesh>(self);
        return " vertices=" + std::to_string(mesh.vertices().size()) +
               " triangles=" + std::to_string(mesh.triangles().size());
    });
}

void bind_material(py::module_& module) {
    auto type = make_class<PhysicsMaterial>(
        module, "PhysicsMaterial",
        "Friction and bounce. An edit reaches every collider that uses the material.", py::is_final());
    const Rows rows = rows_of(reflection::material_properties());
    define_constructor(type, {{}, "None", declare_keywords(rows)}, "Every property is also a keyword.",
                       [rows](const Call& call) {
                           return reflection::make_material(read_keywords(call, "PhysicsMaterial", rows));
                       });
    define_table(type, reflection::material_properties());
    Binder<PhysicsMaterial>(type).method("clone", &PhysicsMaterial::clone, {},
                                         "A separate material with the same values.");
    define_identity(
        type,
        [](py::handle a, py::handle b) { return unwrap<PhysicsMaterial>(a) == unwrap<PhysicsMaterial>(b); },
        [](py::handle self) { return unwrap<PhysicsMaterial>(self).hash(); });
    define_repr(type, [rows](py::handle self) { return describe_changes(self, rows); });
}

}  // namespace

void bind_assets(py::module_& module) {
    bind_mesh(module);
    bind_material(module);
}

}  // namespace sabot::python
