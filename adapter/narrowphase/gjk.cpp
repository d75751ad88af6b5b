#include "narrowphase/gjk.h"

#include <algorithm>

#include "narrowphase/simplex.h"

namespace sabot::adapter {
namespace {

using Corner = GapCorner;

/// The gap between the cores of a sphere or capsule and a triangle, if it starts from the end that leads
/// toward the triangle. It nearly always does, and then takes no search.
Gap gap_from_end(const SupportShape& round, Precise shift, const SupportShape& triangle) {
    const Precise end = round.support(triangle.center() - (round.center() + shift));
    const Precise from = end + shift;
    const auto& [a, b, c] = *triangle.corners();
    const Precise way = nearest_on(Simplex{a - from, b - from, c - from}, 3).point;
    const double distance = magnitude(way);
    if (distance < 1e-9 || dot(end - round.center(), way) < 0) return {};
    return {true, distance, way * (1 / distance), from + way};
}

}  // namespace

std::array<Precise, 3> precise_axes(Quaternion rotation) {
    if (rotation == Quaternion{}) return {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const Precise v{rotation.x, rotation.y, rotation.z};
    const double w = rotation.w;
    const auto [x, y, z] = v * (2 / (dot(v, v) + w * w));
    return {{{1 - (y * v.y + z * v.z), x * v.y + z * w, x * v.z - y * w},
             {x * v.y - z * w, 1 - (x * v.x + z * v.z), y * v.z + x * w},
             {x * v.z + y * w, y * v.z - x * w, 1 - (x * v.x + y * v.y)}}};
}

SupportShape::SupportShape(const PlacedShape& shape, float inset)
    : type_(shape.type),
      radius_(shape.radius),
      center_(widened(shape.position)),
      axes_(precise_axes(shape.rotation)),
      extents_(widened(shape.extents)) {
    if (type_ == ShapeType::Hull) {
        hull_ = shape.hull;
        const Vector3 centroid = hull_->solid().centroid;
        center_ = center_ + axes_[0] * centroid.x + axes_[1] * centroid.y + axes_[2] * centroid.z;
    }
    if (inset > 0) shrink(inset);
}

SupportShape SupportShape::shrunk_by(float inset) const {
    SupportShape smaller = *this;
    smaller.shrink(inset);
    return smaller;
}

bool SupportShape::leads_with_a_tip(Precise direction) const {
    if (type_ != ShapeType::Box) return is_round();
    return std::ranges::all_of(axes_, [&](Precise axis) { return std::abs(dot(axis, direction)) > 1e-3; });
}

void SupportShape::shrink(float inset) {
    const auto shrunk = [&](double size) { return std::max(size - inset, size / 2); };
    if (type_ == ShapeType::Hull) {
        hull_scale_ *= 1 - inset / std::max(2.0 * inset, double{hull_->inner_radius()});
    } else if (type_ == ShapeType::Cone) {
        // Toward the centre of the largest ball inside.
        const double height = 2 * extents_.y;
        const double ball = extents_.x * height / (extents_.x + magnitude(Precise{extents_.x, height, 0}));
        const double share = inset / std::max(2.0 * inset, ball);
        center_ = center_ + axes_[1] * ((ball - extents_.y) * share);
        extents_ = extents_ * (1 - share);
    } else if (type_ <= ShapeType::Capsule) {
        radius_ = shrunk(radius_);
    } else {
        extents_ = {shrunk(extents_.x), shrunk(extents_.y), shrunk(extents_.z)};
    }
}

SupportShape::SupportShape(const std::array<Precise, 3>& triangle)
    : center_((triangle[0] + triangle[1] + triangle[2]) * (1.0 / 3)), axes_(triangle) {}

Gap gap_between_cores(core::FunctionRef<GapCorner(Precise)> corner_toward, Precise guess, double tolerance,
                      double enough) {
    constexpr int max_iterations = 64;
    constexpr double resolution = 1e-9;
    const Corner first = corner_toward(guess);
    Simplex simplex{first.difference};
    Simplex on_b{first.on_b};
    int count = 1;
    Gap gap;
    for (int i = 0; i < max_iterations; ++i) {
        const Nearest nearest = nearest_on(simplex, count);
        count = keep_corners(nearest.corners, simplex, on_b);
        const double distance = magnitude(nearest.point);
        if (distance < resolution) break;
        const Precise normal = nearest.point * (1 / distance);
        const Corner corner = corner_toward(normal);
        // Any plane between the cores proves a gap, and the widest is the best.
        const double width = dot(corner.difference, normal);
        const bool converged = distance - width < tolerance + resolution * distance || width > enough;
        if (width > gap.width || converged)
            gap = {true, width, normal, blend_at_nearest(simplex, count, on_b)};
        const auto is_known = [&](const Precise& known) { return known == corner.difference; };
        if (converged || std::any_of(simplex.begin(), simplex.begin() + count, is_known)) break;
        simplex[count] = corner.difference;
        on_b[count++] = corner.on_b;
    }
    return gap;
}

Gap gap_between(const SupportShape& a, Precise shift, const SupportShape& b) {
    const auto corner_toward = [&](Precise normal) {
        const Precise on_b = b.support(-normal);
        return Corner{on_b - (a.support(normal) + shift), on_b};
    };
    Gap gap = a.is_round() && b.corners() != nullptr ? gap_from_end(a, shift, b) : Gap{};
    if (!gap.measured)
        gap = gap_between_cores(corner_toward, b.center() - (a.center() + shift), 1e-10, core::infinity);
    gap.point = gap.point - gap.normal * b.radius();
    gap.width -= a.radius() + b.radius();
    return gap;
}

double gap_along(const SupportShape& a, const SupportShape& b, Precise normal) {
    return dot(b.support(-normal) - a.support(normal), normal) - a.radius() - b.radius();
}

}  // namespace sabot::adapter
