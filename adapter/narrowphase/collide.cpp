#include "narrowphase/clipping.h"
#include "narrowphase/routines.h"

namespace sabot::adapter {
namespace {

float collide_convex_pair(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch,
                          NearestCorners& memory) {
    if (b.type == ShapeType::Sphere) return collide_spheres(a, b, margin, patch);
    if (b.type == ShapeType::Capsule) return collide_capsules(a, b, margin, patch);
    if (b.type != ShapeType::Box) return collide_convex(a, b, margin, patch, memory);
    if (a.type == ShapeType::Sphere) return collide_sphere_and_box(a, b, margin, patch);
    if (a.type == ShapeType::Capsule) return collide_capsule_and_box(a, b, margin, patch);
    return collide_boxes(a, b, margin, patch);
}

void collide_in_order(const PlacedShape& a, const PlacedShape& b, float margin, Collision& result,
                      NearestCorners& memory) {
    if (b.type == ShapeType::Mesh) return collide_convex_and_mesh(a, b, margin, result);
    Patch& patch = result.patches[0];
    patch.count = 0;
    result.clearance = collide_convex_pair(a, b, margin, patch, memory);
    if (patch.count > 1) weld(patch, a, b);
    result.count = patch.count > 0 ? 1 : 0;
}

}  // namespace

void collide(const PlacedShape& a, const PlacedShape& b, float margin, Collision& result,
             NearestCorners& memory) {
    if (a.type <= b.type) return collide_in_order(a, b, margin, result, memory);

    collide_in_order(b, a, margin, result, memory);
    reverse(result, b.position - a.position);
}

void reverse(Collision& collision, Vector3 offset) {
    for (Patch& patch : std::span(collision.patches).first(collision.count)) {
        patch.normal = -patch.normal;
        for (ContactPoint& point : std::span(patch.points).first(patch.count)) point.position += offset;
    }
}

float signed_distance(const PlacedShape& a, const PlacedShape& b) {
    if (a.type > b.type) return signed_distance(b, a);
    if (b.type == ShapeType::Mesh) return distance_to_mesh(a, b);
    Patch unwanted;
    NearestCorners none_yet;
    return collide_convex_pair(a, b, 0, unwanted, none_yet);
}

}  // namespace sabot::adapter
