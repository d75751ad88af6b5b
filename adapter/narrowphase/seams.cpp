#include "narrowphase/seams.h"

#include <optional>

#include "narrowphase/convex.h"
#include "narrowphase/routines.h"

namespace sabot::adapter {
namespace {

using namespace core;

std::span<const ContactPoint> points_of(const Patch& patch) {
    return std::span(patch.points).first(patch.count);
}

Vector3 on_second(const Patch& patch, const ContactPoint& point) {
    return point.position + patch.normal * (point.separation / 2);
}

bool are_aligned(Vector3 a, Vector3 b) { return sqr_magnitude(a - b) < 1e-6F; }

/// The side of a tile is met only in a strip along its edge.
bool is_strip(const Patch& patch, float margin) {
    if (patch.count <= 2) return true;
    const auto at = [&](int i) { return patch.points[std::min(i, patch.count - 1)].position; };
    float area = 0;
    float length = 0;
    for (int i = 0; i < 3; ++i) {
        const Vector3 across = at(1 + i) - at(0);
        const Vector3 other = at(1 + (i + 1) % 3) - at(1 + (i + 2) % 3);
        area = greater(area, sqr_magnitude(cross(across, other)));
        length = greater(length, greater(sqr_magnitude(across), sqr_magnitude(other)));
    }
    return area <= length * greater(length / 2, square(margin));
}

/// Whether all points are near one of the box's faces, other than that which the patch looks at.
bool is_along_an_edge(const Patch& patch, const PlacedShape& box, Vector3 origin, float near) {
    const Quaternion to_local = inverse(box.rotation);
    Bounds span = empty_bounds;
    for (const ContactPoint& point : points_of(patch))
        span = merged(span, to_local * (point.position + (origin - box.position)));
    const Vector3 depths = box.extents - greater(span.min, -span.max);
    const Vector3 normal = absolute(to_local * patch.normal);
    for (int axis = 0; axis < 3; ++axis) {
        const float slant = square(normal[(axis + 1) % 3]) + square(normal[(axis + 2) % 3]);
        if (depths[axis] < near && slant > 1e-6F) return true;
    }
    return false;
}

/// A body on one piece of ground. Positions are relative to the body's.
class Seams {
public:
    Seams(const PlacedShape& body, const PlacedShape& ground, float margin, Neighbours neighbours)
        : body_(body),
          ground_(ground),
          margin_(margin),
          neighbours_(neighbours),
          rounding_(4e-7F * largest(absolute(body.position))),
          flush_(lesser(inner_radius(body) / 4, 1e-3F) + rounding_) {}

    void smooth(Collision& collision) const {
        SmallList<Cover, Collision::max_patches> covers;
        for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
            if (!is_strip(patch, margin_)) continue;
            if (const std::optional<Cover> cover = cover_of(patch)) covers.add(*cover);
        }
        if (covers.empty()) return;
        if (ground_.type == ShapeType::Mesh)
            return collide_convex_and_mesh(body_, ground_, margin_, collision, covers);
        rest_on_face(covers[0], collision);
    }

private:
    std::optional<Cover> cover_of(const Patch& patch) const {
        Bounds region = empty_bounds;
        for (const ContactPoint& point : points_of(patch))
            region = merged(region, body_.position + on_second(patch, point));
        region = padded(region, lesser(margin_, 0.05F));

        std::optional<Patch> best;
        Collision other;
        neighbours_([&](const PlacedShape& neighbour) {
            if (!overlap(region, bounds_of(neighbour))) return;
            collide(body_, neighbour, margin_, other);
            for (const Patch& support : std::span(other.patches).first(other.count)) {
                // A neighbour's contact may be with a seam too.
                if (covers(support, patch) &&
                    (!best || covers(support, *best) ||
                     (!covers(*best, support) && rise_over(patch, support) > rise_over(patch, *best))))
                    best = support;
            }
        });
        return best ? std::optional(plane_of(*best)) : std::nullopt;
    }

    Cover plane_of(const Patch& support) const {
        float level = -infinity;
        for (const ContactPoint& point : points_of(support))
            level = greater(level, -dot(on_second(support, point), support.normal));
        return {-support.normal, level + flush_};
    }

    /// How far the support stands out in front of the patch. Of two contacts at a seam only the true one
    /// does, so they cannot cover each other.
    float rise_over(const Patch& patch, const Patch& support) const {
        const Vector3 origin = on_second(patch, patch.points[0]);
        const bool is_square = dot(patch.normal, support.normal) < 0.7F;
        float rise = 0;
        for (const ContactPoint& point : points_of(support))
            rise = greater(rise, dot(origin - on_second(support, point), patch.normal));
        return rise - (is_square ? flush_ : 0);
    }

    bool covers(const Patch& support, const Patch& patch) const {
        if (are_aligned(patch.normal, support.normal) || dot(patch.normal, support.normal) < -0.5F ||
            rise_over(patch, support) <= 0)
            return false;
        const Cover plane = plane_of(support);
        return std::ranges::all_of(points_of(patch), [&](const ContactPoint& point) {
            return dot(on_second(patch, point), plane.normal) <= plane.level;
        });
    }

    /// Does nothing unless the ground has a face that goes on from the cover.
    void rest_on_face(const Cover& cover, Collision& collision) const {
        Patch& patch = collision.patches[0];
        Feature face;
        Convex(ground_, ground_.position - body_.position, ground_.rotation).feature(cover.normal, face);
        const float facing = dot(face.normal, cover.normal);
        if (face.corners.size() < 3 || facing < 0.5F || are_aligned(face.normal, -patch.normal)) return;
        for (const ContactPoint& point : points_of(patch)) {
            const Vector3 from = on_second(patch, point);
            const float height = dot(from, cover.normal) + dot(face.corners[0] - from, face.normal) / facing;
            if (height > cover.level || height < cover.level - flush_ - margin_) return;
        }

        const Convex convex(body_, {}, body_.rotation);
        Feature underside;
        convex.feature(-face.normal, underside);
        PointList points;
        clip_to_reference(face, underside, face.normal, margin_, points);
        reduce(points, -face.normal, patch);
        weld(patch, inner_radius(body_));
        collision.count = patch.count > 0 ? 1 : 0;
        collision.clearance = 0;
    }

    const PlacedShape& body_;
    const PlacedShape& ground_;
    float margin_;
    Neighbours neighbours_;
    float rounding_;
    /// A step that is no higher than this is a seam.
    float flush_;
};

}  // namespace

bool may_be_at_a_seam(const PlacedShape& a, const PlacedShape& b, int side, float margin,
                      const Collision& collision) {
    const PlacedShape& ground = side == 0 ? a : b;
    const PlacedShape& body = side == 0 ? b : a;
    if (ground.type <= ShapeType::Capsule || body.type == ShapeType::Mesh) return false;
    if (ground.type == ShapeType::Mesh) return true;
    const Patch& patch = collision.patches[0];
    if (ground.type != ShapeType::Box) return is_strip(patch, margin);
    // A body that lands on a seam sinks in before it is stopped.
    const float near = lesser(bounding_radius(body), largest(ground.extents)) / 2;
    return is_along_an_edge(patch, ground, a.position, near) && is_strip(patch, margin);
}

void smooth_seams(const PlacedShape& a, const PlacedShape& b, int side, float margin, Neighbours neighbours,
                  Collision& collision) {
    if (side == 1) return Seams(a, b, margin, neighbours).smooth(collision);
    reverse(collision, a.position - b.position);
    Seams(b, a, margin, neighbours).smooth(collision);
    reverse(collision, b.position - a.position);
}

}  // namespace sabot::adapter
