#pragma once

#include "snapshots/version_1/reader.h"

// The simulation's records as version 1 stored them. Never edit these. A field that is marked "later" was
// written only by builds between two releases.

namespace sabot::detail::version_1 {

using core::Pose;
/// A place in an array.
using Place = std::uint32_t;
constexpr Place nowhere = UINT32_MAX;
/// Any bool, enum or whole number but a Place. A negative one is its two's complement.
using Integer = std::uint64_t;
using Integers = std::vector<Integer>;
using Floats = std::vector<float>;
using TwoIntegers = Unused<Integer, Integer>;
using Box = Unused<Vector3, Vector3>;

template <class T>
struct Pool {
    std::vector<T> items;
    Integers free;
};

struct Velocity {
    Vector3 linear;
    Vector3 angular;
};

struct MassProperties {
    float mass = 1;
    Vector3 center;
    Vector3 inertia{1, 1, 1};
    Quaternion inertia_rotation;
};

struct SimulationSettings {
    Vector3 gravity;
    float bounce_threshold = 0;
    Integer improved_patch_friction = 0;
    Integer solver_iterations = 0;
    Integer substeps = 0;
    std::array<std::uint32_t, 32> ignored_layers{};
};

/// The last is later.
using BodyParameters = Unused<Integer, Integer, Integer, Integer, Integer, Integer, float, float, float,
                              float, float, float, std::optional<Vector3>, Integer>;

struct SimulatedBody {
    Pose pose;
    Vector3 center;
    Velocity velocity;
    BodyParameters parameters;
    MassProperties mass;
    Vector3 root_inverse_inertia;
    float inverse_mass = 0;
    Place first_shape = nowhere;
    Place owner = 0;
    float sleep_countdown = 0;
    Velocity drift;
    bool alive = false;
    bool has_queue = false;
    bool has_target = false;
    bool asked_to_sleep = false;
};

struct QueuedMotion {
    Velocity acceleration;
    Velocity kick;
};

struct BodyRequests {
    QueuedMotion queue;
    Pose target;
};

struct BodyNode {
    /// Zero while it sleeps.
    Place awake_index = 0;
    Place island = nowhere;
    TwoIntegers in_island;
    Integer colours = 0;
    Integer bond_count = 0;
    Place first_joint = nowhere;
    // Later.
    Unused<Integer, Integer, float> demand;
    float lingering = 0;
    Integer solver_iterations = 0;
    Integer crowded = 0;
};

struct SharedHull {
    static constexpr std::size_t kind = 0;
    using Face = Unused<Vector3, float, Integer, Integer>;
    using Solid = Unused<float, Vector3, Unused<Vector3, Vector3, Vector3>>;
    Unused<std::vector<Vector3>, std::vector<Face>, std::vector<Vector3>, Solid, Box, float, float> value;
};

struct SharedTriangles {
    static constexpr std::size_t kind = 1;
    std::variant<Shared<Mesh>, Shared<HeightField>> value;
};

struct Surface {
    float static_friction = 0;
    float dynamic_friction = 0;
    float bounciness = 0;
    float rolling_friction = 0;
    /// Average, Minimum, Multiply or Maximum.
    Integer friction_combine = 0;
    Integer bounce_combine = 0;
};

struct ShapeDefinition {
    Place body = 0;
    Unused<Integer, float, Vector3, Shared<SharedHull>, Shared<SharedTriangles>> geometry;
    Pose pose;
    Surface surface;
    float contact_offset = 0;
    Integer layer = 0;
    bool trigger = false;
    Unused<Integer, Integer, Integer> overrides;
    /// The id of its collider.
    Integer owner = 0;
};

struct SimulatedShape {
    ShapeDefinition definition;
    Place first_pair = nowhere;
    bool alive = false;
    bool established = false;
    bool displaced = false;
};

struct Pair {
    std::array<Place, 2> shapes{nowhere, nowhere};
    std::array<TwoIntegers, 2> in_shape{};
    Place first_manifold = nowhere;
    Place awake_index = nowhere;
    Place overlap_index = nowhere;
    bool entered = false;
    bool trigger = false;
    bool overlapping = false;
    bool stale = false;
};

/// The last three are later.
using Manifold =
    Unused<Vector3, float, float, float, float, float, Vector3, float, Floats, Floats, Integer, Integer,
           Integer, std::vector<Unused<Vector3, float>>, Vector3, float, Integer, Vector3>;

using Spring = Unused<float, float, Integer>;
using Limit = Unused<float, float, std::optional<Spring>, float, float>;
using Drives = std::array<Unused<Spring, float, Integer, Integer>, 3>;

struct JointDefinition {
    std::array<Place, 2> bodies{};
    std::array<Pose, 2> frames{};
    std::array<float, 2> mass_scales{};
    float break_force = 0;
    float break_torque = 0;
    bool bodies_collide = false;
    std::array<Integer, 3> linear{};
    std::array<Integer, 3> angular{};
    Limit linear_limit;
    std::array<Limit, 3> angular_limits{};
    Drives linear_drives{};
    Drives angular_drives{};
    Pose target;
    std::optional<float> target_twist;
    Vector3 target_velocity;
    Vector3 target_angular_velocity;
    Integer owner = 0;
};

/// On the second body.
struct JointLoad {
    Vector3 force;
    Vector3 torque;
};

struct SimulatedJoint {
    bool has_ball = false;
    Integer row_count = 0;
    bool alive = false;
    bool linked = false;
    Place awake_index = nowhere;
    Vector3 ball_impulse;
    JointLoad load;
    JointDefinition definition;
    float twist = 0;
    std::array<TwoIntegers, 2> in_body{};
    std::array<float, 16> row_impulses{};
};

/// The last is later.
using Island = Unused<Integer, Integer, Integer, Integer, Integer, Unused<double, double, Integer, Integer>>;

struct PendingExit {
    std::array<Integer, 2> owners{};
    bool trigger = false;
    /// 2 for Exit, and 3 if a shape was destroyed or moved to another body.
    Integer phase = 0;
    Vector3 relative_velocity;
    Integer first_point = 0;
    Integer point_count = 0;
};

struct JointState {
    Vector3 position;
    Vector3 velocity;
    Vector3 force;
    Vector3 acceleration;
    Vector3 drive_force;
    Vector3 limit_force;
    Vector3 friction_force;
    float carried_force = 0;
};

struct SimulatedLink {
    using Axis = Unused<Integer, float, float, Integer, float, float, float, float, float>;

    Place body = 0;
    Place parent = 0;
    std::array<Pose, 2> anchors{};
    Unused<Integer, std::array<Axis, 3>, float, float> joint;
    JointState state;
};

struct Articulation {
    std::vector<SimulatedLink> links;
    bool immovable = false;
    Pose root_pose;
    Velocity root_velocity;
    Velocity root_acceleration;
};

struct Simulation {
    SimulationSettings settings;
    Integer step_count = 0;
    float impulse_duration = 0;
    Integer substeps_left = 0;

    Pool<SimulatedBody> bodies;
    std::vector<BodyRequests> requests;
    std::vector<BodyNode> nodes;
    Integer continuous_body_count = 0;

    Pool<SimulatedShape> shapes;
    std::vector<Unused<Pose, Box, float, TwoIntegers>> mounts;
    std::vector<Pose> placed_shapes;
    Floats shape_travel;
    Integer search_count = 0;
    Integers search_due;
    Integers shape_reports;
    Integer stay_listener_count = 0;
    /// Each in both orders.
    std::vector<std::array<Integer, 2>> ignored_pairs;

    Pool<Pair> pairs;
    Unused<Integers, Integer> pair_keys;
    Pool<Manifold> manifolds;
    Pool<SimulatedJoint> joints;
    Pool<Island> islands;

    Integers awake_bodies;
    std::vector<Unused<Integer, Integers, float>> awake_pairs;
    /// The last two of each are later.
    std::vector<Unused<Integer, Integers, Integer, Integer, Integer, Integer>> awake_contacts;
    bool graph_changed = false;
    Integers awake_joints;
    bool joint_graph_changed = false;

    Integers driven_bodies;
    Integers sleep_requests;
    Integers edited_shapes;
    Integers stale_triggers;
    Integers unsettled_pairs;
    std::vector<PendingExit> pending_exits;
    Integers trigger_overlaps;

    Pool<Articulation> articulations;
    std::vector<TwoIntegers> link_places;
};

}  // namespace sabot::detail::version_1
