#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "adapter/articulations.h"
#include "adapter/contact_edits.h"
#include "adapter/events.h"
#include "adapter/handover.h"
#include "adapter/queries.h"
#include "adapter/soft_body.h"
#include "adapter/vehicle.h"
#include "sabot/broad_phase.h"

namespace sabot::adapter {

class DeviceAccess;
class SavedState;
struct PlacedShape;

/// With bounds that hold the shape.
using ObstacleVisitor = core::FunctionRef<void(ShapeId, const PlacedShape&, const Bounds&)>;

/// `boxes` go with `owners`, and `pairs` index both.
struct BroadPhaseContents {
    std::vector<Owner> owners;
    std::vector<Bounds> boxes;
    std::vector<BoxPair> pairs;
};

/// What simulates a world: bodies, shapes, joints, links, wheels and soft bodies by id.
///
/// Every edit takes effect at once, wakes what it affects, and costs the same in a world of any size. Any
/// number of threads may call the const members while nobody calls the others. A back end that lacks a
/// feature throws InvalidOperationError when it is asked for, and names it.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    // Settings

    virtual const Settings& settings() const = 0;
    virtual void set_settings(const Settings& settings) = 0;
    /// The caller counts as one. Workers start with the first step that has enough work to share.
    virtual void set_thread_count(int count) = 0;
    /// Throws InvalidOperationError if the world holds more shapes than that broad phase can.
    virtual void set_broad_phase(std::string_view name) = 0;
    virtual void set_solver(std::string_view name) = 0;
    virtual void set_simd_target(std::string_view name) = 0;
    /// Whether a program has put objects of its own into it, which no other back end could take over.
    virtual bool holds_foreign_objects() const { return false; }
    /// Null if its state is in the host's memory.
    virtual DeviceAccess* device() { return nullptr; }

    // Bodies. Those that read also take the static body, which is kinematic.

    /// The body starts awake and at rest.
    virtual BodyId create_body(const core::Pose& pose, const BodyParameters& parameters,
                               std::uint32_t owner) = 0;
    /// Destroys the shapes that are still on it too. Its joints stop acting until they are updated. Its
    /// wheels and the soft bodies that it anchors must be updated before the next step.
    virtual void destroy_body(BodyId id) = 0;
    virtual std::uint32_t body_owner(BodyId id) const = 0;
    virtual const BodyParameters& parameters(BodyId id) const = 0;
    /// Turning kinematic clears the velocity and the queue.
    virtual void set_parameters(BodyId id, const BodyParameters& parameters) = 0;
    virtual const MassProperties& mass_properties(BodyId id) const = 0;
    /// The body's origin stays where it is.
    virtual void set_mass_properties(BodyId id, const MassProperties& mass) = 0;

    virtual core::Pose pose(BodyId id) const = 0;
    virtual Vector3 world_center_of_mass(BodyId id) const = 0;
    /// Keeps the velocity and hits nothing on the way.
    virtual void teleport(BodyId id, const core::Pose& pose) = 0;
    /// The pending target, or else the pose.
    virtual core::Pose target(BodyId id) const = 0;
    /// Where a kinematic body will be after the next step. Without a new target it stops.
    virtual void set_target(BodyId id, const core::Pose& pose) = 0;

    virtual Velocity velocity(BodyId id) const = 0;
    /// A velocity other than zero wakes the body. Ignored for a kinematic one.
    virtual void set_velocity(BodyId id, const Velocity& velocity) = 0;
    /// What the next step would leave it with, if nothing touched or held it.
    virtual Velocity free_velocity(BodyId id, float delta_time) const = 0;
    virtual const QueuedMotion& queued_motion(BodyId id) const = 0;
    /// Adds to the queue. Anything other than zero wakes the body. Ignored for a kinematic one.
    virtual void queue_motion(BodyId id, const QueuedMotion& motion) = 0;
    /// The same for a load that a body may fall asleep under, as it does under its weight.
    virtual void queue_load(BodyId id, const Velocity& acceleration) = 0;

    virtual bool is_sleeping(BodyId id) const = 0;
    /// For how much longer it must be calm before it may sleep, in seconds.
    virtual float sleep_countdown(BodyId id) const = 0;
    virtual void wake_up(BodyId id) = 0;
    /// Clears the velocity and the queue. A body that touches awake ones wakes again with the next step.
    virtual void sleep(BodyId id) = 0;

    // Shapes

    /// Throws InvalidOperationError, and changes nothing, if the broad phase is full.
    virtual ShapeId create_shape(const ShapeDefinition& definition) = 0;
    /// How many more shapes `create_shape` will take.
    virtual std::size_t room_for_shapes() const = 0;
    /// Anything may change, the body too. An equal definition costs little and wakes nothing.
    virtual void update_shape(ShapeId id, const ShapeDefinition& definition) = 0;
    virtual void destroy_shape(ShapeId id) = 0;
    virtual const ShapeDefinition& shape(ShapeId id) const = 0;
    /// The shape where it is now.
    virtual Probe probe(ShapeId id) const = 0;
    /// Whether the id is still that owner's, and not of a static shape that was edited since the last step.
    virtual bool is_undisturbed(ShapeId id, Owner owner) const = 0;
    /// Whether something that is not a shape itself, such as a wheel, would collide with it.
    virtual bool is_solid_to(const Identity& mover, ShapeId id) const = 0;
    /// Flags of `Report`. A new shape has none.
    virtual void set_reports(ShapeId id, std::uint8_t reports) = 0;

    /// Keeps the shapes of two owners apart, also those created later. Call `refilter` on a shape of either.
    virtual void ignore_collision(Owner a, Owner b, bool ignore) = 0;
    virtual bool ignores_collision(Owner a, Owner b) const = 0;
    /// Each pair once.
    virtual std::vector<std::array<Owner, 2>> ignored_pairs() const = 0;
    /// Drops the owner's ignored pairs, once it is gone for good.
    virtual void forget(Owner owner) = 0;
    virtual void refilter(ShapeId id) = 0;

    // Joints

    virtual JointId create_joint(const JointDefinition& definition) = 0;
    /// Anything may change, the bodies too. An equal definition wakes nothing.
    virtual void update_joint(JointId id, const JointDefinition& definition) = 0;
    virtual void destroy_joint(JointId id) = 0;
    virtual const JointDefinition& joint(JointId id) const = 0;
    virtual JointLoad joint_load(JointId id) const = 0;
    /// The second frame's twist about X. It goes past half a turn only where a limit lets it.
    virtual float joint_twist(JointId id) const = 0;
    /// Whether a joint between the bodies keeps them from colliding.
    virtual bool joint_forbids_collision(BodyId a, BodyId b) const = 0;

    // Articulations. Their bodies must stay alive and dynamic. Every edit wakes them.

    /// Moves the bodies to where their joints put them. Throws InvalidOperationError, and changes nothing, if
    /// it has more links than this back end takes.
    virtual ArticulationId create_articulation(Articulation articulation) = 0;
    /// The bodies keep their poses and velocities.
    virtual void destroy_articulation(ArticulationId id) = 0;
    virtual const Articulation& articulation(ArticulationId id) const = 0;
    /// The same axes must move as before.
    virtual void set_link_joint(ArticulationId id, std::uint32_t link, const LinkJoint& joint) = 0;
    virtual void set_link_force(ArticulationId id, std::uint32_t link, Vector3 force) = 0;
    /// `edit` may change positions and velocities, the root's too. The bodies follow.
    virtual void move_articulation(ArticulationId id, core::FunctionRef<void(Articulation&)> edit) = 0;
    /// Row by row: for each link, the velocity of its centre of mass and then its angular one. The columns
    /// are the freedoms, starting with the root's linear and angular ones unless it is immovable.
    virtual std::vector<float> jacobian(ArticulationId id) const = 0;
    /// By freedom.
    virtual std::vector<float> inverse_dynamics(ArticulationId id,
                                                const InverseDynamicsTerms& terms) const = 0;

    // Wheels. No edit wakes their chassis.

    virtual WheelId create_wheel(const WheelDefinition& definition) = 0;
    /// A wheel that leaves its chassis keeps only its spin and its angle.
    virtual void update_wheel(WheelId id, const WheelDefinition& definition) = 0;
    virtual void destroy_wheel(WheelId id) = 0;
    virtual const WheelState& wheel_state(WheelId id) const = 0;
    virtual void set_wheel_state(WheelId id, const WheelState& state) = 0;

    // Soft bodies. They are stepped in the order of their creation.

    /// It takes no part until it is enabled and has a state with positions.
    virtual SoftBodyId create_soft_body(std::shared_ptr<const SoftTopology> topology) = 0;
    /// The anchors are in the order of their nodes, at most one for each. One that has moved wakes the body.
    virtual void update_soft_body(SoftBodyId id, const SoftParameters& parameters,
                                  std::span<const SoftAnchor> anchors) = 0;
    virtual void destroy_soft_body(SoftBodyId id) = 0;
    virtual const SoftTopology& soft_topology(SoftBodyId id) const = 0;
    /// Clears the state and the anchors.
    virtual void set_soft_topology(SoftBodyId id, std::shared_ptr<const SoftTopology> topology) = 0;
    virtual const SoftState& soft_state(SoftBodyId id) const = 0;
    /// It must have a position and a velocity for every node, or for none.
    virtual void set_soft_state(SoftBodyId id, SoftState state) = 0;
    /// Adds to what the next step does to every node, and wakes the body.
    virtual void queue_soft_motion(SoftBodyId id, Vector3 acceleration, Vector3 kick) = 0;
    virtual void wake_soft_body(SoftBodyId id) = 0;
    /// The acceleration that soft bodies last gave a rigid one. Nothing unless one was near it.
    virtual std::optional<Velocity> soft_load(BodyId id) const = 0;

    // Queries. No answer depends on the broad phase, except for the order in which a visitor is called.

    /// Skips the shapes that the cast starts in. Of those that tie, the lowest owner wins.
    virtual std::optional<OwnedHit> cast_first(const Cast& cast, const QueryFilter& filter) const = 0;
    /// One hit for each shape, or with `all_faces` one for each triangle that a ray crosses.
    virtual void cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces,
                          HitVisitor visit) const = 0;
    virtual void overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const = 0;
    virtual bool overlaps_any(const Probe& convex, const QueryFilter& filter) const = 0;
    /// The shapes whose bounds are accepted. `accepts` must accept every box around one that it accepts.
    virtual void cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
                      OwnerVisitor visit) const = 0;
    virtual BroadPhaseContents broad_phase_contents() const = 0;
    /// Shares calls for 0 to `count` among the back end's threads, `grain` at a time. `run` may query, and
    /// must not throw.
    virtual void in_parallel(std::size_t count, std::size_t grain,
                             core::FunctionRef<void(std::size_t)> run) = 0;

    // Queries for characters and wheels, under a ScopedFloatMode. Of shapes that tie, the lowest id wins.

    /// What stops the cast first. A shape may leave what it starts in, but not go deeper.
    virtual std::optional<ObstacleHit> first_obstacle(const Cast& cast,
                                                      const ObstacleFilter& filter) const = 0;
    /// Visits, in any order, at least those that touch the region.
    virtual void for_obstacles_in(const Bounds& region, const ObstacleFilter& filter,
                                  ObstacleVisitor visit) const = 0;

    // The step

    /// Lets sleep what asked to, and finds the shapes that are near each other, as the next step would begin
    /// by doing. Sleepers then notice an edit of what they rest on.
    virtual void find_neighbours() = 0;
    /// Where those shapes touch others, or may come to within the time. In the order of the owners.
    virtual std::vector<ForeseenContact> foresee_contacts(std::span<const ShapeId> shapes,
                                                          float delta_time) = 0;
    /// Directly before a step of that length, and for it alone. A pair has an edit for each foreseen point.
    virtual void edit_contacts(std::span<const ContactEdit> edits, float delta_time) = 0;
    /// Advances everything: wheels, soft bodies and rigid bodies.
    virtual void step(float delta_time) = 0;
    /// Of the last step and the edits before it. Valid until the next step, whatever is edited meanwhile.
    virtual Events events() const = 0;
    /// Those that broke in the last step. They no longer act, and are left for the caller to destroy.
    virtual std::span<const BrokenJoint> broken_joints() const = 0;
    /// The bodies that were awake in the last step. Valid until the next one.
    virtual std::span<const MovedBody> moved_bodies() const = 0;
    virtual const StepProfile& profile() const = 0;
    /// Of all the shapes that touch, asleep or not, whether or not they report events.
    virtual std::vector<EventPoint> contact_points() const = 0;

    // The whole state

    /// Moves everything by minus `origin`. Nothing wakes, and no contact is lost.
    virtual void shift_origin(Vector3 origin) = 0;
    /// Covers every body's pose, velocity and sleep state, and the nodes of the soft bodies.
    virtual std::uint64_t state_hash() const = 0;
    /// Reuses the memory of what `saved` held.
    virtual void save(SavedState& saved) const = 0;
    /// The broad phase must have room for the saved shapes. The last step's results are forgotten. Throws
    /// InvalidOperationError if another kind of back end saved it.
    virtual void restore(const SavedState& saved) = 0;
    virtual Touches touches() const = 0;
    /// For a back end that has been filled with the contents of another, of any kind, and has taken no step.
    virtual void take_over(const Handover& handover) = 0;
};

// The first name of each list is the default.

std::vector<std::string_view> backend_names();
std::vector<std::string_view> broad_phase_names();
std::vector<std::string_view> solver_names(std::string_view backend = backend_names().front());
/// Only those that this machine can run, fastest first.
std::vector<std::string_view> simd_target_names();

std::string_view default_broad_phase(std::string_view backend);
/// Lets a test program run on another back end. Call it before there are worlds or threads.
void set_default_backend_for_tests(std::string_view name);

/// Throws InvalidValueError for an unknown name.
std::unique_ptr<Backend> make_backend(std::string_view name = backend_names().front());

}  // namespace sabot::adapter
