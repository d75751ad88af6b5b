#pragma once

// Sabot's C interface. The C++ headers say what each call does; this one says how it crosses the boundary.
//
// - A function that returns a status throws nothing and calls nothing of yours. Unless the status is
//   SABOT_OK, sabot_last_error says why.
// - Text is UTF-8. A flag is an int32_t, and any value but 0 is true.
// - A list comes back through `items, capacity, count`: `count` gets the full length, and as many items as
//   fit are written. Text comes back in the same way, without a terminator.
// - A world or a broad phase is for one thread at a time, except that queries may run together. Calls
//   on separate ones share no lock. Any thread may release a handle at any time: a call that is using it
//   finishes, and later ones give SABOT_DEAD_HANDLE.

#include <stdint.h>

/// A new major version breaks callers. A new minor one only adds.
#define SABOT_ABI_MAJOR 1
#define SABOT_ABI_MINOR 1

#if !defined(SABOT_BUILDING_C_ABI)
#define SABOT_API
#elif defined(_WIN32)
#define SABOT_API __declspec(dllexport)
#else
#define SABOT_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size)

typedef int32_t sabot_status;
enum {
    SABOT_OK,
    SABOT_INVALID_VALUE,
    SABOT_INVALID_OPERATION,
    SABOT_DEAD_HANDLE,
    SABOT_FILE_ERROR,
    SABOT_OUT_OF_MEMORY,
    SABOT_INTERNAL_ERROR
};

/// A world, or a mesh, material, snapshot, broad phase or the like. Release each one that you are given. No
/// handle is given out twice, and 0 is nothing.
typedef uint64_t sabot_handle;
/// An object or a component, within its world. A Transform has its object's id, and 0 is nothing.
typedef uint64_t sabot_id;
/// These two are good for as long as the library is loaded. Do not store them in a file.
typedef int32_t sabot_property;
typedef int32_t sabot_method;

typedef struct sabot_vector3 {
    float x, y, z;
} sabot_vector3;

typedef struct sabot_quaternion {
    float x, y, z, w;
} sabot_quaternion;

typedef struct sabot_bounds {
    sabot_vector3 min, max;
} sabot_bounds;

typedef struct sabot_pose {
    sabot_vector3 position;
    sabot_quaternion rotation;
} sabot_pose;

// ---- The library

/// The major version times 65536, plus the minor.
SABOT_API int32_t sabot_abi_version(void);
/// The message of this thread's last failure. It is never null, and lasts until the next failure.
SABOT_API const char* sabot_last_error(void);
/// Destroys a world and all in it. A mesh or the like lives on for as long as a collider uses it.
SABOT_API sabot_status sabot_release(sabot_handle handle);
/// How many handles have not been released.
SABOT_API int64_t sabot_handle_count(void);
/// Whether the handle is live and, unless `id` is 0, is a world that has that object or component.
SABOT_API int32_t sabot_alive(sabot_handle handle, sabot_id id);
/// Whether two live handles lead to the same thing.
SABOT_API int32_t sabot_same(sabot_handle a, sabot_handle b);

enum {
    SABOT_WORLD_BROAD_PHASES,
    SABOT_SOLVERS,
    SABOT_SIMD_TARGETS,
    SABOT_BROAD_PHASE_ALGORITHMS,
    SABOT_BROAD_PHASE_SCENARIOS,
    SABOT_BACKENDS
};
/// What this machine offers, one name on each line.
SABOT_API sabot_status sabot_list_names(int32_t kind, char* text, int32_t capacity, int32_t* count);

// ---- Properties
//
// The owner is a material, a world, or a world and an id. `size` is that of the value, whose form is:
//   bool, int, enum, layer mask     int32_t
//   float, vector, rotation, bounds float, sabot_vector3, sabot_quaternion, sabot_bounds
//   int64, uint64, double           int64_t, uint64_t, double
//   optional vector                 sabot_optional_vector3
//   mesh, material, height field    sabot_handle: getting one makes a new handle, or gives 0 for none
//   object or component             sabot_id
//   struct, such as JointLimits     a float for each field in order, with 0 or 1 for a bool
//   text                            its bytes; get it with sabot_get_text

typedef struct sabot_optional_vector3 {
    sabot_vector3 value;
    int32_t has_value;
} sabot_optional_vector3;

/// A starting value for something new.
typedef struct sabot_setting {
    sabot_property property;
    int32_t size;
    const void* value;
} sabot_setting;

/// Every class, property, method, enum and struct, as JSON.
SABOT_API sabot_status sabot_describe(char* text, int32_t capacity, int32_t* count);
/// By the C++ names, such as "Rigidbody" and "linear_damping".
SABOT_API sabot_status sabot_find_property(const char* class_name, const char* name,
                                           sabot_property* property);
SABOT_API sabot_status sabot_get(sabot_handle owner, sabot_id id, sabot_property property, void* value,
                                 int32_t size);
SABOT_API sabot_status sabot_set(sabot_handle owner, sabot_id id, sabot_property property, const void* value,
                                 int32_t size);
SABOT_API sabot_status sabot_get_text(sabot_handle owner, sabot_id id, sabot_property property, char* text,
                                      int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_material_create(const sabot_setting* settings, int32_t count,
                                             sabot_handle* material);
SABOT_API sabot_status sabot_material_clone(sabot_handle material, sabot_handle* copy);

// ---- Methods
//
// Arguments and results have the forms of properties. In addition:
//   a list, or text                 its items, one after another
//   RaycastHit, WheelHit            sabot_hit, sabot_wheel_hit
//   Pose, PinnedVertex              sabot_pose, sabot_pinned_vertex
// An optional argument is empty if its size or its id is 0. An empty result is all zero.

typedef struct sabot_argument {
    const void* value;
    int32_t size;
} sabot_argument;

/// By the C++ names, such as "Rigidbody" and "add_force". A value that can only be read is a method too.
SABOT_API sabot_status sabot_find_method(const char* class_name, const char* name, sabot_method* method);
/// Calls a method of an object or a component, or with an `id` of 0 of the world. Arguments that have
/// defaults may be left off the end. `size` is the result's in bytes, or 0 if there is none; for a list it is
/// the room that there is. `count` gets how many items the whole result has, and may be null unless that is
/// a list.
SABOT_API sabot_status sabot_call(sabot_handle world, sabot_id id, sabot_method method,
                                  const sabot_argument* arguments, int32_t argument_count, void* result,
                                  int32_t size, int32_t* count);

// ---- Worlds

typedef struct sabot_clock {
    double time;
    int64_t step_count;
    /// The clamped and scaled length of the last frame, and how far it got into the next step.
    double delta_time;
    double step_fraction;
} sabot_clock;

typedef struct sabot_profile {
    double sync, broad_phase, narrow_phase, islands, solver, integration, write_back, total;
    int32_t awake_bodies, pairs, contacts;
    /// These are of the world as it is now.
    int32_t objects, rigidbodies, colliders;
} sabot_profile;

SABOT_API sabot_status sabot_world_create(const sabot_setting* settings, int32_t count, sabot_handle* world);
/// Opens a .json, .urdf, .unity or .prefab file.
SABOT_API sabot_status sabot_world_load(const char* path, const sabot_setting* settings, int32_t count,
                                        sabot_handle* world);
/// Opens several of Unity's files into one world, with the settings of the first one's project.
SABOT_API sabot_status sabot_world_load_together(const char** paths, int32_t path_count,
                                                 const sabot_setting* settings, int32_t count,
                                                 sabot_handle* world);
/// Like sabot_world_load, with the ids and the order that the Unity package gives a level in a networked
/// game. Objects with no physics component on or below them are left out, and siblings go by local position
/// and then by name.
SABOT_API sabot_status sabot_world_load_level(const char* path, const sabot_setting* settings, int32_t count,
                                              sabot_handle* world);
/// What loading could not honour, one message on each line.
SABOT_API sabot_status sabot_world_warnings(sabot_handle world, char* text, int32_t capacity, int32_t* count);
typedef struct sabot_losses {
    /// Those that loading left with no shape or no known place, or left out.
    int32_t colliders;
    /// Prefabs, models and kinds of tree that could not be read, and may hold more.
    int32_t instances;
} sabot_losses;
SABOT_API sabot_status sabot_world_losses(sabot_handle world, sabot_losses* losses);
SABOT_API sabot_status sabot_world_save(sabot_handle world, const char* path);
SABOT_API sabot_status sabot_world_sync_transforms(sabot_handle world);
SABOT_API sabot_status sabot_world_shift_origin(sabot_handle world, const sabot_vector3* origin);
SABOT_API sabot_status sabot_world_clock(sabot_handle world, sabot_clock* clock);
SABOT_API sabot_status sabot_world_profile(sabot_handle world, sabot_profile* profile);
SABOT_API sabot_status sabot_world_state_hash(sabot_handle world, uint64_t* hash);

SABOT_API sabot_status sabot_get_layer_name(sabot_handle world, int32_t layer, char* text, int32_t capacity,
                                            int32_t* count);
SABOT_API sabot_status sabot_set_layer_name(sabot_handle world, int32_t layer, const char* name);
SABOT_API sabot_status sabot_ignore_layer_collision(sabot_handle world, int32_t a, int32_t b, int32_t ignore);
SABOT_API sabot_status sabot_get_ignore_layer_collision(sabot_handle world, int32_t a, int32_t b,
                                                        int32_t* ignore);
SABOT_API sabot_status sabot_ignore_collision(sabot_handle world, sabot_id a, sabot_id b, int32_t ignore);
SABOT_API sabot_status sabot_get_ignore_collision(sabot_handle world, sabot_id a, sabot_id b,
                                                  int32_t* ignore);

// ---- Stepping

/// One step of `fixed_delta_time`, or of any length.
SABOT_API sabot_status sabot_world_step(sabot_handle world);
SABOT_API sabot_status sabot_world_simulate(sabot_handle world, float seconds);

/// World::advance, in parts so that your code can run between steps: begin the frame, take a step each time
/// that one is due (if `simulation_mode` is FixedUpdate), and end it. Ending shows interpolated poses, or in
/// the mode Update takes the frame's one step.
SABOT_API sabot_status sabot_frame_begin(sabot_handle world, double seconds);
SABOT_API sabot_status sabot_frame_next(sabot_handle world, int32_t* step_is_due);
SABOT_API sabot_status sabot_frame_end(sabot_handle world, int32_t* took_step);

/// Of an object's Transform, in world space.
typedef struct sabot_object_pose {
    sabot_id object;
    sabot_pose pose;
    int32_t reserved;
} sabot_object_pose;

/// The objects whose bodies the last step moved, where they are now. One below another body comes after it.
SABOT_API sabot_status sabot_moved_poses(sabot_handle world, sabot_object_pose* poses, int32_t capacity,
                                         int32_t* count);
/// For the objects that the array names. Setting stops at the first bad item.
SABOT_API sabot_status sabot_get_poses(sabot_handle world, sabot_object_pose* poses, int32_t count);
SABOT_API sabot_status sabot_set_poses(sabot_handle world, const sabot_object_pose* poses, int32_t count);

/// One side of an event. If the collider has been destroyed, only `collider` and `receiver` are known.
typedef struct sabot_party {
    sabot_id collider;
    /// The collider's own.
    sabot_id object;
    sabot_id body;
    /// The body's object, or else the collider's.
    sabot_id receiver;
} sabot_party;

/// As the first party sees it. `kind` is one of the EventFlags.
typedef struct sabot_event {
    sabot_party first, second;
    sabot_vector3 impulse, relative_velocity;
    int32_t first_contact, contact_count, kind, reserved;
} sabot_event;

typedef struct sabot_contact {
    sabot_vector3 point, normal, impulse;
    float separation;
} sabot_contact;

typedef struct sabot_joint_break {
    sabot_id joint, object;
    float force, torque;
} sabot_joint_break;

/// Those of the last step that the `reported_events` of the world and of its objects ask for.
SABOT_API sabot_status sabot_events(sabot_handle world, sabot_event* events, int32_t capacity,
                                    int32_t* count);
SABOT_API sabot_status sabot_contacts(sabot_handle world, sabot_contact* contacts, int32_t capacity,
                                      int32_t* count);
/// All of the last step's.
SABOT_API sabot_status sabot_joint_breaks(sabot_handle world, sabot_joint_break* breaks, int32_t capacity,
                                          int32_t* count);

/// As the first collider sees it, which is on a dynamic body. A `max_impulse` of 0 leaves the point out.
typedef struct sabot_modifiable_contact {
    sabot_id collider, other_collider;
    sabot_vector3 point, normal;
    float separation;
    sabot_vector3 target_velocity;
    float max_impulse, static_friction, dynamic_friction, bounciness;
} sabot_modifiable_contact;

/// Where the colliders touch others, or may come to in a next step of that length.
SABOT_API sabot_status sabot_modifiable_contacts(sabot_handle world, const sabot_id* colliders,
                                                 int32_t collider_count, float seconds,
                                                 sabot_modifiable_contact* contacts, int32_t capacity,
                                                 int32_t* count);
/// Takes back all that was last listed. The changes hold for the next step.
SABOT_API sabot_status sabot_modify_contacts(sabot_handle world, const sabot_modifiable_contact* contacts,
                                             int32_t count);

// ---- Snapshots

typedef struct sabot_snapshot_info {
    double time;
    int64_t step_count;
    uint64_t state_hash;
} sabot_snapshot_info;

SABOT_API sabot_status sabot_world_clone(sabot_handle world, sabot_handle* copy);
/// The five texts of a Difference with a NUL between each two, or nothing if the worlds are alike.
SABOT_API sabot_status sabot_world_diff(sabot_handle world, sabot_handle other, char* text, int32_t capacity,
                                        int32_t* count);
SABOT_API sabot_status sabot_snapshot_take(sabot_handle world, sabot_handle* snapshot);
/// Ids that were live in the snapshot are live again, and later ones are dead.
SABOT_API sabot_status sabot_snapshot_restore(sabot_handle snapshot, sabot_handle world);
SABOT_API sabot_status sabot_snapshot_read(sabot_handle snapshot, sabot_snapshot_info* info);
SABOT_API sabot_status sabot_snapshot_to_bytes(sabot_handle snapshot, uint8_t* bytes, int32_t capacity,
                                               int32_t* count);
SABOT_API sabot_status sabot_snapshot_from_bytes(const uint8_t* bytes, int32_t count, sabot_handle* snapshot);
/// Only what differs from the base, for a peer that has the same release and that snapshot too.
SABOT_API sabot_status sabot_snapshot_to_relative_bytes(sabot_handle snapshot, sabot_handle base_snapshot,
                                                        uint8_t* bytes, int32_t capacity, int32_t* count);
/// Reads either kind of bytes.
SABOT_API sabot_status sabot_snapshot_from_relative_bytes(const uint8_t* bytes, int32_t count,
                                                          sabot_handle base_snapshot, sabot_handle* snapshot);
/// 1 if a world continues from it bit for bit, and 0 if only the durable part of its bytes could be read.
SABOT_API sabot_status sabot_snapshot_is_exact(sabot_handle snapshot, int32_t* exact);

SABOT_API sabot_status sabot_rollback_create(sabot_handle world, int32_t capacity, sabot_handle* rollback);
SABOT_API sabot_status sabot_rollback_record(sabot_handle rollback);
SABOT_API sabot_status sabot_rollback_rewind(sabot_handle rollback, int32_t steps);
SABOT_API sabot_status sabot_rollback_depth(sabot_handle rollback, int32_t* depth);
SABOT_API sabot_status sabot_rollback_at(sabot_handle rollback, int64_t step_count, sabot_handle* snapshot);

// ---- Objects and components

/// With a parent, the pose and the scale are local to it.
typedef struct sabot_placement {
    sabot_id parent;
    sabot_pose pose;
    sabot_vector3 scale;
    int32_t layer, active;
} sabot_placement;

SABOT_API sabot_status sabot_object_create(sabot_handle world, const char* name,
                                           const sabot_placement* placement, sabot_id* object);
/// `type` is one of Unity's PrimitiveType.
SABOT_API sabot_status sabot_primitive_create(sabot_handle world, int32_t type,
                                              const sabot_placement* placement, sabot_id* object);
SABOT_API sabot_status sabot_component_add(sabot_handle world, sabot_id object, const char* class_name,
                                           const sabot_setting* settings, int32_t count, sabot_id* component);
/// An object or a component.
SABOT_API sabot_status sabot_destroy(sabot_handle world, sabot_id id);
/// Such as "GameObject" or "BoxCollider", or null if the id is dead. The text is never freed.
SABOT_API sabot_status sabot_class_of(sabot_handle world, sabot_id id, const char** class_name);
SABOT_API sabot_status sabot_set_parent(sabot_handle world, sabot_id object, sabot_id parent,
                                        int32_t world_position_stays);
/// Transform::find, or World::find if `below` is 0. It gives 0 if there is no such object.
SABOT_API sabot_status sabot_find(sabot_handle world, sabot_id below, const char* path,
                                  int32_t include_inactive, sabot_id* object);
/// The roots, if `object` is 0.
SABOT_API sabot_status sabot_children(sabot_handle world, sabot_id object, sabot_id* ids, int32_t capacity,
                                      int32_t* count);

enum { SABOT_ON_OBJECT, SABOT_ON_AND_BELOW_ACTIVE, SABOT_ON_AND_BELOW_ALL };
/// Those of a class, which may be a base. With the last two scopes, an `object` of 0 is the whole world.
SABOT_API sabot_status sabot_components(sabot_handle world, sabot_id object, const char* class_name,
                                        int32_t scope, sabot_id* ids, int32_t capacity, int32_t* count);

enum {
    SABOT_TRANSFORM_POINT,
    SABOT_INVERSE_TRANSFORM_POINT,
    SABOT_POINT_VELOCITY,
    SABOT_RELATIVE_POINT_VELOCITY,
    SABOT_CLOSEST_POINT,
    SABOT_CLOSEST_POINT_ON_BOUNDS
};
/// Calls one of those functions of a Transform, a Rigidbody or a collider.
SABOT_API sabot_status sabot_at_point(sabot_handle world, sabot_id id, int32_t function,
                                      const sabot_vector3* point, sabot_vector3* result);

// ---- Rigidbodies

enum { SABOT_FORCE, SABOT_TORQUE, SABOT_RELATIVE_FORCE, SABOT_RELATIVE_TORQUE, SABOT_FORCE_AT_POSITION };
typedef struct sabot_force {
    sabot_id body;
    int32_t kind;
    /// One of Unity's ForceMode.
    int32_t mode;
    sabot_vector3 vector, position;
} sabot_force;

/// Stops at the first bad item.
SABOT_API sabot_status sabot_add_forces(sabot_handle world, const sabot_force* forces, int32_t count);
SABOT_API sabot_status sabot_add_explosion_force(sabot_handle world, sabot_id body, float force,
                                                 const sabot_vector3* position, float radius,
                                                 float upwards_modifier, int32_t mode);
/// MovePosition and MoveRotation. One of the two may be null.
SABOT_API sabot_status sabot_body_move(sabot_handle world, sabot_id body, const sabot_vector3* position,
                                       const sabot_quaternion* rotation);

enum { SABOT_SLEEP, SABOT_WAKE_UP, SABOT_RESET_CENTER_OF_MASS, SABOT_RESET_INERTIA_TENSOR };
SABOT_API sabot_status sabot_body_do(sabot_handle world, sabot_id body, int32_t action);

// ---- Articulations

// An ArticulationBody also serves as the body of sabot_add_forces, sabot_body_do and sabot_at_point.

/// Lists with a number for each freedom of a link's whole articulation. The first five can be set. The
/// Jacobian is six such lists for each link.
enum {
    SABOT_JOINT_POSITIONS,
    SABOT_JOINT_VELOCITIES,
    SABOT_JOINT_FORCES,
    SABOT_DRIVE_TARGETS,
    SABOT_DRIVE_TARGET_VELOCITIES,
    SABOT_JOINT_ACCELERATIONS,
    SABOT_DRIVE_FORCES,
    SABOT_GRAVITY_FORCES,
    SABOT_CORIOLIS_CENTRIFUGAL_FORCES,
    SABOT_EXTERNAL_FORCES,
    SABOT_DENSE_JACOBIAN
};
SABOT_API sabot_status sabot_articulation_get(sabot_handle world, sabot_id link, int32_t list, float* values,
                                              int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_articulation_set(sabot_handle world, sabot_id link, int32_t list,
                                              const float* values, int32_t count);
/// The root is first.
SABOT_API sabot_status sabot_articulation_links(sabot_handle world, sabot_id link, sabot_id* links,
                                                int32_t capacity, int32_t* count);
/// For each link, where its freedoms begin in a list.
SABOT_API sabot_status sabot_articulation_dof_starts(sabot_handle world, sabot_id link, int32_t* starts,
                                                     int32_t capacity, int32_t* count);
/// The forces on one joint that give it an acceleration while all else is held still.
SABOT_API sabot_status sabot_articulation_forces_for(sabot_handle world, sabot_id link,
                                                     const sabot_vector3* acceleration,
                                                     sabot_vector3* forces);
SABOT_API sabot_status sabot_articulation_teleport(sabot_handle world, sabot_id root, const sabot_pose* pose);

// ---- Robots

enum { SABOT_ROOT_AS_IN_FILE, SABOT_ROOT_FREE, SABOT_ROOT_IMMOVABLE };
typedef struct sabot_urdf_options {
    sabot_quaternion rotation;
    float scale;
    /// One of the three above.
    int32_t root;
    int32_t self_collision, inertia_from_colliders, layer, keep_apart;
} sabot_urdf_options;
/// Adds a copy at each of `count` positions, and writes the id of each root link. `options` may be null, and
/// so may `packages`, each of whose lines is "name=folder". Warnings join those of sabot_world_warnings.
SABOT_API sabot_status sabot_world_load_urdf(sabot_handle world, const char* path,
                                             const sabot_urdf_options* options, const char* packages,
                                             const sabot_vector3* positions, int32_t count, sabot_id* roots);

/// An ArticulationArray. Its lists are those of sabot_articulation_get but the Jacobian, with a row for each
/// root.
SABOT_API sabot_status sabot_robots_create(sabot_handle world, const sabot_id* roots, int32_t count,
                                           sabot_handle* robots);
SABOT_API sabot_status sabot_robots_get(sabot_handle robots, int32_t list, float* values, int32_t capacity,
                                        int32_t* count);
SABOT_API sabot_status sabot_robots_set(sabot_handle robots, int32_t list, const float* values,
                                        int32_t count);
SABOT_API sabot_status sabot_robots_reset(sabot_handle robots, const int32_t* chosen, int32_t chosen_count,
                                          const float* positions, int32_t position_count,
                                          const float* velocities, int32_t velocity_count);

// ---- The camera

typedef struct sabot_camera {
    sabot_vector3 position, look_at, up;
    int32_t width, height;
    float field_of_view;
    /// 0 for a picture with perspective.
    float orthographic_size;
    float near_clip_plane, far_clip_plane;
    int32_t culling_mask;
    sabot_vector3 background, light_direction;
    int32_t colliders_only;
} sabot_camera;
SABOT_API sabot_status sabot_camera_defaults(sabot_camera* camera);
/// Each array is null or has room for `capacity` pixels, which in `color` are three bytes each.
SABOT_API sabot_status sabot_world_render(sabot_handle world, const sabot_camera* camera, uint8_t* color,
                                          float* depth, sabot_id* ids, int32_t capacity);

// ---- Characters and wheels

typedef struct sabot_controller_hit {
    sabot_id collider;
    sabot_vector3 point, normal, move_direction;
    float move_length;
} sabot_controller_hit;

/// CharacterController::move, or with `simple` simple_move. `delta_time` may be null.
SABOT_API sabot_status sabot_character_move(sabot_handle world, sabot_id controller,
                                            const sabot_vector3* motion, const float* delta_time,
                                            int32_t simple, int32_t* collision_flags);
/// Those of the world's last sabot_character_move.
SABOT_API sabot_status sabot_character_hits(sabot_handle world, sabot_controller_hit* hits, int32_t capacity,
                                            int32_t* count);

/// All zero in the air.
typedef struct sabot_wheel_hit {
    sabot_handle world;
    sabot_id collider;
    sabot_vector3 point, normal, forward_dir, sideways_dir;
    float force, forward_slip, sideways_slip;
    int32_t reserved;
} sabot_wheel_hit;

SABOT_API sabot_status sabot_wheel_ground_hit(sabot_handle world, sabot_id wheel, sabot_wheel_hit* hit);
SABOT_API sabot_status sabot_wheel_world_pose(sabot_handle world, sabot_id wheel, sabot_pose* pose);
SABOT_API sabot_status sabot_wheel_reset_sprung_masses(sabot_handle world, sabot_id wheel);

// ---- Inverse kinematics

typedef struct sabot_ik_bone {
    sabot_id object;
    sabot_optional_vector3 axis;
    float min, max, swing;
    int32_t reserved;
} sabot_ik_bone;

typedef struct sabot_ik_target {
    sabot_vector3 position;
    sabot_quaternion rotation;
    int32_t has_rotation;
    sabot_optional_vector3 pole;
    float tolerance, angle_tolerance;
    int32_t restarts;
} sabot_ik_target;

typedef struct sabot_ik_result {
    int32_t reached;
    float distance, angle;
} sabot_ik_result;

/// Of joints or of an articulation's links. `root` may be 0.
SABOT_API sabot_status sabot_ik_create(sabot_handle world, sabot_id tip, sabot_id root, sabot_handle* chain);
SABOT_API sabot_status sabot_ik_create_from_bones(sabot_handle world, sabot_id tip,
                                                  const sabot_ik_bone* bones, int32_t count,
                                                  sabot_handle* chain);

enum { SABOT_IK_NOTHING, SABOT_IK_POSE, SABOT_IK_DRIVES, SABOT_IK_POSE_AND_DRIVES };
/// `apply` is one of those. A target that is out of reach is no error.
SABOT_API sabot_status sabot_ik_solve(sabot_handle chain, const sabot_ik_target* target, int32_t apply,
                                      sabot_ik_result* result);
/// Those of the chain's last solution.
SABOT_API sabot_status sabot_ik_joint_positions(sabot_handle chain, float* positions, int32_t capacity,
                                                int32_t* count);
/// IkChain::transforms.
SABOT_API sabot_status sabot_ik_objects(sabot_handle chain, sabot_id* objects, int32_t capacity,
                                        int32_t* count);

// ---- Soft bodies

typedef struct sabot_soft_vertex {
    sabot_vector3 position, normal;
} sabot_soft_vertex;

typedef struct sabot_pinned_vertex {
    /// 0 for a vertex that follows the soft body's own Transform.
    sabot_id body;
    int32_t vertex;
    sabot_vector3 position;
} sabot_pinned_vertex;

/// One for each vertex of the mesh, in the world or else in the object's scaled frame.
SABOT_API sabot_status sabot_soft_vertices(sabot_handle world, sabot_id soft_body, int32_t world_space,
                                           sabot_soft_vertex* vertices, int32_t capacity, int32_t* count);
/// Holds vertices where they are now: on a body of either kind, or with 0 relative to the Transform.
SABOT_API sabot_status sabot_soft_pin(sabot_handle world, sabot_id soft_body, const int32_t* vertices,
                                      int32_t count, sabot_id holder);
SABOT_API sabot_status sabot_soft_unpin(sabot_handle world, sabot_id soft_body, const int32_t* vertices,
                                        int32_t count);
SABOT_API sabot_status sabot_soft_move_pin(sabot_handle world, sabot_id soft_body, int32_t vertex,
                                           const sabot_vector3* position);
SABOT_API sabot_status sabot_soft_pins(sabot_handle world, sabot_id soft_body, sabot_pinned_vertex* pins,
                                       int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_soft_add_force(sabot_handle world, sabot_id soft_body,
                                            const sabot_vector3* force, int32_t mode);
SABOT_API sabot_status sabot_soft_reset(sabot_handle world, sabot_id soft_body);

// ---- Queries

enum { SABOT_RAY, SABOT_SPHERE, SABOT_CAPSULE, SABOT_BOX };
/// Without either flag about back faces, the world's setting decides.
enum { SABOT_HIT_BACKFACES = 1, SABOT_SKIP_BACKFACES = 2, SABOT_HIT_MULTIPLE_FACES = 4 };

/// A cast, or without its direction and distance an overlap.
typedef struct sabot_query {
    int32_t shape;
    /// The origin or the centre, or a capsule's first point.
    sabot_vector3 origin;
    /// A capsule's second point, or a box's half extents.
    sabot_vector3 extent;
    float radius;
    sabot_quaternion orientation;
    sabot_vector3 direction;
    float distance;
    int32_t layer_mask;
    /// One of Unity's QueryTriggerInteraction.
    int32_t hit_triggers;
    int32_t flags;
} sabot_query;

/// All zero for a miss.
typedef struct sabot_hit {
    sabot_handle world;
    sabot_id collider;
    sabot_vector3 point, normal;
    float distance;
    int32_t triangle_index;
    sabot_vector3 barycentric_coordinate;
    float u, v;
    int32_t reserved;
} sabot_hit;

SABOT_API sabot_status sabot_cast(sabot_handle world, const sabot_query* query, sabot_hit* hit);
SABOT_API sabot_status sabot_cast_all(sabot_handle world, const sabot_query* query, sabot_hit* hits,
                                      int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_overlap(sabot_handle world, const sabot_query* query, sabot_id* colliders,
                                     int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_check(sabot_handle world, const sabot_query* query, int32_t* overlaps);
/// On the world's threads. Each query owns `max_hits` results, and zeroes those that it does not need.
SABOT_API sabot_status sabot_cast_batch(sabot_handle world, const sabot_query* queries, int32_t count,
                                        sabot_hit* hits, int32_t max_hits);
SABOT_API sabot_status sabot_overlap_batch(sabot_handle world, const sabot_query* queries, int32_t count,
                                           sabot_id* colliders, int32_t max_hits);

SABOT_API sabot_status sabot_collider_raycast(sabot_handle world, sabot_id collider,
                                              const sabot_vector3* origin, const sabot_vector3* direction,
                                              float distance, sabot_hit* hit);
/// Rigidbody::sweep_test, or with `all` sweep_test_all.
SABOT_API sabot_status sabot_body_sweep(sabot_handle world, sabot_id body, const sabot_vector3* direction,
                                        float distance, int32_t hit_triggers, int32_t all, sabot_hit* hits,
                                        int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_closest_point(sabot_handle world, sabot_id collider, const sabot_pose* pose,
                                           const sabot_vector3* point, sabot_vector3* result);
/// The direction is zero if the two are apart.
SABOT_API sabot_status sabot_compute_penetration(sabot_handle world, sabot_id a, const sabot_pose* pose_a,
                                                 sabot_id b, const sabot_pose* pose_b,
                                                 sabot_vector3* direction, float* distance);

/// The points p with `dot(normal, p) + distance == 0`. Its inside is where the normal points.
typedef struct sabot_culling_plane {
    sabot_vector3 normal;
    float distance;
} sabot_culling_plane;

/// `planes` must have room for six.
SABOT_API sabot_status sabot_frustum_planes(const sabot_pose* camera, float field_of_view, float aspect,
                                            float near_clip, float far_clip, sabot_culling_plane* planes);
SABOT_API sabot_status sabot_cull(sabot_handle world, const sabot_culling_plane* planes, int32_t plane_count,
                                  int32_t layer_mask, int32_t hit_triggers, sabot_id* colliders,
                                  int32_t capacity, int32_t* count);

/// `bound` is 0 unless the hit is on a part of a hit volume.
typedef struct sabot_hit_volume_hit {
    sabot_hit hit;
    sabot_id bound;
} sabot_hit_volume_hit;

SABOT_API sabot_status sabot_cast_hit_volumes(sabot_handle world, const sabot_query* query,
                                              int32_t bound_layers, sabot_hit_volume_hit* hit);

typedef struct sabot_ground_clamp_options {
    int32_t layer_mask;
    float height, max_rise, max_drop;
    int32_t align_to_normal;
} sabot_ground_clamp_options;

/// `grounds` gets a hit for each object.
SABOT_API sabot_status sabot_clamp_to_ground(sabot_handle world, const sabot_id* objects, int32_t count,
                                             const sabot_ground_clamp_options* options, sabot_hit* grounds);

// ---- Meshes

/// Each attribute is null or has an entry for every vertex: 3, 4, 2 and 4 floats, in this order.
typedef struct sabot_mesh_data {
    const sabot_vector3* vertices;
    const uint32_t* indices;
    const float *normals, *tangents, *uvs, *colors;
    int32_t vertex_count, index_count;
} sabot_mesh_data;

SABOT_API sabot_status sabot_mesh_create(const sabot_mesh_data* data, sabot_handle* mesh);
/// The pointers last until the handle is released.
SABOT_API sabot_status sabot_mesh_view(sabot_handle mesh, sabot_mesh_data* data);

/// Heights go row by row. `holes` is null, or has a byte for each cell.
typedef struct sabot_height_data {
    const float* heights;
    const uint8_t* holes;
    int32_t columns, rows;
} sabot_height_data;

SABOT_API sabot_status sabot_height_field_create(const sabot_height_data* data, sabot_handle* field);
SABOT_API sabot_status sabot_height_field_view(sabot_handle field, sabot_height_data* data);
SABOT_API sabot_status sabot_height_field_mesh(sabot_handle field, const sabot_vector3* size,
                                               sabot_handle* mesh);

/// Each shape reads what its struct in sabot/mesh_primitives.h has. A torus has its two radii in `radius` and
/// `inner_radius`, and an icosphere its subdivisions in `segments`. A plane spans `size` in X and Z, cut by
/// `segments` and `rings`; a quad spans it in X and Y.
typedef struct sabot_mesh_shape {
    sabot_vector3 size;
    float radius, inner_radius, height;
    int32_t segments, rings;
} sabot_mesh_shape;

/// `name` is that of a generator, such as "capsule".
SABOT_API sabot_status sabot_mesh_generate(const char* name, const sabot_mesh_shape* shape,
                                           sabot_handle* mesh);

enum { SABOT_Y_UP, SABOT_Z_UP, SABOT_UNITY_AXES };
typedef struct sabot_obj_options {
    int32_t axes;
    float scale;
    int32_t geometry_only;
} sabot_obj_options;

/// Reads an OBJ, FBX, glTF, GLB, COLLADA, STL or PLY file as one mesh. FBX, glTF and COLLADA are brought to
/// metres with Y up before `options` apply.
SABOT_API sabot_status sabot_mesh_load(const char* path, const sabot_obj_options* options,
                                       sabot_handle* mesh);
SABOT_API sabot_status sabot_mesh_load_obj(const char* path, const sabot_obj_options* options,
                                           sabot_handle* mesh);
SABOT_API sabot_status sabot_mesh_save_obj(sabot_handle mesh, const char* path,
                                           const sabot_obj_options* options);
SABOT_API sabot_status sabot_mesh_save_glb(sabot_handle mesh, const char* path);

// These make a new mesh.
SABOT_API sabot_status sabot_mesh_weld(sabot_handle mesh, float tolerance, sabot_handle* result);
SABOT_API sabot_status sabot_mesh_recompute_normals(sabot_handle mesh, float smoothing_angle,
                                                    sabot_handle* result);
SABOT_API sabot_status sabot_mesh_double_sided(sabot_handle mesh, sabot_handle* result);
SABOT_API sabot_status sabot_mesh_transformed(sabot_handle mesh, const sabot_pose* pose,
                                              const sabot_vector3* scale, sabot_handle* result);
SABOT_API sabot_status sabot_mesh_combine(const sabot_handle* meshes, int32_t count, sabot_handle* result);
SABOT_API sabot_status sabot_mesh_convex_hull(sabot_handle mesh, int32_t max_vertices, sabot_handle* result);

typedef struct sabot_mesh_measures {
    double area, volume;
    sabot_bounds bounds;
    int32_t watertight, inside_out;
} sabot_mesh_measures;

SABOT_API sabot_status sabot_mesh_measure(sabot_handle mesh, sabot_mesh_measures* measures);

/// `size` is that of the box around the shape, in its own frame. A capsule lies along Y.
typedef struct sabot_fit {
    sabot_pose pose;
    sabot_vector3 size;
} sabot_fit;

/// `shape` is SABOT_SPHERE, SABOT_CAPSULE or SABOT_BOX.
SABOT_API sabot_status sabot_mesh_fit(sabot_handle mesh, int32_t shape, sabot_fit* fit);

typedef struct sabot_decomposition {
    int32_t max_parts, max_vertices, resolution;
    float tolerance;
} sabot_decomposition;

/// Another thread may read `done`, which rises to 1, and set `cancel`, which gives SABOT_INVALID_OPERATION.
typedef struct sabot_progress {
    float done;
    int32_t cancel;
} sabot_progress;

/// `parts` must have room for `max_parts`. `progress` may be null.
SABOT_API sabot_status sabot_mesh_decompose(sabot_handle mesh, const sabot_decomposition* options,
                                            volatile sabot_progress* progress, sabot_handle* parts,
                                            int32_t* count);

/// The farthest that a part stands out from the mesh, and that the mesh lies outside every part.
typedef struct sabot_deviation {
    float protrusion, shortfall;
} sabot_deviation;

SABOT_API sabot_status sabot_mesh_deviation(sabot_handle mesh, const sabot_handle* parts, int32_t count,
                                            sabot_deviation* deviation);

// Lines come as their ends, two points for each.
SABOT_API sabot_status sabot_mesh_edges(sabot_handle mesh, float min_angle, sabot_vector3* points,
                                        int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_collider_wireframe(sabot_handle world, sabot_id collider, int32_t world_space,
                                                sabot_vector3* points, int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_collider_mesh(sabot_handle world, sabot_id collider, int32_t world_space,
                                           sabot_handle* mesh);

// ---- A broad phase on its own

typedef struct sabot_box_pair {
    int32_t a, b;
} sabot_box_pair;

typedef struct sabot_box_hit {
    int32_t box;
    float distance;
} sabot_box_hit;

SABOT_API sabot_status sabot_broad_phase_create(const char* algorithm, int32_t threads,
                                                sabot_handle* broad_phase);
SABOT_API sabot_status sabot_broad_phase_insert(sabot_handle broad_phase, const sabot_bounds* bounds,
                                                int32_t* box);
SABOT_API sabot_status sabot_broad_phase_remove(sabot_handle broad_phase, int32_t box);
SABOT_API sabot_status sabot_broad_phase_move(sabot_handle broad_phase, int32_t box,
                                              const sabot_bounds* bounds);
SABOT_API sabot_status sabot_broad_phase_set_boxes(sabot_handle broad_phase, const sabot_bounds* boxes,
                                                   int32_t count);
SABOT_API sabot_status sabot_broad_phase_find_pairs(sabot_handle broad_phase, sabot_box_pair* pairs,
                                                    int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_broad_phase_query(sabot_handle broad_phase, const sabot_bounds* region,
                                               int32_t* boxes, int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_broad_phase_raycast(sabot_handle broad_phase, const sabot_vector3* origin,
                                                 const sabot_vector3* direction, float distance,
                                                 sabot_box_hit* hits, int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_broad_phase_measure(sabot_handle broad_phase, int32_t* size,
                                                 int64_t* memory_bytes);

/// A box is its min and then its max, in 2 or 3 dimensions, of float or with `integer` of int64_t. The calls
/// that take one refuse any other `box_size`, which is in bytes.
typedef struct sabot_rtree_options {
    int32_t dimensions, integer, min_entries, max_entries, threads;
} sabot_rtree_options;

SABOT_API sabot_status sabot_rtree_create(const sabot_rtree_options* options, sabot_handle* rtree);
SABOT_API sabot_status sabot_rtree_build(sabot_handle rtree, const void* boxes, int32_t box_size,
                                         int32_t count);
SABOT_API sabot_status sabot_rtree_insert(sabot_handle rtree, const void* bounds, int32_t box_size,
                                          int32_t* box);
SABOT_API sabot_status sabot_rtree_remove(sabot_handle rtree, int32_t box);
SABOT_API sabot_status sabot_rtree_move(sabot_handle rtree, int32_t box, const void* bounds,
                                        int32_t box_size);
SABOT_API sabot_status sabot_rtree_find_pairs(sabot_handle rtree, sabot_box_pair* pairs, int32_t capacity,
                                              int32_t* count);
SABOT_API sabot_status sabot_rtree_query(sabot_handle rtree, const void* region, int32_t box_size,
                                         int32_t* boxes, int32_t capacity, int32_t* count);
SABOT_API sabot_status sabot_rtree_measure(sabot_handle rtree, int32_t* size, int32_t* height);

// A BroadPhaseScenario.
SABOT_API sabot_status sabot_scenario_create(const char* name, int32_t count, int32_t assorted, uint64_t seed,
                                             sabot_handle* scenario);
SABOT_API sabot_status sabot_scenario_step(sabot_handle scenario);
SABOT_API sabot_status sabot_scenario_room(sabot_handle scenario, sabot_bounds* room);
SABOT_API sabot_status sabot_scenario_boxes(sabot_handle scenario, sabot_bounds* boxes, int32_t capacity,
                                            int32_t* count);

// ---- A world's broad phase

typedef struct sabot_collider_box {
    sabot_id collider;
    sabot_bounds bounds;
} sabot_collider_box;

/// World::inspect_broadphase, in two parts. The pairs index the boxes.
SABOT_API sabot_status sabot_world_boxes(sabot_handle world, sabot_collider_box* boxes, int32_t capacity,
                                         int32_t* count);
SABOT_API sabot_status sabot_world_pairs(sabot_handle world, sabot_box_pair* pairs, int32_t capacity,
                                         int32_t* count);

// NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size)

#ifdef __cplusplus
}
#endif
