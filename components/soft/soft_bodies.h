#pragma once

#include "reflection/component_class.h"
#include "soft/records.h"

namespace sabot::detail {

extern const Saving soft_body_saving;

/// A live SoftBody, opened.
struct OpenSoftBody {
    WorldState& state;
    Index index;

    SoftBodyRecord& record() const { return state.soft_bodies.records[index]; }
    bool works() const {
        return record().settings.enabled && state.hierarchy[record().object].active_in_hierarchy;
    }
    const adapter::SoftTopology& topology() const { return state.backend->soft_topology(record().simulated); }
    const adapter::SoftState& motion() const { return state.backend->soft_state(record().simulated); }
    void set_motion(adapter::SoftState given) const {
        state.backend->set_soft_state(record().simulated, std::move(given));
    }
    void wake() const { state.backend->wake_soft_body(record().simulated); }
    bool has_started() const { return !motion().positions.empty(); }
    /// Where the body would start now, or else where it is.
    adapter::SoftState placement() const;
    /// The same for one node, in the world.
    Vector3 place_of(adapter::NodeId node) const;
    /// Drops the pins whose bodies have been destroyed.
    std::vector<PinRecord>& pins() const;
    /// In the world, as the Transforms are now.
    Vector3 place_of(const PinRecord& pin) const;
    /// What is stored has a value for each vertex of the mesh, so as not to depend on how they are welded.
    std::vector<Vector3> by_vertex(std::span<const Vector3> node_values) const;
    std::span<const Vector3> inner(std::span<const Vector3> node_values) const {
        return node_values.subspan(topology().surface_node_count);
    }
    /// Inner nodes follow the surface unless there is a value for each of them.
    std::vector<Vector3> by_node(std::span<const Vector3> vertex_values,
                                 std::span<const Vector3> inner_values) const;
};

OpenSoftBody open_soft_body(const SoftBody& handle);

/// A pin at the vertex's place in the mesh. Throws InvalidValueError, naming `call`, if it is out of range.
PinRecord resting_pin(const OpenSoftBody& self, int vertex, const char* call);
std::optional<Component> holder_of(const WorldState& state, const PinRecord& pin);
/// Replaces any that its node has.
void set_pin(const OpenSoftBody& self, const PinRecord& pin);

/// Tells the back end its properties, and where its pins are.
void send_soft_body(const OpenSoftBody& self);
/// Before a step: starts those that are new, and sends them all.
void send_soft_bodies(WorldState& state);

}  // namespace sabot::detail
