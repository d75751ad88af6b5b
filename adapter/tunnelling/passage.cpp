#include "tunnelling/passage.h"

#include <algorithm>

#include "core/rotation_vector.h"
#include "narrowphase/collide.h"
#include "queries/placed_mesh.h"
#include "queries/shape_queries.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// The least that the shape has along a unit vector.
double lowest_along(const SupportShape& shape, Precise normal) {
    return dot(shape.support(-normal), normal) - shape.radius();
}

/// Where a function that is positive at `low` and not at `high` is still just positive.
template <class Function>
float last_positive(const Function& function, float low, double at_low, float high, double at_high,
                    double tolerance) {
    for (int i = 0; i < 24 && at_low > tolerance; ++i) {
        // False position is quick on a line, and halving is sure on a curve.
        const double weight = i % 2 == 0 ? (at_low - tolerance / 2) / (at_low - at_high) : 0.5;
        const float middle = low + (high - low) * static_cast<float>(weight);
        const double value = function(middle);
        (value > 0 ? low : high) = middle;
        (value > 0 ? at_low : at_high) = value;
    }
    return low;
}

}  // namespace

Passage::Passage(const PlacedShape& shape, const Move& move, bool may_sink)
    : start_(shape),
      move_(move),
      may_sink_(may_sink),
      end_(at(1)),
      inset_(inner_radius(shape) / 3),
      standoff_(inset_ / 4),
      swing_(lesser(magnitude(move.turn), 2) * lever_of(shape, shape.position - move.pivot)),
      first_core_(start_, inset_),
      last_core_(end_, inset_),
      first_center_(inner_center(start_)),
      last_center_(inner_center(end_)) {
    // An arc bulges from its chord by an eighth of its length for each radian.
    bounds_ =
        padded(merged(bounds_of(start_), bounds_of(end_)), swing_ * lesser(magnitude(move.turn) / 4, 1));
}

PlacedShape Passage::at(float share) const {
    const Quaternion turn = rotation_by(move_.turn * share);
    PlacedShape shape = start_;
    const Vector3 arm = start_.position - move_.pivot;
    shape.position += move_.shift * share + (turn * arm - arm);
    shape.rotation = normalized(turn * start_.rotation);
    return shape;
}

// Each round takes the plane between the two, and goes on until the shape crosses it. Where the shape turns
// about an edge of the obstacle, that gains next to nothing. So a round has a least length, after which the
// shape must still be apart and on the same side.
std::optional<float> Passage::time_of_touch(const SupportShape& obstacle, Gap gap, float inset,
                                            float standoff) const {
    constexpr float least_round = 1.F / 32;
    float time = 0;
    while (time < 1) {
        const double wall = lowest_along(obstacle, gap.normal) - standoff / 2;
        const auto room_at = [&](float share) {
            return wall + lowest_along(SupportShape(at(share), inset), -gap.normal);
        };
        const double room_at_end = room_at(1);
        if (room_at_end > 0) return std::nullopt;
        const float safe =
            last_positive(room_at, time, gap.width - standoff / 2, 1, room_at_end, standoff / 4);

        Gap next = gap_between(SupportShape(at(safe), inset), {}, obstacle);
        if (!next.is_open() || next.width <= standoff) return safe;
        if (safe < time + least_round) {
            time = lesser(time + least_round, 1);
            const Precise side = next.normal;
            next = gap_between(SupportShape(at(time), inset), {}, obstacle);
            if (!next.is_open() || dot(next.normal, side) < 0) return safe;
            if (next.width <= standoff) return time;
        } else {
            time = safe;
        }
        gap = next;
    }
    return std::nullopt;
}

float Passage::time_to_stop(const SupportShape& obstacle, float latest) const {
    // What comes from afar stops at the surface. What is there already must get on a little.
    const Gap gap = gap_between(SupportShape(start_), {}, obstacle);
    if (!gap.is_open() || gap.width < greater(start_.contact_offset, 2 * standoff_)) return latest;
    return lesser(time_of_touch(obstacle, gap, 0, lesser(standoff_, start_.contact_offset / 4)).value_or(1),
                  latest);
}

bool Passage::stays_shallow(Precise normal, double offset, double allowance) const {
    const auto is_shallow = [&](const SupportShape& core, Vector3 center) {
        const double lowest = lowest_along(core, normal) - inset_;
        return std::max((lowest + dot(widened(center), normal)) / 2, lowest + allowance) > offset;
    };
    return is_shallow(first_core_, first_center_) && is_shallow(last_core_, last_center_);
}

std::optional<Stop> Passage::stop_center(const PlacedShape& obstacle) const {
    PlacedShape middle;
    middle.position = first_center_;
    middle.radius = inset_;
    const Vector3 shift = last_center_ - first_center_;
    const float length = magnitude(shift);
    if (!(length > 0)) return std::nullopt;
    const std::optional<ShapeHit> hit =
        sweep(middle, {.direction = shift / length, .distance = length, .may_escape = true}, obstacle);
    if (!hit) return std::nullopt;

    // A centre that is off the pivot goes along an arc, which may be well below that chord.
    const float share = hit->distance / length;
    const double allowed = greater(-dot(shift, hit->normal) * share, 0) + standoff_;
    const auto room_at = [&](float time) {
        return allowed + dot(inner_center(at(time)) - first_center_, hit->normal);
    };
    const double room = room_at(share);
    return Stop{room > 0 ? share : last_positive(room_at, 0, allowed, share, room, standoff_), hit->normal};
}

/// Settles most moves over a floor, without a search.
bool Passage::is_safe_over_a_face(const PlacedShape& box) const {
    const Matrix3 axes = to_matrix(box.rotation);
    const Vector3 from = unrotate(axes, first_center_ - box.position);
    const int axis = largest_axis(absolute(from) - box.extents);
    const Precise normal = widened(from[axis] < 0 ? -axes[axis] : axes[axis]);
    const double offset = dot(widened(box.position), normal) + box.extents[axis];
    if (std::min(lowest_along(first_core_, normal), lowest_along(last_core_, normal)) > offset) return true;

    Vector3 room =
        box.extents - greater(absolute(from), absolute(unrotate(axes, last_center_ - box.position)));
    room[axis] = infinity;
    return smallest(room) > 2 * bounding_radius(start_) &&
           stays_shallow(normal, offset, may_sink_ ? lesser(box.extents[axis] / 2, smallest(room)) : 0);
}

bool Passage::is_pushed_back_by(const PlacedShape& solid) const {
    Collision collision;
    collide(end_, solid, 0, collision);
    if (collision.count == 0) return false;
    const Precise normal = -widened(collision.patches[0].normal);
    return stays_shallow(normal, -lowest_along(SupportShape(solid), -normal),
                         may_sink_ ? inner_radius(solid) / 2 : 0);
}

std::optional<Stop> Passage::stop_before_solid(const PlacedShape& solid) const {
    if (solid.type == ShapeType::Box && is_safe_over_a_face(solid)) return std::nullopt;
    const SupportShape obstacle(solid);
    const Gap gap = gap_between(first_core_, {}, obstacle);
    if (!gap.is_open() || gap.width < 1.5F * standoff_)
        return may_sink_ && is_pushed_back_by(solid) ? std::nullopt : stop_center(solid);
    const std::optional<float> time = time_of_touch(obstacle, gap, inset_, standoff_);
    if (!time || is_pushed_back_by(solid)) return std::nullopt;
    return Stop{time_to_stop(obstacle, *time)};
}

bool Passage::stands_on(const PlacedShape& mesh, Precise normal) const {
    const auto height =
        static_cast<float>(dot(widened(first_center_), normal) - lowest_along(first_core_, normal));
    return raycast({first_center_, rounded(-normal)}, mesh, height + inset_).has_value();
}

std::optional<Stop> Passage::stop_before_mesh(const PlacedShape& mesh) const {
    const PlacedMesh triangles(mesh);
    float share = 1;
    bool starts_sunk = false;
    // Neighbouring triangles mostly face the same way, and one ray does for them all.
    Precise caught_along;
    const auto try_triangle = [&](const std::array<Precise, 3>& corners) {
        const Precise area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (area == Precise{}) return;
        const Precise normal = area * ((triangles.is_mirrored() ? -1 : 1) / magnitude(area));
        const double offset = dot(corners[0], normal);
        if (dot(widened(first_center_), normal) < offset || lowest_along(last_core_, normal) > offset) return;
        if (stays_shallow(normal, offset, 0)) {
            if (dot(normal, caught_along) > 0.99) return;
            // Unless that is past the mesh's edge, the deepest point will be pushed back.
            const Precise deepest = last_core_.support(-normal);
            const auto depth = static_cast<float>(std::abs(offset - dot(deepest, normal))) + 3 * inset_;
            if (raycast({rounded(deepest + normal * (2 * depth)), rounded(-normal)}, mesh, 4 * depth)) {
                caught_along = normal;
                return;
            }
        }

        const SupportShape obstacle(corners);
        const Gap gap = gap_between(first_core_, {}, obstacle);
        if (!gap.is_open() || gap.width < 1.5F * standoff_) {
            starts_sunk = true;
        } else if (const std::optional<float> time = time_of_touch(obstacle, gap, inset_, standoff_)) {
            // One that is sunk in meets the triangles ahead edge on.
            const bool is_under =
                lowest_along(first_core_, normal) < offset + standoff_ && stands_on(mesh, normal);
            starts_sunk |= is_under;
            if (!is_under) share = lesser(share, time_to_stop(obstacle, *time));
        }
    };

    const float length = magnitude(move_.shift);
    const Bounds region = triangles.region_of(start_, swing_);
    const Vector3 direction = triangles.local_direction(length > 0 ? move_.shift / length : unit_axis(1));
    mesh.mesh->for_triangles_along({region.center(), direction, length, region.size() / 2},
                                   [&](std::uint32_t /*triangle*/, const TriangleMesh::Corners& corners) {
                                       try_triangle(triangles.placed(corners));
                                       return length * share;
                                   });
    const std::optional<Stop> center = starts_sunk ? stop_center(mesh) : std::nullopt;
    if (center && center->share < share) return center;
    return share < 1 ? std::optional(Stop{share}) : std::nullopt;
}

std::optional<Stop> Passage::stop_before(const PlacedShape& obstacle) const {
    return obstacle.type == ShapeType::Mesh ? stop_before_mesh(obstacle) : stop_before_solid(obstacle);
}

}  // namespace sabot::adapter
