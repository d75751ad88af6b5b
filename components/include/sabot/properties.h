#pragma once

#include <optional>
#include <type_traits>

// Every property of every class, declared once. Accessors, the aggregates that add_component takes,
// validation, the Python binding and the Unity importer all derive from these tables.
//
// A row is X(type, name, default, valid range, Unity's serialized names newest first, description).
// It gives its class `type name() const` and `void set_name(const type&)`. A setter throws
// InvalidValueError for NaN or a value out of range; a vector's range applies to each component. Only a range
// marked `or_infinite` takes infinity.
// A default of `automatic` is worked out when the component is added, as the description says.
//
// A table named _STORED has generated storage and accessors; the others need code of their own.
// Designated initialisers follow the order of the rows, so a new row goes at the end of its table.

// clang-format off

#define SABOT_WORLD_STORED(X) \
    X(Vector3, gravity, (Vector3{0, -9.81F, 0}), within(1e6), "m_Gravity", \
      "Acceleration of every body that uses gravity, in m/s^2.") \
    X(float, fixed_delta_time, 0.02F, between(1e-5, 10), "Fixed Timestep", \
      "Length of a step, in seconds.") \
    X(float, maximum_delta_time, 1.F / 3, between(1e-5, 100), "Maximum Allowed Timestep", \
      "The most real time that one call of advance takes into account, in seconds.") \
    X(float, time_scale, 1, between(0, 100), "m_TimeScale", \
      "Simulated seconds per real second in advance.") \
    X(float, bounce_threshold, 2, at_least(0), "m_BounceThreshold", \
      "Closing speed that a contact must exceed to bounce, in m/s.") \
    X(float, sleep_threshold, 0.005F, between(0, 1e9), "m_SleepThreshold", \
      "The sleep_threshold of new bodies, in J/kg.") \
    X(float, default_contact_offset, 0.01F, between(1e-6, 1e3), "m_DefaultContactOffset|m_MinPenetrationForPenalty", \
      "The contact_offset of new colliders, in metres.") \
    X(int, default_solver_iterations, 6, between(1, 255), "m_DefaultSolverIterations|m_SolverIterationCount", \
      "Solver effort per step, on the scale of Unity's position iterations, for bodies that set none.") \
    X(float, default_max_depenetration_velocity, 10, at_least(0), "m_DefaultMaxDepenetrationVelocity", \
      "The max_depenetration_velocity of new bodies, in m/s.") \
    X(float, default_max_angular_speed, 50, at_least(0), "m_DefaultMaxAngularSpeed|m_MaxAngularVelocity", \
      "The max_angular_velocity of new bodies, in rad/s.") \
    X(bool, improved_patch_friction, true, any, "m_ImprovedPatchFriction", \
      "Friction follows Coulomb's law. Off, faces get twice as much, as they do by default in Unity.") \
    X(bool, queries_hit_triggers, true, any, "m_QueriesHitTriggers|m_RaycastsHitTriggers", \
      "Whether queries report triggers, unless a query says otherwise.") \
    X(bool, queries_hit_backfaces, false, any, "m_QueriesHitBackfaces", \
      "Whether queries hit the backs of a mesh's triangles.") \
    X(bool, auto_sync_transforms, false, any, "m_AutoSyncTransforms", \
      "Whether each query first brings Transform edits to physics.") \
    X(int, substeps, 1, between(1, 64), "m_Substeps", \
      "How many times a step finds contacts, solves and moves, each for a share of its time.") \
    X(SimulationMode, simulation_mode, SimulationMode::FixedUpdate, any, "m_SimulationMode", \
      "Whether advance simulates in fixed steps, once per frame, or not at all.") \
    X(bool, send_exit_on_destroy, false, any, "", \
      "Sends the Exit events that Unity drops when a collider is disabled, destroyed or given to another body.")

#define SABOT_WORLD_PROPERTIES(X) \
    SABOT_WORLD_STORED(X) \
    X(std::optional<PhysicsMaterial>, default_material, std::optional<PhysicsMaterial>(), any, "m_DefaultMaterial", \
      "The material of colliders that have none.") \
    X(int, threads, 0, between(0, 256), "", \
      "Threads that share a step, the caller's included. 0 chooses one per core.") \
    X(std::string, broadphase, "", any, "", \
      "Name of the broad phase. Empty chooses the default.") \
    X(std::string, solver, "", any, "", \
      "Name of the contact solver. Empty chooses the default. One that only another back end has selects that.") \
    X(std::string, simd_target, "", any, "", \
      "Name of the solver's instruction set. Empty chooses the fastest that this machine runs.") \
    X(EventFlags, reported_events, EventFlags::None, any, "", \
      "The kinds of event that events() lists for every collider.") \
    X(std::string, backend, "", any, "", \
      "What simulates the world: 'simd' or 'bullet'. Empty chooses the default. It may change between steps.")

#define SABOT_GAME_OBJECT_PROPERTIES(X) \
    X(std::string, name, "GameObject", any, "m_Name", \
      "What find looks for. It need not be unique.") \
    X(std::string, tag, "Untagged", any, "m_TagString", \
      "A label for the caller's own use.") \
    X(int, layer, 0, between(0, 31), "m_Layer", \
      "Row of the collision matrix that this object's colliders use.") \
    X(bool, active, true, any, "m_IsActive", \
      "The object's own switch, Unity's activeSelf. Off, it and its descendants leave the simulation.") \
    X(EventFlags, reported_events, EventFlags::None, any, "", \
      "The kinds of event that the world's events() lists when this object is a receiver.")

#define SABOT_TRANSFORM_PROPERTIES(X) \
    X(Vector3, local_position, Vector3(), within(max_position), "m_LocalPosition", \
      "Position in the parent's scaled frame.") \
    X(Quaternion, local_rotation, Quaternion(), any, "m_LocalRotation", \
      "Rotation relative to the parent.") \
    X(Vector3, local_scale, (Vector3{1, 1, 1}), within(max_scale), "m_LocalScale", \
      "Scale along the object's own axes. A negative component mirrors.") \
    X(Vector3, local_euler_angles, Vector3(), any, "", \
      "The local rotation in degrees, applied about Z, then X, then Y.") \
    X(Vector3, position, Vector3(), within(max_position), "", \
      "Position in the world, in metres.") \
    X(Quaternion, rotation, Quaternion(), any, "", \
      "Rotation in the world.") \
    X(Vector3, euler_angles, Vector3(), any, "", \
      "The world rotation in degrees, applied about Z, then X, then Y.")

#define SABOT_RIGIDBODY_STORED(X) \
    X(float, mass, 1, between(1e-7, 1e9), "m_Mass", \
      "Mass in kilograms. Colliders never change it.") \
    X(float, linear_damping, 0, at_least(0), "m_LinearDamping|m_Drag", \
      "Each step multiplies the velocity by max(0, 1 - damping * step), in 1/s.") \
    X(float, angular_damping, 0.05F, at_least(0), "m_AngularDamping|m_AngularDrag", \
      "Each step multiplies the angular velocity by max(0, 1 - damping * step), in 1/s.") \
    X(bool, use_gravity, true, any, "m_UseGravity", \
      "Whether the world's gravity acts on the body.") \
    X(bool, is_kinematic, false, any, "m_IsKinematic", \
      "A kinematic body moves only as it is told to, and pushes others as an infinite mass.") \
    X(RigidbodyConstraints, constraints, RigidbodyConstraints::None, any, "m_Constraints", \
      "Frozen axes: the world's for position, the body's inertia axes for rotation.") \
    X(bool, detect_collisions, true, any, "", \
      "Off, the body keeps moving but touches nothing.") \
    X(float, max_linear_velocity, 1e16F, at_least(0), "", \
      "Cap on speed before contacts are solved, in m/s.") \
    X(float, max_angular_velocity, automatic, at_least(0), "", \
      "Cap on angular speed before contacts are solved, in rad/s. Starts as the world's default.") \
    X(float, max_depenetration_velocity, automatic, at_least(0), "", \
      "Fastest that an overlap is pushed apart, in m/s. Starts as the world's default.") \
    X(float, sleep_threshold, automatic, between(0, 1e9), "", \
      "Kinetic energy per mass under which the body may sleep, in J/kg; 0 prevents it. Starts as the world's.") \
    X(CollisionDetectionMode, collision_detection_mode, CollisionDetectionMode::Discrete, any, "m_CollisionDetection", \
      "How the body is kept from passing through thin things at speed.") \
    X(LayerMask, include_layers, LayerMask(), any, "m_IncludeLayers", \
      "Added to the include_layers of each of the body's colliders.") \
    X(LayerMask, exclude_layers, LayerMask(), any, "m_ExcludeLayers", \
      "Added to the exclude_layers of each of the body's colliders.") \
    X(std::optional<Vector3>, gravity, std::optional<Vector3>(), within(1e6), "", \
      "Replaces the world's gravity for this body, in m/s^2. use_gravity still switches it.") \
    X(RigidbodyInterpolation, interpolation, RigidbodyInterpolation::None, any, "m_Interpolate", \
      "Which pose the Transform shows after advance, between two steps.") \
    X(int, collision_group, 0, between(0, 1e9), "m_CollisionGroup", \
      "Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.")

#define SABOT_RIGIDBODY_STATE(X) \
    X(Vector3, center_of_mass, automatic, within(max_length), "m_CenterOfMass", \
      "In metres from the Transform, unscaled. Setting it turns automatic_center_of_mass off.") \
    X(Vector3, inertia_tensor, automatic, between(0, 1e30), "m_InertiaTensor", \
      "Principal moments in kg m^2; 0 is infinite. Setting it turns automatic_inertia_tensor off.") \
    X(Quaternion, inertia_tensor_rotation, automatic, any, "m_InertiaRotation", \
      "The principal axes relative to the Transform. Setting it turns automatic_inertia_tensor off.") \
    X(bool, automatic_center_of_mass, automatic, any, "m_ImplicitCom", \
      "Whether the centre of mass follows the colliders. On until a centre is given.") \
    X(bool, automatic_inertia_tensor, automatic, any, "m_ImplicitTensor", \
      "Whether the inertia follows the colliders and the mass. On until a tensor is given.") \
    X(bool, freeze_rotation, automatic, any, "", \
      "Whether constraints freezes all three axes of rotation.") \
    X(Vector3, position, automatic, within(max_position), "", \
      "World position in metres, at first the Transform's. Setting it teleports the body.") \
    X(Quaternion, rotation, automatic, any, "", \
      "World rotation, at first the Transform's. Setting it teleports the body.") \
    X(Vector3, linear_velocity, Vector3(), within(max_speed), "", \
      "Velocity of the centre of mass, in m/s. A kinematic body ignores a new value.") \
    X(Vector3, angular_velocity, Vector3(), within(max_speed), "", \
      "On world axes, in rad/s. A kinematic body ignores a new value.") \
    X(int, solver_iterations, automatic, between(1, 255), "", \
      "Solver effort for this body and all that it touches or is jointed to. Follows the world's default until set.")

#define SABOT_RIGIDBODY_PROPERTIES(X) SABOT_RIGIDBODY_STORED(X) SABOT_RIGIDBODY_STATE(X)

#define SABOT_COLLIDER_STORED(X) \
    X(bool, enabled, true, any, "m_Enabled", \
      "Off, the collider touches nothing and adds nothing to its body's inertia.") \
    X(bool, is_trigger, false, any, "m_IsTrigger", \
      "A trigger blocks nothing and adds nothing to its body's inertia.") \
    X(float, contact_offset, automatic, between(1e-6, 1e3), "", \
      "Contacts begin at the sum of two colliders' offsets, in metres. Starts as the world's default.") \
    X(LayerMask, include_layers, LayerMask(), any, "m_IncludeLayers", \
      "Layers to touch even if the collision matrix says not to.") \
    X(LayerMask, exclude_layers, LayerMask(), any, "m_ExcludeLayers", \
      "Layers never to touch. It wins over include_layers.") \
    X(int, layer_override_priority, 0, within(1e9), "m_LayerOverridePriority", \
      "When the overrides of two colliders disagree the higher priority wins, and a tie means no contact.")

#define SABOT_COLLIDER_PROPERTIES(X) \
    SABOT_COLLIDER_STORED(X) \
    X(std::optional<PhysicsMaterial>, material, std::optional<PhysicsMaterial>(), any, "m_Material", \
      "Friction and bounce, shared with the material's other users like Unity's sharedMaterial.")

#define SABOT_BOX_COLLIDER_STORED(X) \
    X(Vector3, center, Vector3(), within(max_length), "m_Center", \
      "Centre in the object's scaled frame.") \
    X(Vector3, size, (Vector3{1, 1, 1}), within(max_length), "m_Size", \
      "Full lengths of the sides, before scale. Signs are ignored.")

#define SABOT_SPHERE_COLLIDER_STORED(X) \
    X(Vector3, center, Vector3(), within(max_length), "m_Center", \
      "Centre in the object's scaled frame.") \
    X(float, radius, 0.5F, between(0, max_length), "m_Radius", \
      "Radius, which the largest component of the scale multiplies.")

#define SABOT_CAPSULE_COLLIDER_STORED(X) \
    X(Vector3, center, Vector3(), within(max_length), "m_Center", \
      "Centre in the object's scaled frame.") \
    X(float, radius, 0.5F, between(0, max_length), "m_Radius", \
      "Radius, which the larger scale across the axis multiplies.") \
    X(float, height, 1, between(0, max_length), "m_Height", \
      "Length with both caps, which the scale along the axis multiplies.") \
    X(int, direction, 1, between(0, 2), "m_Direction", \
      "The axis: 0 for X, 1 for Y, 2 for Z.")

#define SABOT_CYLINDER_COLLIDER_STORED(X) \
    X(Vector3, center, Vector3(), within(max_length), "m_Center", \
      "Centre in the object's scaled frame.") \
    X(float, radius, 0.5F, between(0, max_length), "m_Radius", \
      "Radius, which the larger scale across the axis multiplies.") \
    X(float, height, 2, between(0, max_length), "m_Height", \
      "Length, which the scale along the axis multiplies.") \
    X(int, direction, 1, between(0, 2), "m_Direction", \
      "The axis: 0 for X, 1 for Y, 2 for Z.")

#define SABOT_CONE_COLLIDER_STORED(X) \
    X(Vector3, center, Vector3(), within(max_length), "m_Center", \
      "The point halfway from base to tip, in the object's scaled frame.") \
    X(float, radius, 0.5F, between(0, max_length), "m_Radius", \
      "Radius of the base, which the larger scale across the axis multiplies.") \
    X(float, height, 1, between(0, max_length), "m_Height", \
      "From base to tip, which the scale along the axis multiplies.") \
    X(int, direction, 1, between(0, 2), "m_Direction", \
      "The axis along which the tip points: 0 for X, 1 for Y, 2 for Z.")

#define SABOT_TERRAIN_COLLIDER_STORED(X) \
    X(HeightField, height_field, HeightField(), within(1e5), "m_TerrainData", \
      "The heights, from the object's position along +X and +Z. An empty field touches nothing.") \
    X(Vector3, heightmap_scale, (Vector3{1, 1, 1}), between(1e-6, 1e4), "", \
      "Metres between columns, per unit of height, and between rows.")

#define SABOT_MESH_COLLIDER_STORED(X) \
    X(Mesh, mesh, Mesh(), within(max_length), "m_Mesh", \
      "The shape, in the object's scaled frame. An empty mesh touches nothing.") \
    X(bool, convex, false, any, "m_Convex", \
      "Use the mesh's convex hull, as triggers and non-kinematic bodies must.")

#define SABOT_PHYSICS_MATERIAL_STORED(X) \
    X(std::string, name, "", any, "m_Name", \
      "A label for the caller's own use.") \
    X(float, dynamic_friction, 0.6F, between(0, 1e6), "m_DynamicFriction|dynamicFriction", \
      "Coefficient of friction while sliding.") \
    X(float, static_friction, 0.6F, between(0, 1e6), "m_StaticFriction|staticFriction", \
      "Coefficient of friction at rest.") \
    X(float, bounciness, 0, between(0, 1), "m_Bounciness|bounciness", \
      "Parting speed over closing speed.") \
    X(PhysicsMaterialCombine, friction_combine, PhysicsMaterialCombine::Average, any, "m_FrictionCombine|frictionCombine", \
      "How the frictions of two colliders become one.") \
    X(PhysicsMaterialCombine, bounce_combine, PhysicsMaterialCombine::Average, any, "m_BounceCombine|bounceCombine", \
      "How the bounciness of two colliders becomes one.") \
    X(float, rolling_friction, 0, between(0, 1e6), "", \
      "The torque that resists rolling, over the load, in metres. It combines as friction does.")

// clang-format on

namespace sabot {

inline constexpr std::nullopt_t automatic = std::nullopt;

namespace detail {

template <class Default>
constexpr bool is_automatic = std::is_same_v<std::remove_cvref_t<Default>, std::nullopt_t>;

/// An aggregate leaves an automatic property empty unless the caller gives a value.
template <class Type, class Default>
using Field = std::conditional_t<is_automatic<Default>, std::optional<Type>, Type>;

}  // namespace detail
}  // namespace sabot

#define SABOT_DECLARE_FIELD(Type, name, initial, ...) detail::Field<Type, decltype(initial)> name = initial;

/// A struct that a property can have as its type. Its rows are floats, bools and enums.
#define SABOT_DECLARE_STRUCT(Name, FIELDS)                          \
    struct Name {                                                   \
        FIELDS(SABOT_DECLARE_FIELD)                                 \
        friend bool operator==(const Name&, const Name&) = default; \
    }

/// For handles, which like pointers can change their target while const themselves.
#define SABOT_DECLARE_ACCESSORS(Type, name, ...) \
    Type name() const;                           \
    void set_##name(const Type& value) const;

#define SABOT_DECLARE_MUTATORS(Type, name, ...) \
    Type name() const;                          \
    void set_##name(const Type& value);
