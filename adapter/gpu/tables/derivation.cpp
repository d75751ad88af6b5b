#include "gpu/tables/derivation.h"

#include "dynamics/impulse_response.h"
#include "joints/rows.h"
#include "shapes/hull.h"
#include "shapes/placed_shape.h"

namespace sabot::adapter::gpu {
namespace {

static_assert(cl::MESH == static_cast<int>(ShapeType::Mesh) &&
              cl::SPECULATIVE == static_cast<int>(Detection::Speculative) &&
              cl::FREE == static_cast<int>(Freedom::Free) &&
              cl::REMOVED == static_cast<int>(Phase::Removed) &&
              int{cl::REPORT_TRIGGER_STAY} == int{ReportTriggerStay});

template <class Value>
cl::uint number(Value value) {
    return static_cast<cl::uint>(value);
}

cl::Spring spring_of(const Spring& spring) {
    return {spring.stiffness, spring.damping, number(spring.per_mass)};
}

cl::Limit limit_of(const Limit& limit) {
    return {spring_of(limit.spring.value_or(Spring{})),
            number(limit.spring.has_value()),
            limit.low,
            limit.high,
            limit.bounciness,
            limit.bounce_threshold};
}

cl::Drive drive_of(const Drive& drive) {
    return {spring_of(drive.spring), drive.acts() ? drive.max_force : 0, number(drive.motor),
            number(drive.free_spin)};
}

}  // namespace

cl::BodyTraits traits_of(const State& state, BodyId id) {
    const BodyRecord& body = state.bodies[id];
    const BodyParameters& parameters = body.parameters;
    const MassProperties& mass = body.mass;
    const Vector3 roots = root_inverse_inertia(mass, parameters);
    Vector3 gyration;
    for (int axis = 0; axis < 3; ++axis)
        gyration[axis] = mass.inertia[axis] > 0 ? mass.inertia[axis] / mass.mass : 1;
    return {.inertia_rotation = mass.inertia_rotation,
            .mass_center = mass.center,
            .gyration = gyration,
            .inverse_inertia = scale(roots, roots),
            .inverse_mass = without_axes(core::splat(1 / mass.mass), parameters.frozen_position),
            .own_gravity = parameters.use_gravity ? parameters.gravity.value_or(Vector3{}) : Vector3{},
            .mass = mass.mass,
            .linear_damping = parameters.linear_damping,
            .angular_damping = parameters.angular_damping,
            .max_linear_velocity = parameters.max_linear_velocity,
            .max_angular_velocity = parameters.max_angular_velocity,
            .max_depenetration_velocity = parameters.max_depenetration_velocity,
            .sleep_threshold = parameters.sleep_threshold,
            .kind = number(!body.alive || id == static_body ? cl::ABSENT
                           : parameters.kinematic           ? cl::KINEMATIC
                                                            : cl::DYNAMIC),
            .has_own_gravity = number(!parameters.use_gravity || parameters.gravity),
            .frozen_position = parameters.frozen_position,
            .frozen_rotation = parameters.frozen_rotation,
            .detection = number(parameters.detection),
            .detects_collisions = number(parameters.detect_collisions),
            .solver_iterations = parameters.solver_iterations};
}

cl::Request request_of(const State& state, BodyId id) {
    const BodyRecord& body = state.bodies[id];
    const auto& [acceleration, kick] = body.queue;
    return {acceleration.linear, acceleration.angular, kick.linear,
            kick.angular,        body.target.position, body.target.rotation,
            body.queued_in_step, body.driven_in_step,  body.teleported_in_step};
}

cl::Shape shape_of(const State& state, ShapeId id) {
    const ShapeRecord& record = state.shapes[id];
    cl::Shape shape{};
    shape.body = cl::NONE;
    shape.attached_in_step = state.next_step;
    if (!record.alive) return shape;

    const ShapeDefinition& definition = record.definition;
    PlacedShape placed = place(definition, {});
    shape.rotation = definition.pose.rotation;
    shape.position = definition.pose.position;
    shape.owner = definition.owner;
    shape.body = definition.body;
    shape.type = number(placed.type);
    shape.extents = placed.type == ShapeType::Hull ? Vector3{placed.hull->size(), 0, 0} : placed.extents;
    shape.radius = placed.radius;
    shape.contact_offset = definition.contact_offset;
    shape.bounding_radius = bounding_radius(placed);
    shape.width = contact_width(placed);
    if (placed.type != ShapeType::Mesh) {
        shape.inner_center = inner_center(placed);
        shape.inner_radius = inner_radius(placed);
    }
    shape.layer = definition.layer;
    shape.included_layers = definition.overrides.include;
    shape.excluded_layers = definition.overrides.exclude;
    shape.priority = definition.overrides.priority;
    shape.group = definition.overrides.group;
    shape.is_trigger = number(definition.trigger);
    shape.reports = record.reports;
    shape.attached_in_step = record.attached_in_step;
    shape.edited_in_step = record.edited_in_step;
    const Surface& surface = definition.surface;
    shape.static_friction = surface.static_friction;
    shape.dynamic_friction = surface.dynamic_friction;
    shape.bounciness = surface.bounciness;
    shape.rolling_friction = surface.rolling_friction;
    shape.friction_combine = number(surface.friction_combine);
    shape.bounce_combine = number(surface.bounce_combine);
    return shape;
}

cl::Joint joint_of(const State& state, JointId id) {
    cl::Joint joint{};
    if (!state.joints[id].linked) return joint;
    const JointDefinition& definition = state.joints[id].definition;
    for (int side = 0; side < 2; ++side) {
        joint.bodies[side] = definition.bodies[side];
        joint.rotations[side] = definition.frames[side].rotation;
        joint.arms[side] =
            definition.frames[side].position - state.bodies[definition.bodies[side]].mass.center;
        joint.mass_scales[side] = definition.mass_scales[side];
    }
    joint.length =
        shorter_length_between(state.bodies[definition.bodies[0]], state.bodies[definition.bodies[1]]);
    joint.break_force = definition.break_force;
    joint.break_torque = definition.break_torque;
    joint.linear_limit = limit_of(definition.linear_limit);
    for (int axis = 0; axis < 3; ++axis) {
        joint.linear[axis] = number(definition.linear[axis]);
        joint.angular[axis] = number(definition.angular[axis]);
        joint.angular_limits[axis] = limit_of(definition.angular_limits[axis]);
        joint.linear_drives[axis] = drive_of(definition.linear_drives[axis]);
        joint.angular_drives[axis] = drive_of(definition.angular_drives[axis]);
    }
    joint.target_rotation = definition.target.rotation;
    joint.target_position = definition.target.position;
    joint.target_velocity = definition.target_velocity;
    joint.target_angular_velocity = definition.target_angular_velocity;
    joint.row_count =
        number(count_rows(definition) + (definition.linear == std::array<Freedom, 3>{} ? 3 : 0));
    joint.has_target_twist = number(definition.target_twist.has_value());
    joint.target_twist = definition.target_twist.value_or(0);
    return joint;
}

}  // namespace sabot::adapter::gpu
