#pragma once

#include "adapter/definitions.h"

namespace sabot::adapter {

/// A shape where it stands in the world: all that collision reads, in one cache line. Borrows its hull or
/// mesh.
struct alignas(64) PlacedShape {
    Vector3 position;
    float radius = 0;
    Quaternion rotation;
    Vector3 extents;
    float contact_offset = 0;
    union {
        const Hull* hull = nullptr;
        const TriangleMesh* mesh;
    };
    BodyId body = static_body;
    ShapeType type = ShapeType::Sphere;
};

PlacedShape place(const Geometry& geometry, const core::Pose& pose);
/// Also takes the body and the contact offset.
PlacedShape place(const ShapeDefinition& definition, const core::Pose& pose);
Bounds bounds_of(const PlacedShape& shape);
/// The radius of a sphere around the shape's origin that holds it.
float bounding_radius(const PlacedShape& shape);
/// How far its surface can move for a radian of rotation about a point at `arm` from its origin.
inline float lever_of(const PlacedShape& shape, Vector3 arm) {
    // Turning about its own centre changes nothing about a sphere.
    return magnitude(arm) + (shape.type == ShapeType::Sphere ? 0 : bounding_radius(shape));
}
/// `inner_radius` for a cone or a hull.
float inner_radius_of_tapered(const PlacedShape& shape);
/// The radius of a sphere around a convex shape's centre that fits inside it.
inline float inner_radius(const PlacedShape& shape) {
    return shape.type < ShapeType::Cone ? core::smallest(shape.extents) + shape.radius
                                        : inner_radius_of_tapered(shape);
}
/// The centre of that sphere, in the world.
Vector3 inner_center(const PlacedShape& shape);

/// The thickness that tolerances of contact follow. A static shape's is infinite: a floor of foil holds as
/// well as one of rock.
float contact_width(const PlacedShape& shape);

/// Whether a mesh's scale turns its triangles the wrong way round.
inline bool is_mirrored(Vector3 scale) { return (scale.x < 0) ^ (scale.y < 0) ^ (scale.z < 0); }
/// A region on a mesh's axes, as it is before the mesh's scale.
inline Bounds unscaled(const Bounds& region, Vector3 scale) {
    const Vector3 a = core::divide(region.min, scale);
    const Vector3 b = core::divide(region.max, scale);
    return {core::lesser(a, b), core::greater(a, b)};
}

}  // namespace sabot::adapter
