#include "sabot/mesh_files.h"

#include <pybind11/numpy.h>

#include "core/files.h"
#include "geometry/meshes.h"
#include "meshgen/animation.h"
#include "sabot/model_loading.h"

namespace sabot::python {
namespace {

using meshgen::Model;
using meshgen::ObjOptions;

/// From the three arguments that start at `first`.
ObjOptions obj_options(const Call& call, std::size_t first) {
    const std::vector<const char*> names{"y-up", "z-up", "unity"};
    const auto axes = call.get<std::string>(first);
    const auto match = std::find(names.begin(), names.end(), axes);
    if (match == names.end()) {
        throw InvalidValueError(call.parameters[first].label + " must be 'y-up', 'z-up' or 'unity', not " +
                                in_quotes(axes));
    }
    return {static_cast<meshgen::Axes>(match - names.begin()), call.get<float>(first + 1),
            call.get<bool>(first + 2)};
}

py::object model_to_python(const Model& model) {
    py::list groups;
    py::list materials;
    py::list warnings;
    for (const auto& [name, mesh, runs] : model.groups) {
        py::list pairs;
        for (const auto [first_triangle, material] : runs)
            pairs.append(py::make_tuple(first_triangle, material));
        groups.append(py::make_tuple(to_python(name), py::cast(Mesh(mesh)), pairs));
    }
    for (const auto& [name, c, texture] : model.materials) {
        const py::tuple color =
            py::make_tuple(to_python(c.r), to_python(c.g), to_python(c.b), to_python(c.a));
        materials.append(py::make_tuple(to_python(name), color, to_python(texture)));
    }
    for (const auto& [reason, file, line] : model.warnings) {
        warnings.append(py::make_tuple(to_python(reason), to_python(file), line));
    }
    return py::make_tuple(groups, materials, warnings);
}

template <auto Load>
py::object read_model(py::handle, const Call& call) {
    const auto file = call.get<std::filesystem::path>(0);
    const ObjOptions options = obj_options(call, 1);
    return model_to_python(computed([&] { return Load(file, options); }));
}

/// From a Mesh or a sabot.meshgen.Model.
Model model_from_python(py::handle value, const std::filesystem::path& path, const std::string& label) {
    if (const Mesh* mesh = held_by<Mesh>(value)) return {{{core::to_utf8(path.stem()), *mesh}}};
    if (!py::isinstance(value, py::module_::import("sabot.meshgen").attr("Model"))) {
        throw_wrong_type(label, "a sabot.Mesh or a sabot.meshgen.Model", value);
    }
    Model model;
    for (const py::handle item : value.attr("groups")) {
        meshgen::Group& group = model.groups.emplace_back();
        group.name = convert<std::string>(item.attr("name"), "Group.name");
        group.mesh = convert<Mesh>(item.attr("mesh"), "Group.mesh");
        for (const py::handle run : item.attr("runs")) {
            const auto number = [&](int i) { return convert<int>(run[py::int_(i)], "Group.runs"); };
            group.runs.push_back({static_cast<std::uint32_t>(number(0)), number(1)});
        }
    }
    for (const py::handle item : value.attr("materials")) {
        const py::object color = item.attr("color");
        if (py::len_hint(color) != 4) throw_wrong_type("Material.color", "4 numbers (r, g, b, a)", color);
        const auto channel = [&](int i) { return convert<float>(color[py::int_(i)], "Material.color"); };
        model.materials.push_back({convert<std::string>(item.attr("name"), "Material.name"),
                                   {channel(0), channel(1), channel(2), channel(3)},
                                   convert<std::string>(item.attr("texture"), "Material.texture")});
    }
    return model;
}

/// From an array whose rows are laid out as `Row`, which is made of floats.
template <class Row>
std::vector<Row> copy_of_rows(py::handle value) {
    const auto array = value.cast<py::array_t<float, py::array::c_style | py::array::forcecast>>();
    const auto* first = reinterpret_cast<const Row*>(array.data());
    return std::vector<Row>(first, first + static_cast<std::size_t>(array.nbytes()) / sizeof(Row));
}

/// From tuples of the fields, in their order.
std::vector<meshgen::AnimatedNode> animated_nodes_from_python(py::handle value, const std::string& label) {
    std::vector<meshgen::AnimatedNode> nodes;
    for (const py::handle item : value) {
        const auto field = [&](int i) -> py::object { return item[py::int_(i)]; };
        const auto index = [&](int i) { return static_cast<std::size_t>(convert<int>(field(i), label)); };
        nodes.push_back({convert<std::string>(field(0), label), index(1), convert<Vector3>(field(2), label),
                         convert<Vector3>(field(3), label), index(4),
                         copy_of_rows<meshgen::Keyframe>(field(5))});
    }
    return nodes;
}

}  // namespace

void bind_mesh_files(py::module_& module) {
    const Parameter model{"model", {}, "Any"};
    const Parameter path{"path", {}, "Any"};
    const Parameter axes{"axes", {}, "str"};
    const Parameter scale{"scale", {}, "float"};
    const Parameter geometry_only{"geometry_only", {}, "bool"};
    const Signature loading{{path, axes, scale, geometry_only}, "tuple[list[Any], list[Any], list[Any]]"};
    define(module, "load_obj", loading, "", read_model<meshgen::load_obj_model>);
    define(module, "load_model", loading, "", read_model<meshgen::load_model>);
    define(
        module, "from_polygons",
        {{{"vertices", {}, "Any"}, {"indices", {}, "Any"}, {"sizes", {}, "Any"}, axes, scale, geometry_only},
         "Mesh"},
        "", [](py::handle, const Call& call) {
            using Numbers = py::array_t<std::uint32_t, py::array::c_style>;
            const auto indices = call.arguments[1].cast<Numbers>();
            const auto sizes = call.arguments[2].cast<Numbers>();
            return py::cast(meshgen::from_polygons(
                copy_of_rows<Vector3>(call.arguments[0]), {indices.data(), indices.data() + indices.size()},
                {sizes.data(), sizes.data() + sizes.size()}, obj_options(call, 3)));
        });
    define(module, "save_obj", {{model, path, axes, scale, geometry_only}, "None"}, "",
           [](py::handle, const Call& call) {
               const auto file = call.get<std::filesystem::path>(1);
               const Model given = model_from_python(call.arguments[0], file, call.parameters[0].label);
               const ObjOptions options = obj_options(call, 2);
               without_gil([&] { meshgen::save_obj(given, file, options); });
               return py::none();
           });
    define(module, "save_glb", {{model, path}, "None"}, "", [](py::handle, const Call& call) {
        const auto file = call.get<std::filesystem::path>(1);
        const Model given = model_from_python(call.arguments[0], file, call.parameters[0].label);
        without_gil([&] { meshgen::save_glb(given, file); });
        return py::none();
    });
    define(module, "save_animated_glb", {{model, {"times", {}, "Any"}, {"nodes", {}, "Any"}, path}, "None"},
           "", [](py::handle, const Call& call) {
               const auto file = call.get<std::filesystem::path>(3);
               const Model given = model_from_python(call.arguments[0], file, call.parameters[0].label);
               const auto times = copy_of_rows<float>(call.arguments[1]);
               const auto nodes = animated_nodes_from_python(call.arguments[2], call.parameters[2].label);
               without_gil([&] { meshgen::save_animated_glb(given, times, nodes, file); });
               return py::none();
           });
}

}  // namespace sabot::python
