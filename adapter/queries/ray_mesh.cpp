#include "queries/ray_routines.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {
namespace {

using namespace core;

constexpr std::uint32_t no_triangle = ~0U;

/// A ray in a mesh's own unscaled frame, where distances along it keep their values.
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

    MeshRay(const Ray& ray, const PlacedShape& shape, float limit)
        : ray_(ray),
          shape_(shape),
          is_turned_(shape.rotation != Quaternion{}),
          is_scaled_(shape.extents != splat(1)),
          line_(own_line(limit)) {}

    const SightLine& line() const { return line_; }

    /// Replaces `crossing` if this triangle comes before it.
    bool crosses(std::uint32_t triangle, const TriangleMesh::Corners& corners, Crossing& crossing) const {
        const auto& [first, second, third] = corners;
        const Vector3 weights = line_.weights_of(corners);
        const bool from_front = smallest(weights) >= 0;
        if (!from_front && !(ray_.backfaces && largest(weights) <= 0)) return false;

        const float total = weights.x + weights.y + weights.z;
        const Vector3 normal = cross(second - first, third - first) * (from_front ? 1.F : -1.F);
        const float closing = dot(line_.cast.direction, normal);
        if (total == 0 || !(closing < 0)) return false;
        const float distance = dot(first - line_.cast.origin, normal) / closing + 0.F;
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
    SightLine own_line(float limit) const {
        Vector3 origin = ray_.origin - shape_.position;
        Vector3 d = ray_.direction;
        if (is_turned_) {
            origin = inverse(shape_.rotation) * origin;
            d = inverse(shape_.rotation) * d;
        }
        if (is_scaled_) {
            origin = divide(origin, shape_.extents);
            d = divide(d, shape_.extents);
        }
        // A tiny scale must not overflow the weights.
        const Vector3 ahead = d * (1 / largest(absolute(d)));
        // One or zero. A branch would be taken at random.
        const float leans_x = 0.5F + std::copysign(0.5F, std::abs(d.x) - std::abs(d.z));
        const Vector3 right =
            Vector3{-ahead.y, ahead.x, 0} * leans_x + Vector3{0, -ahead.z, ahead.y} * (1 - leans_x);
        // The projection's rounding grows with the distance to the corners.
        const Bounds& bounds = shape_.mesh->bounds();
        const float farthest = largest(greater(bounds.max - origin, origin - bounds.min));
        return {{origin, d, limit, splat(5e-7F * farthest)}, right, cross(ahead, right)};
    }

    const Ray& ray_;
    const PlacedShape& shape_;
    bool is_turned_;
    bool is_scaled_;
    SightLine line_;
};

}  // namespace

std::optional<ShapeHit> raycast_mesh(const Ray& ray, const PlacedShape& mesh, float limit) {
    const MeshRay local(ray, mesh, limit);
    MeshRay::Crossing first{limit};
    const auto visit = [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
        local.crosses(triangle, corners, first);
        return first.distance;
    };
    mesh.mesh->for_triangles_pierced(local.line(), visit);
    if (first.triangle == no_triangle) return std::nullopt;
    return local.in_world(first);
}

void raycast_all_faces(const Ray& ray, const PlacedShape& mesh, float limit,
                       FunctionRef<void(const ShapeHit&)> visit) {
    const MeshRay local(ray, mesh, limit);
    mesh.mesh->for_triangles_pierced(local.line(),
                                     [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
                                         MeshRay::Crossing crossing{limit};
                                         if (local.crosses(triangle, corners, crossing))
                                             visit(local.in_world(crossing));
                                         return limit;
                                     });
}

}  // namespace sabot::adapter
