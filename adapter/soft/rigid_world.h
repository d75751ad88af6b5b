#pragma once

#include "adapter/backend.h"
#include "dynamics/flight.h"
#include "shapes/placed_shape.h"

class btSoftBody;

namespace sabot::adapter {

/// A point at which a rigid body touches another, as of the last step.
struct RigidContact {
    BodyId other;
    /// Relative to `origin`, to keep its precision far out in the world.
    Vector3 point;
    Vector3 origin;
    /// Toward the body.
    Vector3 normal;
    float separation;
    float impulse;
    float friction;
    /// The force that it is taken to carry at first. With none, a light body sags under a heavy soft one at
    /// the start of each step.
    float force = 0;
};

/// What soft bodies need of a back end, beyond its Backend interface.
class RigidWorld {
public:
    explicit RigidWorld(Backend& backend) : backend_(backend) {}
    RigidWorld(const RigidWorld&) = delete;
    RigidWorld& operator=(const RigidWorld&) = delete;
    virtual ~RigidWorld() = default;

    Backend& backend() const { return backend_; }

    /// These two also take a body that has been destroyed.
    virtual bool is_alive(BodyId id) const = 0;
    virtual bool is_dynamic(BodyId id) const = 0;
    virtual bool is_link(BodyId id) const = 0;
    /// Whether it touches anything or has a joint.
    virtual bool has_bonds(BodyId id) const = 0;
    virtual FreeFlight flight(BodyId id, float delta_time) const = 0;
    /// In an order that a snapshot keeps.
    virtual void for_contacts(BodyId id, core::FunctionRef<void(const RigidContact&)> visit) const = 0;
    virtual void for_awake_bodies(core::FunctionRef<void(BodyId)> visit) const = 0;

    // Neither of these wakes the body, or holds off its sleep.
    virtual void set_queued_motion(BodyId id, const QueuedMotion& motion) = 0;
    /// A sleeping body stays as it is.
    virtual void add_velocity(BodyId id, const Velocity& change) = 0;

    virtual void for_shapes(BodyId id, core::FunctionRef<void(ShapeId)> visit) const = 0;
    /// At least those that overlap the region.
    virtual void for_shapes_near(const Bounds& region, core::FunctionRef<void(ShapeId)> visit) const = 0;
    /// It must stay where it is in memory until shapes are next edited.
    virtual const PlacedShape& placed_shape(ShapeId id) const = 0;
    /// How far a radian of its body's rotation can move its surface.
    virtual float lever(ShapeId id) const = 0;
    virtual bool is_solid_to(const Identity& mover, ShapeId id) const = 0;

    /// Tell of each btSoftBody that is made, and that is about to be destroyed.
    virtual void add_soft_body(btSoftBody& /*body*/) {}
    virtual void remove_soft_body(btSoftBody& /*body*/) {}

private:
    Backend& backend_;
};

}  // namespace sabot::adapter
