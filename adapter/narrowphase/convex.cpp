#include "narrowphase/convex.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

#include <optional>

#include "convert/bullet.h"
#include "narrowphase/gjk.h"
#include "narrowphase/routines.h"
#include "shapes/support.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// A core as Bullet's EPA sees it: measured from `origin` in `unit`s, because Bullet's tolerances are
/// absolute.
class BulletCore final : public btConvexInternalShape {
public:
    BulletCore(const Convex& convex, Vector3 origin, float unit)
        : convex_(convex), origin_(origin), unit_(unit) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = 0;
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return to_bullet((convex_.support(from_bullet(direction)) - origin_) / unit_);
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* vertices,
                                                           int count) const override {
        for (int i = 0; i < count; ++i) vertices[i] = localGetSupportingVertexWithoutMargin(directions[i]);
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "SabotCore"; }

private:
    const Convex& convex_;
    Vector3 origin_;
    float unit_;
};

/// Where the cores are closest once the first is moved by `shift`, if they are then apart. The result is for
/// the shapes where they stand.
std::optional<Approach> approach_if_apart(const Convex& a, const Convex& b, Vector3 shift, Vector3 guess,
                                          float margin) {
    const auto corner_toward = [&](Precise normal) {
        const Vector3 on_b = b.support(-rounded(normal));
        return GapCorner{widened(on_b) - widened(a.support(rounded(normal)) + shift), widened(on_b)};
    };
    const float skins = a.radius() + b.radius();
    const Gap gap = gap_between_cores(corner_toward, widened(guess), 2e-5F * lesser(a.size(), b.size()),
                                      2 * margin + skins + magnitude(shift));
    if (!gap.is_open()) return std::nullopt;
    const Vector3 normal = rounded(gap.normal);
    const float separation = static_cast<float>(gap.width) + dot(shift, normal) - skins;
    return Approach{normal, {rounded(gap.point) - normal * (b.radius() + separation / 2), separation}};
}

/// Bullet's EPA finds about the right way out, but now and then a wild one.
Vector3 way_out(const Convex& a, const Convex& b) {
    const Convex& smaller = a.size() < b.size() ? a : b;
    const float unit = greater(smaller.size(), 1e-4F) / 10;
    const BulletCore core_a(a, smaller.center(), unit);
    const BulletCore core_b(b, smaller.center(), unit);
    const btTransform identity(btMatrix3x3(1, 0, 0, 0, 1, 0, 0, 0, 1));
    const Vector3 between = b.center() - a.center();
    const Vector3 fallback = sqr_magnitude(between) > 1e-20F ? normalized(between) : Vector3{0, 1, 0};
    btGjkEpaSolver2::sResults found;
    if (!btGjkEpaSolver2::Penetration(&core_a, identity, &core_b, identity, to_bullet(-between), found,
                                      false))
        return fallback;
    const Vector3 normal = normalized(-from_bullet(found.normal));
    return sqr_magnitude(normal) > 0.5F && separation_along(a, b, normal) >= separation_along(a, b, fallback)
               ? normal
               : fallback;
}

/// GJK has no normal to give for shapes that touch or overlap. So they are drawn apart along a guess at the
/// normal, and GJK improves the guess until it confirms it. Only deep overlaps, where that might settle on
/// the wrong side, need EPA for a start.
Approach approach_by_gjk(const Convex& a, const Convex& b, Vector3 guess, float margin) {
    const float size = lesser(a.size(), b.size());
    const float skins = a.radius() + b.radius();
    const float opening = 0.01F * size;
    const auto refined = [&](Vector3 normal, float shift) {
        Approach best{normal, {(a.size() < b.size() ? a : b).center(), separation_along(a, b, normal)}};
        for (int i = 0; i < 6; ++i) {
            const std::optional<Approach> next =
                approach_if_apart(a, b, best.normal * -shift, best.normal, infinity);
            if (!next) break;
            const bool settled = dot(next->normal, best.normal) > 0.9998F;
            best = *next;
            if (settled) break;
            shift = greater(-best.witness.separation - skins, 0) + opening;
        }
        return best;
    };

    // With skins, the cores are apart unless the overlap is deep.
    const float first_shift = skins > 0 ? 0 : 4 * opening;
    if (const auto found = approach_if_apart(a, b, guess * -first_shift, guess, margin)) {
        if (skins > 0 || found->witness.separation > margin || dot(found->normal, guess) > 0.9998F)
            return *found;
        return refined(found->normal, greater(-found->witness.separation, 0) + opening);
    }
    const Vector3 normal = way_out(a, b);
    return refined(normal, greater(-separation_along(a, b, normal) - skins, 0) + opening);
}

float tolerance_between(const Convex& a, const Convex& b) { return 1e-3F * lesser(a.size(), b.size()); }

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
        size_ = magnitude(greater(hull_->bounds().max - hull_->solid().centroid,
                                  hull_->solid().centroid - hull_->bounds().min));
    } else {
        size_ = bounding_radius(shape);
    }
}

Convex::Convex(const std::array<Vector3, 3>& corners, Vector3 normal)
    : type_(ShapeType::Mesh), center_((corners[0] + corners[1] + corners[2]) / 3), corners_(corners) {
    axes_.z = normal;
    for (const Vector3 corner : corners) size_ = greater(size_, sqr_magnitude(corner - center_));
    size_ = std::sqrt(size_);
}

Vector3 Convex::support(Vector3 direction) const {
    if (type_ == ShapeType::Mesh) return support_of_triangle(corners_, direction);
    return position_ + axes_ * support_of_core(type_, extents_, hull_, unrotate(axes_, direction));
}

void Convex::feature(Vector3 direction, Feature& feature) const {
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
            const Hull::Face& face = hull_->facing(unrotate(axes_, direction));
            feature.normal = face.normal;
            for (const Vector3 corner : hull_->corners(face)) feature.corners.add(corner);
            break;
        }
        case ShapeType::Mesh:
            feature.normal = axes_.z;
            for (const Vector3 corner : corners_) feature.corners.add(corner);
            return;
    }
    feature.normal = axes_ * feature.normal;
    for (Vector3& corner : feature.corners) corner = position_ + axes_ * corner;
}

Bounds Convex::bounds() const {
    if (type_ <= ShapeType::Box) return bounds_around(position_, absolute(axes_) * extents_ + splat(radius_));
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

Approach find_approach(const Convex& a, const Convex& b, Vector3 guess, float margin) {
    const Approach approach = approach_by_gjk(a, b, guess, margin);
    return approach.witness.separation > margin ? approach : snapped_to_face(a, b, approach);
}

Approach snapped_to_face(const Convex& a, const Convex& b, Approach approach) {
    const Vector3 rough = approach.normal;
    const bool rolls = !a.has_faces() || !b.has_faces();
    float to_beat = approach.witness.separation - tolerance_between(a, b) * (rolls ? 0.01F : 1);
    const auto try_face = [&](const Convex& owner, float side) {
        if (!owner.has_faces()) return;
        Feature face;
        owner.feature(rough * side, face);
        const Vector3 normal = face.normal * side;
        const float separation = separation_along(a, b, normal);
        if (separation <= to_beat) return;
        approach.normal = normal;
        approach.witness.separation = separation;
        to_beat = separation + 0.5F * tolerance_between(a, b);
    };
    try_face(b, -1);
    try_face(a, 1);
    return approach;
}

void find_points(const Convex& a, const Convex& b, const Approach& approach, float margin,
                 PointList& points) {
    Feature feature_a;
    Feature feature_b;
    a.feature(approach.normal, feature_a);
    b.feature(-approach.normal, feature_b);
    clip_features(feature_a, feature_b, approach.normal, margin, points);
    include_witness(approach.witness, 2 * tolerance_between(a, b), points);
}

float collide_convex(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch) {
    Convex first(a, {}, a.rotation);
    Convex second(b, b.position - a.position, b.rotation);
    first.crop(second.center(), 4 * (second.size() + margin));
    second.crop(first.center(), 4 * (first.size() + margin));

    const Approach approach =
        find_approach(first, second, normalized(second.center() - first.center()), margin);
    if (approach.witness.separation <= margin) {
        PointList points;
        find_points(first, second, approach, margin, points);
        reduce(points, approach.normal, patch);
    }
    // What was cropped away is at least this far off.
    return lesser(approach.witness.separation, 2 * (lesser(first.size(), second.size()) + margin));
}

}  // namespace sabot::adapter
