#pragma once

#include <memory>

#include "components/reflection.h"

namespace sabot::detail {
class PlainStore;
struct Saving;
}  // namespace sabot::detail

namespace sabot::reflection {

/// How the world tells a component what befalls it. An attachment's hooks take the index of its type's own
/// record, and it needs the first two. A collider's take the collider's index, and are optional.
struct ComponentHooks {
    /// The object may have changed its parent or its activity, or gained or lost a Rigidbody. For a collider,
    /// anything that decides its shape may have changed too.
    void (*refresh)(detail::WorldState& state, std::uint32_t record) = nullptr;
    /// Frees the record. When a whole object goes, its attachments go first, then its colliders, then its
    /// body.
    void (*release)(detail::WorldState& state, std::uint32_t record) = nullptr;
    /// Called once for the whole class, after edits have reached the simulation and before it steps.
    void (*before_step)(detail::WorldState& state) = nullptr;
    /// Only for a plain component.
    std::unique_ptr<detail::PlainStore> (*make_store)() = nullptr;
    /// Only for a class with state that no property shows. See state/saving.h.
    const detail::Saving* saving = nullptr;
};

/// All that generic code knows about one ComponentType.
struct ComponentClass {
    const char* name;
    std::span<const Property<Component>> properties;
    Component (*add)(const GameObject&, std::span<const NamedValue>);
    ComponentHooks hooks{};
};

/// In the order of ComponentType.
std::span<const ComponentClass* const> component_classes();
const ComponentClass& class_of(ComponentType type);

}  // namespace sabot::reflection
