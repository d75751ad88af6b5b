#include "narrowphase/convex.h"

#include "shapes/support.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// A cylinder's or a cone's disc as a polygon, with a corner where the rim leads along `direction`. A disc
/// that lies flat keeps its corners in place, so that they do not circle as it trembles.
void disc_face(Vector3 half, Vector3 direction, Feature& face) {
    constexpr int corner_count = 12;
    const float side = direction.y < 0 ? -1.F : 1.F;
    face.normal = {0, side, 0};
    Vector3 spoke = radial(direction, 0.005F) * half.x;
    for (int i = 0; i < corner_count; ++i) {
        face.corners.add(face.normal * half.y + spoke);
        spoke = spoke * 0.8660254F + cross(face.normal, spoke) * 0.5F;
    }
}

/// A disc, or the straight line along the side.
void round_feature(Vector3 half, bool is_cone, Vector3 direction, Feature& feature) {
    const Vector3 outward = radial(direction);
    const Vector3 foot = outward * half.x - Vector3{0, half.y, 0};
    const Vector3 head = (is_cone ? Vector3{} : outward * half.x) + Vector3{0, half.y, 0};
    feature.normal = is_cone ? normalized(outward * (2 * half.y) + Vector3{0, half.x, 0}) : outward;
    if ((is_cone ? -direction.y : std::abs(direction.y)) > dot(direction, feature.normal))
        return disc_face(half, direction, feature);
    feature.corners.add(foot);
    feature.corners.add(head);
}

}  // namespace

Convex::Convex(const PlacedShape& shape, Vector3 position, Quaternion rotation)
    : type_(shape.type),
      radius_(shape.radius),
      center_(position),
      position_(position),
      axes_(to_matrix(rotation)),
      extents_(shape.extents) {
    if (type_ == ShapeType::Hull) {
        hull_ = shape.hull;
        center_ += axes_ * hull_->solid().centroid;
        corner_count_ = static_cast<int>(hull_->vertices().size());
        size_ = hull_->size();
        inner_size_ = hull_->inner_radius();
    } else {
        corner_count_ = type_ == ShapeType::Sphere    ? 1
                        : type_ == ShapeType::Capsule ? 2
                        : type_ == ShapeType::Box     ? 8
                                                      : 0;
        size_ = bounding_radius(shape);
        inner_size_ = inner_radius(shape);
    }
    if (type_ == ShapeType::Cone) {
        // A mesh holds a shape whose centre is in front of it, and the guard keeps the centroid there.
        center_ -= axes_.y * (extents_.y / 2);
        size_ = greater(1.5F * extents_.y, magnitude({extents_.x, extents_.y / 2, 0}));
    }
}

Convex::Convex(const std::array<Vector3, 3>& corners, Vector3 normal)
    : type_(ShapeType::Mesh),
      corner_count_(3),
      center_((corners[0] + corners[1] + corners[2]) / 3),
      corners_(corners) {
    axes_.z = normal;
    for (const Vector3 corner : corners) size_ = greater(size_, sqr_magnitude(corner - center_));
    size_ = std::sqrt(size_);
}

Vector3 Convex::support(Vector3 direction) const {
    if (type_ == ShapeType::Mesh) return support_of_triangle(corners_, direction);
    return position_ + axes_ * support_of_core(type_, extents_, hull_, unrotate(axes_, direction));
}

const Hull::Face* Convex::hull_face(Vector3 direction, int tip) const {
    if (type_ != ShapeType::Hull) return nullptr;
    const Vector3 along = unrotate(axes_, direction);
    return &hull_->facing(along, tip != unknown_corner ? tip : hull_->leading_vertex(along));
}

Vector3 Convex::face_normal(Vector3 direction, const Hull::Face* known) const {
    if (type_ == ShapeType::Hull) return axes_ * known->normal;
    if (type_ == ShapeType::Mesh) return axes_.z;
    if (type_ == ShapeType::Box) {
        const Vector3 along = unrotate(axes_, direction);
        const int axis = largest_axis(absolute(along));
        return axes_[axis] * (along[axis] < 0 ? -1.F : 1.F);
    }
    Feature face;
    feature(direction, face);
    return face.normal;
}

void Convex::feature(Vector3 direction, Feature& feature, const Hull::Face* known) const {
    feature.corners.clear();
    feature.radius = radius_;
    switch (type_) {
        case ShapeType::Sphere:
            feature.corners.add({});
            break;
        case ShapeType::Capsule:
            feature.corners.add(-extents_);
            feature.corners.add(extents_);
            break;
        case ShapeType::Box:
            box_face(extents_, unrotate(axes_, direction), feature);
            break;
        case ShapeType::Cylinder:
        case ShapeType::Cone:
            round_feature(extents_, type_ == ShapeType::Cone, unrotate(axes_, direction), feature);
            break;
        case ShapeType::Hull: {
            const Hull::Face& face = known != nullptr ? *known : *hull_face(direction);
            feature.normal = axes_ * face.normal;
            for (const Vector3& corner : hull_->corners(face))
                feature.corners.grow() = position_ + axes_ * corner;
            return;
        }
        case ShapeType::Mesh:
            feature.normal = axes_.z;
            for (const Vector3 corner : corners_) feature.corners.add(corner);
            return;
    }
    feature.normal = axes_ * feature.normal;
    for (Vector3& corner : feature.corners) corner = position_ + axes_ * corner;
}

Plane Convex::side_toward(Vector3 point) const {
    const Vector3 local = unrotate(axes_, point - position_);
    if (type_ == ShapeType::Hull) {
        const Hull::Face& face = hull_->face_toward(local);
        const Vector3 normal = axes_ * face.normal;
        return {normal, dot(normal, position_) + face.offset};
    }
    const int axis = largest_axis(absolute(local) - extents_);
    const Vector3 normal = axes_[axis] * (local[axis] < 0 ? -1.F : 1.F);
    return {normal, dot(normal, position_) + extents_[axis]};
}

Bounds Convex::bounds() const {
    if (type_ <= ShapeType::Box) return bounds_around(position_, absolute(axes_) * extents_ + splat(radius_));
    if (type_ == ShapeType::Hull) {
        const Bounds turned = hull_->bounds_on(axes_);
        return {turned.min + position_, turned.max + position_};
    }
    Bounds bounds;
    for (int axis = 0; axis < 3; ++axis) {
        bounds.min[axis] = support(-unit_axis(axis))[axis];
        bounds.max[axis] = support(unit_axis(axis))[axis];
    }
    return padded(bounds, radius_);
}

void Convex::crop(Vector3 point, float range) {
    if (type_ != ShapeType::Box || largest(extents_) <= range) return;
    const Vector3 near = clamped(unrotate(axes_, point - position_), -extents_, extents_);
    const Bounds part{greater(near - splat(range), -extents_), lesser(near + splat(range), extents_)};
    position_ += axes_ * part.center();
    center_ = position_;
    extents_ = part.size() / 2;
    size_ = magnitude(extents_);
}

float separation_along(const Convex& a, const Convex& b, Vector3 normal) {
    return dot(b.support(-normal) - a.support(normal), normal) - a.radius() - b.radius();
}

}  // namespace sabot::adapter
