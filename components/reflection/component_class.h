#pragma once

#include "components/reflection.h"
#include "state/slots.h"

namespace sabot::reflection {

/// How the world tells an attachment what befalls its object. Each takes the index of the type's own record.
struct AttachmentHooks {
    /// The object may have changed its parent or its activity, or gained or lost a Rigidbody.
    void (*refresh)(detail::WorldState& state, detail::Index record) = nullptr;
    /// Frees the record. When a whole object goes, this comes before its colliders and its body do.
    void (*release)(detail::WorldState& state, detail::Index record) = nullptr;
};

/// All that generic code knows about one ComponentType.
struct ComponentClass {
    const char* name;
    std::span<const Property<Component>> properties;
    Component (*add)(const GameObject&, std::span<const NamedValue>);
    AttachmentHooks hooks{};
};

const ComponentClass& class_of(ComponentType type);

}  // namespace sabot::reflection
