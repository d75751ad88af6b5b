#include <cstring>

#include "module.h"
#include "objects/component_classes.h"

namespace sabot::python {

// clang-format off
template <> inline constexpr const char* python_name<ArticulationDriveAxis> = "ArticulationDriveAxis";
// clang-format on

ArticulationDriveAxis from_python(As<ArticulationDriveAxis>, py::handle value, const std::string& label) {
    return static_cast<ArticulationDriveAxis>(
        enum_from_python(reflection::articulation_drive_axis_enum, value, label));
}

namespace {

py::object from_joint_space(const char* name) { return py::module_::import("sabot._joint_space").attr(name); }

py::object joint_array(const std::vector<float>& numbers) {
    return from_joint_space("unpack")(
        py::bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float)));
}

void define_list(py::handle type, const std::string& name, const char* doc,
                 std::vector<float> (ArticulationBody::*get)() const,
                 void (ArticulationBody::*set)(std::span<const float>) const = nullptr) {
    define(
        type, ("get_" + name).c_str(), {{}, "NDArray[np.float32]"}, doc,
        [get](py::handle self, const Call&) { return joint_array((unwrap<ArticulationBody>(self).*get)()); });
    if (set == nullptr) return;
    define(type, ("set_" + name).c_str(), {{{"values", {}, "ArrayLike"}}, "None"},
           ("Takes what get_" + name + " gives.").c_str(), [set](py::handle self, const Call& call) {
               const auto bytes =
                   from_joint_space("pack")(call.arguments[0], call.parameters[0].label).cast<std::string>();
               std::vector<float> numbers(bytes.size() / sizeof(float));
               if (!numbers.empty()) std::memcpy(numbers.data(), bytes.data(), bytes.size());
               (unwrap<ArticulationBody>(self).*set)(numbers);
               return py::none();
           });
}

void bind_joint_space(py::handle type) {
    using Link = ArticulationBody;
    define_list(type, "joint_positions",
                "In radians or metres, for each freedom of the whole articulation. A root that can move has "
                "the first six.",
                &Link::get_joint_positions, &Link::set_joint_positions);
    define_list(type, "joint_velocities", "The rates of the joint positions.", &Link::get_joint_velocities,
                &Link::set_joint_velocities);
    define_list(type, "joint_accelerations", "Those of the last step.", &Link::get_joint_accelerations);
    define_list(type, "joint_forces", "The joint_force of every freedom.", &Link::get_joint_forces,
                &Link::set_joint_forces);
    define_list(type, "drive_targets", "For every freedom, in radians or metres.", &Link::get_drive_targets,
                &Link::set_drive_targets);
    define_list(type, "drive_target_velocities", "For every freedom, in radians or metres per second.",
                &Link::get_drive_target_velocities, &Link::set_drive_target_velocities);
    define_list(type, "drive_forces", "What the drives gave in the last step.", &Link::get_drive_forces);
    define_list(type, "joint_gravity_forces", "The joint forces that would cancel gravity.",
                &Link::get_joint_gravity_forces);
    define_list(type, "joint_coriolis_centrifugal_forces",
                "The joint forces that would cancel the effects of the present velocities.",
                &Link::get_joint_coriolis_centrifugal_forces);
    define_list(type, "joint_external_forces",
                "The joint forces that would cancel the forces that wait for the next step.",
                &Link::get_joint_external_forces);
    define(type, "get_dense_jacobian", {{}, "NDArray[np.float32]"},
           "A column for each freedom, and six rows for each link: the velocity of its centre of mass, then "
           "its spin.",
           [](py::handle self, const Call&) {
               const ArticulationJacobian jacobian = unwrap<Link>(self).get_dense_jacobian();
               return py::object(
                   joint_array(jacobian.elements).attr("reshape")(jacobian.rows, jacobian.columns));
           });
    Binder<Link>(type)
        .method("get_dof_start_indices", &Link::get_dof_start_indices, {},
                "For each link, where its freedoms begin in those arrays.")
        .method("get_joint_forces_for_acceleration", &Link::get_joint_forces_for_acceleration,
                {"acceleration"},
                "The forces on this joint that give it the acceleration while all else is held still.");
}

}  // namespace

void bind_articulation_enums(py::module_& module) {
    bind_enum(module, reflection::articulation_joint_type_enum, "How a link moves on its parent.");
    bind_enum(module, reflection::articulation_dof_lock_enum, "What a link's joint does with an axis.");
    bind_enum(module, reflection::articulation_drive_axis_enum, "One of a link's three drives.");
    bind_enum(module, reflection::articulation_drive_type_enum,
              "What an ArticulationDrive makes of its fields.");
}

void bind_articulations(py::module_& module) {
    using Link = ArticulationBody;
    const py::handle type = add_class<Link, Held<Component>>(
        module, ComponentType::ArticulationBody,
        "A link of a tree of bodies whose joints cannot stretch. Its parent is the nearest link above it.");
    bind_joint_space(type);
    Binder<Link> binder(type);
    define_body_methods(binder);
    binder.read_only("is_root", &Link::is_root, "Whether it has no parent link.")
        .read_only("parent", &Link::parent, "None for a root.")
        .read_only("links", &Link::links, "A new list of all those of the articulation, the root first.")
        .read_only("index", &Link::index, "Its place among `links`.")
        .read_only("dof_count", &Link::dof_count, "How many freedoms its joint has.")
        .read_only("joint_acceleration", &Link::joint_acceleration, "In the last step, for each freedom.")
        .read_only("drive_force", &Link::drive_force, "In the last step, for each freedom.")
        .method("set_drive_target", &Link::set_drive_target, {"axis", "value"}, "In degrees or metres.")
        .method("set_drive_target_velocity", &Link::set_drive_target_velocity, {"axis", "value"},
                "In degrees or metres per second.")
        .method("set_drive_limits", &Link::set_drive_limits, {"axis", "lower", "upper"},
                "In degrees or metres.")
        .method("set_drive_stiffness", &Link::set_drive_stiffness, {"axis", "value"}, "Per radian or metre.")
        .method("set_drive_damping", &Link::set_drive_damping, {"axis", "value"}, "Per rad/s or m/s.")
        .method("set_drive_force_limit", &Link::set_drive_force_limit, {"axis", "value"},
                "In newton metres or newtons.")
        .method("teleport_root", &Link::teleport_root, {"position", "rotation"},
                "Moves the whole articulation. Only for its root.")
        .method("get_closest_point", &Link::get_closest_point, {"point"},
                "On or in the link's solid colliders.");
    Binder<Collider>(module.attr("Collider"))
        .read_only("attached_articulation_body", &Collider::attached_articulation_body,
                   "The nearest body on this object or above it, if that is a link.");
}

}  // namespace sabot::python
