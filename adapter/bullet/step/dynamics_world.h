#pragma once

#include "bullet/contacts/contact_finder.h"
#include "bullet/guests/host_world.h"
#include "bullet/step/blows.h"
#include "bullet/step/island_solver.h"
#include "events/event_log.h"
#include "threads/stopwatch.h"

namespace sabot::adapter::bullet {

/// Bullet's world. It runs its stages in its own order, and each is overridden to follow Unity's rules, to go
/// by id, and to read none of Bullet's process-wide settings.
class DynamicsWorld final : public HostWorld {
public:
    DynamicsWorld(Simulation& simulation, StepProfile& profile);
    ~DynamicsWorld() override;

    void set_solver(const SolverKind& kind) { setConstraintSolver(&island_solver_.set_kind(kind)); }
    /// With all its substeps.
    void step(float delta_time);
    void forget_last_step();
    /// Finds the contacts of the pairs that there are, and lets those sleep that may, without a step.
    void settle();
    void find_neighbours();

    Events events() const { return event_log_.events(); }
    std::span<const BrokenJoint> broken_joints() const { return broken_joints_; }
    std::span<const MovedBody> moved_bodies() const { return moved_bodies_; }

private:
    /// Without Bullet's stages for soft bodies, which take substeps of their own in SoftSolver.
    void internalSingleStepSimulation(btScalar delta_time) override {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call)
        btDiscreteDynamicsWorld::internalSingleStepSimulation(delta_time);
    }

    // The stages of a substep, in their order.
    void predictUnconstraintMotion(btScalar delta_time) override;
    void createPredictiveContacts(btScalar /*delta_time*/) override {}
    void performDiscreteCollisionDetection() override;
    void calculateSimulationIslands() override;
    void solveConstraints(btContactSolverInfo& info) override;
    void integrateTransforms(btScalar delta_time) override;
    void updateActivationState(btScalar delta_time) override;

    void grant_requests_to_sleep();
    void move_body(BodyId id, float delta_time);

    StepProfile& profile_;
    ContactFinder contact_finder_{simulation_};
    Islands islands_;
    Blows blows_{simulation_};
    IslandSolver island_solver_{simulation_};
    Stopwatch stopwatch_;

    /// Once the contacts are known.
    std::vector<BodyId> awake_bodies_;

    EventLog event_log_;
    std::vector<BrokenJoint> broken_joints_;
    std::vector<MovedBody> moved_bodies_;
};

}  // namespace sabot::adapter::bullet
