#include "colliders/shapes.h"

#include <numbers>

#include "colliders/material_table.h"
#include "reflection/validation.h"

namespace sabot::detail {
namespace {

/// Unity allows sizes of zero. Contact routines and inertia need a little more.
constexpr float min_length = 1e-5F;

/// On the object's axes. The centre is before scale.
struct LocalShape {
    adapter::Geometry geometry;
    Vector3 center{};
    Quaternion rotation{};
};

float usable(float length) { return core::clamped(length, min_length, max_length); }

LocalShape scaled(const BoxShape& box, Vector3 factors, adapter::MeshCooker&) {
    const Vector3 half = core::absolute(scale(box.size, factors)) * 0.5F;
    return {adapter::box_geometry({usable(half.x), usable(half.y), usable(half.z)}), box.center};
}

LocalShape scaled(const SphereShape& sphere, Vector3 factors, adapter::MeshCooker&) {
    return {adapter::sphere_geometry(usable(sphere.radius * core::largest(core::absolute(factors)))),
            sphere.center};
}

/// A capsule, cylinder or cone, scaled.
struct RoundShape {
    float radius;
    float half_height;
    /// Takes Y to the shape's axis.
    Quaternion rotation;
};

template <class Round>
RoundShape scaled_round(const Round& shape, Vector3 factors) {
    constexpr float half_root = std::numbers::sqrt2_v<float> / 2;
    constexpr std::array<Quaternion, 3> from_y_axis{
        {{0, 0, -half_root, half_root}, {}, {half_root, 0, 0, half_root}}};

    const Vector3 sizes = core::absolute(factors);
    const int axis = shape.direction;
    return {usable(shape.radius * core::greater(sizes[(axis + 1) % 3], sizes[(axis + 2) % 3])),
            usable(shape.height * sizes[axis] * 0.5F), from_y_axis[axis]};
}

LocalShape scaled(const CapsuleShape& capsule, Vector3 factors, adapter::MeshCooker&) {
    const auto [radius, half_height, rotation] = scaled_round(capsule, factors);
    const float half_segment = half_height - radius;
    if (half_segment < min_length) return {adapter::sphere_geometry(radius), capsule.center};
    return {adapter::capsule_geometry(radius, half_segment), capsule.center, rotation};
}

LocalShape scaled(const CylinderShape& cylinder, Vector3 factors, adapter::MeshCooker&) {
    const auto [radius, half_height, rotation] = scaled_round(cylinder, factors);
    return {adapter::cylinder_geometry(radius, half_height), cylinder.center, rotation};
}

LocalShape scaled(const ConeShape& cone, Vector3 factors, adapter::MeshCooker&) {
    constexpr Quaternion upside_down{1, 0, 0, 0};
    const auto [radius, half_height, rotation] = scaled_round(cone, factors);
    return {adapter::cone_geometry(radius, half_height), cone.center,
            factors[cone.direction] < 0 ? rotation * upside_down : rotation};
}

LocalShape scaled(const CharacterShape& character, Vector3 factors, adapter::MeshCooker& cooker) {
    return scaled(CapsuleShape{character.center, character.radius, character.height, 1}, factors, cooker);
}

/// Only ever drawn: a disc across the axle.
LocalShape scaled(const WheelShape& wheel, Vector3 factors, adapter::MeshCooker& cooker) {
    return scaled(CylinderShape{wheel.center, wheel.radius, 0, 0}, core::splat(factors.y), cooker);
}

LocalShape scaled(const TerrainShape& terrain, Vector3, adapter::MeshCooker& cooker) {
    return {cooker.terrain(terrain.height_field, terrain.heightmap_scale)};
}

LocalShape scaled(const MeshShape& shape, Vector3 factors, adapter::MeshCooker& cooker) {
    const Bounds bounds = shape.mesh.bounds();
    const Vector3 reach = core::greater(core::absolute(bounds.min), core::absolute(bounds.max));
    for (int axis = 0; axis < 3; ++axis) {
        const float size =
            core::clamped(std::abs(factors[axis]), 1 / max_scale, max_length / usable(reach[axis]));
        factors[axis] = factors[axis] < 0 ? -size : size;
    }
    return {shape.convex ? cooker.hull(shape.mesh, factors) : cooker.triangles(shape.mesh, factors)};
}

adapter::LayerOverrides overrides_of(const WorldState& state, const ColliderRecord& collider) {
    LayerMask include = collider.settings.include_layers;
    LayerMask exclude = collider.settings.exclude_layers;
    int group = 0;
    if (collider.body != none) {
        group = state.bodies[collider.body].settings.collision_group;
        include |= state.bodies[collider.body].settings.include_layers;
        exclude |= state.bodies[collider.body].settings.exclude_layers;
    }
    return {include.bits(), exclude.bits(), collider.settings.layer_override_priority,
            static_cast<std::uint32_t>(group)};
}

}  // namespace

bool is_empty(const Shape& shape) {
    if (const auto* terrain = std::get_if<TerrainShape>(&shape)) return terrain->height_field.empty();
    const auto* mesh = std::get_if<MeshShape>(&shape);
    return mesh != nullptr && (mesh->convex ? mesh->mesh.empty() : mesh->mesh.triangles().empty());
}

bool takes_part(const Subsystems& state, const ColliderRecord& collider) {
    return collider.settings.enabled && state.hierarchy[collider.object].active_in_hierarchy &&
           !is_empty(collider.shape) && collider.type() != ComponentType::WheelCollider;
}

bool is_concave(const ColliderRecord& collider) {
    const auto* mesh = std::get_if<MeshShape>(&collider.shape);
    const bool hollow = mesh != nullptr ? !mesh->convex : collider.type() == ComponentType::TerrainCollider;
    return hollow && collider.settings.enabled && !is_empty(collider.shape);
}

adapter::Identity identity_of(const WorldState& state, Index index) {
    const ColliderRecord& collider = state.colliders[index];
    return {owner_of(state, index), state.hierarchy[collider.object].layer, overrides_of(state, collider)};
}

adapter::ShapeDefinition define_shape(WorldState& state, Index index) {
    const ColliderRecord& collider = state.colliders[index];
    const Frame frame = state.hierarchy.frame(collider.object);
    LocalShape local = std::visit(
        [&](const auto& shape) { return scaled(shape, frame.lossy_scale(), state.colliders.cooker); },
        collider.shape);
    core::Pose pose = frame.in_body * core::Pose{frame.stretched(local.center), local.rotation};
    if (collider.type() == ComponentType::TerrainCollider) pose.rotation = {};
    if (collider.type() == ComponentType::CharacterController) pose = {frame.to_world(local.center), {}};
    return {.body = collider.body == none ? adapter::static_body : state.bodies[collider.body].simulated,
            .geometry = std::move(local.geometry),
            .pose = pose,
            .surface = state.materials[collider.material].surface,
            .contact_offset = collider.settings.contact_offset,
            .layer = state.hierarchy[collider.object].layer,
            .trigger = collider.settings.is_trigger,
            .overrides = overrides_of(state, collider),
            .owner = owner_of(state, index)};
}

Bounds collider_bounds(WorldState& state, Index index) {
    const ColliderRecord& collider = state.colliders[index];
    if (!takes_part(state, collider)) return core::empty_bounds;

    // A queued collider stays queued: reading must not change the order in which shapes are made.
    const adapter::ShapeDefinition shape =
        collider.queued ? define_shape(state, index) : state.backend->shape(collider.simulated);
    return adapter::bounds_of(shape.geometry, state.backend->pose(shape.body) * shape.pose);
}

}  // namespace sabot::detail
