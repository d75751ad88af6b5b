#pragma once

#include "snapshots/version_1/simulation_layout.h"

// The components' records as version 1 stored them. Never edit these.

namespace sabot::detail::version_1 {

/// By the number that was stored for a type.
inline constexpr std::array class_names{
    "Transform",       "Rigidbody",         "BoxCollider",  "SphereCollider",      "CapsuleCollider",
    "MeshCollider",    "CylinderCollider",  "ConeCollider", "CharacterController", "WheelCollider",
    "TerrainCollider", "ConstantForce",     "FixedJoint",   "HingeJoint",          "SpringJoint",
    "CharacterJoint",  "ConfigurableJoint", "BallJoint",    "SliderJoint",         "MeshFilter",
    "SoftBody",        "ArticulationBody"};
constexpr std::size_t first_collider_class = 2;
constexpr std::size_t first_joint_class = 12;

/// A struct of nothing but properties.
template <const auto& list>
struct Settings {
    Properties<list> properties;
};

template <class T>
struct Slots {
    std::vector<T> items;
    /// Zero for a free place. A handle's id has this in its high half, and the place in its low.
    std::vector<std::uint32_t> generations;
    std::vector<Place> free;
};

/// An item's part in a list, whose owner has the first item's place as a Word.
struct Links {
    Place next = nowhere;
    Place previous = nowhere;
};

struct ObjectRecord {
    Links siblings;
    Word children;
    Place parent = nowhere;
    Pose local;
    Vector3 local_scale{1, 1, 1};
    Place frame = nowhere;
    Place body = nowhere;
    Word colliders;
    Word attachments;
    Place tag = 0;
    Integer layer = 0;
    Integer edits = 0;
    Integer reported_events = 0;
    bool frame_stale = true;
    bool has_body = false;
    bool active = true;
    bool active_in_hierarchy = true;
};

struct Hierarchy {
    Slots<ObjectRecord> objects;
    Word roots;
    Slots<Unused<Pose, Unused<Vector3, Vector3, Vector3>, Vector3, Pose, Integer>> frames;
};

struct Tags {
    std::vector<std::string_view> strings;
};

struct BodyRecord {
    Settings<fields::rigidbody> settings;
    MassProperties mass;
    Velocity starting_velocity;
    Place object = nowhere;
    Place simulated = nowhere;
    Word colliders;
    Place outer = nowhere;
    Links on_outer;
    Word inner;
    Place interpolation = nowhere;
    bool automatic_center = true;
    bool automatic_inertia = true;
    bool mass_stale = false;
    bool queued = false;
    bool repositioned = false;
    bool listed = false;
    Place link = nowhere;
    /// Later. Zero while it follows the world's.
    Integer solver_iterations = 0;
};

struct InterpolationRecord {
    Place body = nowhere;
    std::optional<Pose> previous;
    std::optional<Pose> shown_local;
    Pose true_local;
};

struct LastMove {
    Vector3 velocity;
    float fall_speed = 0;
    Integer flags = 0;
};

struct CharacterShape {
    Properties<fields::character_controller> properties;
    LastMove last_move;
};

struct WheelShape {
    Properties<fields::wheel_shape> properties;
    Place record = nowhere;
};

struct ColliderRecord {
    /// In the order of `class_names`.
    std::variant<Settings<fields::box_collider>, Settings<fields::sphere_collider>,
                 Settings<fields::capsule_collider>, Settings<fields::mesh_collider>,
                 Settings<fields::cylinder_collider>, Settings<fields::cone_collider>, CharacterShape,
                 WheelShape, Settings<fields::terrain_collider>>
        shape;
    Settings<fields::collider> settings;
    Place object = nowhere;
    Place body = nowhere;
    /// Zero for none.
    Place material = 0;
    Links on_object;
    Links on_body;
    Links on_material;
    Place simulated = nowhere;
    bool queued = false;
};

/// Any component but a Transform, a Rigidbody or a collider.
struct AttachmentRecord {
    Integer type = 0;
    Place object = nowhere;
    Place record = nowhere;
    Links on_object;
};

struct ConstantForceRecord {
    Settings<fields::constant_force> settings;
    Place object = nowhere;
    Place body = nowhere;
};

struct JointRecord {
    std::variant<Unused<>, Settings<fields::hinge_joint>, Settings<fields::spring_joint>,
                 Settings<fields::character_joint>, Settings<fields::configurable_joint>, Unused<>,
                 Settings<fields::slider_joint>>
        own;
    Settings<fields::joint> shared;
    Vector3 anchor;
    Vector3 axis;
    Vector3 connected_anchor;
    Quaternion rest_rotation;
    Vector3 offset;
    Vector3 connected_offset;
    Integer id = 0;
    Place body = nowhere;
    Place connected = nowhere;
    Links on_connected;
    Place simulated = nowhere;
    bool automatic_anchor = true;
    bool active = false;
    bool queued = false;
};

struct Joints {
    Slots<JointRecord> records;
    std::vector<Word> connected_to;
    Integers queued;
    Integer last_entered = 0;
    bool have_history = false;
    std::vector<Unused<Integer, Integer, float, float>> breaks;
};

struct WheelSeat {
    Place body = nowhere;
    Vector3 mount;
    float radius = 0;
    float travel = 0;
};

struct WheelContact {
    Place shape = 0;
    Integer owner = 0;
    Vector3 point;
    Vector3 normal;
    Vector3 forward;
    Vector3 sideways;
    float forward_slip = 0;
    float sideways_slip = 0;
};

struct WheelState {
    using Disturbance = Unused<Velocity, Velocity, std::optional<Integer>>;

    float spin = 0;
    float angle = 0;
    std::optional<float> extension;
    float extension_speed = 0;
    std::optional<WheelContact> contact;
    float load = 0;
    float drive_force = 0;
    float side_force = 0;
    Disturbance on_chassis;
    Disturbance on_ground;
    std::optional<Place> tie;
    // Later.
    std::optional<float> forward_drift;
    std::optional<float> sideways_drift;
};

struct WheelRecord {
    Properties<fields::wheel_collider> properties;
    std::optional<float> sprung_mass;
    Place collider = nowhere;
    WheelSeat seat;
    WheelState motion;
};

struct Vehicles {
    Slots<WheelRecord> wheels;
    Integers bodies;
    bool stale = false;
};

struct EventSide {
    Integer collider = 0;
    Integer object = 0;
    Integer body = 0;
    Integer receiver = 0;
    Integer type = 0;
    Integer link = 0;
};

struct Departure {
    EventSide side;
    Place order = 0;
};

struct EventBacklog {
    std::vector<Departure> departures;
    std::vector<std::array<Integer, 2>> skipped_enters;
    Integers doomed;
};

struct PinRecord {
    Integer vertex = 0;
    Place node = 0;
    /// The id of a BodyRecord, which may be dead, or zero.
    Integer body = 0;
    Vector3 point;
};

struct SoftState {
    Vector3 origin;
    Vector3 scale{1, 1, 1};
    /// By node: the mesh's distinct positions, in the order in which they first appear.
    std::vector<Vector3> positions;
    std::vector<Vector3> velocities;
    Vector3 acceleration;
    Vector3 kick;
    double age = 0;
    float calm_time = 0;
    bool asleep = false;
    Integer surroundings = 0;
};

struct SoftBodyRecord {
    Settings<fields::soft_body> settings;
    Place object = nowhere;
    std::vector<PinRecord> pins;
    SoftState motion;
};

struct SoftCoupling {
    Place body = 0;
    Place owner = 0;
    Pose pose;
    Velocity load;
    Velocity disturbance;
    std::optional<Velocity> expected;
};

struct SoftBodies {
    Slots<SoftBodyRecord> records;
    Integers order;
    std::vector<SoftCoupling> couplings;
};

struct LinkRecord {
    Settings<fields::articulation_body> settings;
    Pose parent_anchor;
    std::array<Vector3, 2> offsets{};
    /// While it is part of an articulation, that has the true one.
    JointState joint_state;
    Integer id = 0;
    Place body = nowhere;
    Place articulation = nowhere;
    Place place = 0;
    Integer first_step = 0;
    bool match_anchors = true;
    bool queued = false;
};

struct LinkRecords {
    Slots<LinkRecord> records;
    std::vector<Integers> members;
    Integers queued;
};

struct WorldRecords {
    std::uint32_t last_generation = 0;
    Settings<fields::world> settings;
    std::string_view solver;
    Integer reported_events = 0;
    std::array<std::string_view, 32> layer_names{};

    Hierarchy hierarchy;
    std::vector<std::string_view> names;
    Tags tags;
    Slots<BodyRecord> bodies;
    Slots<ColliderRecord> colliders;
    Slots<AttachmentRecord> attachments;
    Slots<ConstantForceRecord> constant_forces;
    Slots<Shared<Mesh>> mesh_filters;
    Slots<InterpolationRecord> interpolations;
    bool shows_interpolated_poses = false;
    Joints joints;
    Integers characters;
    Vehicles vehicles;

    Integers edited_objects;
    Integers queued_colliders;
    Integers queued_bodies;
    Integers repositioned_bodies;
    EventBacklog event_backlog;

    double time = 0;
    double unspent_time = 0;
    Integer step_count = 0;
    double frame_length = 0;

    Integer simulated_shapes = 0;
    bool shapes_have_history = false;

    SoftBodies soft_bodies;
    LinkRecords links;
};

/// Only which entries share a material.
struct SharedMaterial {
    static constexpr std::size_t kind = 2;
};

struct MaterialEntry {
    std::optional<Shared<SharedMaterial>> material;
    /// The values as the simulation last saw them.
    Surface surface;
    Word users;
};

struct Materials {
    /// The first is the world's default.
    Slots<MaterialEntry> entries;
    std::vector<Settings<fields::physics_material>> values;
};

struct Content {
    WorldRecords world;
    Materials materials;
    Simulation simulation;
    Integer state_hash = 0;
};

}  // namespace sabot::detail::version_1
