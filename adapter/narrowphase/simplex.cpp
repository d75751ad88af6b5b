#include "narrowphase/simplex.h"

#include <hwy/base.h>

#include <limits>
#include <type_traits>

// The nearest points of edges and faces come from cross products, not from the weights: so they stand at
// right angles to the edge or face however small they are beside it.

namespace sabot::adapter {
namespace {

template <class Vector>
HWY_INLINE Nearest<Vector> nearer(const Nearest<Vector>& a, const Nearest<Vector>& b) {
    return a.corners != 0 && dot(a.point, a.point) <= dot(b.point, b.point) ? a : b;
}

template <class Vector>
HWY_INLINE Nearest<Vector> nearest_on_edge(const SimplexOf<Vector>& simplex, int i, int j) {
    const Vector& a = simplex[i];
    const Vector edge = simplex[j] - a;
    const auto along = -dot(a, edge);
    const auto squared = dot(edge, edge);
    if (along <= 0) return {a, 1U << i};
    if (along >= squared) return {simplex[j], 1U << j};
    return {cross(edge, cross(a, edge)) * (1 / squared), 1U << i | 1U << j};
}

/// In proportion to the share of the third corner, which is across from this edge.
template <class Vector>
HWY_INLINE auto weight_across(const Vector& from, const Vector& to, const Vector& normal) {
    return dot(cross(from, to - from), normal);
}

template <class Vector>
Nearest<Vector> nearest_on_face(const SimplexOf<Vector>& simplex, int i, int j, int k) {
    const Vector& a = simplex[i];
    const Vector& b = simplex[j];
    const Vector& c = simplex[k];
    const Vector normal = cross(b - a, c - a);
    // The weights of a sliver are noise, and its edges are all there is to it.
    const auto size = dot(b - a, b - a) + dot(c - a, c - a);
    using Real = decltype(a.x);
    constexpr Real sliver = std::is_same_v<Real, float> ? 1e-11 : 1e-24;
    const Real least = dot(normal, normal) > sliver * size * size ? 0 : std::numeric_limits<Real>::infinity();
    Nearest<Vector> outside;
    if (!(weight_across(b, c, normal) > least)) outside = nearest_on_edge(simplex, j, k);
    if (!(weight_across(c, a, normal) > least)) outside = nearer(outside, nearest_on_edge(simplex, k, i));
    if (!(weight_across(a, b, normal) > least)) outside = nearer(outside, nearest_on_edge(simplex, i, j));
    if (outside.corners != 0) return outside;
    return {normal * (dot(normal, a) / dot(normal, normal)), 1U << i | 1U << j | 1U << k};
}

template <class Vector>
Nearest<Vector> nearest_on_tetrahedron(const SimplexOf<Vector>& simplex) {
    const Vector& base = simplex[3];
    const Vector a = simplex[0] - base;
    const Vector b = simplex[1] - base;
    const Vector c = simplex[2] - base;
    const auto volume = dot(a, cross(b, c));
    std::array weights{-dot(base, cross(b, c)), -dot(base, cross(c, a)), -dot(base, cross(a, b)), volume};
    weights[3] -= weights[0] + weights[1] + weights[2];
    // The sign of a flat tetrahedron's volume is noise, but the faces of either side cover it.
    Nearest<Vector> nearest;
    for (int apex = 0; apex < 4; ++apex) {
        if (weights[apex] * volume > 0) continue;
        nearest = nearer(nearest, nearest_on_face(simplex, (apex + 1) % 4, (apex + 2) % 4, (apex + 3) % 4));
        if (nearest.corners == (15U ^ 1U << apex)) break;
    }
    return nearest;
}

}  // namespace

template <class Vector>
Nearest<Vector> nearest_on(const SimplexOf<Vector>& simplex, int count) {
    return count == 1   ? Nearest<Vector>{simplex[0], 1}
           : count == 2 ? nearest_on_edge(simplex, 0, 1)
           : count == 3 ? nearest_on_face(simplex, 0, 1, 2)
                        : nearest_on_tetrahedron(simplex);
}

template <class Vector>
Vector blend_at_nearest(const SimplexOf<Vector>& simplex, int count, const SimplexOf<Vector>& values) {
    if (count == 1) return values[0];
    const Vector& a = simplex[0];
    const Vector edge = simplex[1] - a;
    if (count == 2) return values[0] + (values[1] - values[0]) * (-dot(a, edge) / dot(edge, edge));
    const Vector normal = cross(edge, simplex[2] - a);
    return values[0] + ((values[1] - values[0]) * weight_across(simplex[2], a, normal) +
                        (values[2] - values[0]) * weight_across(a, simplex[1], normal)) *
                           (1 / dot(normal, normal));
}

template Nearest<Vector3> nearest_on(const SimplexOf<Vector3>&, int);
template Nearest<Precise> nearest_on(const Simplex&, int);
template Vector3 blend_at_nearest(const SimplexOf<Vector3>&, int, const SimplexOf<Vector3>&);
template Precise blend_at_nearest(const Simplex&, int, const Simplex&);

}  // namespace sabot::adapter
