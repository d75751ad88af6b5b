#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sabot/component.h"
#include "sabot/listener.h"
#include "sabot/properties.h"
#include "sabot/transform.h"

// clang-format off
#define SABOT_GAME_OBJECT_MEMBERS(READING, METHOD) \
    READING(Transform, transform, \
      "The object's place in the hierarchy and in space.") \
    READING(bool, active_in_hierarchy, \
      "Whether this object and all its ancestors are active.") \
    READING(std::string, path, \
      "The names from the root down, such as 'Level/Door'.") \
    METHOD(void, destroy, () const, \
      "Destroys the object, its components and its descendants at once.") \
    METHOD(void, destroy_after_step, () const, \
      "Destroys it once every event of this step, or of the next if none is running, has been sent. Use " \
      "it in a handler, so that the other side still gets its event.")
// clang-format on

namespace sabot {

class Collider;
struct Collision;
struct ControllerColliderHit;

using CollisionHandler = std::function<void(const Collision& collision)>;
using TriggerHandler = std::function<void(const Collider& other)>;
using ControllerHitHandler = std::function<void(const ControllerColliderHit& hit)>;
using JointBreakHandler = std::function<void(float force)>;

namespace detail {

template <class T>
std::vector<T> all_as(const std::vector<Component>& components) {
    std::vector<T> handles;
    handles.reserve(components.size());
    for (const Component& component : components) handles.push_back(*component.as<T>());
    return handles;
}

}  // namespace detail

/// A named node of the hierarchy that carries components.
class GameObject : public Handle {
public:
    bool alive() const;
    World& world() const;

    SABOT_GAME_OBJECT_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(GameObject, SABOT_GAME_OBJECT_MEMBERS)

    /// For example `add_component<Rigidbody>({.mass = 2})`. An object takes any number of colliders and one
    /// Rigidbody.
    template <class T>
    T add_component(const typename T::Properties& properties = {}) const {
        return T::add_to(*this, properties);
    }

    /// `T` may be a base class. The Transform comes first, then the Rigidbody, then colliders as added,
    /// then the rest as added.
    template <class T>
    std::vector<T> get_components() const {
        return detail::all_as<T>(components(T::includes));
    }
    template <class T>
    std::optional<T> get_component() const {
        const std::vector<Component> found = components(T::includes);
        return found.empty() ? std::nullopt : found.front().as<T>();
    }
    /// Those of this object and its descendants, depth first.
    template <class T>
    std::vector<T> get_components_in_children(bool include_inactive = false) const {
        return detail::all_as<T>(components_in_children(T::includes, include_inactive));
    }

    /// Collision events go to the Rigidbody's object, or to the collider's if it has no body. See
    /// sabot/events.h.
    Listener on_collision_enter(CollisionHandler handler) const;
    Listener on_collision_stay(CollisionHandler handler) const;
    Listener on_collision_exit(CollisionHandler handler) const;
    /// Trigger events go to both of those objects, on the side of the trigger and on the other.
    Listener on_trigger_enter(TriggerHandler handler) const;
    Listener on_trigger_stay(TriggerHandler handler) const;
    Listener on_trigger_exit(TriggerHandler handler) const;
    /// Called from each move of this object's CharacterController, once for each surface that it hit.
    Listener on_controller_collider_hit(ControllerHitHandler handler) const;
    /// For this object's own joints, each just before it is destroyed. The force is in newtons.
    Listener on_joint_break(JointBreakHandler handler) const;

    friend bool operator==(const GameObject& a, const GameObject& b) { return a.same_slot(b); }

private:
    std::vector<Component> components(detail::TypeFilter filter) const;
    std::vector<Component> components_in_children(detail::TypeFilter filter, bool include_inactive) const;
};

}  // namespace sabot
