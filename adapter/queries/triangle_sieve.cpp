#include "queries/triangle_sieve.h"

#include "lanes/quad.h"

namespace sabot::adapter {
namespace quads {
namespace {

/// A bound on the error of a few operations, as a share of their operands.
constexpr float relative_rounding = 2e-6F;

/// Of the triangle from the origin along two edges. It is on the triangle however the rounding goes.
HWY_INLINE Quad3 closest_on_triangle(const Quad3& ab, const Quad3& ac, const Quad3& point) {
    const auto share = [](Quad part, Quad whole) {
        return clamped(part / hn::Max(whole, all(1e-30F)), all(0), all(1));
    };
    const Quad bb = dot(ab, ab);
    const Quad bc = dot(ab, ac);
    const Quad cc = dot(ac, ac);
    const Quad pb = dot(point, ab);
    const Quad pc = dot(point, ac);

    const Quad area = hn::Max(bb * cc - bc * bc, all(1e-30F));
    Quad u = (cc * pb - bc * pc) / area;
    Quad v = (bb * pc - bc * pb) / area;
    const QuadMask inside = hn::And(hn::Min(u, v) > all(0), u + v < all(1));
    // The squared distance, less that of the origin.
    Quad least = hn::IfThenElse(inside, all(-core::infinity), all(core::infinity));
    const auto consider = [&](Quad other_u, Quad other_v) {
        const Quad distance =
            other_u * (other_u * bb + all(2) * (other_v * bc - pb)) + other_v * (other_v * cc - pc - pc);
        const QuadMask stays = least < distance;
        u = hn::IfThenElse(stays, u, other_u);
        v = hn::IfThenElse(stays, v, other_v);
        least = hn::Min(distance, least);
    };
    consider(share(pb, bb), all(0));
    consider(all(0), share(pc, cc));
    const Quad across = share(pc - pb + bb - bc, bb + cc - bc - bc);
    consider(all(1) - across, across);
    return ab * u + ac * v;
}

}  // namespace
}  // namespace quads

/// Four triangles on the shape's axes, and for each the part of the move in which no axis tried so far parts
/// it from the shape. Any axis will do for that, so the choice of one need not be exact.
class TriangleSieve::Four {
public:
    using Quad = quads::Quad;
    using Quad3 = quads::Quad3;

    HWY_INLINE Four(const TriangleSieve& sieve, const Triangles& triangles, float limit)
        : sieve_(sieve),
          in_use_((1U << triangles.count) - 1),
          direction_(quads::all(sieve.direction_)),
          enter_(quads::all(0)),
          exit_(quads::all(limit)) {
        using namespace quads;
        const auto& [first, second, third, fourth] = triangles.corners;
        const auto corner = [&](int i) {
            const auto row = [&](const auto& corners) { return hn::LoadU(tag, &corners[3 * i]); };
            const Quad3 position = transposed(row(first), row(second), row(third), row(fourth));
            return sieve.region_.to_own * (position - all(sieve.region_.center));
        };
        a_ = corner(0);
        b_ = corner(1);
        c_ = corner(2);
        const Quad farthest = largest(absolute(a_) + absolute(b_) + absolute(c_));
        rounding_ = all(sieve.rounding_) + farthest * all(relative_rounding);
        half_ = all(sieve.envelope_.half) + Quad3{rounding_, rounding_, rounding_};
    }

    unsigned open() const { return quads::bits_of(enter_ <= exit_) & in_use_; }
    Quad enter() const { return enter_; }

    /// With the axes of its edges, these are all that can part a box from a triangle.
    HWY_INLINE void try_box_faces() {
        clip({a_.x, b_.x, c_.x}, half_.x, direction_.x);
        clip({a_.y, b_.y, c_.y}, half_.y, direction_.y);
        clip({a_.z, b_.z, c_.z}, half_.z, direction_.z);
    }
    HWY_INLINE void try_box_edges() {
        for (const Quad3& edge : {b_ - a_, c_ - b_, a_ - c_}) {
            try_across<&Quad3::x, &Quad3::y>(edge);
            try_across<&Quad3::y, &Quad3::z>(edge);
            try_across<&Quad3::z, &Quad3::x>(edge);
        }
    }
    HWY_INLINE void try_normal() { try_axis(cross(b_ - a_, c_ - a_)); }

    /// From the Y axis of the shape to about the nearest point of the triangle, when they may first touch.
    HWY_INLINE Quad3 way_from_core() const {
        using namespace quads;
        const Quad3 a = a_ - direction_ * enter_;
        const Quad height = all(sieve_.envelope_.radius > 0 ? sieve_.envelope_.half.y : 0);
        const auto from_core = [&](const Quad3& point, Quad level) {
            return Quad3{point.x, point.y - clamped(level, hn::Neg(height), height), point.z};
        };
        const Quad3 ab = b_ - a_;
        const Quad3 ac = c_ - a_;
        const Quad3 first_corner = from_core(a, a.y + (ab.y + ac.y) * all(1.F / 3));
        const Quad3 nearest = a + closest_on_triangle(ab, ac, first_corner * all(-1));
        return from_core(nearest, nearest.y);
    }

    HWY_INLINE void try_axis(const Quad3& axis) {
        using namespace quads;
        Quad reach = dot(absolute(axis), half_);
        // The square of a tiny axis is flushed to zero.
        if (const float radius = sieve_.envelope_.radius; radius > 0)
            reach = reach + all(radius) * (hn::Sqrt(dot(axis, axis)) + all(1e-18F));
        clip({dot(a_, axis), dot(b_, axis), dot(c_, axis)}, reach, dot(direction_, axis));
    }

    /// A bit for each `way_from_core` that ends well inside the shape.
    unsigned within(const Quad3& way) const {
        using namespace quads;
        const Envelope& envelope = sieve_.envelope_;
        if (envelope.radius > 0) return bits_of(hn::Sqrt(dot(way, way)) + rounding_ < all(envelope.radius));
        return bits_of(largest(absolute(way) - all(envelope.half)) + rounding_ < all(0));
    }

private:
    /// At right angles to the edge, in the plane of two of the box's axes.
    template <Quad Quad3::* U, Quad Quad3::* V>
    HWY_INLINE void try_across(const Quad3& edge) {
        using namespace quads;
        const auto along = [&](const Quad3& point) { return point.*U * edge.*V - point.*V * edge.*U; };
        clip({along(a_), along(b_), along(c_)}, half_.*U * hn::Abs(edge.*V) + half_.*V * hn::Abs(edge.*U),
             along(direction_));
    }

    /// Given along one axis: where the corners are, how far the shape reaches, and how fast it moves. An axis
    /// of no length parts nothing.
    HWY_INLINE void clip(const Quad3& corners, Quad reach, Quad rate) {
        using namespace quads;
        const Quad pace = hn::CopySign(all(1) / hn::Max(hn::Abs(rate), all(1e-36F)), rate);
        const Quad room = reach + all(1e-24F);
        const Quad low = (smallest(corners) - room) * pace;
        const Quad high = (largest(corners) + room) * pace;
        enter_ = hn::Max(hn::Min(low, high), enter_);
        exit_ = hn::Min(hn::Max(low, high), exit_);
    }

    const TriangleSieve& sieve_;
    unsigned in_use_;
    Quad3 direction_;
    Quad3 a_, b_, c_;
    Quad rounding_;
    /// With the rounding.
    Quad3 half_;
    Quad enter_, exit_;
};

TriangleSieve::TriangleSieve(const PlacedShape& convex, const PlacedShape& mesh, Vector3 direction)
    : envelope_(convex) {
    using namespace core;
    Pose pose{convex.position - mesh.position, convex.rotation};
    if (mesh.rotation != Quaternion{}) {
        pose = Pose{{}, inverse(mesh.rotation)} * pose;
        direction = inverse(mesh.rotation) * direction;
    }
    // On the mesh's own axes a sphere meets the boxes of its tree exactly.
    const bool is_turned = convex.type != ShapeType::Sphere && pose.rotation != Quaternion{};
    const Matrix3 axes = is_turned ? to_matrix(pose.rotation) : Matrix3{};
    const Vector3 center = pose.position + (envelope_.is_exact ? Vector3{} : axes * envelope_.center);
    rounding_ = 1e-6F + quads::relative_rounding * (largest(absolute(center)) + 2 * envelope_.size());
    const Vector3 half = envelope_.half + splat(rounding_);
    direction_ = is_turned ? unrotate(axes, direction) : direction;
    mesh_direction_ = direction;
    region_ = {center,
               transposed(axes),
               half,
               envelope_.radius,
               (is_turned ? absolute(axes) * half : half) + splat(envelope_.radius),
               envelope_.is_exact ? 3 * rounding_ : infinity};
    if (mesh.extents != splat(1)) unscale(mesh.extents);
}

void TriangleSieve::unscale(Vector3 factors) {
    using namespace core;
    mesh_direction_ = divide(mesh_direction_, factors);
    region_.center = divide(region_.center, factors);
    region_.extents = divide(region_.extents, absolute(factors));
    for (int axis = 0; axis < 3; ++axis) region_.to_own[axis] *= factors[axis];
}

RoundedBox TriangleSieve::region_along(float distance) const {
    RoundedBox swept = region_;
    swept.center += mesh_direction_ * (distance / 2);
    swept.half += core::absolute(direction_) * (distance / 2) + core::splat(rounding_);
    swept.extents += core::absolute(mesh_direction_) * (distance / 2);
    swept.sure_depth = core::infinity;
    return swept;
}

unsigned TriangleSieve::sift(const Triangles& triangles, float limit,
                             std::array<float, width>& earliest) const {
    Four four(*this, triangles, limit);
    four.try_normal();
    if (four.open() == 0) return 0;
    if (envelope_.radius > 0) {
        // Each is a step of Newton's method on the gap.
        const int steps = limit < envelope_.radius ? 1 : 2;
        for (int step = 0; step < steps && four.open() != 0; ++step) four.try_axis(four.way_from_core());
    } else {
        four.try_box_faces();
        if (four.open() != 0) four.try_box_edges();
    }
    quads::hn::StoreU(four.enter(), quads::tag, earliest.data());
    return four.open();
}

TriangleSieve::Overlaps TriangleSieve::sift_at_rest(const Triangles& triangles) const {
    Four four(*this, triangles, 0);
    four.try_normal();
    if (envelope_.radius == 0) four.try_box_faces();
    if (four.open() == 0) return {};
    const quads::Quad3 way = four.way_from_core();
    const unsigned certain = envelope_.is_exact ? four.within(way) & four.open() : 0;
    if (certain != 0) return {certain, certain};
    if (envelope_.radius > 0) {
        four.try_axis(way);
    } else {
        four.try_box_edges();
    }
    return {0, four.open()};
}

}  // namespace sabot::adapter
