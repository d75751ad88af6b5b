#pragma once

#include <variant>
#include <vector>

#include "bodies/records.h"
#include "sabot/character_controller.h"
#include "sabot/wheel_collider.h"

namespace sabot::detail {

struct ColliderSettings {
    SABOT_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct BoxShape {
    SABOT_BOX_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct SphereShape {
    SABOT_SPHERE_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct CapsuleShape {
    SABOT_CAPSULE_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct MeshShape {
    SABOT_MESH_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct CylinderShape {
    SABOT_CYLINDER_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct ConeShape {
    SABOT_CONE_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct CharacterShape {
    SABOT_CHARACTER_CONTROLLER_STORED(SABOT_STORED_FIELD)
};
struct WheelShape {
    SABOT_WHEEL_COLLIDER_SHAPE(SABOT_STORED_FIELD)
    /// The rest is in the world's Vehicles.
    Index record = none;
};
struct TerrainShape {
    SABOT_TERRAIN_COLLIDER_STORED(SABOT_STORED_FIELD)
};

/// In the order of ComponentType. Every collider pays for the largest.
using Shape = std::variant<BoxShape, SphereShape, CapsuleShape, MeshShape, CylinderShape, ConeShape,
                           CharacterShape, WheelShape, TerrainShape>;

struct ColliderRecord {
    Shape shape;
    ColliderSettings settings;
    Index object = none;
    Index body = none;
    /// In the world's MaterialTable.
    Index material = none;
    Links on_object;
    Links on_body;
    Links on_material;
    adapter::ShapeId simulated = none;
    /// The simulation's copy is missing or out of date.
    bool queued = false;

    ComponentType type() const {
        return static_cast<ComponentType>(static_cast<std::size_t>(ComponentType::BoxCollider) +
                                          shape.index());
    }
};

struct Colliders : Slots<ColliderRecord> {
    /// Work for the next step. An entry counts only while its record is still `queued`.
    std::vector<Index> queued;
    std::uint32_t simulated_count = 0;
    /// Whether any shape has been moved, changed or removed since it entered the simulation.
    bool have_history = false;
    Unsaved<adapter::MeshCooker> cooker;

    void transfer(auto& archive) {
        archive(static_cast<Slots&>(*this), queued, simulated_count, have_history);
    }
};

inline ColliderRecord& Resolved::collider() const { return state.colliders[index]; }

/// The simulation's name for a collider. It equals the id of the collider's handle, so it is never reused.
inline adapter::Owner owner_of(const WorldState& state, Index collider) {
    return state.colliders.id(collider);
}
inline Index collider_index(adapter::Owner owner) { return index_in(owner); }

void audit_colliders(Audit& audit);

}  // namespace sabot::detail
