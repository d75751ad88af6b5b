#pragma once

#include <array>
#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "adapter/simulation.h"
#include "articulations/records.h"
#include "bodies/constant_forces.h"
#include "characters/characters.h"
#include "colliders/material_table.h"
#include "events/event_log.h"
#include "events/listeners.h"
#include "joints/records.h"
#include "objects/hierarchy.h"
#include "queries/query_gate.h"
#include "sabot/world.h"
#include "soft/records.h"
#include "vehicles/vehicles.h"

namespace sabot::detail {

struct SpareSnapshot;

/// What handles share with their world, and outlives it. Both pointers are null once it is gone.
struct WorldLink {
    World* world = nullptr;
    WorldState* state = nullptr;
};

/// Stores each distinct string once.
class StringPool {
public:
    Index add(const std::string& text) {
        const auto [place, is_new] = indices_.try_emplace(text, static_cast<Index>(strings_.size()));
        if (is_new) strings_.push_back(text);
        return place->second;
    }
    const std::string& operator[](Index index) const { return strings_[index]; }

    void transfer(auto& archive) {
        archive(strings_);
        for (Index index = 0; archive.reading() && index < strings_.size(); ++index)
            indices_[strings_[index]] = index;
    }

private:
    std::vector<std::string> strings_;
    std::map<std::string, Index> indices_;
};

struct ObjectAtDepth {
    std::uint32_t depth;
    Index object;

    friend auto operator<=>(const ObjectAtDepth&, const ObjectAtDepth&) = default;
};

/// All that a snapshot copies, besides the materials and the simulation. It is stored field by field, so new
/// fields go last, here and in every record.
struct WorldRecords {
    std::uint32_t last_generation = 0;
    WorldSettings settings;
    std::string solver;
    EventFlags reported_events = EventFlags::None;
    std::array<std::string, World::layer_count> layer_names{"Default", "TransparentFX", "Ignore Raycast",
                                                            "",        "Water",         "UI"};

    Hierarchy hierarchy;
    /// By object. Apart from the records, which a step streams through.
    std::vector<std::string> names;
    StringPool tags;
    Slots<BodyRecord> bodies;
    Slots<ColliderRecord> colliders;
    Slots<AttachmentRecord> attachments;
    Slots<ConstantForceRecord> constant_forces;
    Slots<Mesh> mesh_filters;
    Slots<InterpolationRecord> interpolations;
    bool shows_interpolated_poses = false;
    Joints joints;
    /// The colliders that are CharacterControllers.
    std::vector<Index> characters;
    Vehicles vehicles;

    // Work for the next step. An entry counts only while its record still has the matching flag.
    std::vector<Index> edited_objects;
    std::vector<Index> queued_colliders;
    std::vector<Index> queued_bodies;
    std::vector<Index> repositioned_bodies;
    EventBacklog event_backlog;

    double time = 0;
    /// Game time that `advance` has not yet spent on steps.
    double unspent_time = 0;
    std::int64_t step_count = 0;
    double frame_length = 0;

    std::uint32_t simulated_shapes = 0;
    /// Whether any shape has been moved, changed or removed since it entered the simulation.
    bool shapes_have_history = false;

    SoftBodies soft_bodies;
    LinkRecords links;
};

struct WorldState : WorldRecords, std::enable_shared_from_this<WorldState> {
    WorldState() { link->state = this; }
    ~WorldState() { *link = {}; }

    /// Whether a handler has destroyed the World, in the step that still holds this.
    bool abandoned() const { return link->state == nullptr; }
    float step_fraction() const {
        return static_cast<float>(std::min(unspent_time / settings.fixed_delta_time, 1.0));
    }

    /// Counts across all kinds of record, so that no two handles of a world have the same id.
    std::uint32_t next_generation() { return last_generation = last_generation % UINT32_MAX + 1; }

    std::shared_ptr<WorldLink> link = std::make_shared<WorldLink>();
    QueryGate query_gate{link};

    int threads = 1;
    std::string broadphase;
    std::string simd_target;
    MaterialTable materials;

    /// Scratch for passes that must take parents first.
    std::vector<ObjectAtDepth> by_depth;
    CharacterScratch character_scratch;
    VehicleScratch vehicle_scratch;
    SoftScratch soft_scratch;

    std::optional<std::chrono::steady_clock::time_point> last_update;
    StepProfile last_step;
    /// In a call that takes steps, so perhaps in a handler.
    bool stepping = false;
    EventLog event_log;
    Listeners listeners;
    std::shared_ptr<SpareSnapshot> spare_snapshot;

    adapter::MeshCooker cooker;
    adapter::Simulation simulation;
};

/// The simulation's name for a collider. It equals the id of the collider's handle, so it is never reused.
inline adapter::Owner owner_of(const WorldState& state, Index collider) {
    return state.colliders.id(collider);
}
inline Index collider_index(adapter::Owner owner) { return index_in(owner); }

/// A live handle, opened.
struct Resolved {
    WorldState& state;
    Index index;

    ObjectRecord& object() const { return state.hierarchy[index]; }
    BodyRecord& body() const { return state.bodies[index]; }
    ColliderRecord& collider() const { return state.colliders[index]; }
    AttachmentRecord& attachment() const { return state.attachments[index]; }
};

/// Turns handles into indices and back.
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
