#pragma once

#include "reflection/component_class.h"
#include "soft/records.h"

namespace sabot::detail {

/// A live SoftBody, opened.
struct OpenSoftBody {
    WorldState& state;
    Index index;

    SoftBodyRecord& record() const { return state.soft_bodies.records[index]; }
    bool works() const {
        return record().settings.enabled && state.hierarchy[record().object].active_in_hierarchy;
    }
    bool has_started() const { return !record().motion.positions.empty(); }
    adapter::SoftRig& rig() const;
    /// Where the body would start now, or else where it is.
    adapter::SoftState placement() const;
    /// Drops the pins whose bodies have been destroyed.
    std::vector<PinRecord>& pins() const;
    /// In the world, as the Transforms are now.
    Vector3 place_of(const PinRecord& pin) const;
};

OpenSoftBody open_soft_body(const SoftBody& handle);

/// A pin at the vertex's place in the mesh. Throws InvalidValueError, naming `call`, if it is out of range.
PinRecord resting_pin(const OpenSoftBody& self, int vertex, const char* call);
std::optional<Component> holder_of(const WorldState& state, const PinRecord& pin);
/// Replaces any that its node has.
void set_pin(const OpenSoftBody& self, const PinRecord& pin);

/// Moves the soft bodies, and queues their forces on rigid ones for the step that is about to be taken.
void step_soft_bodies(WorldState& state, float step_length);
/// Moves them by minus `origin`.
void shift_soft_bodies(WorldState& state, Vector3 origin);
/// Leaves the hash of a world without soft bodies as it is.
std::uint64_t with_soft_bodies(const WorldState& state, std::uint64_t rigid_hash);

}  // namespace sabot::detail
