#include "shapes/triangle_mesh.h"

namespace sabot::adapter {

bool TriangleMesh::is_smooth(std::uint32_t triangle, Vector3 factors) const {
    constexpr float tan_five_degrees = 0.0875F;
    // A mirror changes no angle.
    factors = core::absolute(factors);
    const std::array points = corners(triangle);
    const auto side = [&](int i) { return scale(points[(i + 1) % 3] - points[i], factors); };
    const Vector3 normal = normalized(cross(side(0), side(1)));
    for (int i = 0; i < 3; ++i) {
        const Edge across = twin(3 * triangle + i);
        if (across == no_edge) return false;
        const Vector3 wing = scale(start_of(previous(across)) - points[i], factors);
        const Vector3 outward = cross(side(i), normal);
        if (dot(wing, normal) * magnitude(outward) < -tan_five_degrees * dot(wing, outward)) return false;
    }
    return true;
}

bool TriangleMesh::any_triangle_in(const RoundedBox& region, Predicate accepts) const {
    bool found = false;
    // A cast that goes nowhere is a box query that can be called off.
    for_triangles_along({region.center, {0, 1, 0}, 0, region.extents},
                        [&](std::uint32_t triangle, const Corners& corners) {
                            found = found || accepts(triangle, corners);
                            return found ? -1.F : 0.F;
                        });
    return found;
}

}  // namespace sabot::adapter
