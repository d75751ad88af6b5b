#include "queries/requests.h"

#include <tuple>

#include "colliders/records.h"
#include "colliders/shapes.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "state/upcalls.h"
#include "state/world_access.h"

namespace sabot::detail {
namespace {

/// As for colliders, which the contact routines need.
constexpr float least_size = 1e-5F;

float checked_radius(const char* query, float radius) {
    return core::greater(checked({query, "radius", between(0, max_length)}, radius), least_size);
}

adapter::Probe sphere_probe(const char* query, Vector3 center, float radius) {
    return {adapter::sphere_geometry(checked_radius(query, radius)),
            {checked_point(query, "center", center), {}}};
}

adapter::Probe capsule_probe(const char* query, Vector3 start, Vector3 end, float radius) {
    Vector3 half = (checked_point(query, "point", end) - checked_point(query, "point", start)) / 2;
    const Vector3 center = start + half;
    // Either end will do, and the turn from Y to the upper one is never a half turn.
    if (half.y < 0) half = -half;
    const float length = magnitude(half);
    return {adapter::capsule_geometry(checked_radius(query, radius), length < least_size ? 0 : length),
            {center, normalized(Quaternion{half.z, 0, -half.x, length + half.y})}};
}

adapter::Probe box_probe(const char* query, Vector3 center, Vector3 half_extents, Quaternion orientation) {
    const Vector3 half = checked({query, "half_extents", between(0, max_length)}, half_extents);
    return {adapter::box_geometry(core::greater(half, core::splat(least_size))),
            {checked_point(query, "center", center), checked({query, "orientation"}, orientation)}};
}

adapter::Probe probe_of(const OverlapSphereCommand& sphere) {
    return sphere_probe("OverlapSphere", sphere.point, sphere.radius);
}
adapter::Probe probe_of(const OverlapCapsuleCommand& capsule) {
    return capsule_probe("OverlapCapsule", capsule.point0, capsule.point1, capsule.radius);
}
adapter::Probe probe_of(const OverlapBoxCommand& box) {
    return box_probe("OverlapBox", box.center, box.half_extents, box.orientation);
}

/// Zero stays zero.
Vector3 checked_direction(const char* query, Vector3 direction) {
    const float squared = sqr_magnitude(direction);
    if (squared > 1e-20F && squared < 1e20F) return direction / std::sqrt(squared);
    const float largest = core::largest(core::absolute(checked({query, "direction"}, direction)));
    return largest > 0 ? normalized(direction / largest) : Vector3{};
}

}  // namespace

WorldState& ready_for_queries(WorldState& state) {
    QueryGate& gate = state.query_gate;
    const bool with_transforms = state.settings.auto_sync_transforms;
    const int wanted = QueryGate::ComponentEdits | (with_transforms ? QueryGate::TransformEdits : 0);
    if ((gate.pending.load(std::memory_order_acquire) & wanted) == 0) return state;

    const std::scoped_lock lock(gate.edits_mutex);
    if ((gate.pending.load(std::memory_order_relaxed) & wanted) == 0) return state;
    if (with_transforms) send_transform_edits(state);
    send_edits_for_queries(state);
    gate.pending.fetch_and(static_cast<std::uint8_t>(~wanted), std::memory_order_release);
    return state;
}

WorldState& state_of(const PhysicsScene& scene) {
    return WorldAccess::state(static_cast<const World&>(scene));
}

adapter::QueryFilter filter_of(const WorldState& state, const QueryParameters& parameters,
                               LayerMask default_layers) {
    using enum QueryTriggerInteraction;
    const QueryTriggerInteraction triggers = parameters.hit_triggers;
    if (triggers > Collide) {
        reject({"QueryParameters", "hit_triggers"}, "a value of QueryTriggerInteraction",
               std::to_string(static_cast<int>(triggers)));
    }
    return {parameters.layer_mask.value_or(default_layers).bits(),
            triggers == UseGlobal ? state.settings.queries_hit_triggers : triggers == Collide};
}

CastRequest::CastRequest(const WorldState& state, const char* query, std::optional<adapter::Probe> moving,
                         Vector3 direction, float distance, const QueryParameters& parameters)
    : shape(std::move(moving)),
      cast{shape ? &*shape : nullptr,
           {},
           checked_direction(query, direction),
           distance,
           parameters.hit_backfaces.value_or(state.settings.queries_hit_backfaces)},
      filter(filter_of(state, parameters, LayerMask::default_raycast_layers())),
      all_faces(parameters.hit_multiple_faces) {
    if (std::isnan(distance)) reject({query, "max_distance"}, "a number", "nan");
}

CastRequest::CastRequest(const WorldState& state, const RaycastCommand& command)
    : CastRequest(state, "Raycast", std::nullopt, command.direction, command.distance,
                  command.query_parameters) {
    cast.origin = checked_point("Raycast", "origin", command.origin);
}

CastRequest::CastRequest(const WorldState& state, const SpherecastCommand& command)
    : CastRequest(state, "SphereCast", sphere_probe("SphereCast", command.origin, command.radius),
                  command.direction, command.distance, command.query_parameters) {}

CastRequest::CastRequest(const WorldState& state, const CapsulecastCommand& command)
    : CastRequest(state, "CapsuleCast",
                  capsule_probe("CapsuleCast", command.point1, command.point2, command.radius),
                  command.direction, command.distance, command.query_parameters) {}

CastRequest::CastRequest(const WorldState& state, const BoxcastCommand& command)
    : CastRequest(state, "BoxCast",
                  box_probe("BoxCast", command.center, command.half_extents, command.orientation),
                  command.direction, command.distance, command.query_parameters) {}

CastRequest CastRequest::of(const WorldState& state, const CastCommand& command) {
    return std::visit([&](const auto& cast_command) { return CastRequest(state, cast_command); }, command);
}

OverlapRequest::OverlapRequest(const WorldState& state, const OverlapCommand& command,
                               LayerMask default_layers) {
    std::visit(
        [&](const auto& overlap) {
            shape = probe_of(overlap);
            filter = filter_of(state, overlap.query_parameters, default_layers);
        },
        command);
}

Vector3 checked_point(const char* query, const char* name, Vector3 point) {
    return checked({query, name, within(max_position)}, point);
}

Index index_in(const WorldState& state, const Component& component, const char* query) {
    const Resolved resolved = Access::resolve(component);
    if (&resolved.state != &state)
        throw InvalidOperationError(std::string(query) + " was given a component of another World.");
    return resolved.index;
}

adapter::Probe probe_at(WorldState& state, Index collider, const core::Pose& pose) {
    adapter::ShapeDefinition shape = define_shape(state, collider);
    const Frame frame = state.hierarchy.frame(state.colliders[collider].object);
    const core::Pose in_body = state.colliders[collider].body == none ? frame.pose : frame.in_body;
    const Quaternion undo = inverse(in_body.rotation);
    const core::Pose on_object{undo * (shape.pose.position - in_body.position), undo * shape.pose.rotation};
    return {std::move(shape.geometry), pose * on_object};
}

Collider collider_of(const WorldState& state, adapter::Owner owner) {
    return Access::collider(state, collider_index(owner));
}

RaycastHit to_hit(const WorldState& state, const adapter::OwnedHit& hit, Vector3 direction) {
    if (hit.overlapped) return {collider_of(state, hit.owner), {}, -direction, 0, -1, {1, 0, 0}};
    return {collider_of(state, hit.owner),    hit.point, hit.normal, hit.distance, hit.triangle,
            {1 - hit.u - hit.v, hit.u, hit.v}};
}

std::optional<RaycastHit> first_hit(const WorldState& state, const CastRequest& request) {
    if (request.goes_nowhere()) return std::nullopt;
    const auto hit = state.backend->cast_first(request.cast, request.filter);
    if (!hit) return std::nullopt;
    return to_hit(state, *hit, request.cast.direction);
}

bool comes_before(const RaycastHit& a, const RaycastHit& b) {
    return std::tuple(a.distance, a.collider.id(), a.triangle_index) <
           std::tuple(b.distance, b.collider.id(), b.triangle_index);
}

void run_batch(WorldState& state, std::size_t count, core::FunctionRef<void(std::size_t)> run) {
    const std::unique_lock lock(state.query_gate.threads_mutex, std::try_to_lock);
    if (lock) return state.backend->in_parallel(count, 64, run);
    for (std::size_t i = 0; i < count; ++i) run(i);
}

}  // namespace sabot::detail
