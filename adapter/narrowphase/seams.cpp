#include "narrowphase/seams.h"

#include "narrowphase/flat_rest.h"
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
    const auto local = [&](const ContactPoint& point) {
        return to_local * (point.position + (origin - box.position));
    };
    const Vector3 first = local(patch.points[0]);
    const Vector3 room = box.extents - absolute(first);
    if (int{room.x < near} + int{room.y < near} + int{room.z < near} < 2) return false;
    Bounds span{first, first};
    for (const ContactPoint& point : points_of(patch).subspan(1)) span = merged(span, local(point));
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
        : body_(body), ground_(ground), margin_(margin), neighbours_(neighbours), flush_(flush_for(body)) {}

    void smooth(Collision& collision) const {
        Covers covers;
        for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
            if (is_strip(patch, margin_)) find_covers(patch, covers);
        }
        if (ground_.type == ShapeType::Mesh) {
            add_own_face(collision, covers);
        } else if (covers.empty()) {
            add_level_face(collision.patches[0], covers);
        }
        if (covers.empty()) return;
        if (ground_.type == ShapeType::Mesh)
            return collide_convex_and_mesh(body_, ground_, margin_, collision, covers);
        for (const Cover& cover : covers) {
            if (rest_on_face(cover, collision)) return;
        }
    }

private:
    using Covers = SmallList<Cover, Collision::max_patches>;

    /// There can be several, as where a floor meets a wall.
    void find_covers(const Patch& patch, Covers& found) const {
        Bounds region = empty_bounds;
        for (const ContactPoint& point : points_of(patch))
            region = merged(region, body_.position + on_second(patch, point));
        // A mesh's side can seem to be touched from a little beyond it.
        region = padded(region, lesser(margin_, 0.05F) + 0.05F * bounding_radius(body_));

        SmallList<Patch, 16> supports;
        neighbours_([&](const PlacedShape& neighbour) {
            if (!overlap(region, bounds_of(neighbour))) return;
            Collision other;
            collide(body_, neighbour, margin_, other);
            for (const Patch& support : std::span(other.patches).first(other.count)) supports.add(support);
        });
        for (const Patch& support : supports) {
            // A neighbour's contact may be with a seam too.
            const auto hides = [&](const Patch& other) { return covers(other, support); };
            const auto repeats = [&](const Cover& cover) {
                return are_aligned(cover.normal, -support.normal);
            };
            if (covers(support, patch) && std::ranges::none_of(found, repeats) &&
                std::ranges::none_of(supports, hides))
                found.add(plane_of(support));
        }
    }

    /// The face that the body lies flat on, if another patch is no higher.
    void add_own_face(const Collision& collision, Covers& found) const {
        if (collision.count < 2 || !can_have_seams(body_.type)) return;
        const Convex convex(body_, {}, body_.rotation);
        const std::span patches = std::span(collision.patches).first(collision.count);
        for (Patch support : patches) {
            const std::optional<Vector3> normal = face_lying_on(convex, support, flush_);
            if (!normal) continue;
            support.normal = *normal;
            Cover cover = plane_of(support);
            cover.is_own_face = true;
            const auto is_passed_over = [&](const Patch& patch) {
                return dot(patch.normal, support.normal) < cos_five_degrees &&
                       std::ranges::any_of(
                           points_of(patch),
                           [&](const ContactPoint& point) {
                               return dot(on_second(patch, point), cover.normal) <= cover.level;
                           });
            };
            if (std::ranges::any_of(patches, is_passed_over)) return found.add(cover);
        }
    }

    /// The ground's face beside the patch, if the body lies flat on a neighbour that is level with it.
    void add_level_face(const Patch& patch, Covers& found) const {
        if (!can_have_seams(body_.type)) return;
        const Convex ground(ground_, ground_.position - body_.position, ground_.rotation);
        Vector3 middle;
        for (const ContactPoint& point : points_of(patch))
            middle += on_second(patch, point) / static_cast<float>(patch.count);
        const Plane top = ground.side_toward(middle + patch.normal * (4 * flush_));
        if (dot(top.normal, patch.normal) < -cos_five_degrees) return;
        const Convex body(body_, {}, body_.rotation);
        const bool lies_flat =
            dot(body.face_normal(-top.normal, body.hull_face(-top.normal)), top.normal) < -0.9999F;
        if (!lies_flat || std::abs(dot(body.support(-top.normal), top.normal) - top.offset) > flush_) return;
        bool is_borne = false;
        neighbours_([&](const PlacedShape& neighbour) {
            if (is_borne) return;
            Collision other;
            collide(body_, neighbour, margin_, other);
            for (const Patch& support : std::span(other.patches).first(other.count))
                is_borne |=
                    dot(support.normal, top.normal) < -0.9999F && face_lying_on(body, support, flush_);
        });
        if (is_borne) found.add({top.normal, top.offset + flush_});
    }

    Cover plane_of(const Patch& support) const {
        float level = -infinity;
        for (const ContactPoint& point : points_of(support))
            level = greater(level, -dot(on_second(support, point), support.normal));
        return {-support.normal, level + flush_};
    }

    /// How far the support stands out in front of the patch. Of two contacts at a seam, the true one
    /// does so by more.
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
            rise_over(patch, support) <= greater(rise_over(support, patch), 0))
            return false;
        const Cover plane = plane_of(support);
        float highest = -infinity;
        for (const ContactPoint& point : points_of(patch))
            highest = greater(highest, dot(on_second(patch, point), plane.normal));
        // What is deeper than the body has sunk is no seam, but the ground under an overhang.
        const float sunk =
            lesser(std::ranges::min(points_of(support), {}, &ContactPoint::separation).separation, 0);
        return highest <= plane.level &&
               highest >= plane.level - 2 * flush_ + sunk - slant_of(patch, support);
    }

    /// Over small tiles, a ball's support may be an edge too, whose plane rises off the ground.
    static float slant_of(const Patch& patch, const Patch& support) {
        return dot(patch.normal, support.normal) < 0.7F
                   ? 0
                   : distance(patch.points[0].position, support.points[0].position);
    }

    /// False, with nothing done, unless the ground has a face that goes on from the cover.
    bool rest_on_face(const Cover& cover, Collision& collision) const {
        Patch& patch = collision.patches[0];
        Feature face;
        Convex(ground_, ground_.position - body_.position, ground_.rotation).feature(cover.normal, face);
        const float facing = dot(face.normal, cover.normal);
        if (face.corners.size() < 3 || facing < 0.5F || are_aligned(face.normal, -patch.normal)) return false;
        for (const ContactPoint& point : points_of(patch)) {
            const Vector3 from = on_second(patch, point);
            const float height = dot(from, cover.normal) + dot(face.corners[0] - from, face.normal) / facing;
            if (height > cover.level || height < cover.level - flush_ - margin_) return false;
        }

        const Convex convex(body_, {}, body_.rotation);
        Feature underside;
        convex.feature(-face.normal, underside);
        PointList points;
        clip_to_reference(face, underside, face.normal, margin_, points);
        reduce(points, -face.normal, patch);
        weld(patch, body_, ground_);
        collision.count = patch.count > 0 ? 1 : 0;
        collision.clearance = 0;
        return true;
    }

    const PlacedShape& body_;
    const PlacedShape& ground_;
    float margin_;
    Neighbours neighbours_;
    /// A step that is no higher than this is a seam.
    float flush_;
};

}  // namespace

bool may_be_at_a_seam(const PlacedShape& a, const PlacedShape& b, int side, float margin,
                      const Collision& collision) {
    const PlacedShape& ground = side == 0 ? a : b;
    const PlacedShape& body = side == 0 ? b : a;
    if (!can_have_seams(ground.type) || body.type == ShapeType::Mesh) return false;
    if (ground.type == ShapeType::Mesh) return collision.near_an_edge;
    const Patch& patch = collision.patches[0];
    if (ground.type != ShapeType::Box) return is_strip(patch, margin);
    // A body that lands on a seam sinks in before it is stopped.
    const float near = lesser(2 * inner_radius(body) + margin, largest(ground.extents) / 2);
    return is_along_an_edge(patch, ground, a.position, near) && is_strip(patch, margin);
}

bool may_pass_over(const PlacedShape& body, const Collision& collision) {
    if (collision.count < 2 || !can_have_seams(body.type)) return false;
    const Convex convex(body, {}, body.rotation);
    return std::ranges::any_of(std::span(collision.patches).first(collision.count), [&](const Patch& patch) {
        return face_lying_on(convex, patch, flush_for(body)).has_value();
    });
}

void smooth_seams(const PlacedShape& a, const PlacedShape& b, int side, float margin, Neighbours neighbours,
                  Collision& collision) {
    if (side == 1) return Seams(a, b, margin, neighbours).smooth(collision);
    reverse(collision, a.position - b.position);
    Seams(b, a, margin, neighbours).smooth(collision);
    reverse(collision, b.position - a.position);
}

}  // namespace sabot::adapter
