#include "bullet/contacts/narrow_phase.h"

#include <BulletCollision/CollisionDispatch/btBoxBoxCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btSphereBoxCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btSphereSphereCollisionAlgorithm.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>

#include "narrowphase/local_mesh.h"
#include "narrowphase/patch_collector.h"

namespace sabot::adapter::bullet {
namespace {

/// Unlike its base, it calls none of Bullet's process-wide callbacks.
class DeepestPoint final : public btManifoldResult {
public:
    using btManifoldResult::btManifoldResult;

    void addContactPoint(const btVector3& normal_on_b, const btVector3& on_b, btScalar distance) override {
        const Vector3 normal = -from_bullet(normal_on_b);
        const bool is_unit = std::abs(sqr_magnitude(normal) - 1) < 0.01F;
        if (is_unit && distance < (found ? found->witness.separation : core::infinity))
            found = {normal, {from_bullet(on_b) - normal * (distance / 2), distance}};
    }

    std::optional<Approach> found;
};

/// Bullet's own factories for these algorithms ignore the manifold that they are given. They make one, whose
/// range is a process-wide setting.
template <class Algorithm, auto... Extra>
struct Factory final : btCollisionAlgorithmCreateFunc {
    btCollisionAlgorithm* CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                   const btCollisionObjectWrapper* a,
                                                   const btCollisionObjectWrapper* b) override {
        void* memory = info.m_dispatcher1->allocateCollisionAlgorithm(sizeof(Algorithm));
        return new (memory) Algorithm(info.m_manifold, info, a, b, Extra...);
    }
};

btBoxShape box_shape(Vector3 half_size) {
    btBoxShape box(to_bullet(half_size));
    box.setMargin(margin_within(half_size));
    return box;
}

}  // namespace

/// One convex shape in the working frame, both as Bullet sees it and exactly.
struct NarrowPhase::Side {
    const Convex& convex;
    const btCollisionShape* shape;
    const btCollisionObject* object;
    btTransform transform;
    float rounding = 0;

    Side(const Convex& exact, const ShapeObject& owner, Quaternion rotation)
        : convex(exact),
          shape(owner.shape->get()),
          object(owner.object()),
          transform(to_bullet(core::Pose{exact.position() + exact.axes() * owner.shape->offset(), rotation})),
          rounding(owner.shape->rounding()) {}
    Side(const Convex& exact, const btTriangleShape& triangle, const ShapeObject& mesh)
        : convex(exact), shape(&triangle), object(mesh.object()), transform(to_bullet(core::Pose{})) {}

    Side with(const btCollisionShape& other) const {
        Side side = *this;
        side.shape = &other;
        return side;
    }
    bool is_box() const { return shape->getShapeType() == BOX_SHAPE_PROXYTYPE; }
};

NarrowPhase::NarrowPhase()
    : factories_{std::make_unique<Factory<btSphereSphereCollisionAlgorithm>>(),
                 std::make_unique<Factory<btSphereBoxCollisionAlgorithm, /*isSwapped=*/false>>(),
                 std::make_unique<Factory<btBoxBoxCollisionAlgorithm>>()} {
    dispatcher_.registerClosestPointsCreateFunc(SPHERE_SHAPE_PROXYTYPE, SPHERE_SHAPE_PROXYTYPE,
                                                factories_[0].get());
    dispatcher_.registerClosestPointsCreateFunc(SPHERE_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE,
                                                factories_[1].get());
    dispatcher_.registerCollisionCreateFunc(BOX_SHAPE_PROXYTYPE, BOX_SHAPE_PROXYTYPE, factories_[2].get());
}

void NarrowPhase::collide(const ShapeObject& a, const ShapeObject& b, float margin, Collision& result) {
    result.count = 0;
    if (a.placed.type > b.placed.type) {
        collide(b, a, margin, result);
        reverse(result, b.placed.position - a.placed.position);
    } else if (b.placed.type == ShapeType::Mesh) {
        collide_with_mesh(a, b, margin, result);
    } else {
        collide_convex(a, b, margin, result);
    }
}

void NarrowPhase::collide_convex(const ShapeObject& a, const ShapeObject& b, float margin,
                                 Collision& result) {
    // Bullet works in floats, so the origin is at the smaller shape and a vast box is cut down.
    const bool a_is_smaller = sqr_magnitude(a.bounds.size()) <= sqr_magnitude(b.bounds.size());
    const Vector3 origin = (a_is_smaller ? a : b).placed.position;
    Convex first(a.placed, a.placed.position - origin, a.placed.rotation);
    Convex second(b.placed, b.placed.position - origin, b.placed.rotation);
    first.crop(second.center(), 4 * (second.size() + margin));
    second.crop(first.center(), 4 * (first.size() + margin));
    Side sides[]{{first, a, a.placed.rotation}, {second, b, b.placed.rotation}};
    std::optional<btBoxShape> parts[2];
    if (first.extents() != a.placed.extents) sides[0].shape = &parts[0].emplace(box_shape(first.extents()));
    if (second.extents() != b.placed.extents) sides[1].shape = &parts[1].emplace(box_shape(second.extents()));

    const std::optional<Approach> found = approach(sides[0], sides[1], margin);
    if (!found) return;
    PointList points;
    if (first.has_extent()) {
        find_points(first, second, *found, margin, points);
    } else {
        points.add(found->witness);
    }
    for (ContactPoint& point : points) point.position += origin - a.placed.position;
    Patch& patch = result.patches[result.count++];
    reduce(points, found->normal, patch);
    weld(patch, a.placed, b.placed);
}

// Alone, each triangle has three sharp edges for a sliding body to trip on. So a contact with an edge or a
// corner counts only if the neighbouring triangles leave it exposed in that direction.
void NarrowPhase::collide_with_mesh(const ShapeObject& a, const ShapeObject& mesh, float margin,
                                    Collision& result) {
    const LocalMesh local(mesh.placed, a.placed.position);
    const Quaternion rotation = inverse(mesh.placed.rotation) * a.placed.rotation;
    const Convex convex(a.placed, {}, rotation);
    const Side side(convex, a, rotation);
    PatchCollector patches(convex.size());

    const auto search = [&](const RoundedBox& region, TriangleMesh::Visitor add) {
        mesh.shape->for_triangles_in(
            core::bounds_around(region.center, region.extents),
            [&](std::uint32_t triangle) { add(triangle, mesh.placed.mesh->corners(triangle)); });
    };
    local.for_facets_near(convex, margin, margin, search, [&](const Facet& facet) {
        if (dot(convex.center() - facet.corners[0], facet.normal) < 0) return;
        const Vector3 lowest = convex.support(-facet.normal);
        const float gap = dot(lowest - facet.corners[0], facet.normal) - convex.radius();
        if (gap > margin) return;

        const Convex triangle(facet.corners, facet.normal);
        const float outside = core::largest(facet.outside(lowest));
        const bool is_over_face =
            outside <= 0 &&
            !(convex.has_faces() && may_leave_by_rim(convex.size(), gap, outside) && !local.is_smooth(facet));
        std::optional<Approach> found = {
            {-facet.normal, {lowest - facet.normal * (convex.radius() + gap / 2), gap}}};
        if (!is_over_face) {
            btTriangleShape shape(to_bullet(facet.corners[0]), to_bullet(facet.corners[1]),
                                  to_bullet(facet.corners[2]));
            shape.setMargin(0);
            found = approach(side, {triangle, shape, mesh}, margin);
            if (!found) return;
        }
        PointList points;
        if (found->normal != -facet.normal && local.is_exposed(facet, -found->normal)) {
            find_points(convex, triangle, *found, margin, points);
            return patches.add(found->normal, points);
        }

        // What is over the triangle rests on it, unless that is deeper than the shapes overlap.
        Feature underside;
        convex.feature(-facet.normal, underside);
        PointList clipped;
        if (convex.has_extent()) facet.clip(underside, margin, clipped);
        for (const ContactPoint& point : clipped) {
            if (point.separation >= found->witness.separation - margin) points.add(point);
        }
        if (is_over_face) include_witness(found->witness, 2e-3F * convex.size(), points);
        patches.add(-facet.normal, points);
    });

    patches.finish(result);
    const core::Matrix3 axes = core::to_matrix(mesh.placed.rotation);
    for (Patch& patch : std::span(result.patches).first(result.count)) transform(patch, axes, {});
}

std::optional<Approach> NarrowPhase::approach(const Side& a, const Side& b, float margin) {
    std::optional<Approach> found;
    if (a.is_box() && b.is_box()) {
        // The algorithm for two boxes is quick, but sees only overlaps. A thin coat makes one of a touch.
        const auto overlap_with_coat = [&](float thickness) {
            const Vector3 coat = core::splat(thickness);
            return ask_dispatcher(a.with(box_shape(a.convex.extents() + coat)),
                                  b.with(box_shape(b.convex.extents() + coat)), 0,
                                  BT_CONTACT_POINT_ALGORITHMS);
        };
        found = overlap_with_coat(1e-3F * core::lesser(a.convex.size(), b.convex.size()));
        if (!found && !overlap_with_coat(margin / 2)) return std::nullopt;
    }
    if (!found) found = ask_dispatcher(a, b, margin + a.rounding + b.rounding, BT_CLOSEST_POINT_ALGORITHMS);
    if (!found) return std::nullopt;

    found->witness.separation = separation_along(a.convex, b.convex, found->normal);
    if (found->witness.separation > margin) return std::nullopt;
    Approach exact = *found;
    snap_to_face(a.convex, b.convex, exact);
    if (exact.witness.separation > margin) return std::nullopt;
    if (!a.convex.has_extent())
        exact.witness.position =
            a.convex.center() + exact.normal * (a.convex.radius() + exact.witness.separation / 2);
    return exact;
}

std::optional<Approach> NarrowPhase::ask_dispatcher(const Side& a, const Side& b, float range,
                                                    ebtDispatcherQueryType type) {
    const btCollisionObjectWrapper first(nullptr, a.shape, a.object, a.transform, -1, -1);
    const btCollisionObjectWrapper second(nullptr, b.shape, b.object, b.transform, -1, -1);
    DeepestPoint result(&first, &second);
    // Some algorithms read the one, and some the other.
    result.m_closestPointDistanceThreshold = range;
    manifold_.setContactBreakingThreshold(range);
    btCollisionAlgorithm* algorithm = dispatcher_.findAlgorithm(&first, &second, &manifold_, type);
    algorithm->processCollision(&first, &second, btDispatcherInfo(), &result);
    algorithm->~btCollisionAlgorithm();
    dispatcher_.freeCollisionAlgorithm(algorithm);
    return result.found;
}

}  // namespace sabot::adapter::bullet
