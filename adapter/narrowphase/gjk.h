#pragma once

#include <array>

#include "core/function_ref.h"
#include "core/precise.h"
#include "shapes/placed_shape.h"
#include "shapes/support.h"

// The distance between convex shapes, by the method of Gilbert, Johnson and Keerthi in double precision.
// Bullet's runs in floats with absolute tolerances, and is off by decimetres on large shapes.

namespace sabot::adapter {

/// A convex shape in the world, as a core with a skin of `radius` around it.
class SupportShape {
public:
    /// `inset` moves the surface inward by about that much, and at most halfway.
    explicit SupportShape(const PlacedShape& shape, float inset = 0);
    explicit SupportShape(const std::array<Precise, 3>& triangle);

    SupportShape shrunk_by(float inset) const;

    double radius() const { return radius_; }
    Precise center() const { return center_; }
    bool is_round() const { return type_ <= ShapeType::Capsule; }
    /// True only if it does not turn a face or an edge toward this unit vector, a capsule's side apart.
    bool leads_with_a_tip(Precise direction) const;
    /// Null unless it is a triangle.
    const std::array<Precise, 3>* corners() const { return type_ == ShapeType::Mesh ? &axes_ : nullptr; }
    /// The farthest point of the core along `direction`.
    Precise support(Precise direction) const;

private:
    void shrink(float inset);

    ShapeType type_ = ShapeType::Mesh;
    double radius_ = 0;
    Precise center_;
    /// Of a triangle, its corners.
    std::array<Precise, 3> axes_;
    Precise extents_;
    const Hull* hull_ = nullptr;
    double hull_scale_ = 1;
};

/// The shape's axes, at right angles to double precision.
std::array<Precise, 3> precise_axes(Quaternion rotation);

inline Precise SupportShape::support(Precise direction) const {
    if (type_ == ShapeType::Sphere) return center_;
    if (type_ == ShapeType::Mesh) return support_of_triangle(axes_, direction);
    const Precise along{dot(axes_[0], direction), dot(axes_[1], direction), dot(axes_[2], direction)};
    if (type_ <= ShapeType::Box) {
        const Precise tip = center_ + axes_[1] * std::copysign(extents_.y, along.y);
        if (type_ == ShapeType::Capsule) return tip;
        return tip + (axes_[0] * std::copysign(extents_.x, along.x) +
                      axes_[2] * std::copysign(extents_.z, along.z));
    }
    Precise local = support_of_core(type_, extents_, hull_, along);
    if (type_ == ShapeType::Hull) local = (local - widened(hull_->solid().centroid)) * hull_scale_;
    return center_ + (axes_[0] * local.x + axes_[1] * local.y + axes_[2] * local.z);
}

struct Gap {
    /// False if the cores meet, and then the rest is unknown.
    bool measured = false;
    /// Between the skins along the normal, and so never more than their distance. Negative if they overlap.
    double width = 0;
    /// From the first shape toward the second.
    Precise normal;
    /// The nearest point of the second shape's skin.
    Precise point;

    bool is_open() const { return measured && width > 0; }
};

/// A point of the second shape minus one of the first, and the former.
struct GapCorner {
    Precise difference;
    Precise on_b;
};

/// For any two shapes, given the corner at which they lead toward each other along a normal. Stops within
/// `tolerance` of their distance, or as soon as that is known to be over `enough`.
Gap gap_between_cores(core::FunctionRef<GapCorner(Precise)> corner_toward, Precise guess, double tolerance,
                      double enough);
/// With `a` moved by `shift`.
Gap gap_between(const SupportShape& a, Precise shift, const SupportShape& b);
/// How far `b` lies beyond `a` along a unit vector.
double gap_along(const SupportShape& a, const SupportShape& b, Precise normal);

}  // namespace sabot::adapter
