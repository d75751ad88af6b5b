#include "narrowphase/simplex.h"

#include <hwy/base.h>

#include <limits>

// The nearest points of edges and faces come from cross products, not from the weights: so they stand at
// right angles to the edge or face however small they are beside it.

namespace sabot::adapter {
namespace {

HWY_INLINE Nearest nearer(const Nearest& a, const Nearest& b) {
    return a.corners != 0 && dot(a.point, a.point) <= dot(b.point, b.point) ? a : b;
}

HWY_INLINE Nearest nearest_on_edge(const Simplex& simplex, int i, int j) {
    const Precise& a = simplex[i];
    const Precise edge = simplex[j] - a;
    const double along = -dot(a, edge);
    const double squared = dot(edge, edge);
    if (along <= 0) return {a, 1U << i};
    if (along >= squared) return {simplex[j], 1U << j};
    return {cross(edge, cross(a, edge)) * (1 / squared), 1U << i | 1U << j};
}

/// In proportion to the share of the third corner, which is across from this edge.
HWY_INLINE double weight_across(const Precise& from, const Precise& to, const Precise& normal) {
    return dot(cross(from, to - from), normal);
}

Nearest nearest_on_face(const Simplex& simplex, int i, int j, int k) {
    const Precise& a = simplex[i];
    const Precise& b = simplex[j];
    const Precise& c = simplex[k];
    const Precise normal = cross(b - a, c - a);
    // The weights of a sliver are noise, and its edges are all there is to it.
    const double size = dot(b - a, b - a) + dot(c - a, c - a);
    const double least =
        dot(normal, normal) > 1e-24 * size * size ? 0 : std::numeric_limits<double>::infinity();
    Nearest outside;
    if (!(weight_across(b, c, normal) > least)) outside = nearest_on_edge(simplex, j, k);
    if (!(weight_across(c, a, normal) > least)) outside = nearer(outside, nearest_on_edge(simplex, k, i));
    if (!(weight_across(a, b, normal) > least)) outside = nearer(outside, nearest_on_edge(simplex, i, j));
    if (outside.corners != 0) return outside;
    return {normal * (dot(normal, a) / dot(normal, normal)), 1U << i | 1U << j | 1U << k};
}

Nearest nearest_on_tetrahedron(const Simplex& simplex) {
    const Precise& base = simplex[3];
    const Precise a = simplex[0] - base;
    const Precise b = simplex[1] - base;
    const Precise c = simplex[2] - base;
    const double volume = dot(a, cross(b, c));
    std::array weights{-dot(base, cross(b, c)), -dot(base, cross(c, a)), -dot(base, cross(a, b)), volume};
    weights[3] -= weights[0] + weights[1] + weights[2];
    // The sign of a flat tetrahedron's volume is noise, but the faces of either side cover it.
    Nearest nearest;
    for (int apex = 0; apex < 4; ++apex) {
        if (weights[apex] * volume > 0) continue;
        nearest = nearer(nearest, nearest_on_face(simplex, (apex + 1) % 4, (apex + 2) % 4, (apex + 3) % 4));
        if (nearest.corners == (15U ^ 1U << apex)) break;
    }
    return nearest;
}

}  // namespace

Nearest nearest_on(const Simplex& simplex, int count) {
    return count == 1   ? Nearest{simplex[0], 1}
           : count == 2 ? nearest_on_edge(simplex, 0, 1)
           : count == 3 ? nearest_on_face(simplex, 0, 1, 2)
                        : nearest_on_tetrahedron(simplex);
}

Precise blend_at_nearest(const Simplex& simplex, int count, const Simplex& values) {
    if (count == 1) return values[0];
    const Precise& a = simplex[0];
    const Precise edge = simplex[1] - a;
    if (count == 2) return values[0] + (values[1] - values[0]) * (-dot(a, edge) / dot(edge, edge));
    const Precise normal = cross(edge, simplex[2] - a);
    return values[0] + ((values[1] - values[0]) * weight_across(simplex[2], a, normal) +
                        (values[2] - values[0]) * weight_across(a, simplex[1], normal)) *
                           (1 / dot(normal, normal));
}

}  // namespace sabot::adapter
