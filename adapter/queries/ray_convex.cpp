// Rays against convex shapes, in closed form.

#include "core/precise.h"
#include "queries/ray_routines.h"
#include "shapes/hull.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// The part of a line that is inside a shape, whittled down by each surface in turn.
struct Passage {
    float entry = -infinity;
    float exit = infinity;
    /// At the entry, and of any length.
    Vector3 normal;

    static Passage none() { return {infinity, -infinity, {}}; }
    bool exists() const { return entry <= exit; }

    void clip(const Passage& other) {
        if (other.entry > entry) normal = other.normal;
        entry = greater(entry, other.entry);
        exit = lesser(exit, other.exit);
    }
};

Passage through_slab(Vector3 axis, float half, float origin, float direction) {
    if (direction == 0) return std::abs(origin) <= half ? Passage{} : Passage::none();
    const float side = std::copysign(1.F, direction);
    return {(-side * half - origin) / direction, (side * half - origin) / direction, axis * -side};
}

/// Measuring from the closest approach, not by the quadratic formula, keeps small and distant balls exact.
Passage through_ball(float radius, Vector3 origin, Vector3 direction) {
    const float speed_squared = sqr_magnitude(direction);
    if (speed_squared < 1e-30F) return sqr_magnitude(origin) <= square(radius) ? Passage{} : Passage::none();
    const float middle = -dot(origin, direction) / speed_squared;
    const Vector3 closest = origin + direction * middle;
    const float room = square(radius) - sqr_magnitude(closest);
    if (room < 0) return Passage::none();
    const float half = std::sqrt(room / speed_squared);
    return {middle - half, middle + half, closest - direction * half};
}

Passage through_tube(float radius, Vector3 origin, Vector3 direction) {
    return through_ball(radius, {origin.x, 0, origin.z}, {direction.x, 0, direction.z});
}

/// Has no branches, which rays would take at random. Along a face the sums are infinite, or NaNs that drop
/// out.
Passage through_box(Vector3 half, Vector3 origin, Vector3 direction) {
    const Vector3 side{std::copysign(1.F, direction.x), std::copysign(1.F, direction.y),
                       std::copysign(1.F, direction.z)};
    const Vector3 entries = greater(divide(-scale(side, half) - origin, direction), splat(-infinity));
    const Vector3 exits = lesser(divide(scale(side, half) - origin, direction), splat(infinity));
    const float entry = largest(entries);
    if (entry > smallest(exits)) return Passage::none();
    return {entry, smallest(exits), scale(unit_axis(largest_axis(entries)), -side)};
}

Passage through_cylinder(Vector3 half, Vector3 origin, Vector3 direction) {
    Passage passage = through_slab({0, 1, 0}, half.y, origin.y, direction.y);
    passage.clip(through_tube(half.x, origin, direction));
    return passage;
}

/// A line that enters the endless tube beyond one end can only enter the capsule by that end's ball.
Passage through_capsule(float radius, float half_segment, Vector3 origin, Vector3 direction) {
    const Passage tube = through_tube(radius, origin, direction);
    if (!tube.exists()) return tube;
    const float height = origin.y + direction.y * tube.entry;
    if (std::abs(height) <= half_segment) return tube;
    return through_ball(radius, origin - Vector3{0, std::copysign(half_segment, height), 0}, direction);
}

Passage through_cone(Vector3 half, Vector3 origin, Vector3 direction) {
    Passage passage = through_cylinder(half, origin, direction);
    if (!passage.exists()) return passage;

    // From where the line enters the cylinder around the cone, solve x² + z² = (slope y)² about the tip.
    const Precise d = widened(direction);
    const Precise p = widened(origin) + d * passage.entry - Precise{0, half.y, 0};
    const double slope = half.x / (2.0 * half.y + 1e-30);
    const auto form = [&](Precise u, Precise v) { return u.x * v.x + u.z * v.z - slope * slope * u.y * v.y; };
    const double c = form(p, p);
    if (c <= 0) return passage;
    const double b = form(p, d);
    // Rounding must not lose a line through the tip, where the two roots meet.
    const double discriminant = b * b * (1 + 1e-14) - form(d, d) * c;
    if (discriminant < 0 || std::sqrt(discriminant) <= b) return Passage::none();
    const double further = c / (std::sqrt(discriminant) - b);
    const Vector3 point = rounded(p + d * further);
    const Vector3 outward = normalized(Vector3{point.x, 0, point.z});
    passage.entry = static_cast<float>(passage.entry + further);
    passage.normal = outward * (2 * half.y) + Vector3{0, half.x, 0};
    // Nor must it lose one that comes to the tip as it enters the cylinder, or the rim as it leaves.
    passage.exit += 1e-6F * half.y;
    return passage;
}

/// Like the box, without branches in its loop.
Passage through_hull(const Hull& hull, Vector3 origin, Vector3 direction) {
    float entry = -infinity;
    float exit = infinity;
    const Hull::Face* entered = hull.faces().data();
    for (const Hull::Face& face : hull.faces()) {
        const float rate = dot(face.normal, direction);
        const float crossing = (face.offset - dot(face.normal, origin)) / rate;
        // Infinite for a face that the line enters by, and minus that for one that it leaves by.
        const float veto = std::copysign(infinity, -rate);
        const float way_in = lesser(veto, crossing);
        entered = way_in > entry ? &face : entered;
        entry = greater(way_in, entry);
        exit = lesser(greater(veto, crossing), exit);
    }
    return {entry, exit, entered->normal};
}

Passage through(const PlacedShape& shape, Vector3 origin, Vector3 direction) {
    switch (shape.type) {
        case ShapeType::Capsule:
            return through_capsule(shape.radius, shape.extents.y, origin, direction);
        case ShapeType::Box:
            return through_box(shape.extents, origin, direction);
        case ShapeType::Cylinder:
            return through_cylinder(shape.extents, origin, direction);
        case ShapeType::Cone:
            return through_cone(shape.extents, origin, direction);
        default:
            return through_hull(*shape.hull, origin, direction);
    }
}

}  // namespace

std::optional<ShapeHit> raycast(const Ray& ray, const PlacedShape& shape, float limit) {
    if (shape.type == ShapeType::Mesh) return raycast_mesh(ray, shape, limit);
    const Vector3 offset = ray.origin - shape.position;
    const bool is_sphere = shape.type == ShapeType::Sphere;
    const Quaternion to_local = inverse(shape.rotation);
    const Passage passage = is_sphere ? through_ball(shape.radius, offset, ray.direction)
                                      : through(shape, to_local * offset, to_local * ray.direction);
    if (!(passage.exists() && passage.entry >= 0 && passage.entry <= limit && passage.entry < infinity))
        return std::nullopt;
    const Vector3 normal = normalized(is_sphere ? passage.normal : shape.rotation * passage.normal);
    return ShapeHit{passage.entry + 0.F, ray.origin + ray.direction * passage.entry,
                    normal == Vector3{} ? -ray.direction : normal};
}

}  // namespace sabot::adapter
