#pragma once

#include "bullet/guests/world_proxies.h"

namespace sabot::adapter::bullet {

/// The side of the world that a program sees: Bullet's own calls add and remove guests, which then move by
/// Bullet's own rules. Its lists of moving bodies, constraints and actions hold guests alone.
class HostWorld : public btSoftMultiBodyDynamicsWorld {
public:
    explicit HostWorld(Simulation& simulation);
    ~HostWorld() override;

    /// Brings up to date what only a program looks at: compounds, motion states and gravity.
    void show_to_program();
    bool has_guests() const;

    void addCollisionObject(btCollisionObject* object, int group, int mask) override;
    void addRigidBody(btRigidBody* body) override;
    void addRigidBody(btRigidBody* body, int group, int mask) override;
    void removeCollisionObject(btCollisionObject* object) override;
    void removeRigidBody(btRigidBody* body) override;
    void addConstraint(btTypedConstraint* constraint, bool keeps_bodies_apart) override;
    /// Does nothing if it has gone with one of its bodies.
    void removeConstraint(btTypedConstraint* constraint) override;
    /// Throws, since only the World knows how to step.
    int stepSimulation(btScalar delta_time, int max_substeps, btScalar substep) override;

protected:
    void begin_guest_step(float delta_time);
    void predict_guests(float delta_time);
    /// Gives them their weight, which those that have just woken need too.
    void prepare_guests_for_solver();
    void move_guests(float delta_time);
    void end_guest_step();
    /// By its own thresholds and Bullet's two seconds.
    static bool is_calm(btCollisionObject& guest, float delta_time);
    static void put_guest_to_sleep(btCollisionObject& guest);

    Simulation& simulation_;

private:
    void take_up_impulses();
    void require_stranger(const btCollisionObject& object) const;
    void see_off(btCollisionObject& guest);

    WorldProxies proxies_{simulation_, *this};
};

}  // namespace sabot::adapter::bullet
