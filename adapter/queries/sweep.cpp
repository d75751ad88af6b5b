#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "queries/approach.h"
#include "queries/placed_mesh.h"
#include "queries/shape_queries.h"
#include "queries/triangle_sieve.h"

namespace sabot::adapter {
namespace {

float sharpness_of(const PlacedShape& shape) {
    return bounding_radius(shape) / core::greater(inner_radius(shape), 1e-9F);
}

/// Given the cross product of the triangle's first two edges.
bool is_inside(Precise point, const std::array<Precise, 3>& corners, Precise area) {
    const auto& [a, b, c] = corners;
    return std::min({dot(cross(b - a, point - a), area), dot(cross(c - b, point - b), area),
                     dot(cross(a - c, point - c), area)}) >= 0;
}

/// One shape's sweep against any number of convex targets.
class Sweeper {
public:
    Sweeper(const PlacedShape& shape, const Sweep& move)
        : moving_(shape),
          move_(move),
          direction_(widened(move.direction)),
          inset_(move.slop + 1e-5F + 2.5e-7F * core::largest(core::absolute(shape.position))),
          deepest_graze_(4 * inset_ * (shape.type >= ShapeType::Cone ? sharpness_of(shape) : 1)),
          whole_(shape),
          shrunk_(whole_.shrunk_by(inset_)) {}

    /// The whole shape says where the hit is, and the shrunk one whether it counts. An `overlapped` hit may
    /// lack its normal.
    std::optional<ShapeHit> against(const SupportShape& target, float limit) const {
        return against(target, target.center() - whole_.center(), limit);
    }
    std::optional<ShapeHit> against(const SupportShape& target, Precise guess, float limit) const {
        Approach approach(whole_, direction_, target, guess);
        const std::optional<Approach::Touch> touch = approach.advance(reach_of(limit));
        if (!touch) return std::nullopt;
        approach.shrink_to(shrunk_);
        const std::optional<Approach::Touch> deeper =
            touch->gap.is_open() && approach.is_sure_to_touch(move_.distance)
                ? touch
                : approach.advance(move_.distance);
        if (!deeper) return std::nullopt;

        ShapeHit hit;
        hit.distance = static_cast<float>(touch->distance);
        if (hit.distance > limit) return std::nullopt;
        hit.overlapped = deeper->distance == 0 && !deeper->gap.is_open();
        const Gap& gap = touch->gap.measured ? touch->gap : deeper->gap;
        hit.normal = rounded(-gap.normal);
        hit.point = rounded(gap.measured ? gap.point : whole_.center());
        return hit;
    }

    /// A box's faces settle most sweeps with no search: the shape stays outside one, or lands in its middle.
    std::optional<ShapeHit> against_box(const PlacedShape& box, float limit) const {
        const std::array axes = precise_axes(box.rotation);
        const Precise center = widened(box.position);
        const auto is_over_face = [&](Precise point, int axis) {
            const auto is_within = [&](int other) {
                return std::abs(dot(point - center, axes[other])) <= box.extents[other];
            };
            return is_within((axis + 1) % 3) && is_within((axis + 2) % 3);
        };
        for (const int axis : {1, 0, 2}) {
            const Precise normal = axes[axis] * std::copysign(1., dot(whole_.center() - center, axes[axis]));
            const Precise on_face = center + normal * box.extents[axis];
            const double closing = -dot(normal, direction_);
            const double height = dot(shrunk_.support(-normal) - on_face, normal) - shrunk_.radius();
            if (height <= 0) continue;
            if (closing <= 0 || height > closing * move_.distance) return std::nullopt;
            // A flat side has no one lowest point.
            if (closing <= glancing || !whole_.leads_with_a_tip(normal)) continue;
            const Landing first = land(whole_, on_face, normal);
            if (!is_over_face(first.point, axis) || !is_over_face(land(shrunk_, on_face, normal).point, axis))
                continue;
            const ShapeHit hit{static_cast<float>(first.distance), rounded(first.point), rounded(normal)};
            return hit.distance > limit ? std::nullopt : std::optional(hit);
        }
        return against_convex(box, limit);
    }

    std::optional<ShapeHit> against_convex(const PlacedShape& target, float limit) const {
        std::optional<ShapeHit> hit = against(SupportShape(target), limit);
        if (!hit) return std::nullopt;
        if (hit->normal == Vector3{}) {
            const std::optional<Push> push = penetration(moving_, target);
            hit->normal = push ? push->direction : -move_.direction;
        }
        prefer_faces(*hit, target);
        return hit->overlapped && move_.may_escape && escapes(*hit) ? std::nullopt : hit;
    }

    struct TriangleHit : ShapeHit {
        /// The move runs in the triangle's plane.
        bool edge_on = false;
        /// It met the edge, and took the face's normal.
        bool landed = false;
    };

    std::optional<TriangleHit> against_triangle(const std::array<Precise, 3>& corners, bool mirrored,
                                                float limit) const {
        const Precise area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (area == Precise{}) return std::nullopt;
        Precise normal = area * ((mirrored ? -1 : 1) / magnitude(area));
        if (move_.backfaces && dot(normal, direction_) > glancing) normal = -normal;
        const double closing = -dot(normal, direction_);
        const auto height_of = [&](const SupportShape& shape, Precise up) {
            return dot(shape.support(-up) - corners[0], up) - shape.radius();
        };
        const bool edge_on = std::abs(closing) <= glancing;
        const bool faces_away = closing < -glancing;
        if (edge_on ? height_of(shrunk_, normal) > 0 || height_of(shrunk_, -normal) > 0
                    : height_of(whole_, normal) > (faces_away ? 0 : closing * reach_of(limit)))
            return std::nullopt;
        if (move_.may_escape && faces_away) return std::nullopt;

        std::optional<ShapeHit> hit;
        if (closing > glancing) {
            const Landing deeper = land(shrunk_, corners[0], normal);
            if (deeper.distance > move_.distance) return std::nullopt;
            if (deeper.distance > 0 && is_inside(deeper.point, corners, area)) {
                const Landing first = land(whole_, corners[0], normal);
                if (is_inside(first.point, corners, area))
                    hit = {static_cast<float>(first.distance), rounded(first.point), rounded(normal)};
                if (hit && hit->distance > limit) return std::nullopt;
            }
        }
        // A triangle that faces away can only be overlapped from the start.
        if (!hit) hit = against(SupportShape(corners), -normal, faces_away ? 0 : limit);
        if (!hit || (faces_away && !hit->overlapped)) return std::nullopt;
        if (hit->normal == Vector3{}) hit->normal = rounded(normal);
        const bool landed = prefer_face(*hit, normal, dot(corners[0], normal));
        if (hit->overlapped && move_.may_escape && !edge_on &&
            (escapes(*hit) || dot(whole_.center() - corners[0], normal) < 0))
            return std::nullopt;

        const Precise offset = widened(hit->point) - corners[0];
        hit->u = static_cast<float>(dot(cross(offset, corners[2] - corners[0]), area) / dot(area, area));
        hit->v = static_cast<float>(dot(cross(corners[1] - corners[0], offset), area) / dot(area, area));
        return TriangleHit{*hit, edge_on, landed};
    }

    void prefer_faces(ShapeHit& hit, const PlacedShape& target) const {
        if (target.type <= ShapeType::Capsule) return;
        const Vector3 point = inverse(target.rotation) * (hit.point - target.position);
        const auto try_face = [&](Vector3 local, float offset) {
            if (dot(point, local) < offset - deepest_graze_ - 1e-6F * std::abs(offset)) return;
            const std::array axes = precise_axes(target.rotation);
            const Precise normal = axes[0] * local.x + axes[1] * local.y + axes[2] * local.z;
            prefer_face(hit, normal, dot(widened(target.position), normal) + offset);
        };
        if (target.type == ShapeType::Hull) {
            for (const Hull::Face& face : target.hull->faces()) try_face(face.normal, face.offset);
            return;
        }
        for (int axis = 0; axis < 3; ++axis) {
            if (target.type != ShapeType::Box && axis != 1) continue;
            try_face(-core::unit_axis(axis), target.extents[axis]);
            if (target.type != ShapeType::Cone) try_face(core::unit_axis(axis), target.extents[axis]);
        }
    }

    bool escapes(const ShapeHit& hit) const { return dot(widened(hit.normal), direction_) > -glancing; }

private:
    struct Landing {
        double distance;
        Precise point;
    };

    /// Where the shape's lowest point meets the plane of a face that it closes on. If that is in the
    /// face, it is the hit, and takes no search.
    Landing land(const SupportShape& shape, Precise on_face, Precise normal) const {
        const Precise lowest = shape.support(-normal) - normal * shape.radius();
        const double height = dot(lowest - on_face, normal);
        if (height <= 0) return {0, lowest - normal * height};
        const double distance = height / -dot(normal, direction_);
        return {distance, lowest + direction_ * distance};
    }

    /// A shape that comes down at a low angle sinks into one face by less than counts, and then meets the
    /// edge of the next. It has landed on that face, and not run into its side.
    bool prefer_face(ShapeHit& hit, Precise normal, double offset) const {
        const double closing = -dot(normal, direction_);
        if (hit.overlapped || closing <= glancing || closing >= -dot(widened(hit.normal), direction_) ||
            dot(normal, widened(hit.normal)) > 0.9999)
            return false;
        const double height = dot(whole_.support(-normal), normal) - whole_.radius() - offset;
        const double inset = dot(shrunk_.support(-normal) - whole_.support(-normal), normal) +
                             whole_.radius() - shrunk_.radius();
        if (closing * hit.distance - height > 1.25 * inset) return false;
        hit.normal = rounded(normal);
        return true;
    }

    /// Takes in every distance that rounds to `limit`.
    static double reach_of(float limit) { return limit * (1 + 2e-7); }

    const PlacedShape& moving_;
    const Sweep& move_;
    Precise direction_;
    float inset_;
    /// The most that the whole shape sinks in before the shrunk one touches. Sharp tips shrink by more.
    float deepest_graze_;
    SupportShape whole_;
    SupportShape shrunk_;
};

/// Finds the first of a mesh's triangles that a shape hits, with as few exact sweeps as it can.
class MeshSweep {
public:
    MeshSweep(const PlacedShape& moving, const Sweep& move, const PlacedShape& target, float limit)
        : moving_(moving),
          move_(move),
          target_(target),
          sieve_(moving, target, move.direction),
          limit_(limit) {}

    std::optional<ShapeHit> run() {
        // The sieve's earliest distance is nearly always the hit, so the first walk looks little beyond it.
        // Not so for a shape that slides along what it touches.
        const bool is_hopeful = !move_.may_escape && moving_.type <= ShapeType::Box;
        walk(is_hopeful ? 0.05F * bounding_radius(moving_) : core::infinity);
        if (horizon_ < limit_) walk(core::infinity);

        if (!first_edge_on_ || first_edge_on_->overlapped) return first_;
        return first_ && first_->distance <= first_edge_on_->distance ? first_ : first_edge_on_;
    }

private:
    struct Candidate {
        float earliest;
        std::uint32_t triangle;
        /// The mesh's own copy is seldom in the cache.
        TriangleSieve::Triangles::Padded corners;
    };

    /// Looks no more than `margin` beyond the earliest candidate.
    void walk(float margin) {
        horizon_ = limit_;
        TriangleSieve::Triangles waiting;
        const auto visit = [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
            if (waiting.add(triangle, corners)) sift(waiting, margin);
            return horizon_;
        };
        // Over a short move the order matters less than how closely the walk keeps to the shape.
        if (limit_ < 0.5F * moving_.radius) {
            target_.mesh->for_triangles_touching(
                sieve_.region_along(limit_),
                [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
                    visit(triangle, corners);
                });
        } else {
            target_.mesh->for_triangles_along(sieve_.cast(limit_), visit);
        }
        if (waiting.count > 0) sift(waiting, margin);
        try_candidates();
    }

    void sift(TriangleSieve::Triangles& triangles, float margin) {
        std::array<float, TriangleSieve::width> earliest;
        const unsigned open = sieve_.sift(triangles, horizon_, earliest);
        triangles.count = 0;
        for (unsigned left = open; left != 0; left &= left - 1) {
            const int i = std::countr_zero(left);
            candidates_[candidate_count_++] = {earliest[i], triangles.ids[i], triangles.corners[i]};
            horizon_ = core::lesser(horizon_, earliest[i] + margin);
        }
        const std::size_t room = margin < core::infinity ? candidates_.size() : 3 * TriangleSieve::width;
        if (candidate_count_ + TriangleSieve::width > room) try_candidates();
    }

    void try_candidates() {
        std::span left(candidates_.data(), std::exchange(candidate_count_, 0));
        for (; !left.empty(); left = left.subspan(1)) {
            std::swap(left.front(), *std::ranges::min_element(left, {}, &Candidate::earliest));
            if (left.front().earliest > limit_) break;
            try_exactly(left.front());
        }
        horizon_ = core::lesser(horizon_, limit_);
    }

    void try_exactly(const Candidate& candidate) {
        if (!sweeper_) {
            sweeper_.emplace(moving_, move_);
            mesh_.emplace(target_);
        }
        auto hit =
            sweeper_->against_triangle(mesh_->placed(TriangleSieve::Triangles::unpadded(candidate.corners)),
                                       mesh_->is_mirrored(), limit_);
        if (!hit) return;
        hit->triangle = static_cast<int>(candidate.triangle);
        const auto rank = [](const Sweeper::TriangleHit& of) {
            return std::tuple(of.distance, !of.overlapped, !of.landed, of.triangle);
        };
        const bool apart = move_.may_escape && hit->edge_on;
        auto& best = apart ? first_edge_on_ : first_;
        if (!best || rank(*hit) < rank(*best)) best = *hit;
        if (!apart) limit_ = hit->distance;
    }

    const PlacedShape& moving_;
    const Sweep& move_;
    const PlacedShape& target_;
    TriangleSieve sieve_;
    /// Made for the first exact sweep.
    std::optional<Sweeper> sweeper_;
    std::optional<PlacedMesh> mesh_;
    float limit_;
    /// How far the walk looks.
    float horizon_ = 0;
    std::array<Candidate, 64> candidates_;
    std::size_t candidate_count_ = 0;
    std::optional<Sweeper::TriangleHit> first_;
    /// Kept apart, because a shape that is in a sheet already may go on through it.
    std::optional<Sweeper::TriangleHit> first_edge_on_;
};

/// Whether a plane lies between the whole move and the target's envelope. It tries the one that faces the
/// target's origin from the nearest point of the way.
bool passes_clear(const PlacedShape& moving, Precise direction, float limit, const PlacedShape& target) {
    const Precise offset = widened(target.position) - widened(moving.position);
    const double along = dot(offset, direction) / dot(direction, direction);
    const Vector3 way =
        rounded(offset - direction * std::min<double>(std::max(along, 0.0), limit * (1 + 1e-6)));
    const float gap = magnitude(way);
    if (!(gap > 1e-6F)) return false;
    const Vector3 normal = way / gap;
    const auto reach = [](const PlacedShape& shape, Vector3 toward) {
        const Envelope envelope(shape);
        return envelope.reach(inverse(shape.rotation) * toward) + 1e-5F * envelope.size();
    };
    return gap > reach(moving, normal) + reach(target, -normal) + 1e-6F;
}

}  // namespace

std::optional<ShapeHit> sweep(const PlacedShape& moving, const Sweep& move, const PlacedShape& target,
                              float limit) {
    limit = core::lesser(limit, move.distance);
    if (target.type == ShapeType::Mesh) return MeshSweep(moving, move, target, limit).run();
    // The way to the middle of a floor or a wall says nothing.
    const bool is_vast =
        target.type == ShapeType::Box && core::largest(target.extents) > 8 * bounding_radius(moving);
    if (!is_vast && passes_clear(moving, widened(move.direction), limit, target)) return std::nullopt;

    const Sweeper sweeper(moving, move);
    return target.type == ShapeType::Box ? sweeper.against_box(target, limit)
                                         : sweeper.against_convex(target, limit);
}

BoxCast cast_of(const PlacedShape& moving, const Sweep& move) {
    const Bounds bounds = bounds_of(moving);
    return {bounds.center(), move.direction, move.distance, bounds.size() / 2};
}

}  // namespace sabot::adapter
