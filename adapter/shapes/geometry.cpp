#include "adapter/geometry.h"

#include <numbers>

#include "shapes/hull.h"
#include "shapes/placed_shape.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {
namespace {

using namespace core;

constexpr float pi = std::numbers::pi_v<float>;

Solid capsule_solid(float radius, float half_segment) {
    const float r2 = radius * radius;
    const float length = 2 * half_segment;
    const float caps_length = radius * 4 / 3;
    const float tube_share = length > 0 ? length / (length + caps_length) : 0;
    const float caps_share = 1 - tube_share;
    const float along = tube_share * r2 / 2 + caps_share * r2 * 0.4F;
    const float across = tube_share * (r2 / 4 + length * length / 12) +
                         caps_share * (r2 * 0.4F + half_segment * (half_segment + radius * 0.75F));
    return {pi * r2 * (length + caps_length), {}, diagonal({across, along, across})};
}

Solid box_solid(Vector3 half) {
    const Vector3 third = scale(half, half) / 3;
    return {8 * half.x * half.y * half.z,
            {},
            diagonal({third.y + third.z, third.x + third.z, third.x + third.y})};
}

Solid cylinder_solid(float radius, float height) {
    const float r2 = radius * radius;
    const float across = r2 / 4 + height * height / 12;
    return {pi * r2 * height, {}, diagonal({across, r2 / 2, across})};
}

Solid cone_solid(float radius, float height) {
    const float r2 = radius * radius;
    const float across = r2 * (3.F / 20) + height * height * (3.F / 80);
    return {pi * r2 * height / 3, {0, -height / 4, 0}, diagonal({across, r2 * 0.3F, across})};
}

/// Around the two discs of a cylinder, or the disc and the tip of a cone.
Bounds bounds_of_discs(const PlacedShape& shape) {
    const Vector3 axis = shape.rotation * unit_axis(1);
    const Vector3 squares = scale(axis, axis);
    const Vector3 disc = Vector3{std::sqrt(squares.y + squares.z), std::sqrt(squares.z + squares.x),
                                 std::sqrt(squares.x + squares.y)} *
                         shape.extents.x;
    const Vector3 up = axis * shape.extents.y;
    return merged(bounds_around(shape.position - up, disc),
                  bounds_around(shape.position + up, shape.type == ShapeType::Cone ? Vector3{} : disc));
}

Bounds bounds_of_box(const PlacedShape& shape, Vector3 center, Vector3 extents) {
    if (shape.rotation == Quaternion{})
        return bounds_around(shape.position + center, absolute(extents) + splat(shape.radius));
    const Matrix3 axes = to_matrix(shape.rotation);
    return bounds_around(shape.position + axes * center,
                         absolute(axes) * absolute(extents) + splat(shape.radius));
}

Bounds bounds_of_hull(const PlacedShape& shape) {
    const Bounds bounds = shape.hull->bounds_on(to_matrix(shape.rotation));
    return {bounds.min + shape.position, bounds.max + shape.position};
}

}  // namespace

Geometry sphere_geometry(float radius) { return {ShapeType::Sphere, radius, {}}; }

Geometry capsule_geometry(float radius, float half_segment) {
    if (half_segment <= 0) return sphere_geometry(radius);
    return {ShapeType::Capsule, radius, {0, half_segment, 0}};
}

Geometry box_geometry(Vector3 half_size) { return {ShapeType::Box, 0, half_size}; }

Geometry cylinder_geometry(float radius, float half_height) {
    return {ShapeType::Cylinder, 0, {radius, half_height, radius}};
}

Geometry cone_geometry(float radius, float half_height) {
    return {ShapeType::Cone, 0, {radius, half_height, radius}};
}

Solid solid_of(const Geometry& geometry) {
    switch (geometry.type) {
        case ShapeType::Sphere:
        case ShapeType::Capsule:
            return capsule_solid(geometry.radius, geometry.extents.y);
        case ShapeType::Box:
            return box_solid(geometry.extents);
        case ShapeType::Cylinder:
            return cylinder_solid(geometry.extents.x, 2 * geometry.extents.y);
        case ShapeType::Cone:
            return cone_solid(geometry.extents.x, 2 * geometry.extents.y);
        case ShapeType::Hull:
            return geometry.hull()->solid();
        case ShapeType::Mesh:
            break;
    }
    return {};
}

PlacedShape place(const Geometry& geometry, const Pose& pose) {
    PlacedShape shape;
    shape.type = geometry.type;
    shape.position = pose.position;
    shape.rotation = pose.rotation;
    shape.radius = geometry.radius;
    shape.extents = geometry.extents;
    if (const Hull* hull = geometry.hull()) shape.hull = hull;
    if (const TriangleMesh* mesh = geometry.mesh()) shape.mesh = mesh;
    return shape;
}

PlacedShape place(const ShapeDefinition& definition, const Pose& pose) {
    PlacedShape shape = place(definition.geometry, pose);
    shape.contact_offset = definition.contact_offset;
    shape.body = definition.body;
    return shape;
}

bool operator==(const Geometry& a, const Geometry& b) {
    const auto same = [](const auto& first, const auto& second) {
        return first == second || (first && second && first->fingerprint() == second->fingerprint());
    };
    return a.type == b.type && a.radius == b.radius && a.extents == b.extents && same(a.hull(), b.hull()) &&
           same(a.mesh(), b.mesh());
}

Bounds bounds_of(const Geometry& geometry, const Pose& pose) { return bounds_of(place(geometry, pose)); }

Bounds bounds_of(const PlacedShape& shape) {
    switch (shape.type) {
        case ShapeType::Sphere:
            return bounds_around(shape.position, splat(shape.radius));
        case ShapeType::Capsule:
        case ShapeType::Box:
            return bounds_of_box(shape, {}, shape.extents);
        case ShapeType::Cylinder:
        case ShapeType::Cone:
            return bounds_of_discs(shape);
        case ShapeType::Hull:
            return bounds_of_hull(shape);
        case ShapeType::Mesh:
            break;
    }
    const Bounds& local = shape.mesh->bounds();
    return bounds_of_box(shape, scale(local.center(), shape.extents), scale(local.size() / 2, shape.extents));
}

float inner_radius_of_tapered(const PlacedShape& shape) {
    if (shape.type == ShapeType::Hull) return shape.hull->inner_radius();
    // A cone's centroid is a quarter of the way up.
    const Vector3 side{shape.extents.x, 2 * shape.extents.y, 0};
    return side.y * lesser(0.25F, 0.75F * side.x / magnitude(side));
}

float contact_width(const PlacedShape& shape) {
    constexpr float thinnest = 1e-4F;
    if (shape.body == static_body || shape.type == ShapeType::Mesh) return core::infinity;
    const float width = shape.type == ShapeType::Hull ? shape.hull->width()
                                                      : 2 * (core::smallest(shape.extents) + shape.radius);
    return core::greater(width, thinnest);
}

Vector3 inner_center(const PlacedShape& shape) {
    if (shape.type == ShapeType::Hull) return shape.position + shape.rotation * shape.hull->solid().centroid;
    if (shape.type != ShapeType::Cone) return shape.position;
    return shape.position - shape.rotation * Vector3{0, shape.extents.y / 2, 0};
}

float bounding_radius(const PlacedShape& shape) {
    if (shape.type == ShapeType::Hull) return shape.hull->reach();
    if (shape.type == ShapeType::Cylinder || shape.type == ShapeType::Cone)
        return magnitude({shape.extents.x, shape.extents.y, 0});
    if (shape.type != ShapeType::Mesh) return magnitude(shape.extents) + shape.radius;
    const Bounds& local = shape.mesh->bounds();
    return magnitude(scale(greater(absolute(local.min), absolute(local.max)), shape.extents));
}

}  // namespace sabot::adapter
