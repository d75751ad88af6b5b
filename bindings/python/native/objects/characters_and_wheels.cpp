#include "binder/callback.h"
#include "module.h"
#include "objects/component_classes.h"
#include "sabot/character_controller.h"
#include "sabot/wheel_collider.h"

namespace sabot::python {

// clang-format off
template <> inline constexpr const char* python_name<CollisionFlags> = "CollisionFlags";
template <> inline constexpr const char* python_name<WheelHit> = "WheelHit";
template <> inline constexpr const char* python_name<WheelPose> = "WheelPose";
// clang-format on

namespace {

py::object from_hits(const char* name) { return py::module_::import("sabot._hits").attr(name); }

}  // namespace

// The Binder finds these conversions by the namespace of `Owner`.

py::object convert_result(const CollisionFlags& flags, const Owner&) {
    return enum_to_python(reflection::collision_flags_enum, static_cast<int>(flags));
}

py::object convert_result(const ControllerColliderHit& hit, const Owner& owner) {
    return from_hits("ControllerColliderHit")(
        wrap(hit.controller, owner), wrap(hit.collider, owner), convert_result(hit.rigidbody, owner),
        wrap(hit.game_object, owner), to_python(hit.point), to_python(hit.normal),
        to_python(hit.move_direction), to_python(hit.move_length));
}

py::object convert_result(const WheelHit& hit, const Owner& owner) {
    return from_hits("WheelHit")(wrap(hit.collider, owner), to_python(hit.point), to_python(hit.normal),
                                 to_python(hit.forward_dir), to_python(hit.sideways_dir),
                                 to_python(hit.force), to_python(hit.forward_slip),
                                 to_python(hit.sideways_slip));
}

py::object convert_result(const WheelPose& pose, const Owner&) {
    return from_hits("WheelPose")(to_python(pose.position), to_python(pose.rotation));
}

namespace {

using HeldAnyCollider = HeldAs<Collider, HeldAs<CollisionObject, Held<Component>>>;

void bind_character_controller(py::module_& module) {
    bind_enum(module, reflection::collision_flags_enum, "Where a CharacterController's move was blocked.");
    const Parameter delta_time{"delta_time", py::none()};
    Binder<CharacterController>(
        add_class<CharacterController, HeldAnyCollider>(
            module, ComponentType::CharacterController,
            "An upright capsule that goes only where it is told to, sliding along what blocks it."))
        .method("move", &CharacterController::move, {"motion", delta_time},
                "Moves at once by `motion`, in metres on world axes. No gravity is added.")
        .method("simple_move", &CharacterController::simple_move, {"speed", delta_time},
                "Walks at `speed` in m/s, ignoring its Y, and falls. Returns `is_grounded`.")
        .read_only("collision_flags", &CharacterController::collision_flags,
                   "Where the last move was blocked.")
        .read_only("is_grounded", &CharacterController::is_grounded,
                   "Whether the last move was blocked from below.")
        .read_only("velocity", &CharacterController::velocity,
                   "How far the last move really went, over its time.");

    define(
        py::type::handle_of<Held<GameObject>>(), "on_controller_collider_hit",
        handler_signature("handler", "ControllerColliderHit"),
        "Calls `handler` from each move of this object's CharacterController, for each surface that it hit.",
        [](py::handle self, const Call& call) {
            const Owner owner = owner_of<GameObject>(self);
            auto handler = Callback::handler<const ControllerColliderHit&>(owner, call);
            return convert_result(unwrap<GameObject>(self).on_controller_collider_hit(std::move(handler)),
                                  owner);
        });
}

void bind_wheel_collider(py::module_& module) {
    Binder<WheelCollider>(
        add_class<WheelCollider, HeldAnyCollider>(
            module, ComponentType::WheelCollider,
            "A sprung wheel of the Rigidbody above it. It finds the ground with a ray, and nothing hits it."))
        .read_only("is_grounded", &WheelCollider::is_grounded,
                   "Whether it was on the ground in the last step.")
        .read_only("rpm", &WheelCollider::rpm, "Spin in turns per minute.")
        .method("get_ground_hit", &WheelCollider::get_ground_hit, {},
                "Its contact in the last step. None in the air.")
        .method("get_world_pose", &WheelCollider::get_world_pose, {},
                "Where to draw the wheel, with its suspension, steering and spin.")
        .method("reset_sprung_masses", &WheelCollider::reset_sprung_masses, {},
                "Turns automatic_sprung_mass on for every wheel of the vehicle.")
        .method("configure_vehicle_substeps", &WheelCollider::configure_vehicle_substeps,
                {"speed_threshold", "steps_below_threshold", "steps_above_threshold"},
                "For ported code. It only checks its arguments: these wheels are stable without substeps.");
}

}  // namespace

void bind_characters_and_wheels(py::module_& module) {
    bind_character_controller(module);
    bind_wheel_collider(module);
}

}  // namespace sabot::python
