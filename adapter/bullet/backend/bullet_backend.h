#pragma once

#include "bullet/backend/restorer.h"
#include "bullet/soft/rigids.h"
#include "bullet/step/dynamics_world.h"
#include "common/common_backend.h"
#include "soft/soft_solver.h"
#include "vehicles/vehicle_solver.h"

extern template class sabot::adapter::QueryBackend<sabot::adapter::bullet::Simulation>;
extern template class sabot::adapter::CommonBackend<sabot::adapter::bullet::Simulation>;

namespace sabot::adapter::bullet {

/// Bullet's shapes, collision algorithms, bodies, constraints and solvers, made to follow Unity's rules. To
/// follow it, start from `step` and then `DynamicsWorld`.
class BulletBackend : public CommonBackend<Simulation> {
public:
    BulletBackend();

    // settings.cpp
    const Settings& settings() const override;
    void set_settings(const Settings& settings) override;
    void set_thread_count(int count) override;
    void set_broad_phase(std::string_view name) override;
    void set_simd_target(std::string_view name) override;
    bool holds_foreign_objects() const override { return world_.has_guests(); }

    // solvers.cpp
    void set_solver(std::string_view name) override;

    // bodies.cpp
    BodyId create_body(const core::Pose& pose, const BodyParameters& parameters,
                       std::uint32_t owner) override;
    void destroy_body(BodyId id) override;
    std::uint32_t body_owner(BodyId id) const override;
    const BodyParameters& parameters(BodyId id) const override;
    void set_parameters(BodyId id, const BodyParameters& parameters) override;
    const MassProperties& mass_properties(BodyId id) const override;
    void set_mass_properties(BodyId id, const MassProperties& mass) override;
    core::Pose pose(BodyId id) const override;
    Vector3 world_center_of_mass(BodyId id) const override;
    void teleport(BodyId id, const core::Pose& pose) override;
    core::Pose target(BodyId id) const override;
    void set_target(BodyId id, const core::Pose& pose) override;
    Velocity velocity(BodyId id) const override;
    void set_velocity(BodyId id, const Velocity& velocity) override;
    Velocity free_velocity(BodyId id, float delta_time) const override;
    const QueuedMotion& queued_motion(BodyId id) const override;
    void queue_motion(BodyId id, const QueuedMotion& motion) override;
    void queue_load(BodyId id, const Velocity& acceleration) override;
    bool is_sleeping(BodyId id) const override;
    float sleep_countdown(BodyId id) const override;
    void wake_up(BodyId id) override;
    void sleep(BodyId id) override;

    // shapes.cpp
    ShapeId create_shape(const ShapeDefinition& definition) override;
    std::size_t room_for_shapes() const override;
    void update_shape(ShapeId id, const ShapeDefinition& definition) override;
    void destroy_shape(ShapeId id) override;
    const ShapeDefinition& shape(ShapeId id) const override;
    Probe probe(ShapeId id) const override;
    void set_reports(ShapeId id, std::uint8_t reports) override;
    void ignore_collision(Owner a, Owner b, bool ignore) override;
    bool ignores_collision(Owner a, Owner b) const override;
    std::vector<std::array<Owner, 2>> ignored_pairs() const override;
    void forget(Owner owner) override;
    void refilter(ShapeId id) override;

    // joints.cpp
    JointId create_joint(const JointDefinition& definition) override;
    void update_joint(JointId id, const JointDefinition& definition) override;
    void destroy_joint(JointId id) override;
    const JointDefinition& joint(JointId id) const override;
    JointLoad joint_load(JointId id) const override;
    float joint_twist(JointId id) const override;
    bool joint_forbids_collision(BodyId a, BodyId b) const override;

    // articulations.cpp
    ArticulationId create_articulation(Articulation articulation) override;
    void destroy_articulation(ArticulationId id) override;
    const Articulation& articulation(ArticulationId id) const override;
    void set_link_joint(ArticulationId id, std::uint32_t link, const LinkJoint& joint) override;
    void set_link_force(ArticulationId id, std::uint32_t link, Vector3 force) override;
    void move_articulation(ArticulationId id, core::FunctionRef<void(Articulation&)> edit) override;
    std::vector<float> jacobian(ArticulationId id) const override;
    std::vector<float> inverse_dynamics(ArticulationId id, const InverseDynamicsTerms& terms) const override;

    // step.cpp
    void destroy_soft_body(SoftBodyId id) override;
    void find_neighbours() override;
    std::vector<ForeseenContact> foresee_contacts(std::span<const ShapeId> shapes, float delta_time) override;
    void step(float delta_time) override;
    Events events() const override { return world_.events(); }
    std::span<const BrokenJoint> broken_joints() const override { return world_.broken_joints(); }
    std::span<const MovedBody> moved_bodies() const override { return world_.moved_bodies(); }
    const StepProfile& profile() const override { return profile_; }

    // whole_state.cpp
    void shift_origin(Vector3 origin) override;
    std::uint64_t state_hash() const override;

    // saving.cpp
    void save(SavedState& saved) const override;
    void restore(const SavedState& saved) override;

    // handover.cpp
    Touches touches() const override;
    std::vector<EventPoint> contact_points() const override;
    void take_over(const Handover& handover) override;

    /// For adapter/bullet_objects.h.
    HostWorld& world() { return world_; }
    Simulation& simulation() { return simulation_; }
    const Simulation& simulation() const { return simulation_; }
    SoftSolver& soft_solver() { return soft_solver_; }

private:
    DynamicsWorld world_{simulation_, profile_};
    VehicleSolver vehicle_solver_;
    Rigids rigids_{*this, simulation_, world_};
    SoftSolver soft_solver_{rigids_, simulation_.state.soft_bodies};
    Restorer restorer_;
    StepProfile profile_;
};

}  // namespace sabot::adapter::bullet
