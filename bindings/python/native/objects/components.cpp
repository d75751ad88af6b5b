#include "geometry/meshes.h"
#include "objects/component_classes.h"
#include "sabot/constant_force.h"

namespace sabot::python {
namespace {

using HeldCollisionObject = HeldAs<CollisionObject, Held<Component>>;
using HeldCollider = HeldAs<Collider, HeldCollisionObject>;

void bind_component(py::module_& module) {
    const py::handle type = make_class<Held<Component>>(module, "Component", "A part of a GameObject.");
    declare_class({type, Component::includes, std::nullopt, nullptr});
    define_handle<Component>(type);
    Binder<Component>(type)
        .read_only("game_object", &Component::game_object, "The object that carries this component.")
        .read_only("transform", &Component::transform, "That object's Transform.")
        .method("destroy", &Component::destroy, {},
                "Removes the component at once. A Transform goes only with its object.");
    define_repr(type, [](py::handle self) {
        const Component component = unwrap<Component>(self);
        const std::string place = " on " + in_quotes(component.game_object().path());
        return place + describe_changes(self, rows_of(reflection::component_properties(component.type())));
    });
}

void bind_transform(py::module_& module) {
    const py::handle type =
        add_class<Transform, Held<Component>>(module, ComponentType::Transform,
                                              "An object's place in the hierarchy and in space. Edits reach "
                                              "physics at the next step, as a teleport.");
    define_property(type, "parent", "None for a root. Setting it keeps the pose in the world.",
                    result_annotation<std::optional<Transform>>(),
                    Binder<Transform>::getter(&Transform::parent),
                    argument_annotation<std::optional<Transform>>(), [](py::handle self, py::handle value) {
                        const auto parent = convert<std::optional<Transform>>(value, "Transform.parent");
                        unwrap<Transform>(self).set_parent(parent);
                    });
    Binder<Transform>(type)
        .method("set_parent", &Transform::set_parent, {"parent", {"world_position_stays", py::bool_(true)}},
                "Makes this the last child of `parent`, keeping either its world pose or its local one.")
        .read_only("root", &Transform::root, "The topmost ancestor, or this if it has no parent.")
        .read_only("child_count", &Transform::child_count, "How many children there are.")
        .read_only("children", &Transform::children, "A new list of the children, active or not.")
        .method("find", &Transform::find, {"path"},
                "The descendant at a path such as 'Arm/Hand', active or not.")
        .read_only("lossy_scale", &Transform::lossy_scale, "The scale in the world, leaving out any shear.")
        .read_only("right", &Transform::right, "The object's X axis in the world.")
        .read_only("up", &Transform::up, "The object's Y axis in the world.")
        .read_only("forward", &Transform::forward, "The object's Z axis in the world.")
        .method("transform_point", &Transform::transform_point, {"point"}, "From local to world space.")
        .method("inverse_transform_point", &Transform::inverse_transform_point, {"point"},
                "From world to local space.")
        .method("transform_direction", &Transform::transform_direction, {"direction"},
                "Rotates from local to world axes.")
        .method("inverse_transform_direction", &Transform::inverse_transform_direction, {"direction"},
                "Rotates from world to local axes.");
}

void bind_collision_object(py::module_& module) {
    Binder<CollisionObject>(add_base_class<CollisionObject, Held<Component>>(
                                module, "CollisionObject", "What rigidbodies and colliders have in common."))
        .read_only("bounds", &CollisionObject::bounds,
                   "World bounds of a collider, or of all those of a body.")
        .method("closest_point_on_bounds", &CollisionObject::closest_point_on_bounds, {"point"},
                "The point of `bounds` that is nearest to `point`.");
}

void bind_rigidbody(py::module_& module) {
    Binder<Rigidbody> binder(add_class<Rigidbody, HeldCollisionObject>(
        module, ComponentType::Rigidbody,
        "Puts its object, and the colliders on and under it, in the control of physics."));
    define_body_methods(binder);
    binder
        .method(
            "add_explosion_force", &Rigidbody::add_explosion_force,
            {"force", "position", "radius", {"upwards_modifier", py::float_(0.0)}, force_mode_parameter()},
            "Pushes the body's nearest point away from `position`, fading to nothing at `radius` unless "
            "that is 0.")
        .method("move_position", &Rigidbody::move_position, {"position"},
                "A kinematic body travels there during the next step. Any other is teleported.")
        .method("move_rotation", &Rigidbody::move_rotation, {"rotation"},
                "Like move_position, for the rotation.")
        .method("move", &Rigidbody::move, {"position", "rotation"}, "Both move_position and move_rotation.");
}

void bind_colliders(py::module_& module) {
    const py::handle type = add_base_class<Collider, HeldCollisionObject>(
        module, "Collider",
        "A shape that things collide with. It is static unless a Rigidbody is on or above it.");
    define_table(type, reflection::collider_properties());
    const Parameter world_space{"world_space", py::bool_(true), "bool"};
    Binder<Collider>(type).method(
        "to_mesh", &Collider::to_mesh, {world_space},
        "The shape as physics sees it. Outside world space it needs the Transform's position and rotation.");
    define(type, "wireframe", {{world_space}, "NDArray[np.float32]"},
           "The ends of the lines with which an editor would show that shape, as an (n, 2, 3) array.",
           [](py::handle self, const Call& call) {
               const bool in_world = call.get<bool>(0);
               return lines_to_python(unwrap<Collider>(self).wireframe(in_world));
           });
    Binder<Collider>(type).read_only("attached_rigidbody", &Collider::attached_rigidbody,
                                     "The nearest Rigidbody on this object or above it.");

    add_class<BoxCollider, HeldCollider>(module, ComponentType::BoxCollider, "A box.");
    add_class<SphereCollider, HeldCollider>(module, ComponentType::SphereCollider, "A sphere.");
    add_class<CapsuleCollider, HeldCollider>(module, ComponentType::CapsuleCollider,
                                             "A cylinder with a half sphere at each end.");
    add_class<MeshCollider, HeldCollider>(module, ComponentType::MeshCollider,
                                          "A mesh: hollow and one-sided, or its convex hull.");
    add_class<CylinderCollider, HeldCollider>(module, ComponentType::CylinderCollider,
                                              "A cylinder with flat ends.");
    add_class<ConeCollider, HeldCollider>(module, ComponentType::ConeCollider, "A cone.");
    add_class<TerrainCollider, HeldCollider>(
        module, ComponentType::TerrainCollider,
        "Ground from a grid of heights. It ignores its Transform's rotation and scale.");
}

}  // namespace

void bind_components(py::module_& module) {
    bind_structs(module);
    bind_component(module);
    bind_transform(module);
    bind_collision_object(module);
    bind_rigidbody(module);
    bind_colliders(module);
    add_class<ConstantForce, Held<Component>>(
        module, ComponentType::ConstantForce,
        "Pushes and turns the Rigidbody of its own object in every step.");
}

}  // namespace sabot::python
