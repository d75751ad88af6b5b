#include "sabot/mesh_tools.h"

#include <pybind11/numpy.h>

#include "geometry/meshes.h"
#include "sabot/mesh_fitting.h"

namespace sabot::python {
namespace {

using namespace sabot::meshgen;

py::object tool_result(const Mesh& mesh) { return py::cast(mesh); }
py::object tool_result(double number) { return py::float_(number); }
py::object tool_result(const std::vector<Line>& lines) { return lines_to_python(lines); }

template <class... Values>
py::object tuple_of(const Values&... values) {
    return py::make_tuple(convert_result(values, nullptr)...);
}

py::object tool_result(const Inertia& i) {
    return tuple_of(i.center_of_mass, std::vector(i.matrix.begin(), i.matrix.end()), i.tensor,
                    i.tensor_rotation);
}
py::object tool_result(const FittedBox& fit) { return tuple_of(fit.center, fit.rotation, fit.size); }
py::object tool_result(const FittedSphere& fit) { return tuple_of(fit.center, fit.radius); }
py::object tool_result(const FittedCapsule& fit) {
    return tuple_of(fit.center, fit.rotation, fit.radius, fit.height);
}
py::object tool_result(const Watertightness& w) {
    return tuple_of(w.watertight, w.inside_out, w.open_edges, w.non_manifold_edges, w.flipped_edges,
                    w.degenerate_triangles, w.shells);
}

/// A function of a mesh and further `parameters`.
template <class Result, class... Options>
void define_tool(py::module_& module, const char* name, Result (*tool)(const Mesh&, Options...),
                 std::vector<Parameter> parameters, const char* result, const char* doc = "") {
    [[maybe_unused]] std::size_t typed = 0;
    ((parameters.at(typed++).annotation = argument_name<Options>), ...);
    parameters.insert(parameters.begin(), {"mesh", {}, "Mesh"});
    define(module, name, {std::move(parameters), result}, doc, [tool](py::handle, const Call& call) {
        [[maybe_unused]] std::size_t next = 1;
        std::tuple<Mesh, Options...> arguments{call.get<Mesh>(0), Options{}...};
        std::apply([&](const Mesh&, Options&... options) { ((options = call.get<Options>(next++)), ...); },
                   arguments);
        return tool_result(computed([&] { return std::apply(tool, arguments); }));
    });
}

std::vector<Mesh> meshes_at(const Call& call, std::size_t index, const char* each) {
    const py::handle list = call.arguments[index];
    if (!py::isinstance<py::iterable>(list) || held_by<Mesh>(list))
        throw_wrong_type(call.parameters[index].label, "a list of meshes", list);
    std::vector<Mesh> meshes;
    for (const py::handle item : list) meshes.push_back(convert<Mesh>(item, each));
    return meshes;
}

py::object combine_meshes(py::handle, const Call& call) {
    const std::vector<Mesh> meshes = meshes_at(call, 0, "combine: each mesh");
    return py::cast(computed([&] { return combine(meshes); }));
}

py::object measure_deviation(py::handle, const Call& call) {
    const auto mesh = call.get<Mesh>(0);
    const std::vector<Mesh> parts = meshes_at(call, 1, "deviation: each part");
    const Deviation found = computed([&] { return deviation(mesh, parts); });
    return tuple_of(found.protrusion, found.shortfall);
}

py::object decompose_mesh(py::handle, const Call& call) {
    const auto mesh = call.get<Mesh>(0);
    const py::handle progress = call.arguments[5];
    if (!progress.is_none() && !PyCallable_Check(progress.ptr()))
        throw_wrong_type(call.parameters[5].label, "a function", progress);
    const DecompositionOptions options{call.get<int>(1), call.get<int>(2), call.get<int>(3),
                                       call.get<float>(4), [progress](float done) {
                                           const py::gil_scoped_acquire held;
                                           if (PyErr_CheckSignals() != 0) throw py::error_already_set();
                                           if (!progress.is_none()) progress(to_python(done));
                                       }};
    return convert_result(computed([&] { return decompose(mesh, options); }), nullptr);
}

}  // namespace

py::object lines_to_python(std::span<const Line> lines) {
    return py::array(py::dtype::of<float>(), {lines.size(), std::size_t{2}, std::size_t{3}}, lines.data());
}

void bind_meshgen(py::module_& module) {
    bind_generators(module);
    bind_mesh_files(module);
    define_tool(module, "weld", weld, {{"tolerance", py::float_(0.0)}}, "Mesh",
                "Merges the vertices that lie within `tolerance`. Of the attributes, only colours stay.");
    define_tool(
        module, "recompute_normals", recompute_normals, {{"smoothing_angle", py::float_(60.0)}}, "Mesh",
        "Smooths over edges that bend by up to that many degrees. A mesh with UVs gets tangents too.");
    define_tool(module, "double_sided", double_sided, {}, "Mesh", "Adds a back to every triangle.");
    define_tool(module, "transformed", transformed,
                {{"position", py::make_tuple(0, 0, 0)},
                 {"rotation", py::make_tuple(0, 0, 0, 1)},
                 {"scale", py::make_tuple(1, 1, 1)}},
                "Mesh", "Scales, then rotates, then moves. A mirroring scale keeps the faces outward.");
    define(module, "combine", {{{"meshes", {}, "list[Mesh] | tuple[Mesh, ...]"}}, "Mesh"},
           "One mesh of several.", combine_meshes);
    define_tool(module, "area", area, {}, "float", "The area of all triangles.");
    define_tool(module, "volume", volume, {}, "float",
                "Meaningful only for a watertight mesh, and negative for one that is inside out.");
    define_tool(module, "edges", edges, {{"min_angle", py::float_(0.0)}}, "NDArray[np.float32]",
                "The ends of each edge that bends by at least that many degrees, as an (n, 2, 3) array.");
    define_tool(module, "convex_hull", convex_hull, {{"max_vertices", py::int_(collider_hull_vertices)}},
                "Mesh",
                "Beyond `max_vertices` (0 for no limit), the vertices that stand out least are dropped.");

    define_tool(module, "inertia", inertia, {"mass"}, "tuple[Vector3, list[Vector3], Vector3, Quaternion]");
    define_tool(module, "watertightness", watertightness, {}, "tuple[bool, bool, int, int, int, int, int]");
    define_tool(module, "fit_box", fit_box, {}, "tuple[Vector3, Quaternion, Vector3]");
    define_tool(module, "fit_sphere", fit_sphere, {}, "tuple[Vector3, float]");
    define_tool(module, "fit_capsule", fit_capsule, {}, "tuple[Vector3, Quaternion, float, float]");
    define(module, "deviation",
           {{{"mesh", {}, "Mesh"}, {"parts", {}, "list[Mesh] | tuple[Mesh, ...]"}}, "tuple[float, float]"},
           "", measure_deviation);

    const DecompositionOptions defaults;
    define(module, "decompose",
           {{{"mesh", {}, "Mesh"},
             {"max_parts", py::int_(defaults.max_parts), "int"},
             {"max_vertices", py::int_(defaults.max_vertices), "int"},
             {"resolution", py::int_(defaults.resolution), "int"},
             {"tolerance", to_python(defaults.tolerance), "float"},
             {"progress", py::none(), "Callable[[float], object] | None"}},
            "list[Mesh]"},
           "Convex parts that together cover the mesh. `progress` is called with a share that rises to 1.",
           decompose_mesh);
}

}  // namespace sabot::python
