#pragma once

#include "gpu/backend/rigid_only.h"
#include "gpu/step/event_reader.h"
#include "gpu/step/stepper.h"

namespace sabot::adapter::gpu {

/// The rigid-body step in OpenCL. An edit changes the host's records at once, and reaches the device with the
/// next step, which also wakes whatever touches the edited thing.
class GpuBackend final : public RigidOnlyBackend, private DeviceAccess {
public:
    GpuBackend();

    DeviceAccess* device() override { return this; }

    // settings.cpp
    const Settings& settings() const override;
    void set_settings(const Settings& settings) override;
    void set_thread_count(int count) override;
    void set_broad_phase(std::string_view name) override;
    void set_solver(std::string_view name) override;
    void set_simd_target(std::string_view name) override;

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
    bool is_undisturbed(ShapeId id, Owner owner) const override;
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

    // step.cpp
    void find_neighbours() override {}
    void step(float delta_time) override;
    Events events() const override { return log_.events(); }
    std::span<const BrokenJoint> broken_joints() const override { return broken_joints_; }
    std::span<const MovedBody> moved_bodies() const override;
    const StepProfile& profile() const override { return profile_; }

    // queries.cpp
    BroadPhaseContents broad_phase_contents() const override;
    std::vector<EventPoint> contact_points() const override;
    void in_parallel(std::size_t count, std::size_t grain, core::FunctionRef<void(std::size_t)> run) override;

    // whole_state.cpp
    void shift_origin(Vector3 origin) override;
    std::uint64_t state_hash() const override;
    void save(SavedState& saved) const override;
    void restore(const SavedState& saved) override;

    // handover.cpp
    Touches touches() const override;
    void take_over(const Handover& handover) override;

private:
    std::span<const MovedBody> take_moved_bodies() override;
    void cast_rays(std::span<const RayRequest> rays, std::span<std::optional<OwnedHit>> hits) override {
        stepper_.cast_rays(rays, hits);
    }
    void require_articulations() const override { no_links(); }

    /// These also note the edit for the device.
    BodyRecord& edit_traits(BodyId id);
    BodyRecord& edit_requests(BodyId id);
    ShapeRecord& edit_shape(ShapeId id);

    void halt(BodyId id);
    /// For a sleeper whose manifolds no longer hold. It stays asleep.
    void retest_pairs(cl::Body& body) const { body.awake_in_step = state_.next_step - 1; }
    void attach_shape(ShapeId id);
    void detach_shape(ShapeId id);
    void link_joint(JointId id);
    void unlink_joint(JointId id);
    void wake_ends(const JointDefinition& joint);
    void take_broken_joints();
    void list_moved_bodies(StepIndex since, std::vector<MovedBody>& list) const;
    void forget_last_step();

    State& state_ = simulation_.state;
    /// For reading, which marks nothing for the next snapshot.
    const State& records_ = simulation_.state;
    Stepper stepper_{simulation_};
    EventLog log_;
    std::vector<BrokenJoint> broken_joints_;
    StepProfile profile_;
    /// The first substep of the last step, and the first whose moves have not been taken.
    StepIndex last_step_ = state_.next_step;
    StepIndex untaken_step_ = state_.next_step;
    mutable std::optional<std::vector<MovedBody>> moved_bodies_;
    mutable std::mutex moved_bodies_mutex_;
    std::vector<MovedBody> taken_bodies_;
};

}  // namespace sabot::adapter::gpu
