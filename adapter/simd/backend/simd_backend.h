#pragma once

#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include "simd/contacts/contact_finder.h"
#include "simd/continuous/speculator.h"
#include "simd/continuous/sweeper.h"
#include "simd/events/event_recorder.h"
#include "simd/graph/islands.h"
#include "simd/solver/dispatcher.h"

namespace sabot::adapter {

/// Bullet's world with each stage of its step replaced by one that works on a `Scene`.
class DynamicsWorld final : public btDiscreteDynamicsWorld {
public:
    explicit DynamicsWorld(Scene& scene);

    void set_solver(std::unique_ptr<Solver> solver);
    std::span<const MovedBody> moved_bodies() const { return moved_bodies_; }
    void forget_last_step();
    const StepProfile& profile() const { return profile_; }
    std::span<const BrokenJoint> broken_joints() const { return broken_joints_; }
    Events events() const { return event_recorder_.events(); }

    /// Takes exactly `time_step`, in `substeps` equal parts. The frame loop is the components' business.
    int stepSimulation(btScalar time_step, int substeps = 1, btScalar fixed_step = 0) override;

private:
    void internalSingleStepSimulation(btScalar time_step) override;
    void saveKinematicState(btScalar time_step) override;
    void computeOverlappingPairs() override;
    void performDiscreteCollisionDetection() override;
    void solveConstraints(btContactSolverInfo& info) override;
    void integrateTransforms(btScalar time_step) override;
    void updateAabbs() override;
    void updateActivationState(btScalar time_step) override;

    void move_body(std::size_t awake_index, float time_step, int worker);

    Scene& scene_;
    ContactFinder contact_finder_;
    Speculator speculator_;
    Sweeper sweeper_;
    EventRecorder event_recorder_;
    Sleeper sleeper_;
    Dispatcher dispatcher_;
    Kinematics kinematics_;
    StepProfile profile_;

    /// By awake index.
    std::vector<Motion> motions_;
    std::vector<std::uint8_t> ready_to_sleep_;
    std::vector<MovedBody> moved_bodies_;
    std::vector<BrokenJoint> broken_joints_;
    WorkerLists<ShapeId> escaped_shapes_;
    WorkerLists<BodyId> broken_bodies_;
};

}  // namespace sabot::adapter
