#include "queries/ray_routines.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {
namespace {

using namespace core;

constexpr std::uint32_t no_triangle = ~0U;

/// A ray in a mesh's own unscaled frame, where distances along it keep their values.
///
/// Corners are projected along the ray before any edge is tested, so two triangles agree exactly about the
/// edge they share (Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013).
class MeshRay {
public:
    struct Crossing {
        /// The limit, until a triangle is crossed.
        float distance;
        std::uint32_t triangle = no_triangle;
        /// In the mesh's frame, and of any length.
        Vector3 normal{};
        /// Of the corners, in proportion.
        Vector3 weights{};
    };

    MeshRay(const Ray& ray, const PlacedShape& shape)
        : ray_(ray),
          shape_(shape),
          origin_(ray.origin - shape.position),
          direction_(ray.direction),
          is_turned_(shape.rotation != Quaternion{}),
          is_scaled_(shape.extents != splat(1)) {
        if (is_turned_) {
            origin_ = inverse(shape.rotation) * origin_;
            direction_ = inverse(shape.rotation) * direction_;
        }
        if (is_scaled_) {
            origin_ = divide(origin_, shape.extents);
            direction_ = divide(direction_, shape.extents);
        }
        const Vector3 d = direction_;
        right_ = std::abs(d.x) > std::abs(d.z) ? Vector3{-d.y, d.x, 0} : Vector3{0, -d.z, d.y};
        up_ = cross(d, right_);
        // Only their directions matter, and a tiny scale must not overflow the products below.
        right_ *= 1 / largest(absolute(right_));
        up_ *= 1 / largest(absolute(up_));
    }

    /// As wide as the projection's rounding, which grows with the distance to the corners.
    BoxCast cast(float limit) const {
        const Bounds& bounds = shape_.mesh->bounds();
        const float farthest = largest(greater(bounds.max - origin_, origin_ - bounds.min));
        return {origin_, direction_, limit, splat(5e-7F * farthest)};
    }

    /// Replaces `crossing` if this triangle comes before it.
    bool crosses(std::uint32_t triangle, const TriangleMesh::Corners& corners, Crossing& crossing) const {
        const auto& [first, second, third] = corners;
        const Vector3 a = first - origin_;
        const Vector3 b = second - origin_;
        const Vector3 c = third - origin_;
        // Each corner's weight is the area that the ray spans with the other two: positive from the front.
        const Vector3 weights =
            cross({dot(a, up_), dot(b, up_), dot(c, up_)}, {dot(a, right_), dot(b, right_), dot(c, right_)});
        const bool from_front = smallest(weights) >= 0;
        if (!from_front && !(ray_.backfaces && largest(weights) <= 0)) return false;

        const float total = weights.x + weights.y + weights.z;
        const Vector3 normal = cross(second - first, third - first) * (from_front ? 1.F : -1.F);
        const float closing = dot(direction_, normal);
        if (total == 0 || !(closing < 0)) return false;
        const float distance = dot(a, normal) / closing + 0.F;
        if (!(distance >= 0 && distance <= crossing.distance)) return false;
        if (distance == crossing.distance && triangle > crossing.triangle) return false;
        crossing = {distance, triangle, normal, weights};
        return true;
    }

    ShapeHit in_world(const Crossing& crossing) const {
        Vector3 normal = is_scaled_ ? divide(crossing.normal, shape_.extents) : crossing.normal;
        if (is_turned_) normal = shape_.rotation * normal;
        const float squared = sqr_magnitude(normal);
        const auto [first, second, third] = crossing.weights;
        const float total = first + second + third;
        return {crossing.distance,
                ray_.origin + ray_.direction * crossing.distance,
                squared > 1e-20F && squared < 1e20F ? normal / std::sqrt(squared)
                                                    : normalized(normal / largest(absolute(normal))),
                static_cast<int>(crossing.triangle),
                second / total,
                third / total};
    }

private:
    const Ray& ray_;
    const PlacedShape& shape_;
    Vector3 origin_;
    Vector3 direction_;
    bool is_turned_;
    bool is_scaled_;
    Vector3 right_;
    Vector3 up_;
};

}  // namespace

std::optional<ShapeHit> raycast_mesh(const Ray& ray, const PlacedShape& mesh, float limit) {
    const MeshRay local(ray, mesh);
    MeshRay::Crossing first{limit};
    const auto visit = [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
        local.crosses(triangle, corners, first);
        return first.distance;
    };
    mesh.mesh->for_triangles_along(local.cast(limit), visit);
    if (first.triangle == no_triangle) return std::nullopt;
    return local.in_world(first);
}

void raycast_all_faces(const Ray& ray, const PlacedShape& mesh, float limit,
                       FunctionRef<void(const ShapeHit&)> visit) {
    const MeshRay local(ray, mesh);
    mesh.mesh->for_triangles_along(local.cast(limit),
                                   [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
                                       MeshRay::Crossing crossing{limit};
                                       if (local.crosses(triangle, corners, crossing))
                                           visit(local.in_world(crossing));
                                       return limit;
                                   });
}

}  // namespace sabot::adapter
