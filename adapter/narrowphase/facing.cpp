#include "narrowphase/facing.h"

#include "narrowphase/corner_walk.h"
#include "narrowphase/outskirts.h"
#include "narrowphase/precise_walk.h"
#include "narrowphase/routines.h"
#include "shapes/support.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// Finds a way out that no small turn of the normal would shorten.
void search(const Convex& a, const Convex& b, Vector3 guess, float margin, Approach& approach) {
    const bool is_walked = a.corner_count() > 0 && b.corner_count() > 0 &&
                           (walk_from_corners(a, b, margin, approach) ||
                            walk_from_guess(a, b, normalized(guess), margin, approach) ||
                            walk_from_way_out(a, b, way_out(a, b), approach));
    if (!is_walked) approach = walk_precisely(a, b, normalized(guess), margin);
}

/// A body that slides onto a tile has gone far into its side, and is hardly under its top. So this tries each
/// shape's face that is nearest to the deepest point of the other.
void try_other_sides(const Convex& a, const Convex& b, float margin, Approach& approach) {
    for (const float side : {1.F, -1.F}) {
        const Convex& owner = side > 0 ? a : b;
        if (!owner.has_sides()) continue;
        const auto [middle, separation] = approach.witness;
        const Vector3 normal =
            owner.side_toward(middle + approach.normal * (side * separation / 2)).normal * side;
        if (dot(normal, approach.normal) > 0.99F || separation_along(a, b, normal) < 0.9F * separation)
            continue;
        Approach other;
        search(a, b, normal, margin, other);
        if (other.witness.separation > separation) approach = other;
    }
}

/// No gap along a unit vector is wider than that between any two corners.
float widest_gap_along(const Convex& a, const Convex& b, const Approach& approach, Vector3 normal) {
    if (approach.corners.pairs[0] == NearestCorners::no_pair) return infinity;
    const auto& [x, y, z] = approach.spans;
    return smallest({dot(x, normal), dot(y, normal), dot(z, normal)}) - a.radius() - b.radius();
}

float tolerance_between(const Convex& a, const Convex& b) { return 1e-3F * lesser(a.size(), b.size()); }

/// `down` leads from the shape into the other's feature.
void spread_over(const Feature& ground, const Convex& shape, Vector3 down, float margin, PointList& points) {
    if (ground.corners.size() < 3 || -dot(ground.normal, down) < cos_five_degrees) return;
    const auto clip = [&](const Feature& tip, PointList& found) {
        clip_to_reference(ground, tip, -down, margin, found);
    };
    spread_to_outskirts(shape, down, clip, points);
}

bool is_larger(const PlacedShape& a, const PlacedShape& b) { return bounding_radius(a) > bounding_radius(b); }

/// A lower bound on the distance, from the gap along a unit vector on the first shape's axes.
float gap_across(const PlacedShape& owner, const PlacedShape& other, Vector3 axis) {
    const auto reach = [](const PlacedShape& shape, Vector3 along) {
        return dot(support_of_core(shape.type, shape.extents, shape.hull, along), along) + shape.radius;
    };
    const Vector3 normal = owner.rotation * axis;
    const Vector3 offset = other.position - owner.position;
    return dot(offset, normal) - reach(owner, axis) - reach(other, inverse(other.rotation) * -normal) -
           2e-6F * largest(absolute(offset));
}

}  // namespace

Approach find_approach(const Convex& a, const Convex& b, Vector3 guess, float margin,
                       const NearestCorners& start) {
    Approach approach{{}, {}, start};
    search(a, b, guess, margin, approach);
    const float core_gap = approach.witness.separation + a.radius() + b.radius();
    if (core_gap < -4 * tolerance_between(a, b)) try_other_sides(a, b, margin, approach);
    if (approach.witness.separation <= margin) snap_to_face(a, b, approach);
    return approach;
}

void snap_to_face(const Convex& a, const Convex& b, Approach& approach) {
    const Vector3 rough = approach.normal;
    const ContactPoint rough_witness = approach.witness;
    const bool rolls = !a.has_faces() || !b.has_faces();
    float to_beat = rough_witness.separation - tolerance_between(a, b) * (rolls ? 0.01F : 1);
    const std::array tips = approach.corners.pairs[0];
    approach.faces = {a.hull_face(rough, tips[0]), b.hull_face(-rough, tips[1])};
    const auto try_face = [&](const Convex& owner, const Hull::Face* face, float side) {
        if (!owner.has_faces()) return;
        const Vector3 normal = owner.face_normal(rough * side, face) * side;
        // Across a gap, closest points that are askew of the face are not both on it.
        const float gap = greater(rough_witness.separation, 0);
        if (square(gap) * sqr_magnitude(normal - rough) > square(lesser(tolerance_between(a, b), 5e-4F)))
            return;
        const bool is_the_same = tips != NearestCorners::no_pair && sqr_magnitude(normal - rough) < 1e-9F;
        if (!is_the_same && widest_gap_along(a, b, approach, normal) <= to_beat) return;
        const float separation = is_the_same ? rough_witness.separation : separation_along(a, b, normal);
        if (separation <= to_beat) return;
        // The witness stays on the other shape, which may be beside the face.
        const Vector3 on_other = rough_witness.position + rough * (side * rough_witness.separation / 2);
        approach.normal = normal;
        approach.witness = {on_other - normal * (side * separation / 2), separation};
        to_beat = separation + 0.5F * tolerance_between(a, b);
    };
    try_face(b, approach.faces[1], -1);
    try_face(a, approach.faces[0], 1);
}

void find_points(const Convex& a, const Convex& b, const Approach& approach, float margin,
                 PointList& points) {
    Feature feature_a;
    Feature feature_b;
    a.feature(approach.normal, feature_a, approach.faces[0]);
    b.feature(-approach.normal, feature_b, approach.faces[1]);
    clip_features(feature_a, feature_b, approach.normal, margin, points);
    include_witness(approach.witness, 2 * tolerance_between(a, b), points);
    if (is_flat_cone_or_hull(a)) spread_over(feature_b, a, approach.normal, margin, points);
    if (is_flat_cone_or_hull(b)) spread_over(feature_a, b, -approach.normal, margin, points);
}

float collide_convex(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch,
                     NearestCorners& memory) {
    // Most pairs that were apart still are, and the old normal proves that at a small part of the cost.
    if (std::abs(sqr_magnitude(memory.parting_axis) - 1) < 1e-5F) {
        const float gap =
            is_larger(a, b) ? gap_across(a, b, memory.parting_axis) : gap_across(b, a, memory.parting_axis);
        if (gap > margin) return gap;
    }

    Convex first(a, {}, a.rotation);
    Convex second(b, b.position - a.position, b.rotation);
    first.crop(second.center(), 4 * (second.size() + margin));
    second.crop(first.center(), 4 * (first.size() + margin));

    const Approach approach = find_approach(first, second, second.center() - first.center(), margin, memory);
    memory = {approach.corners.pairs, {}};
    if (approach.witness.separation > margin) {
        memory.parting_axis =
            is_larger(a, b) ? inverse(a.rotation) * approach.normal : inverse(b.rotation) * -approach.normal;
    } else {
        PointList points;
        if (first.has_extent()) {
            find_points(first, second, approach, margin, points);
        } else {
            points.add(approach.witness);
        }
        reduce(points, approach.normal, patch);
    }
    // What was cropped away is at least this far off.
    return lesser(approach.witness.separation, 2 * (lesser(first.size(), second.size()) + margin));
}

}  // namespace sabot::adapter
