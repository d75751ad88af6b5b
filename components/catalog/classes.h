#pragma once

#include <optional>
#include <span>
#include <type_traits>

#include "components/reflection.h"
#include "sabot/articulation_body.h"
#include "sabot/character_controller.h"
#include "sabot/collider.h"
#include "sabot/constant_force.h"
#include "sabot/joint.h"
#include "sabot/joint_coupling.h"
#include "sabot/mesh_filter.h"
#include "sabot/soft_body.h"
#include "sabot/wheel_collider.h"

// The one list of classes. Scene files, the importer and every language learn of a component from its row.
// A row is X(class, its base, description), and the components are in the order of ComponentType.

// clang-format off
#define SABOT_BASE_CLASSES(X) \
    X(CollisionObject, Component, "What rigidbodies and colliders have in common.") \
    X(Collider, CollisionObject, \
      "A shape that things collide with. It is static unless a Rigidbody is on its object or an ancestor.") \
    X(Joint, Component, \
      "Ties the Rigidbody of its object, which it adds if need be, to another or to the world.")

#define SABOT_COMPONENT_CLASSES(X) \
    X(Transform, Component, \
      "An object's place in the hierarchy and in space. Edits reach physics at the next step, as a teleport.") \
    X(Rigidbody, CollisionObject, \
      "Puts its object, and the colliders on and under it, in the control of physics.") \
    X(BoxCollider, Collider, "A box.") \
    X(SphereCollider, Collider, "A sphere.") \
    X(CapsuleCollider, Collider, "A cylinder with a half sphere at each end.") \
    X(MeshCollider, Collider, "A mesh: hollow and one-sided, or its convex hull.") \
    X(CylinderCollider, Collider, "A cylinder with flat ends.") \
    X(ConeCollider, Collider, "A cone.") \
    X(CharacterController, Collider, \
      "An upright capsule that goes only where it is told to, sliding along what blocks it.") \
    X(WheelCollider, Collider, \
      "A sprung wheel of the nearest Rigidbody on or above its object. It finds the ground with a ray, and " \
      "nothing hits it.") \
    X(TerrainCollider, Collider, \
      "Ground from a grid of heights. It ignores its Transform's scale, and its rotation unless a " \
      "kinematic body carries it.") \
    X(ConstantForce, Component, "Pushes and turns the Rigidbody of its own object in every step.") \
    X(FixedJoint, Joint, "Locks all six freedoms.") \
    X(HingeJoint, Joint, "Turns about `axis`.") \
    X(SpringJoint, Joint, "Keeps the distance between the anchors within a range, softly.") \
    X(CharacterJoint, Joint, "A ball joint with a twist range and a swing cone, for ragdolls.") \
    X(ConfigurableJoint, Joint, "Locks, limits and drives each of the six freedoms.") \
    X(BallJoint, Joint, "Holds the anchors together and leaves rotation free.") \
    X(SliderJoint, Joint, "Slides along `axis` without turning.") \
    X(MeshFilter, Component, "Holds the mesh with which to draw an object. Physics ignores it.") \
    X(SoftBody, Component, \
      "A rope, a cloth or a closed soft body, as its mesh is a line of vertices, open or closed.") \
    X(ArticulationBody, Component, \
      "A link of a tree of bodies whose joints cannot stretch. Its parent is the nearest link above it.") \
    X(JointCoupling, Component, \
      "Keeps the joint position of its object's link at a multiple of another link's, as gears do.")
// clang-format on

namespace sabot::reflection {

struct ClassInfo {
    const char* name;
    const char* description;
    /// Nothing for a base, and for what is not a component.
    std::optional<ComponentType> type{};
};

template <class Class>
inline constexpr ClassInfo class_info = Class::is_missing_from_the_catalog;
template <>
inline constexpr ClassInfo class_info<GameObject>{"GameObject",
                                                  "A named node of the hierarchy that carries components."};
template <>
inline constexpr ClassInfo class_info<Component>{"Component", "A part of a GameObject."};

template <class Class>
struct BaseClass;
template <class Class>
using BaseOf = typename BaseClass<Class>::type;

#define SABOT_CLASS_INFO(Class, Base, ...)                             \
    template <>                                                        \
    inline constexpr ClassInfo class_info<Class>{#Class, __VA_ARGS__}; \
    template <>                                                        \
    struct BaseClass<Class> : std::type_identity<Base> {};
#define SABOT_COMPONENT_INFO(Class, Base, description) \
    SABOT_CLASS_INFO(Class, Base, description, ComponentType::Class)
SABOT_BASE_CLASSES(SABOT_CLASS_INFO)
SABOT_COMPONENT_CLASSES(SABOT_COMPONENT_INFO)

/// Calls `visit` with the type_identity of each class that derives from Component, bases first.
void for_each_component_class(auto visit) {
#define SABOT_VISIT_CLASS(Class, ...) visit(std::type_identity<Class>());
    SABOT_BASE_CLASSES(SABOT_VISIT_CLASS)
    SABOT_COMPONENT_CLASSES(SABOT_VISIT_CLASS)
}

template <class Class>
std::span<const Property<Component>> all_properties() {
    if (class_info<Class>.type) return component_properties(*class_info<Class>.type);
    if (std::is_same_v<Class, Collider>) return collider_properties();
    if (std::is_same_v<Class, Joint>) return joint_properties();
    return {};
}

/// Without the inherited ones.
template <class Class>
std::span<const Property<Component>> own_properties() {
    const std::span all = all_properties<Class>();
    return all.first(all.size() - all_properties<BaseOf<Class>>().size());
}

/// For each row of the class's own table of members, if it has one, calls
/// `visitor.reading(name, pointer, description)` or `visitor.method(name, pointer, parameters, description)`.
template <class Class>
void for_each_member([[maybe_unused]] auto&& visitor) {
    if constexpr (requires { visit_members(std::type_identity<Class>(), visitor); })
        visit_members(std::type_identity<Class>(), visitor);
}

}  // namespace sabot::reflection
