#include "narrowphase/gjk.h"

#include <algorithm>

#include "shapes/support.h"

namespace sabot::adapter {
namespace {

using Corner = GapCorner;

/// The part of a simplex that is nearest to the origin.
struct Nearest {
    /// A bit for each corner that it needs.
    unsigned corners = 0;
    Precise difference;
    Precise on_b;
};

using Simplex = std::array<Corner, 4>;

Nearest nearer(const Nearest& a, const Nearest& b) {
    return a.corners != 0 && dot(a.difference, a.difference) <= dot(b.difference, b.difference) ? a : b;
}

// The nearest points of edges and faces come from cross products, not from the weights: so they stand at
// right angles to the edge or face however small they are beside it.

Nearest nearest_on_edge(const Simplex& simplex, int i, int j) {
    const Corner& a = simplex[i];
    const Corner& b = simplex[j];
    const Precise edge = b.difference - a.difference;
    const double along = -dot(a.difference, edge);
    const double squared = dot(edge, edge);
    if (along <= 0) return {1U << i, a.difference, a.on_b};
    if (along >= squared) return {1U << j, b.difference, b.on_b};
    return {1U << i | 1U << j, cross(edge, cross(a.difference, edge)) * (1 / squared),
            a.on_b + (b.on_b - a.on_b) * (along / squared)};
}

Nearest nearest_on_face(const Simplex& simplex, std::array<int, 3> face) {
    const auto at = [&](int k) { return simplex[face[k % 3]].difference; };
    const Precise normal = cross(at(1) - at(0), at(2) - at(0));
    const double squared = dot(normal, normal);
    Nearest outside;
    Precise on_b;
    for (int k = 0; k < 3; ++k) {
        const double weight = dot(cross(at(k + 1), at(k + 2) - at(k + 1)), normal);
        if (weight > 0) {
            on_b = on_b + (simplex[face[k]].on_b - simplex[face[0]].on_b) * (weight / squared);
        } else {
            outside = nearer(outside, nearest_on_edge(simplex, face[(k + 1) % 3], face[(k + 2) % 3]));
        }
    }
    if (outside.corners != 0) return outside;
    return {1U << face[0] | 1U << face[1] | 1U << face[2], normal * (dot(normal, at(0)) / squared),
            simplex[face[0]].on_b + on_b};
}

/// Needs no corners if the origin is inside.
Nearest nearest_on_tetrahedron(const Simplex& simplex) {
    Nearest nearest;
    for (int apex = 0; apex < 4; ++apex) {
        const std::array face{(apex + 1) % 4, (apex + 2) % 4, (apex + 3) % 4};
        const Precise base = simplex[face[0]].difference;
        const Precise normal = cross(simplex[face[1]].difference - base, simplex[face[2]].difference - base);
        const double origin_height = -dot(base, normal);
        const double apex_height = dot(simplex[apex].difference - base, normal);
        // In a flat tetrahedron the signs are noise, but then the origin is not lower than the apex.
        if (origin_height * apex_height > 0 && std::abs(origin_height) <= std::abs(apex_height)) continue;
        nearest = nearer(nearest, nearest_on_face(simplex, face));
    }
    return nearest;
}

/// Finds the nearest point and drops the corners that it does not need.
Nearest reduce(Simplex& simplex, int& count) {
    const Nearest nearest = count == 1   ? Nearest{1, simplex[0].difference, simplex[0].on_b}
                            : count == 2 ? nearest_on_edge(simplex, 0, 1)
                            : count == 3 ? nearest_on_face(simplex, {0, 1, 2})
                                         : nearest_on_tetrahedron(simplex);
    count = 0;
    for (int i = 0; i < 4; ++i) {
        if (nearest.corners >> i & 1) simplex[count++] = simplex[i];
    }
    return nearest;
}

/// The gap between the cores of a sphere or capsule and a triangle, if it starts from the end that leads
/// toward the triangle. It nearly always does, and then takes no search.
Gap gap_from_end(const SupportShape& round, Precise shift, const SupportShape& triangle) {
    const Precise end = round.support(triangle.center() - (round.center() + shift));
    const auto corner = [&](Precise point) { return Corner{point - (end + shift), point}; };
    const auto& [a, b, c] = *triangle.corners();
    const Nearest nearest = nearest_on_face({corner(a), corner(b), corner(c)}, {0, 1, 2});
    const double distance = magnitude(nearest.difference);
    if (distance < 1e-9 || dot(end - round.center(), nearest.difference) < 0) return {};
    return {true, distance, nearest.difference * (1 / distance), nearest.on_b};
}

}  // namespace

std::array<Precise, 3> precise_axes(Quaternion rotation) {
    const Precise axis{rotation.x, rotation.y, rotation.z};
    const double w = rotation.w;
    const double factor = 2 / (dot(axis, axis) + w * w);
    const auto turned = [&](Precise v) {
        const Precise across = cross(axis, v) * factor;
        return v + across * w + cross(axis, across);
    };
    return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
}

SupportShape::SupportShape(const PlacedShape& shape, float inset)
    : type_(shape.type),
      radius_(shape.radius),
      center_(widened(shape.position)),
      axes_(precise_axes(shape.rotation)),
      extents_(widened(shape.extents)) {
    const auto shrunk = [&](double size) { return std::max(size - inset, size / 2); };
    if (type_ == ShapeType::Hull) {
        hull_ = shape.hull;
        const Vector3 centroid = hull_->solid().centroid;
        center_ = center_ + axes_[0] * centroid.x + axes_[1] * centroid.y + axes_[2] * centroid.z;
        if (inset > 0) hull_scale_ = 1 - inset / std::max(2.0 * inset, double{hull_->inner_radius()});
    } else if (type_ == ShapeType::Cone && inset > 0) {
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

Precise SupportShape::support(Precise direction) const {
    if (type_ == ShapeType::Sphere) return center_;
    if (type_ == ShapeType::Mesh) return support_of_triangle(axes_, direction);
    const Precise along{dot(axes_[0], direction), dot(axes_[1], direction), dot(axes_[2], direction)};
    Precise local = support_of_core(type_, extents_, hull_, along);
    if (type_ == ShapeType::Hull) local = (local - widened(hull_->solid().centroid)) * hull_scale_;
    return center_ + (axes_[0] * local.x + axes_[1] * local.y + axes_[2] * local.z);
}

Gap gap_between_cores(core::FunctionRef<GapCorner(Precise)> corner_toward, Precise guess, double tolerance,
                      double enough) {
    constexpr int max_iterations = 64;
    constexpr double resolution = 1e-9;
    Simplex simplex{corner_toward(guess)};
    int count = 1;
    Gap gap;
    for (int i = 0; i < max_iterations; ++i) {
        const Nearest nearest = reduce(simplex, count);
        const double distance = magnitude(nearest.difference);
        if (distance < resolution) break;
        const Precise normal = nearest.difference * (1 / distance);
        const Corner corner = corner_toward(normal);
        // Any plane between the cores proves a gap, and the widest is the best.
        const double width = dot(corner.difference, normal);
        const bool converged = distance - width < tolerance + resolution * distance || width > enough;
        if (width > gap.width || converged) gap = {true, width, normal, nearest.on_b};
        const auto is_known = [&](const Corner& known) { return known.difference == corner.difference; };
        if (converged || std::any_of(simplex.begin(), simplex.begin() + count, is_known)) break;
        simplex[count++] = corner;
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
