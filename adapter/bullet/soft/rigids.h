#pragma once

#include <map>

#include "bullet/state/simulation.h"
#include "soft/rigid_world.h"

class btSoftMultiBodyDynamicsWorld;

namespace sabot::adapter::bullet {

/// The bodies and shapes, as the soft bodies see them. It also keeps each btSoftBody in Bullet's world.
class Rigids final : public RigidWorld {
public:
    Rigids(Backend& backend, Simulation& simulation, btSoftMultiBodyDynamicsWorld& world)
        : RigidWorld(backend), simulation_(simulation), state_(simulation.state), world_(world) {}

    bool is_alive(BodyId id) const override { return state_.bodies[id].alive; }
    bool is_dynamic(BodyId id) const override { return state_.is_dynamic(id); }
    bool is_link(BodyId id) const override { return simulation_.bodies[id]->is_link(); }
    bool has_bonds(BodyId id) const override;
    FreeFlight flight(BodyId id, float delta_time) const override;
    void for_contacts(BodyId id, core::FunctionRef<void(const RigidContact&)> visit) const override;
    void for_awake_bodies(core::FunctionRef<void(BodyId)> visit) const override;
    void set_queued_motion(BodyId id, const QueuedMotion& motion) override;
    void add_velocity(BodyId id, const Velocity& change) override;

    void for_shapes(BodyId id, core::FunctionRef<void(ShapeId)> visit) const override;
    void for_shapes_near(const Bounds& region, core::FunctionRef<void(ShapeId)> visit) const override;
    const PlacedShape& placed_shape(ShapeId id) const override { return simulation_.shapes[id].placed; }
    float lever(ShapeId id) const override;
    bool is_solid_to(const Identity& mover, ShapeId id) const override;

    void add_soft_body(btSoftBody& body) override;
    void remove_soft_body(btSoftBody& body) override;

private:
    Simulation& simulation_;
    State& state_;
    btSoftMultiBodyDynamicsWorld& world_;
    /// Bullet's rays read an object's filter from its proxy.
    std::map<const btSoftBody*, btBroadphaseProxy> proxies_;
    mutable std::vector<PairId> touching_;
};

}  // namespace sabot::adapter::bullet
