#pragma once

#include <span>

// The properties that each class stored in version 1, in their order. Never edit these.

namespace sabot::detail::version_1 {

/// A bool or an enum is an Integer.
enum class Kind { Integer, Float, Vector, OptionalVector, Rotation, Text, Layers, Mesh, HeightField, Struct };

struct Field {
    const char* name;
    Kind kind;
    std::span<const Field> members{};
};

namespace fields {

using enum Kind;

// clang-format off
inline constexpr Field joint_limits[]{
    {"min", Float}, {"max", Float}, {"bounciness", Float}, {"bounce_min_velocity", Float},
    {"contact_distance", Float}};
inline constexpr Field joint_motor[]{
    {"target_velocity", Float}, {"force", Float}, {"free_spin", Integer}};
inline constexpr Field joint_spring[]{
    {"spring", Float}, {"damper", Float}, {"target_position", Float}};
inline constexpr Field joint_drive[]{
    {"position_spring", Float}, {"position_damper", Float}, {"maximum_force", Float},
    {"use_acceleration", Integer}};
inline constexpr Field soft_joint_limit[]{
    {"limit", Float}, {"bounciness", Float}, {"contact_distance", Float}};
inline constexpr Field soft_joint_limit_spring[]{
    {"spring", Float}, {"damper", Float}};
inline constexpr Field wheel_friction_curve[]{
    {"extremum_slip", Float}, {"extremum_value", Float}, {"asymptote_slip", Float},
    {"asymptote_value", Float}, {"stiffness", Float}};
inline constexpr Field articulation_drive[]{
    {"lower_limit", Float}, {"upper_limit", Float}, {"stiffness", Float}, {"damping", Float},
    {"force_limit", Float}, {"target", Float}, {"target_velocity", Float}, {"drive_type", Integer}};

inline constexpr Field world[]{
    {"gravity", Vector}, {"fixed_delta_time", Float}, {"maximum_delta_time", Float}, {"time_scale", Float},
    {"bounce_threshold", Float}, {"sleep_threshold", Float}, {"default_contact_offset", Float},
    {"default_solver_iterations", Integer}, {"default_max_depenetration_velocity", Float},
    {"default_max_angular_speed", Float}, {"improved_patch_friction", Integer},
    {"queries_hit_triggers", Integer}, {"queries_hit_backfaces", Integer},
    {"auto_sync_transforms", Integer}, {"substeps", Integer}, {"simulation_mode", Integer},
    {"send_exit_on_destroy", Integer}};
inline constexpr Field physics_material[]{
    {"name", Text}, {"dynamic_friction", Float}, {"static_friction", Float}, {"bounciness", Float},
    {"friction_combine", Integer}, {"bounce_combine", Integer}, {"rolling_friction", Float}};
inline constexpr Field rigidbody[]{
    {"mass", Float}, {"linear_damping", Float}, {"angular_damping", Float}, {"use_gravity", Integer},
    {"is_kinematic", Integer}, {"constraints", Integer}, {"detect_collisions", Integer},
    {"max_linear_velocity", Float}, {"max_angular_velocity", Float}, {"max_depenetration_velocity", Float},
    {"sleep_threshold", Float}, {"collision_detection_mode", Integer}, {"include_layers", Layers},
    {"exclude_layers", Layers}, {"gravity", OptionalVector}, {"interpolation", Integer}};
inline constexpr Field collider[]{
    {"enabled", Integer}, {"is_trigger", Integer}, {"contact_offset", Float}, {"include_layers", Layers},
    {"exclude_layers", Layers}, {"layer_override_priority", Integer}};
inline constexpr Field box_collider[]{
    {"center", Vector}, {"size", Vector}};
inline constexpr Field sphere_collider[]{
    {"center", Vector}, {"radius", Float}};
inline constexpr Field capsule_collider[]{
    {"center", Vector}, {"radius", Float}, {"height", Float}, {"direction", Integer}};
inline constexpr Field mesh_collider[]{
    {"mesh", Mesh}, {"convex", Integer}};
inline constexpr Field cylinder_collider[]{
    {"center", Vector}, {"radius", Float}, {"height", Float}, {"direction", Integer}};
inline constexpr Field cone_collider[]{
    {"center", Vector}, {"radius", Float}, {"height", Float}, {"direction", Integer}};
inline constexpr Field terrain_collider[]{
    {"height_field", HeightField}, {"heightmap_scale", Vector}};
inline constexpr Field character_controller[]{
    {"center", Vector}, {"radius", Float}, {"height", Float}, {"slope_limit", Float},
    {"step_offset", Float}, {"skin_width", Float}, {"min_move_distance", Float},
    {"detect_collisions", Integer}, {"enable_overlap_recovery", Integer}};
inline constexpr Field wheel_collider[]{
    {"suspension_distance", Float}, {"suspension_spring", Struct, joint_spring},
    {"suspension_expansion_limited", Integer}, {"force_app_point_distance", Float}, {"mass", Float},
    {"wheel_damping_rate", Float}, {"forward_friction", Struct, wheel_friction_curve},
    {"sideways_friction", Struct, wheel_friction_curve}, {"motor_torque", Float}, {"brake_torque", Float},
    {"steer_angle", Float}};
inline constexpr Field constant_force[]{
    {"force", Vector}, {"relative_force", Vector}, {"torque", Vector}, {"relative_torque", Vector},
    {"enabled", Integer}};
inline constexpr Field joint[]{
    {"break_force", Float}, {"break_torque", Float}, {"enable_collision", Integer},
    {"enable_preprocessing", Integer}, {"mass_scale", Float}, {"connected_mass_scale", Float}};
inline constexpr Field hinge_joint[]{
    {"extended_limits", Integer}, {"use_limits", Integer}, {"limits", Struct, joint_limits},
    {"use_motor", Integer}, {"motor", Struct, joint_motor}, {"use_spring", Integer},
    {"spring", Struct, joint_spring}, {"use_acceleration", Integer}};
inline constexpr Field spring_joint[]{
    {"spring", Float}, {"damper", Float}, {"min_distance", Float}, {"max_distance", Float},
    {"tolerance", Float}};
inline constexpr Field character_joint[]{
    {"swing_axis", Vector}, {"low_twist_limit", Struct, soft_joint_limit},
    {"high_twist_limit", Struct, soft_joint_limit}, {"swing1_limit", Struct, soft_joint_limit},
    {"swing2_limit", Struct, soft_joint_limit}, {"twist_limit_spring", Struct, soft_joint_limit_spring},
    {"swing_limit_spring", Struct, soft_joint_limit_spring}, {"enable_projection", Integer},
    {"projection_distance", Float}, {"projection_angle", Float}};
inline constexpr Field configurable_joint[]{
    {"secondary_axis", Vector}, {"x_motion", Integer}, {"y_motion", Integer}, {"z_motion", Integer},
    {"angular_x_motion", Integer}, {"angular_y_motion", Integer}, {"angular_z_motion", Integer},
    {"linear_limit", Struct, soft_joint_limit}, {"low_angular_x_limit", Struct, soft_joint_limit},
    {"high_angular_x_limit", Struct, soft_joint_limit}, {"angular_y_limit", Struct, soft_joint_limit},
    {"angular_z_limit", Struct, soft_joint_limit}, {"linear_limit_spring", Struct, soft_joint_limit_spring},
    {"angular_x_limit_spring", Struct, soft_joint_limit_spring},
    {"angular_yz_limit_spring", Struct, soft_joint_limit_spring}, {"target_position", Vector},
    {"target_velocity", Vector}, {"x_drive", Struct, joint_drive}, {"y_drive", Struct, joint_drive},
    {"z_drive", Struct, joint_drive}, {"target_rotation", Rotation}, {"target_angular_velocity", Vector},
    {"rotation_drive_mode", Integer}, {"angular_x_drive", Struct, joint_drive},
    {"angular_yz_drive", Struct, joint_drive}, {"slerp_drive", Struct, joint_drive},
    {"projection_mode", Integer}, {"projection_distance", Float}, {"projection_angle", Float},
    {"swap_bodies", Integer}, {"configured_in_world_space", Integer}, {"rest_world_rotation", Rotation}};
inline constexpr Field slider_joint[]{
    {"use_limits", Integer}, {"limits", Struct, joint_limits}, {"use_motor", Integer},
    {"motor", Struct, joint_motor}, {"use_spring", Integer}, {"spring", Struct, joint_spring},
    {"use_acceleration", Integer}};
inline constexpr Field soft_body[]{
    {"mesh", Mesh}, {"mass", Float}, {"stretch_stiffness", Float}, {"bend_stiffness", Float},
    {"max_stretch", Float}, {"shape_stiffness", Float}, {"volume_stiffness", Float}, {"pressure", Float},
    {"internal_damping", Float}, {"linear_damping", Float}, {"use_gravity", Integer}, {"wind", Vector},
    {"turbulence", Float}, {"drag_coefficient", Float}, {"thickness", Float}, {"friction", Float},
    {"collides_with_attached", Integer}, {"solver_frequency", Float}, {"sleep_threshold", Float},
    {"self_collision", Integer}, {"enabled", Integer}};
inline constexpr Field articulation_body[]{
    {"immovable", Integer}, {"collision_detection_mode", Integer}, {"joint_type", Integer},
    {"anchor_position", Vector}, {"anchor_rotation", Rotation}, {"linear_lock_x", Integer},
    {"linear_lock_y", Integer}, {"linear_lock_z", Integer}, {"twist_lock", Integer},
    {"swing_y_lock", Integer}, {"swing_z_lock", Integer}, {"x_drive", Struct, articulation_drive},
    {"y_drive", Struct, articulation_drive}, {"z_drive", Struct, articulation_drive},
    {"joint_friction", Float}, {"max_joint_velocity", Float}};
inline constexpr Field wheel_shape[]{
    {"center", Vector}, {"radius", Float}};
// clang-format on

}  // namespace fields
}  // namespace sabot::detail::version_1
