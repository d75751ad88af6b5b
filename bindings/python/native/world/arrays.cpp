#include <pybind11/numpy.h>

#include <algorithm>
#include <variant>

#include "module.h"

// The loops behind RigidbodyArray. sabot/_bodies.py checks the arrays first.

namespace sabot::python {
namespace {

using FloatRows = py::array_t<float, py::array::c_style | py::array::forcecast>;

/// Handles are converted once and kept in a capsule, so that a loop over them touches no Python object.
constexpr const char* capsule_name = "sabot.bodies";

using AnyBody = std::variant<Rigidbody, ArticulationBody>;

const Component& component_of(const AnyBody& body) {
    return std::visit([](const Component& component) -> const Component& { return component; }, body);
}

py::object to_capsule(std::vector<AnyBody> handles) {
    return py::capsule(new std::vector<AnyBody>(std::move(handles)), capsule_name,
                       [](void* held) { delete static_cast<std::vector<AnyBody>*>(held); });
}

const std::vector<AnyBody>& from_capsule(py::handle capsule) {
    void* held = PyCapsule_GetPointer(capsule.ptr(), capsule_name);
    if (held == nullptr) throw py::error_already_set();
    return *static_cast<std::vector<AnyBody>*>(held);
}

py::object gather_bodies(py::handle, const Call& call) {
    const SharedWorld& world = storage<World>(call.arguments[0]);
    std::vector<AnyBody> handles;
    for (const py::handle item : call.arguments[1].cast<py::list>()) {
        const Held<Component>& held = storage<Component>(item);
        if (&*held.owner != &world)
            throw InvalidValueError(std::string(py::repr(item)) + " belongs to another world");
        const std::optional<ArticulationBody> link = held.handle.as<ArticulationBody>();
        handles.push_back(link ? AnyBody(*link) : AnyBody(unwrap<Rigidbody>(item)));
    }
    return to_capsule(std::move(handles));
}

/// The first two arguments are the world and a capsule.
template <class Row, class Read>
py::object read_each(const Call& call, Read read) {
    const std::vector<AnyBody>& handles = from_capsule(call.arguments[1]);
    FloatRows rows({handles.size(), sizeof(Row) / sizeof(float)});  // NOLINT(bugprone-sizeof-expression)
    unwrap<World>(call.arguments[0]);
    std::ranges::transform(handles, reinterpret_cast<Row*>(rows.mutable_data()),
                           [&](const AnyBody& body) { return std::visit(read, body); });
    return rows;
}

/// What has a body's position and rotation.
const Rigidbody& posed(const Rigidbody& body) { return body; }
Transform posed(const ArticulationBody& link) { return link.transform(); }

py::object read_body_field(py::handle, const Call& call) {
    const auto field = call.get<std::string>(2);
    if (field == "position")
        return read_each<Vector3>(call, [](auto& body) { return posed(body).position(); });
    if (field == "rotation")
        return read_each<Quaternion>(call, [](auto& body) { return posed(body).rotation(); });
    if (field == "linear_velocity")
        return read_each<Vector3>(call, [](auto& body) { return body.linear_velocity(); });
    if (field == "angular_velocity")
        return read_each<Vector3>(call, [](auto& body) { return body.angular_velocity(); });
    if (field == "force")
        return read_each<Vector3>(call, [](auto& body) { return body.get_accumulated_force(); });
    if (field == "torque")
        return read_each<Vector3>(call, [](auto& body) { return body.get_accumulated_torque(); });
    if (field == "is_sleeping") return read_each<float>(call, [](auto& body) { return body.is_sleeping(); });
    throw InvalidValueError("there is no array of " + field);
}

/// A link takes the row from `write` if that can have one, and otherwise only a root does, from `write_root`.
template <class Row, class Write, class WriteRoot = std::nullptr_t>
py::object write_each(const Call& call, Write write, WriteRoot write_root = nullptr) {
    constexpr bool any_link_takes_it = std::is_null_pointer_v<WriteRoot>;
    const auto rows = call.arguments[3].cast<FloatRows>();
    const std::vector<AnyBody>& bodies = from_capsule(call.arguments[1]);
    if (static_cast<std::size_t>(rows.nbytes()) != bodies.size() * sizeof(Row))
        throw InvalidValueError("the array must have a row for each body");
    unwrap<World>(call.arguments[0]);
    for (const AnyBody& body : bodies) {
        if (!component_of(body).alive())
            throw DeadHandleError("a Rigidbody of this array has been destroyed");
        const auto* link = std::get_if<ArticulationBody>(&body);
        if (any_link_takes_it || link == nullptr || link->is_root()) continue;
        throw InvalidOperationError("'" + link->game_object().path() +
                                    "' is moved only by its joint. Use an ArticulationArray.");
    }
    const auto* row = reinterpret_cast<const Row*>(rows.data());
    for (const AnyBody& body : bodies) {
        if (const auto* rigidbody = std::get_if<Rigidbody>(&body)) {
            std::invoke(write, *rigidbody, *row++);
        } else if constexpr (any_link_takes_it) {
            std::invoke(write, std::get<ArticulationBody>(body), *row++);
        } else {
            std::invoke(write_root, std::get<ArticulationBody>(body), *row++);
        }
    }
    return py::none();
}

void place_root(const ArticulationBody& root, Vector3 position) {
    root.teleport_root(position, root.transform().rotation());
}
void turn_root(const ArticulationBody& root, Quaternion rotation) {
    root.teleport_root(root.transform().position(), rotation);
}

py::object write_body_field(py::handle, const Call& call) {
    const auto field = call.get<std::string>(2);
    const auto mode = call.get<ForceMode>(4);
    if (field == "position") return write_each<Vector3>(call, &Rigidbody::set_position, place_root);
    if (field == "rotation") return write_each<Quaternion>(call, &Rigidbody::set_rotation, turn_root);
    if (field == "linear_velocity")
        return write_each<Vector3>(call, &Rigidbody::set_linear_velocity,
                                   &ArticulationBody::set_linear_velocity);
    if (field == "angular_velocity")
        return write_each<Vector3>(call, &Rigidbody::set_angular_velocity,
                                   &ArticulationBody::set_angular_velocity);
    if (field == "move_position") return write_each<Vector3>(call, &Rigidbody::move_position, place_root);
    if (field == "move_rotation") return write_each<Quaternion>(call, &Rigidbody::move_rotation, turn_root);
    if (field == "force")
        return write_each<Vector3>(call, [mode](auto& body, Vector3 row) { body.add_force(row, mode); });
    if (field == "torque")
        return write_each<Vector3>(call, [mode](auto& body, Vector3 row) { body.add_torque(row, mode); });
    throw InvalidValueError("there is no array of " + field);
}

/// The properties of one kind of component for a batch of objects. Each has one value, or one per object.
class PropertyColumns {
public:
    explicit PropertyColumns(ComponentType type)
        : type_(type), rows_(rows_of(reflection::component_properties(type))) {}

    const Rows& rows() const { return rows_; }

    /// Returns whether the component has such a property.
    bool read(const std::string& name, py::handle given, std::size_t count) {
        const auto match = std::ranges::find(rows_, name, &reflection::PropertyInfo::name);
        if (match == rows_.end()) return false;
        const reflection::PropertyInfo& row = **match;
        const std::string label = std::string(reflection::type_name(type_)) + "." + name;
        using enum reflection::ValueType;
        const bool is_vector = row.type == Vector3 || row.type == Quaternion || row.type == OptionalVector3;
        const py::list items =
            py::module_::import("sabot._bodies").attr("column")(given, is_vector, count, label);
        std::vector<reflection::Value>& column = columns_.emplace_back();
        for (const py::handle item : items) column.push_back(value_from_python(row, item, label));
        values_.push_back({row.name, {}});
        return true;
    }

    Component add_to(const GameObject& object, std::size_t index) {
        for (std::size_t i = 0; i < values_.size(); ++i)
            values_[i].value = columns_[i][columns_[i].size() == 1 ? 0 : index];
        return reflection::add_component(object, type_, values_);
    }

private:
    ComponentType type_;
    Rows rows_;
    std::vector<std::vector<reflection::Value>> columns_;
    std::vector<reflection::NamedValue> values_;
};

void share_out_keywords(const Call& call, std::size_t count, PropertyColumns& body, PropertyColumns& shape) {
    for (const auto& [keyword, given] : call.keywords) {
        const auto name = convert<std::string>(keyword, "World.create_bodies: a keyword");
        if (body.read(name, given, count) || shape.read(name, given, count)) continue;
        std::vector<const char*> names{"positions", "rotations", "name", "layer"};
        for (const PropertyColumns* columns : {&body, &shape}) {
            for (const reflection::PropertyInfo* row : columns->rows()) names.push_back(row->name);
        }
        throw InvalidTypeError("neither Rigidbody nor this collider has a property " + in_quotes(name) +
                               suggestion(keyword, names));
    }
}

py::object create_bodies(py::handle self, const Call& call) {
    const std::optional<ComponentType> type = call.get<ComponentClass>(0).type;
    if (!type || !Collider::includes(*type))
        throw_wrong_type(call.parameters[0].label, "a specific class of collider", call.arguments[0]);
    const py::module_ helpers = py::module_::import("sabot._bodies");
    const py::tuple poses = helpers.attr("starting_poses")(call.arguments[1], call.arguments[2]);
    const auto position_rows = poses[0].cast<FloatRows>();
    const auto rotation_rows = poses[1].cast<FloatRows>();
    const auto* positions = reinterpret_cast<const Vector3*>(position_rows.data());
    const auto* rotations = reinterpret_cast<const Quaternion*>(rotation_rows.data());
    const auto count = static_cast<std::size_t>(position_rows.shape(0));
    const std::string prefix = call.get<std::string>(3) + " ";
    const int layer = call.get<int>(4);
    PropertyColumns body(ComponentType::Rigidbody);
    PropertyColumns shape(*type);
    share_out_keywords(call, count, body, shape);

    World& world = unwrap<World>(self);
    std::vector<GameObject> objects;
    std::vector<AnyBody> bodies;
    try {
        for (std::size_t i = 0; i < count; ++i) {
            objects.push_back(
                world.create_object(prefix + std::to_string(i),
                                    {.position = positions[i], .rotation = rotations[i], .layer = layer}));
            shape.add_to(objects.back(), i);
            bodies.emplace_back(*body.add_to(objects.back(), i).as<Rigidbody>());
        }
    } catch (...) {
        for (const GameObject& object : objects) object.destroy();
        throw;
    }
    return helpers.attr("adopt")(self, to_capsule(std::move(bodies)), count);
}

py::object list_bodies(py::handle, const Call& call) {
    py::list listed;
    for (const AnyBody& body : from_capsule(call.arguments[1]))
        listed.append(wrap(component_of(body), owner_of<World>(call.arguments[0])));
    return listed;
}

py::object show_world(py::handle self, const Call& call) {
    return py::module_::import("sabot.viewer")
        .attr("show")(self, call.get<std::string>(0), call.get<int>(1),
                      convert_result(call.get<std::optional<bool>>(2), nullptr), call.get<bool>(3));
}

}  // namespace

void bind_arrays(py::module_& module) {
    const Parameter world{"world", {}, "World"};
    const Parameter handles{"handles", {}, "object"};
    const Parameter items{"items", {}, "list[Any]"};
    const Parameter field{"field", {}, "str"};
    const char* const floats = "NDArray[np.float32]";
    define(module, "gather_bodies", {{world, items}, "object"}, "", gather_bodies);
    define(module, "list_bodies", {{world, handles}, "list[Any]"}, "", list_bodies);
    define(module, "read_bodies", {{world, handles, field}, floats}, "", read_body_field);
    define(module, "write_bodies",
           {{world, handles, field, {"rows", {}, floats}, {"mode", {}, "ForceMode"}}, "None"}, "",
           write_body_field);

    define(module.attr("World"), "create_bodies",
           {{{"collider_type", {}, "type[Collider]"},
             {"positions", {}, "ArrayLike"},
             {"rotations", py::make_tuple(0, 0, 0, 1), "ArrayLike"},
             {"name", py::str("Body"), "str"},
             {"layer", py::int_(0), "int"}},
            "RigidbodyArray",
            "**properties: Any"},
           "Makes a body at each of (n, 3) positions. Each property of the Rigidbody or the collider is a "
           "keyword, with one value or n.",
           create_bodies);
    define(module.attr("World"), "show",
           {{{"host", py::str("127.0.0.1"), "str"},
             {"port", py::int_(0), "int"},
             {"block", py::none(), "bool | None"},
             {"open_browser", py::bool_(true), "bool"}},
            "Viewer"},
           "Runs the world in the viewer. It blocks until Ctrl-C, except in a notebook.", show_world);
}

}  // namespace sabot::python
