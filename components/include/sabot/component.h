#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "sabot/math.h"
#include "sabot/members.h"

// clang-format off
#define SABOT_COMPONENT_MEMBERS(READING, METHOD) \
    READING(GameObject, game_object, \
      "The object that carries this component.") \
    READING(Transform, transform, \
      "That object's Transform.") \
    METHOD(void, destroy, () const, \
      "Removes the component at once. A Transform goes only with its object.")

#define SABOT_COLLISION_OBJECT_MEMBERS(READING, METHOD) \
    READING(Bounds, bounds, \
      "World bounds of a collider, or of all those of a body. With nothing enabled, the object's " \
      "position.") \
    METHOD(Vector3, closest_point_on_bounds, (Vector3 point) const, \
      "The point of `bounds` that is nearest to `point`.")
// clang-format on

namespace sabot {

class GameObject;
class Transform;
class World;

namespace detail {
struct Access;
struct WorldLink;
}  // namespace detail

/// A cheap, copyable reference to something that a World owns. Once that thing or its world is destroyed,
/// every call but `alive`, `id` and comparison throws DeadHandleError. A default handle is dead.
class Handle {
public:
    /// Tells the objects and components of one world apart. A Transform shares its object's.
    std::uint64_t id() const { return std::uint64_t{generation_} << 32 | index_; }

protected:
    Handle() = default;
    bool same_slot(const Handle& other) const { return link_ == other.link_ && id() == other.id(); }

private:
    friend struct detail::Access;
    std::shared_ptr<detail::WorldLink> link_;
    std::uint32_t index_ = 0;
    std::uint32_t generation_ = 0;
};

enum class ComponentType : std::uint8_t {
    Transform,
    Rigidbody,
    BoxCollider,
    SphereCollider,
    CapsuleCollider,
    MeshCollider,
    CylinderCollider,
    ConeCollider,
    CharacterController,
    WheelCollider,
    TerrainCollider,
    ConstantForce,
    FixedJoint,
    HingeJoint,
    SpringJoint,
    CharacterJoint,
    ConfigurableJoint,
    BallJoint,
    SliderJoint,
    MeshFilter,
    SoftBody,
    ArticulationBody,
    JointCoupling,
};

namespace detail {
/// Says which types a class of handle can refer to.
using TypeFilter = bool (*)(ComponentType);
}  // namespace detail

/// A part of a GameObject.
class Component : public Handle {
public:
    static constexpr bool includes(ComponentType) { return true; }

    bool alive() const;
    /// Known even when the handle is dead.
    ComponentType type() const { return type_; }
    World& world() const;
    SABOT_DECLARE_MEMBERS(Component, SABOT_COMPONENT_MEMBERS)

    /// This component as a `T`, if it is one.
    template <class T>
    std::optional<T> as() const {
        if (!T::includes(type_)) return std::nullopt;
        T handle;
        static_cast<Component&>(handle) = *this;
        return handle;
    }

    friend bool operator==(const Component& a, const Component& b) { return a.same_slot(b); }

private:
    friend struct detail::Access;
    ComponentType type_ = ComponentType::Transform;
};

/// What rigidbodies and colliders have in common: a place in the physics world.
class CollisionObject : public Component {
public:
    static constexpr bool includes(ComponentType type) {
        return type >= ComponentType::Rigidbody && type <= ComponentType::TerrainCollider;
    }

    SABOT_DECLARE_MEMBERS(CollisionObject, SABOT_COLLISION_OBJECT_MEMBERS)
};

}  // namespace sabot
