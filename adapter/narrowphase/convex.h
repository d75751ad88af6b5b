#pragma once

#include "narrowphase/clipping.h"
#include "narrowphase/closest_points.h"

// The general path, for any two convex shapes.

namespace sabot::adapter {

/// A convex shape in some working frame: a core, and a skin of `radius` around it.
class Convex {
public:
    /// `position` and `rotation` place it in the working frame.
    Convex(const PlacedShape& shape, Vector3 position, Quaternion rotation);
    /// A triangle and its unit normal.
    Convex(const std::array<Vector3, 3>& corners, Vector3 normal);

    float radius() const { return radius_; }
    /// A point inside, and how far the shape reaches from it.
    Vector3 center() const { return center_; }
    float size() const { return size_; }
    /// Whether it has flat faces, unlike a sphere or a capsule.
    bool has_faces() const { return type_ > ShapeType::Capsule; }

    /// Whether its core is more than a point.
    bool has_extent() const { return type_ != ShapeType::Sphere; }

    /// The core of a sphere or a capsule.
    Segment segment() const { return {position_, axes_.y, extents_.y}; }
    /// The box that holds the core, unless that is a hull.
    Vector3 position() const { return position_; }
    const core::Matrix3& axes() const { return axes_; }
    Vector3 extents() const { return extents_; }
    const Hull* hull() const { return hull_; }

    /// The farthest point of the core along `direction`.
    Vector3 support(Vector3 direction) const;
    void feature(Vector3 direction, Feature& feature) const;
    Bounds bounds() const;
    /// Cuts a box down to the part within `range` of `point`: GJK loses all precision on a vast one.
    void crop(Vector3 point, float range);

private:
    ShapeType type_;
    float radius_ = 0;
    float size_ = 0;
    Vector3 center_;
    Vector3 position_;
    core::Matrix3 axes_;
    Vector3 extents_;
    const Hull* hull_ = nullptr;
    std::array<Vector3, 3> corners_;
};

/// How two convex shapes face each other.
struct Approach {
    /// From the first toward the second.
    Vector3 normal;
    /// Where they are closest, or deepest in each other.
    ContactPoint witness;
};

/// `guess` is a likely normal. Beyond `margin`, the separation may be only a lower bound.
Approach find_approach(const Convex& a, const Convex& b, Vector3 guess, float margin);

/// The gap between the shapes' extents along a unit vector from the first toward the second.
float separation_along(const Convex& a, const Convex& b, Vector3 normal);
/// A face's own normal is exact and steady, so it replaces the approach's unless it is clearly worse.
Approach snapped_to_face(const Convex& a, const Convex& b, Approach approach);

/// The contact points of two shapes that face each other along `approach.normal`.
void find_points(const Convex& a, const Convex& b, const Approach& approach, float margin, PointList& points);

}  // namespace sabot::adapter
