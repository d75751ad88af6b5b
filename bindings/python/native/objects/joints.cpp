#include "binder/callback.h"
#include "module.h"
#include "objects/component_classes.h"
#include "sabot/joint.h"

namespace sabot::python {
namespace {

using HeldJoint = HeldAs<Joint, Held<Component>>;

void bind_joint_classes(py::module_& module) {
    const py::handle type = add_base_class<Joint, Held<Component>>(
        module, "Joint",
        "Ties the Rigidbody of its object, which it adds if need be, to another or to the world.");
    define_table(type, reflection::joint_properties());
    Binder<Joint>(type)
        .read_only("current_force", &Joint::current_force,
                   "The force on the joint's own object in the last step, in newtons on world axes.")
        .read_only("current_torque", &Joint::current_torque,
                   "The torque on that object about the anchor, in newton metres on world axes.");

    add_class<FixedJoint, HeldJoint>(module, ComponentType::FixedJoint, "Locks all six freedoms.");
    Binder<HingeJoint>(
        add_class<HingeJoint, HeldJoint>(module, ComponentType::HingeJoint, "Turns about `axis`."))
        .read_only("angle", &HingeJoint::angle,
                   "Degrees from the rest pose, in the sense of Quaternion.angle_axis.")
        .read_only("velocity", &HingeJoint::velocity, "In degrees per second.");
    add_class<SpringJoint, HeldJoint>(module, ComponentType::SpringJoint,
                                      "Keeps the distance between the anchors within a range, softly.");
    add_class<CharacterJoint, HeldJoint>(module, ComponentType::CharacterJoint,
                                         "A ball joint with a twist range and a swing cone, for ragdolls.");
    add_class<ConfigurableJoint, HeldJoint>(module, ComponentType::ConfigurableJoint,
                                            "Locks, limits and drives each of the six freedoms.");
    add_class<BallJoint, HeldJoint>(module, ComponentType::BallJoint,
                                    "Holds the anchors together and leaves rotation free.");
    Binder<SliderJoint>(add_class<SliderJoint, HeldJoint>(module, ComponentType::SliderJoint,
                                                          "Slides along `axis` without turning."))
        .read_only("position", &SliderJoint::position,
                   "Metres along the axis from the connected anchor to the object's own.")
        .read_only("velocity", &SliderJoint::velocity, "In m/s.");
}

}  // namespace

void bind_joints(py::module_& module) {
    bind_enum(module, reflection::configurable_joint_motion_enum,
              "What a ConfigurableJoint does with a freedom.");
    bind_enum(module, reflection::rotation_drive_mode_enum, "Which angular drives a ConfigurableJoint uses.");
    bind_enum(module, reflection::joint_projection_mode_enum, "Kept for Unity's scenes. It has no effect.");
    bind_joint_classes(module);
    define(py::type::handle_of<Held<GameObject>>(), "on_joint_break", handler_signature("handler", "float"),
           "Calls `handler` with the force in newtons when a joint of this object breaks, before it is "
           "destroyed.",
           [](py::handle self, const Call& call) {
               const Owner owner = owner_of<GameObject>(self);
               auto handler = Callback::handler<float>(owner, call);
               return convert_result(unwrap<GameObject>(self).on_joint_break(std::move(handler)), owner);
           });
}

}  // namespace sabot::python
