#include <pybind11/numpy.h>

#include "module.h"
#include "sabot/articulation_array.h"
#include "sabot/urdf.h"

// Loading robots, and the calls behind ArticulationArray. sabot/_robots.py shapes the arrays first.

namespace sabot::python {
namespace {

template <class Number>
using Packed = py::array_t<Number, py::array::c_style | py::array::forcecast>;

template <class Number>
std::span<const Number> span_of(const Packed<Number>& array) {
    return {array.data(), static_cast<std::size_t>(array.size())};
}

py::object from_robots(const char* name) { return py::module_::import("sabot._robots").attr(name); }

/// Both calls have these after their path and their place.
std::vector<Parameter> with_urdf_options(std::vector<Parameter> parameters) {
    parameters.insert(parameters.begin() + 2, {{"rotation", py::make_tuple(0, 0, 0, 1), "VectorLike"},
                                               {"scale", py::int_(1), "float"},
                                               {"immovable", py::none(), "bool | None"},
                                               {"self_collision", py::bool_(false), "bool"},
                                               {"inertia_from_colliders", py::bool_(false), "bool"},
                                               {"layer", py::int_(0), "int"},
                                               {"packages", py::none(), "dict[str, Any] | None"}});
    return parameters;
}

UrdfOptions read_urdf_options(const Call& call) {
    UrdfOptions options{.rotation = call.get<Quaternion>(2),
                        .scale = call.get<float>(3),
                        .immovable = call.get<std::optional<bool>>(4),
                        .self_collision = call.get<bool>(5),
                        .inertia_from_colliders = call.get<bool>(6),
                        .layer = call.get<int>(7)};
    const py::handle packages = call.arguments[8];
    if (packages.is_none()) return options;
    const std::string& label = call.parameters[8].label;
    if (!py::isinstance<py::dict>(packages)) throw_wrong_type(label, "a dict of names and folders", packages);
    for (const auto& [name, folder] : py::dict(packages.attr("copy")()))
        options.packages[convert<std::string>(name, label)] = convert<std::filesystem::path>(folder, label);
    return options;
}

/// A warning may be raised as an error, which then leaves the world as it was.
std::vector<ArticulationBody> add_robots(py::handle self, const Call& call,
                                         std::span<const Vector3> positions, bool keep_apart) {
    const auto path = call.get<std::filesystem::path>(0);
    UrdfOptions options = read_urdf_options(call);
    options.on_warning = [](const LoadWarning& warning) {
        with_gil([&] {
            py::module_::import("sabot._scene")
                .attr("issue_warning")(to_python(warning.message()), to_python(warning.object),
                                       to_python(warning.reason), to_python(warning.file), warning.line);
        });
    };
    std::vector<ArticulationBody> roots;
    storage<World>(self).run([&](World& world) {
        roots = load_urdf_copies(world, path, positions, options, keep_apart);
        return false;
    });
    return roots;
}

py::object load_robot(py::handle self, const Call& call) {
    return wrap(add_robots(self, call, std::array{call.get<Vector3>(1)}, false).front(),
                owner_of<World>(self));
}

py::object load_robot_copies(py::handle self, const Call& call) {
    const auto rows = from_robots("starting_places")(call.arguments[1]).cast<Packed<float>>();
    const std::span positions(reinterpret_cast<const Vector3*>(rows.data()),
                              static_cast<std::size_t>(rows.shape(0)));
    const std::vector<ArticulationBody> roots = add_robots(self, call, positions, call.get<bool>(9));
    return from_robots("ArticulationArray")(self, convert_result(roots, owner_of<World>(self)));
}

constexpr const char* robots_capsule = "sabot.robots";

py::object gather_robots(py::handle, const Call& call) {
    const SharedWorld& world = storage<World>(call.arguments[0]);
    std::vector<ArticulationBody> roots;
    for (const py::handle item : call.arguments[1].cast<py::list>()) {
        roots.push_back(convert<ArticulationBody>(item, "ArticulationArray: each root"));
        if (&*storage<ArticulationBody>(item).owner != &world)
            throw InvalidValueError(std::string(py::repr(item)) + " belongs to another world");
    }
    unwrap<World>(call.arguments[0]);
    auto robots = std::make_unique<ArticulationArray>(std::move(roots));
    const py::object listed = convert_result(robots->roots(), owner_of<World>(call.arguments[0]));
    const std::size_t dof_count = robots->dof_count();
    const py::capsule held(robots.release(), robots_capsule,
                           [](void* array) { delete static_cast<ArticulationArray*>(array); });
    return py::make_tuple(held, listed, dof_count);
}

/// The first two arguments are the world and a capsule.
const ArticulationArray& robots_in(const Call& call) {
    void* held = PyCapsule_GetPointer(call.arguments[1].ptr(), robots_capsule);
    if (held == nullptr) throw py::error_already_set();
    unwrap<World>(call.arguments[0]);
    return *static_cast<ArticulationArray*>(held);
}

py::object read_robots(py::handle, const Call& call) {
    const auto quantity = static_cast<JointQuantity>(call.get<int>(2));
    const ArticulationArray& robots = robots_in(call);
    const std::vector<float> values = robots.get(quantity);
    return Packed<float>({robots.roots().size(), robots.dof_count()}, values.data());
}

py::object write_robots(py::handle, const Call& call) {
    const auto quantity = static_cast<JointQuantity>(call.get<int>(2));
    const auto rows = call.arguments[3].cast<Packed<float>>();
    robots_in(call).set(quantity, span_of(rows));
    return py::none();
}

py::object reset_robots(py::handle, const Call& call) {
    const auto chosen = call.arguments[2].cast<Packed<int>>();
    const auto positions = call.arguments[3].cast<Packed<float>>();
    const auto velocities = call.arguments[4].cast<Packed<float>>();
    robots_in(call).reset(span_of(chosen), span_of(positions), span_of(velocities));
    return py::none();
}

}  // namespace

void bind_robots(py::module_& module) {
    const Parameter path{"path", {}, "str | PathLike[str]"};
    define(
        module.attr("World"), "load_urdf",
        {with_urdf_options({path, {"position", py::make_tuple(0, 0, 0), "VectorLike"}}), "ArticulationBody"},
        "Adds a robot and returns its root. Each link's object has the link's name, and its joint's name as "
        "its tag. "
        "The file's (x, y, z) becomes (-y, z, x). Unless told, a root is immovable if it has a mass of 0 or "
        "is called 'world'.",
        load_robot);
    define(
        module.attr("World"), "load_urdf_copies",
        {with_urdf_options({path, {"positions", {}, "ArrayLike"}, {"keep_apart", py::bool_(true), "bool"}}),
         "ArticulationArray"},
        "Like load_urdf, with a copy at each of (n, 3) positions. The file is read once. With keep_apart, "
        "copy i is in "
        "collision group i + 1, so that no copy touches another.",
        load_robot_copies);

    const Parameter world{"world", {}, "World"};
    const Parameter robots{"robots", {}, "object"};
    const Parameter quantity{"quantity", {}, "int"};
    const char* const floats = "NDArray[np.float32]";
    define(module, "gather_robots",
           {{world, {"roots", {}, "list[Any]"}}, "tuple[object, list[ArticulationBody], int]"}, "",
           gather_robots);
    define(module, "read_robots", {{world, robots, quantity}, floats}, "", read_robots);
    define(module, "write_robots", {{world, robots, quantity, {"rows", {}, floats}}, "None"}, "",
           write_robots);
    define(module, "reset_robots",
           {{world,
             robots,
             {"chosen", {}, "NDArray[np.intp]"},
             {"positions", {}, floats},
             {"velocities", {}, floats}},
            "None"},
           "", reset_robots);
}

}  // namespace sabot::python
