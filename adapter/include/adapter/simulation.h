#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "adapter/definitions.h"
#include "adapter/events.h"
#include "adapter/joints.h"
#include "sabot/broad_phase.h"

namespace sabot::adapter {

class DynamicsWorld;
class SavedState;
struct Scene;

/// The names that the setters below accept. The first of each is the default.
std::vector<std::string_view> broad_phase_names();
std::vector<std::string_view> solver_names();
/// Only those that this machine can run, fastest first.
std::vector<std::string_view> simd_target_names();

/// `boxes` go with `owners`, and `pairs` index both.
struct BroadPhaseContents {
    std::vector<Owner> owners;
    std::vector<Bounds> boxes;
    std::vector<BoxPair> pairs;
};

/// Bodies and shapes by id, with no Bullet type in sight. For one thread at a time.
///
/// Every edit takes effect at once, wakes what it affects, and costs the same in a world of any size.
class Simulation {
public:
    Simulation();
    ~Simulation();

    const Settings& settings() const;
    void set_settings(const Settings& settings);

    /// The caller counts as one. Workers start with the first step that has enough work to share.
    void set_thread_count(int count);
    /// Throws InvalidOperationError if the world holds more shapes than that broad phase can.
    void set_broad_phase(std::string_view name);
    BroadPhaseContents broad_phase_contents() const;
    void set_solver(std::string_view name);
    void set_simd_target(std::string_view name);

    /// The body starts awake and at rest.
    BodyId create_body(const core::Pose& pose, const BodyParameters& parameters, std::uint32_t owner);
    /// Destroys the shapes that are still on it too. Its joints stop acting until they are updated.
    void destroy_body(BodyId id);
    /// Turning kinematic clears the velocity and the queue.
    void set_parameters(BodyId id, const BodyParameters& parameters);
    /// The body's origin stays where it is.
    void set_mass_properties(BodyId id, const MassProperties& mass);
    const MassProperties& mass_properties(BodyId id) const;

    const core::Pose& pose(BodyId id) const;
    Vector3 world_center_of_mass(BodyId id) const;
    /// Keeps the velocity and hits nothing on the way.
    void teleport(BodyId id, const core::Pose& pose);
    /// Where a kinematic body will be after the next step. Without a new target it stops.
    void set_target(BodyId id, const core::Pose& pose);
    /// The pending target, or else the pose.
    const core::Pose& target(BodyId id) const;

    const Velocity& velocity(BodyId id) const;
    /// A velocity other than zero wakes the body. Ignored for a kinematic one.
    void set_velocity(BodyId id, const Velocity& velocity);
    const QueuedMotion& queued_motion(BodyId id) const;
    /// Adds to the queue. Anything other than zero wakes the body. Ignored for a kinematic one.
    void queue_motion(BodyId id, const QueuedMotion& motion);

    bool is_sleeping(BodyId id) const;
    void wake_up(BodyId id);
    /// Clears the velocity and the queue. A body that touches awake ones wakes again with the next step.
    void sleep(BodyId id);

    /// Throws InvalidOperationError, and changes nothing, if the broad phase is full.
    ShapeId create_shape(const ShapeDefinition& definition);
    /// How many more shapes `create_shape` will take.
    std::size_t room_for_shapes() const;
    /// Anything may change, the body too. An equal definition costs little and wakes nothing.
    void update_shape(ShapeId id, const ShapeDefinition& definition);
    void destroy_shape(ShapeId id);
    const ShapeDefinition& shape(ShapeId id) const;

    /// Flags of `Report`. A new shape has none.
    void set_reports(ShapeId id, std::uint8_t reports);

    /// Keeps the shapes of two owners apart, also those created later. Call `refilter` on a shape of either.
    void ignore_collision(Owner a, Owner b, bool ignore);
    bool ignores_collision(Owner a, Owner b) const;
    /// Each pair once.
    std::vector<std::array<Owner, 2>> ignored_pairs() const;
    /// Drops the owner's ignored pairs, once it is gone for good.
    void forget(Owner owner);
    void refilter(ShapeId id);

    JointId create_joint(const JointDefinition& definition);
    /// Anything may change, the bodies too. An equal definition wakes nothing.
    void update_joint(JointId id, const JointDefinition& definition);
    void destroy_joint(JointId id);
    const JointDefinition& joint(JointId id) const;
    const JointLoad& joint_load(JointId id) const;
    /// The second frame's twist about X. It goes past half a turn only where a limit lets it.
    float joint_twist(JointId id) const;

    /// Moves everything by minus `origin`. Nothing wakes, and no contact is lost.
    void shift_origin(Vector3 origin);

    void step(float delta_time);
    /// Of the last step and the edits before it. Valid until the next step, whatever is edited meanwhile.
    Events events() const;
    /// Those that broke in the last step. They no longer act, and are left for the caller to destroy.
    std::span<const BrokenJoint> broken_joints() const;
    /// The bodies that were awake in the last step. Valid until the next one.
    std::span<const MovedBody> moved_bodies() const;
    const StepProfile& profile() const;
    /// Covers every body's pose, velocity and sleep state.
    std::uint64_t state_hash() const;

    void save(SavedState& saved) const;
    /// The broad phase must have room for the saved shapes. The last step's results are forgotten.
    void restore(const SavedState& saved);

private:
    friend class Articulations;
    friend class Queries;
    std::unique_ptr<Scene> scene_;
    std::unique_ptr<DynamicsWorld> world_;
};

}  // namespace sabot::adapter
