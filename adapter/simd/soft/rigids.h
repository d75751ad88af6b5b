#pragma once

#include "simd/graph/simulation.h"
#include "soft/rigid_world.h"

namespace sabot::adapter::simd {

/// The bodies and shapes, as the soft bodies see them.
class Rigids final : public RigidWorld {
public:
    Rigids(Backend& backend, Simulation& simulation)
        : RigidWorld(backend), simulation_(simulation), state_(simulation.state) {}

    bool is_alive(BodyId id) const override { return state_.bodies[id].alive; }
    bool is_dynamic(BodyId id) const override { return state_.is_dynamic(id); }
    bool is_link(BodyId id) const override { return state_.link_place(id).articulation != none; }
    bool has_bonds(BodyId id) const override { return state_.nodes[id].bond_count > 0; }
    FreeFlight flight(BodyId id, float delta_time) const override;
    void for_contacts(BodyId id, core::FunctionRef<void(const RigidContact&)> visit) const override;
    void for_awake_bodies(core::FunctionRef<void(BodyId)> visit) const override;
    void set_queued_motion(BodyId id, const QueuedMotion& motion) override;
    void add_velocity(BodyId id, const Velocity& change) override;

    void for_shapes(BodyId id, core::FunctionRef<void(ShapeId)> visit) const override;
    void for_shapes_near(const Bounds& region, core::FunctionRef<void(ShapeId)> visit) const override;
    const PlacedShape& placed_shape(ShapeId id) const override { return state_.placed_shapes[id]; }
    float lever(ShapeId id) const override { return state_.mounts[id].lever; }
    bool is_solid_to(const Identity& mover, ShapeId id) const override;

private:
    Simulation& simulation_;
    State& state_;
};

}  // namespace sabot::adapter::simd
