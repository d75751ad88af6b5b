#pragma once

#include "sabot/collider.h"
#include "sabot/rigidbody.h"
#include "state/world_state.h"

namespace sabot::detail {

struct AttachmentRecord;
struct BodyRecord;
struct ColliderRecord;
struct ObjectRecord;

/// A live handle, opened. Each function is defined beside its record.
struct Resolved {
    WorldState& state;
    Index index;

    inline ObjectRecord& object() const;
    inline BodyRecord& body() const;
    inline ColliderRecord& collider() const;
    inline AttachmentRecord& attachment() const;
};

/// Turns handles into indices and back. world/handles.cpp defines it, since it needs every kind of record.
struct Access {
    static bool alive(const GameObject& handle);
    static bool alive(const Component& handle);
    /// Throw DeadHandleError.
    static Resolved resolve(const GameObject& handle);
    static Resolved resolve(const Component& handle);

    static GameObject game_object(const WorldState& state, Index object);
    static Transform transform(const WorldState& state, Index object);
    static Rigidbody rigidbody(const WorldState& state, Index body);
    static Collider collider(const WorldState& state, Index collider);
    static Component attachment(const WorldState& state, Index attachment);
    /// These two may be dead.
    static GameObject game_object_with_id(const WorldState& state, Id id);
    static Component component(const WorldState& state, Id id, ComponentType type);

private:
    template <class T>
    static T make(const WorldState& state, Index index, std::uint32_t generation);
};

}  // namespace sabot::detail
