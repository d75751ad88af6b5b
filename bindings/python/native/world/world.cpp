#include "module.h"
#include "objects/members.h"
#include "sabot/load.h"

namespace sabot::python {
namespace {

GameObject create_object(World& world, const std::string& name, Vector3 position, Quaternion rotation,
                         Vector3 scale, std::optional<Transform> parent, int layer, bool active) {
    return world.create_object(name, {position, rotation, scale, std::move(parent), layer, active});
}

std::vector<MatchingComponent> find_components(const World& world, const ComponentClass& type,
                                               bool include_inactive) {
    return matching(type, world.find_components<Component>(include_inactive));
}

void define_names(py::handle type, const char* name, std::vector<std::string> (*list)(), const char* doc) {
    const auto body = [list](py::handle, const Call&) { return convert_result(list(), nullptr); };
    define(type, name, {{}, "list[str]"}, doc, body, /*is_static=*/true);
}

void bind_objects(py::handle type) {
    const Parameter include_inactive{"include_inactive", py::bool_(false)};
    Binder<World>(type)
        .method("create_object", create_object,
                {{"name", py::str("GameObject")},
                 {"position", py::make_tuple(0, 0, 0)},
                 {"rotation", py::make_tuple(0, 0, 0, 1)},
                 {"scale", py::make_tuple(1, 1, 1)},
                 {"parent", py::none()},
                 {"layer", py::int_(0)},
                 {"active", py::bool_(true)}},
                "Makes an object. With a parent, the position, rotation and scale are local to it.")
        .method("find_components", find_components, {"component_type", include_inactive},
                "All the components of a class, which may be a base class, depth first.")
        .read_only("counts", &World::counts, "How much the world holds, inactive things included.");
}

/// A scene's project supplies the properties that Unity saves, so only the others can be chosen beforehand.
WorldOptions read_load_options(const Call& call) {
    const auto table = reflection::world_properties();
    const std::vector<reflection::NamedValue> values = read_keywords(call, "World", rows_of(table));
    for (const reflection::NamedValue& value : values) {
        if (*reflection::find_property(table, value.name)->unity_names == '\0') continue;
        throw InvalidTypeError(std::string(value.name) +
                               " comes from the scene's project; to change it, set it on the loaded world");
    }
    return reflection::make_world_options(values);
}

template <class Load>
py::object loaded_scene(const Call& call, const Load& load) {
    const WorldOptions options = read_load_options(call);
    std::optional<LoadedScene> scene;
    without_gil([&] { scene = load(options); });

    py::list warnings;
    for (const LoadWarning& warning : scene->warnings) {
        warnings.append(py::make_tuple(to_python(warning.message()), to_python(warning.object),
                                       to_python(warning.reason), to_python(warning.file), warning.line));
    }
    const SceneSummary& summary = scene->summary;
    const py::dict components;
    for (const auto& [name, count] : summary.components) components[to_python(name)] = count;
    return py::make_tuple(std::make_shared<SharedWorld>(std::move(scene->world)), warnings,
                          py::make_tuple(to_python(summary.unity_version), components,
                                         summary.prefab_instances, summary.unresolved_prefab_instances,
                                         summary.lost_colliders, summary.instances_that_may_hide_colliders));
}

/// From a path, or from a list or tuple of them.
py::object load_scenes(py::handle, const Call& call) {
    const py::handle given = call.arguments[0];
    const bool is_list = py::isinstance<py::list>(given) || py::isinstance<py::tuple>(given);
    std::vector<std::filesystem::path> paths;
    for (const py::handle path :
         is_list ? py::tuple(py::reinterpret_borrow<py::object>(given)) : py::tuple(py::make_tuple(given)))
        paths.push_back(convert<std::filesystem::path>(path, call.parameters[0].label));
    return loaded_scene(call, [&](const WorldOptions& options) { return load_together(paths, options); });
}

py::object load_one_level(py::handle, const Call& call) {
    const auto path = call.get<std::filesystem::path>(0);
    return loaded_scene(call, [&](const WorldOptions& options) { return load_level(path, options); });
}

py::object save_scene(py::handle self, const Call& call) {
    const auto path = call.get<std::filesystem::path>(0);
    storage<World>(self).run([&](World& world) {
        world.save(path);
        return false;
    });
    return py::none();
}

}  // namespace

void bind_world(py::module_& module) {
    auto type = make_class<SharedWorld, std::shared_ptr<SharedWorld>>(
        module, "World", "Owns objects and simulates them. It lives for as long as any handle to it does.",
        py::is_final());
    const Rows rows = rows_of(reflection::world_properties());
    define_constructor(type, {{}, "None", declare_keywords(rows)},
                       "Every settable property is also a keyword.", [rows](const Call& call) {
                           const WorldOptions options =
                               reflection::make_world_options(read_keywords(call, "World", rows));
                           return std::make_shared<SharedWorld>(World(options));
                       });
    define_table(type, reflection::world_properties());
    define_members<World>(type);
    define_names(type, "broadphase_names", World::broadphase_names, "The broad phases, the default first.");
    define_names(type, "backend_names", World::backend_names, "The back ends, the default first.");
    define(
        type, "solver_names", {{{"backend", py::str(""), "str"}}, "list[str]"},
        "The contact solvers of a back end, or else of all, the default first.",
        [](py::handle, const Call& call) {
            return convert_result(World::solver_names(call.get<std::string>(0)), nullptr);
        },
        /*is_static=*/true);
    define_names(type, "simd_target_names", World::simd_target_names,
                 "The instruction sets that this machine runs, the fastest first.");
    bind_objects(type);
    Binder<World>(type)
        .method("layer_mask", &World::layer_mask, {"names"},
                "The layers of these names, as from Unity's LayerMask.GetMask.")
        .read_only("last_step", &World::last_step, "What the last step did and how long each stage took.");
    define(type, "save", {{{"path", {}, "str | PathLike[str]"}}, "None"},
           "Writes a .json scene that `load` opens. If it fails, an old file is untouched.", save_scene);
    define_repr(type, [](py::handle self) {
        const World& world = unwrap<World>(self);
        const ObjectCounts counts = world.counts();
        return " objects=" + std::to_string(counts.objects) +
               " rigidbodies=" + std::to_string(counts.rigidbodies) +
               " step_count=" + std::to_string(world.step_count());
    });
    define(module, "load", {{{"path", {}, "object"}}, "Any", "**options: Any"}, "", load_scenes);
    define(module, "load_level", {{{"path", {}, "object"}}, "Any", "**options: Any"}, "", load_one_level);
}

}  // namespace sabot::python
