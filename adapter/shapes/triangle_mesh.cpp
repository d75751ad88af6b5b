#include "shapes/triangle_mesh.h"

namespace sabot::adapter {

bool TriangleMesh::is_smooth(std::uint32_t triangle, Vector3 factors) const {
    Corners wings;
    for (int i = 0; i < 3; ++i) {
        const Edge across = twin(3 * triangle + i);
        if (across == no_edge) return false;
        wings[i] = start_of(previous(across));
    }
    return is_smooth_between(corners(triangle), wings, factors);
}

bool TriangleMesh::is_smooth_between(const Corners& points, const Corners& wings, Vector3 factors) {
    constexpr float tan_five_degrees = 0.0875F;
    // A mirror changes no angle.
    factors = core::absolute(factors);
    const auto side = [&](int i) { return scale(points[(i + 1) % 3] - points[i], factors); };
    const Vector3 normal = normalized(cross(side(0), side(1)));
    bool is_smooth = true;
    for (int i = 0; i < 3; ++i) {
        const Vector3 wing = scale(wings[i] - points[i], factors);
        const Vector3 outward = cross(side(i), normal);
        is_smooth &= !(dot(wing, normal) * magnitude(outward) < -tan_five_degrees * dot(wing, outward));
    }
    return is_smooth;
}

}  // namespace sabot::adapter
