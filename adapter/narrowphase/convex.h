#pragma once

#include <hwy/base.h>

#include "narrowphase/clipping.h"
#include "narrowphase/closest_points.h"

namespace sabot::adapter {

/// A convex shape in some working frame: a core, and a skin of `radius` around it.
class Convex {
public:
    /// Stands for the index of a corner that has not been looked for.
    static constexpr int unknown_corner = NearestCorners::no_pair[0];

    /// `position` and `rotation` place it in the working frame.
    Convex(const PlacedShape& shape, Vector3 position, Quaternion rotation);
    /// A triangle and its unit normal.
    Convex(const std::array<Vector3, 3>& corners, Vector3 normal);

    float radius() const { return radius_; }
    /// A point inside, and how far the shape reaches from it.
    Vector3 center() const { return center_; }
    float size() const { return size_; }
    /// How far it reaches from that point at least.
    float inner_size() const { return inner_size_; }
    /// Whether it has flat faces, unlike a sphere or a capsule.
    bool has_faces() const { return type_ > ShapeType::Capsule; }
    /// Whether it also has an inside, unlike a triangle.
    bool has_sides() const { return has_faces() && type_ != ShapeType::Mesh; }
    bool is_box() const { return type_ == ShapeType::Box; }
    bool is_cone_or_hull() const { return type_ == ShapeType::Cone || type_ == ShapeType::Hull; }
    /// Whether its core is more than a point.
    bool has_extent() const { return type_ != ShapeType::Sphere; }

    /// The core of a sphere or a capsule.
    Segment segment() const { return {position_, axes_.y, extents_.y}; }
    /// The box that holds the core, unless that is a hull.
    Vector3 position() const { return position_; }
    const core::Matrix3& axes() const { return axes_; }
    Vector3 extents() const { return extents_; }
    const Hull* hull() const { return hull_; }

    /// Of the core. A cylinder and a cone have none.
    int corner_count() const { return corner_count_; }
    Vector3 corner(int index) const;
    /// The one that is farthest along `direction`.
    int leading_corner(Vector3 direction) const;

    /// The farthest point of the core along `direction`.
    Vector3 support(Vector3 direction) const;
    /// The face that a hull turns toward `direction`, along which `tip` is the leading corner. Null for other
    /// shapes.
    const Hull::Face* hull_face(Vector3 direction, int tip = unknown_corner) const;
    /// `known` saves looking for that face again.
    void feature(Vector3 direction, Feature& feature, const Hull::Face* known = nullptr) const;
    /// Of that feature, if the shape has faces.
    Vector3 face_normal(Vector3 direction, const Hull::Face* known) const;
    /// Of the planes around a shape with sides, the one that `point` is farthest in front of.
    Plane side_toward(Vector3 point) const;
    Bounds bounds() const;
    /// Cuts a box down to the part within `range` of `point`: GJK loses all precision on a vast one.
    void crop(Vector3 point, float range);

private:
    ShapeType type_;
    int corner_count_ = 0;
    float radius_ = 0;
    float size_ = 0;
    float inner_size_ = 0;
    Vector3 center_;
    Vector3 position_;
    core::Matrix3 axes_;
    Vector3 extents_;
    const Hull* hull_ = nullptr;
    std::array<Vector3, 3> corners_;
};

// A box's corner has a bit for each axis on which it lies below the centre: Y first, so that a capsule has
// the first two, and a sphere the first.

HWY_INLINE Vector3 Convex::corner(int index) const {
    if (type_ == ShapeType::Hull) return position_ + axes_ * hull_->vertices()[index];
    if (type_ == ShapeType::Mesh) return corners_[index];
    const auto side = [index](int bit) { return static_cast<float>(1 - 2 * (index >> bit & 1)); };
    return position_ + axes_ * scale(extents_, {side(1), side(0), side(2)});
}

inline int Convex::leading_corner(Vector3 direction) const {
    if (type_ == ShapeType::Mesh)
        return core::largest_axis(
            {dot(corners_[0], direction), dot(corners_[1], direction), dot(corners_[2], direction)});
    const Vector3 along = unrotate(axes_, direction);
    if (type_ == ShapeType::Hull) return hull_->leading_vertex(along);
    return (int{along.y < 0} | int{along.x < 0} << 1 | int{along.z < 0} << 2) & (corner_count_ - 1);
}

/// The gap between the shapes' extents along a unit vector from the first toward the second.
float separation_along(const Convex& a, const Convex& b, Vector3 normal);

}  // namespace sabot::adapter
