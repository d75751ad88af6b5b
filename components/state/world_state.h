#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "adapter/backend.h"
#include "state/query_gate.h"
#include "state/slots.h"
#include "state/unsaved.h"
#include "state/world_settings.h"

namespace sabot::detail {

class Attachments;
class DrawnMeshes;
class Hierarchy;
class MaterialTable;
struct Bodies;
struct Characters;
struct Colliders;
struct Events;
struct Joints;
struct LinkRecords;
struct SoftBodies;
struct SpareSnapshot;
struct Vehicles;
struct WorldRecords;
struct WorldStorage;

/// What handles share with their world, and outlives it. Both pointers are null once it is gone.
struct WorldLink {
    World* world = nullptr;
    WorldState* state = nullptr;
};

/// Leads to the records of each subsystem, in a world or in a snapshot. They are only named here, so a file
/// can use just those whose headers it includes.
struct Subsystems {
    explicit Subsystems(WorldRecords& all);

    WorldRecords& records;
    WorldSettings& settings;
    WorldClock& clock;
    Hierarchy& hierarchy;
    Attachments& attachments;
    Bodies& bodies;
    Colliders& colliders;
    LinkRecords& links;
    Joints& joints;
    Events& events;
    Characters& characters;
    Vehicles& vehicles;
    SoftBodies& soft_bodies;
};

/// What the call that takes steps keeps from one to the next.
struct FrameLoop {
    /// In such a call, so perhaps in a handler.
    bool stepping = false;
    std::optional<std::chrono::steady_clock::time_point> last_update;
    StepProfile last_step;
    /// Whether any body has another above it in the hierarchy. Nothing if that has to be found out.
    std::optional<bool> has_nested_bodies;
};

/// A world, as its subsystems see it.
struct WorldState : Subsystems, std::enable_shared_from_this<WorldState> {
    explicit WorldState(std::unique_ptr<WorldStorage> owned);
    ~WorldState();

    /// Whether a handler has destroyed the World, in the step that still holds this.
    bool abandoned() const { return link->state == nullptr; }
    float step_fraction() const {
        return static_cast<float>(std::min(clock.unspent_time / settings.fixed_delta_time, 1.0));
    }

    std::shared_ptr<WorldLink> link = std::make_shared<WorldLink>();
    std::unique_ptr<WorldStorage> storage;
    MaterialTable& materials;
    QueryGate query_gate{link};
    MachineSettings machine;
    FrameLoop loop;
    std::shared_ptr<SpareSnapshot> spare_snapshot;
    std::shared_ptr<DrawnMeshes> drawn_meshes;
    std::string backend_name;
    std::unique_ptr<adapter::Backend> backend;
};

}  // namespace sabot::detail
