#pragma once

#include <array>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "sabot/collider.h"
#include "sabot/layer_mask.h"
#include "sabot/transform.h"

namespace sabot {

namespace detail {
struct WorldState;
}

/// The numbers are Unity's.
enum class QueryTriggerInteraction : std::uint8_t { UseGlobal, Ignore, Collide };

/// Which colliders a query sees.
struct QueryParameters {
    /// If unset: every layer for overlaps and culling, and all but "Ignore Raycast" for casts and checks.
    std::optional<LayerMask> layer_mask{};
    QueryTriggerInteraction hit_triggers = QueryTriggerInteraction::UseGlobal;
    /// If unset, World::queries_hit_backfaces.
    std::optional<bool> hit_backfaces{};
    /// A ray that can report many hits gives one for each triangle of a mesh that it crosses.
    bool hit_multiple_faces = false;
};

struct RaycastHit {
    Collider collider;
    /// On the collider, with its outward normal.
    Vector3 point;
    Vector3 normal;
    /// How far the ray or the shape travelled.
    float distance = 0;
    /// Into the triangles of a mesh that is not convex, or of a terrain. Otherwise -1.
    int triangle_index = -1;
    /// The weights of that triangle's three vertices.
    Vector3 barycentric_coordinate;

    std::optional<Rigidbody> rigidbody() const { return collider.attached_rigidbody(); }
    std::optional<ArticulationBody> articulation_body() const {
        return collider.attached_articulation_body();
    }
    /// The body's if there is one, else the collider's.
    Transform transform() const;
    /// From the UVs of a mesh that is not convex, or from 0 to 1 across a terrain. Otherwise zero.
    Vector2 texture_coord() const;
};

// Queries as values, for buffers and batches.

struct RaycastCommand {
    Vector3 origin;
    Vector3 direction;
    float distance = unlimited_distance;
    QueryParameters query_parameters{};
};
struct SpherecastCommand {
    Vector3 origin;
    float radius = 0;
    Vector3 direction;
    float distance = unlimited_distance;
    QueryParameters query_parameters{};
};
struct CapsulecastCommand {
    /// The centres of its two spheres.
    Vector3 point1;
    Vector3 point2;
    float radius = 0;
    Vector3 direction;
    float distance = unlimited_distance;
    QueryParameters query_parameters{};
};
struct BoxcastCommand {
    Vector3 center;
    Vector3 half_extents;
    Vector3 direction;
    Quaternion orientation{};
    float distance = unlimited_distance;
    QueryParameters query_parameters{};
};
using CastCommand = std::variant<RaycastCommand, SpherecastCommand, CapsulecastCommand, BoxcastCommand>;

struct OverlapSphereCommand {
    Vector3 point;
    float radius = 0;
    QueryParameters query_parameters{};
};
struct OverlapCapsuleCommand {
    Vector3 point0;
    Vector3 point1;
    float radius = 0;
    QueryParameters query_parameters{};
};
struct OverlapBoxCommand {
    Vector3 center;
    Vector3 half_extents;
    Quaternion orientation{};
    QueryParameters query_parameters{};
};
using OverlapCommand = std::variant<OverlapSphereCommand, OverlapCapsuleCommand, OverlapBoxCommand>;

struct ClosestPointCommand {
    Vector3 point;
    Collider collider;
    /// Where to imagine the collider's Transform.
    Vector3 position;
    Quaternion rotation{};
};

/// The move that takes one collider clear of another.
struct Penetration {
    Vector3 direction;
    float distance = 0;
};

struct GroundClampOptions {
    /// The layers that are ground. Triggers never are, nor are an object's own colliders and its
    /// descendants'.
    LayerMask layer_mask = LayerMask::default_raycast_layers();
    /// How far above the ground each object's origin ends.
    float height = 0;
    /// How far up and down an object may be moved.
    float max_rise = 2;
    float max_drop = unlimited_distance;
    /// Tilts each object's Y axis to the ground's normal, and keeps its heading.
    bool align_to_normal = false;
};

struct HitVolumeHit {
    /// On a part of a hit volume, or on an ordinary collider that was in the way.
    RaycastHit hit;
    /// Of a part: the outer collider, and the Transform that carries the part.
    std::optional<Collider> bound;
    std::optional<Transform> bone;
};

/// The points p with `dot(normal, p) + distance == 0`. Its inside is where the normal points.
struct CullingPlane {
    Vector3 normal;
    float distance = 0;
};

/// What a perspective camera sees, looking along its Z axis: left, right, bottom, top, near and far. The
/// field of view is vertical, and the aspect is width over height.
std::array<CullingPlane, 6> frustum_planes(Vector3 position, Quaternion rotation, float field_of_view,
                                           float aspect, float near_clip, float far_clip);

/// The queries of a World. While nobody edits or steps the world, any number of threads may ask them and read
/// what they return.
///
/// Directions need not be unit vectors; a zero one hits nothing. Hits come nearest first, and ties and
/// overlaps in the order in which the colliders were made. Bad numbers throw InvalidValueError.
class PhysicsScene {
public:
    /// These skip the colliders that they start in.
    std::optional<RaycastHit> raycast(Vector3 origin, Vector3 direction,
                                      float max_distance = unlimited_distance,
                                      const QueryParameters& parameters = {}) const;
    std::optional<RaycastHit> linecast(Vector3 start, Vector3 end,
                                       const QueryParameters& parameters = {}) const;
    std::optional<RaycastHit> sphere_cast(Vector3 origin, float radius, Vector3 direction,
                                          float max_distance = unlimited_distance,
                                          const QueryParameters& parameters = {}) const;
    std::optional<RaycastHit> capsule_cast(Vector3 point1, Vector3 point2, float radius, Vector3 direction,
                                           float max_distance = unlimited_distance,
                                           const QueryParameters& parameters = {}) const;
    std::optional<RaycastHit> box_cast(Vector3 center, Vector3 half_extents, Vector3 direction,
                                       Quaternion orientation = {}, float max_distance = unlimited_distance,
                                       const QueryParameters& parameters = {}) const;

    /// One hit for each collider. A shape that starts in one reports distance zero, point zero and a normal
    /// against the direction.
    std::vector<RaycastHit> raycast_all(Vector3 origin, Vector3 direction,
                                        float max_distance = unlimited_distance,
                                        const QueryParameters& parameters = {}) const;
    std::vector<RaycastHit> sphere_cast_all(Vector3 origin, float radius, Vector3 direction,
                                            float max_distance = unlimited_distance,
                                            const QueryParameters& parameters = {}) const;
    std::vector<RaycastHit> capsule_cast_all(Vector3 point1, Vector3 point2, float radius, Vector3 direction,
                                             float max_distance = unlimited_distance,
                                             const QueryParameters& parameters = {}) const;
    std::vector<RaycastHit> box_cast_all(Vector3 center, Vector3 half_extents, Vector3 direction,
                                         Quaternion orientation = {}, float max_distance = unlimited_distance,
                                         const QueryParameters& parameters = {}) const;

    std::vector<Collider> overlap_sphere(Vector3 position, float radius,
                                         const QueryParameters& parameters = {}) const;
    std::vector<Collider> overlap_capsule(Vector3 point0, Vector3 point1, float radius,
                                          const QueryParameters& parameters = {}) const;
    std::vector<Collider> overlap_box(Vector3 center, Vector3 half_extents, Quaternion orientation = {},
                                      const QueryParameters& parameters = {}) const;
    bool check_sphere(Vector3 position, float radius, const QueryParameters& parameters = {}) const;
    bool check_capsule(Vector3 point0, Vector3 point1, float radius,
                       const QueryParameters& parameters = {}) const;
    bool check_box(Vector3 center, Vector3 half_extents, Quaternion orientation = {},
                   const QueryParameters& parameters = {}) const;

    /// Write as many of all the results as fit, and return how many that was.
    int cast_non_alloc(const CastCommand& command, std::span<RaycastHit> results) const;
    int overlap_non_alloc(const OverlapCommand& command, std::span<Collider> results) const;

    /// Run on the world's threads. Command i owns `max_hits` results from `i * max_hits` on, and leaves dead
    /// colliders in those it does not need. With one hit each, casts skip what they start in.
    void cast_batch(std::span<const CastCommand> commands, std::span<RaycastHit> results,
                    int max_hits = 1) const;
    void overlap_batch(std::span<const OverlapCommand> commands, std::span<Collider> results,
                       int max_hits) const;
    void closest_point_batch(std::span<const ClosestPointCommand> commands, std::span<Vector3> results) const;

    /// Collider::closest_point, as if the collider's Transform had this pose.
    Vector3 closest_point(Vector3 point, const Collider& collider, Vector3 position,
                          Quaternion rotation) const;
    /// How to move `a` out of `b`, as if their Transforms had these poses. Nothing if they are apart, if
    /// either is disabled, or if neither is convex.
    std::optional<Penetration> compute_penetration(const Collider& a, Vector3 position_a,
                                                   Quaternion rotation_a, const Collider& b,
                                                   Vector3 position_b, Quaternion rotation_b) const;

    /// The colliders whose bounds are not wholly outside any of the planes.
    std::vector<Collider> cull(std::span<const CullingPlane> planes,
                               const QueryParameters& parameters = {}) const;

    /// The first hit, where each collider on `bound_layers` is only the outer bound of a hit volume. Its
    /// parts are the disabled primitive colliders on and below its object, wherever their Transforms are now.
    std::optional<HitVolumeHit> cast_hit_volumes(const CastCommand& command, LayerMask bound_layers) const;

    /// Moves each Transform along Y onto the ground, and returns the ground found for each. One with none in
    /// reach stays put. This is an edit, and so for one thread at a time.
    std::vector<std::optional<RaycastHit>> clamp_to_ground(std::span<const Transform> transforms,
                                                           const GroundClampOptions& clamp = {});

private:
    friend class World;
    PhysicsScene() = default;
    PhysicsScene(const PhysicsScene&) = default;
    ~PhysicsScene() = default;

    /// With the edits that queries must see brought to the simulation.
    detail::WorldState& ready_state() const;
};

}  // namespace sabot
