#include <algorithm>
#include <tuple>

#include "queries/placed_mesh.h"
#include "queries/shape_queries.h"
#include "shapes/hull.h"

namespace sabot::adapter {
namespace {

/// A move that closes on a surface by less than this share of its length runs along it.
constexpr double glancing = 1e-6;

struct Touch {
    double distance = 0;
    /// The last that could be measured on the way, if any.
    Gap gap;
};

/// Newton's method on the gap, from `start`. The gap is a convex function of the distance travelled, so no
/// step overshoots, however long the move and however thin the target.
std::optional<Touch> advance(const SupportShape& moving, Precise direction, const SupportShape& target,
                             double start, double limit) {
    constexpr int max_steps = 48;
    // Stopping just short leaves a gap to take the normal from.
    constexpr double standoff = 1e-7;
    Touch touch{start, {}};
    for (int step = 0; step < max_steps; ++step) {
        const Gap gap = gap_between(moving, direction * touch.distance, target);
        if (!gap.measured) break;
        touch.gap = gap;
        if (gap.width <= 0) break;
        const double closing = dot(direction, gap.normal);
        if (closing <= 1e-12) return std::nullopt;
        const double arrival = touch.distance + gap.width / closing;
        if (gap.width < 2 * standoff) {
            if (closing > glancing) touch.distance = arrival;
            break;
        }
        touch.distance = arrival - standoff / closing;
        if (touch.distance > limit) return std::nullopt;
    }
    return touch.distance <= limit ? std::optional(touch) : std::nullopt;
}

float sharpness_of(const PlacedShape& shape) {
    return bounding_radius(shape) / core::greater(inner_radius(shape), 1e-9F);
}

/// One shape's sweep against any number of convex targets.
class Sweeper {
public:
    Sweeper(const PlacedShape& shape, const Sweep& move)
        : move_(move),
          direction_(widened(move.direction)),
          inset_(move.slop + 1e-5F + 2.5e-7F * core::largest(core::absolute(shape.position))),
          deepest_graze_(4 * inset_ * (shape.type >= ShapeType::Cone ? sharpness_of(shape) : 1)),
          whole_(shape),
          shrunk_(shape, inset_) {}

    /// The whole shape says where the hit is, and the shrunk one whether it counts. An `overlapped` hit may
    /// lack its normal.
    std::optional<ShapeHit> against(const SupportShape& target, float limit) const {
        const std::optional<Touch> touch = advance(whole_, direction_, target, 0, reach_of(limit));
        if (!touch) return std::nullopt;
        const std::optional<Touch> deeper =
            advance(shrunk_, direction_, target, touch->distance, move_.distance);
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

        // A triangle that faces away can only be overlapped from the start.
        std::optional<ShapeHit> hit = against(SupportShape(corners), faces_away ? 0 : limit);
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

    const Sweep& move_;
    Precise direction_;
    float inset_;
    /// The most that the whole shape sinks in before the shrunk one touches. Sharp tips shrink by more.
    float deepest_graze_;
    SupportShape whole_;
    SupportShape shrunk_;
};

std::optional<ShapeHit> sweep_mesh(const PlacedShape& moving, const Sweep& move, const PlacedShape& target,
                                   float limit) {
    const Sweeper sweeper(moving, move);
    const PlacedMesh mesh(target);
    const Bounds region = mesh.region_of(moving, 0);
    const auto rank = [](const Sweeper::TriangleHit& hit) {
        return std::tuple(hit.distance, !hit.overlapped, !hit.landed, hit.triangle);
    };
    std::optional<Sweeper::TriangleHit> first;
    // Kept apart, because a shape that is in a sheet already may go on through it.
    std::optional<Sweeper::TriangleHit> first_edge_on;
    const BoxCast cast{region.center(), mesh.local_direction(move.direction), limit, region.size() / 2};
    target.mesh->for_triangles_along(cast, [&](std::uint32_t triangle) {
        if (auto hit = sweeper.against_triangle(mesh.corners(triangle), mesh.is_mirrored(), limit)) {
            hit->triangle = static_cast<int>(triangle);
            const bool apart = move.may_escape && hit->edge_on;
            auto& best = apart ? first_edge_on : first;
            if (!best || rank(*hit) < rank(*best)) best = *hit;
            if (!apart) limit = hit->distance;
        }
        return limit;
    });
    if (!first_edge_on || first_edge_on->overlapped) return first;
    return first && first->distance <= first_edge_on->distance ? first : first_edge_on;
}

}  // namespace

std::optional<ShapeHit> sweep(const PlacedShape& moving, const Sweep& move, const PlacedShape& target,
                              float limit) {
    limit = core::lesser(limit, move.distance);
    if (target.type == ShapeType::Mesh) return sweep_mesh(moving, move, target, limit);

    const Sweeper sweeper(moving, move);
    std::optional<ShapeHit> hit = sweeper.against(SupportShape(target), limit);
    if (!hit) return std::nullopt;
    if (hit->normal == Vector3{}) {
        const std::optional<Push> push = penetration(moving, target);
        hit->normal = push ? push->direction : -move.direction;
    }
    sweeper.prefer_faces(*hit, target);
    return hit->overlapped && move.may_escape && sweeper.escapes(*hit) ? std::nullopt : hit;
}

BoxCast cast_of(const PlacedShape& moving, const Sweep& move) {
    const Bounds bounds = bounds_of(moving);
    return {bounds.center(), move.direction, move.distance, bounds.size() / 2};
}

}  // namespace sabot::adapter
