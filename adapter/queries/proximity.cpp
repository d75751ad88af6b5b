// Distance and penetration.

#include "narrowphase/collide.h"
#include "queries/placed_mesh.h"
#include "queries/shape_queries.h"

namespace sabot::adapter {
namespace {

/// The narrowest gap to a mesh's triangles within `limit`, if there are any; or any gap that is closed.
std::optional<Gap> gap_to_mesh(const PlacedShape& shape, const PlacedShape& mesh_shape, float limit) {
    const SupportShape convex(shape);
    const PlacedMesh mesh(mesh_shape);
    std::optional<Gap> narrowest;
    mesh_shape.mesh->for_triangles_in(mesh.region_of(shape, limit), [&](std::uint32_t triangle) {
        if (narrowest && !narrowest->is_open()) return;
        const Gap gap = gap_between(convex, {}, SupportShape(mesh.corners(triangle)));
        if (!narrowest || !gap.is_open() || gap.width < narrowest->width) narrowest = gap;
    });
    return narrowest;
}

/// Along the normal of the deepest contact.
std::optional<Push> deepest_contact(const PlacedShape& a, const PlacedShape& b, float margin) {
    Collision collision;
    collide(a, b, margin, collision);
    std::optional<Push> deepest;
    for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
        for (const ContactPoint& point : std::span(patch.points).first(patch.count)) {
            if (!deepest || -point.separation > deepest->distance)
                deepest = {-patch.normal, -point.separation};
        }
    }
    return deepest;
}

/// Leaving one face can mean entering another, so it takes a few pushes to get out of a corner.
std::optional<Push> push_out_of_mesh(const PlacedShape& sunk, const PlacedShape& mesh) {
    constexpr int max_pushes = 32;
    PlacedShape shape = sunk;
    Vector3 total;
    for (int i = 0; i < max_pushes; ++i) {
        const std::optional<Push> push = deepest_contact(shape, mesh, 0);
        if (!push || push->distance <= 1e-4F * magnitude(total)) break;
        total += push->direction * push->distance;
        shape.position = sunk.position + total;
    }
    if (!(magnitude(total) > 0)) return std::nullopt;
    return Push{normalized(total), magnitude(total)};
}

}  // namespace

std::optional<ClosestPoints> closest_between(const PlacedShape& a, const PlacedShape& b, float limit) {
    const std::optional<Gap> gap = b.type == ShapeType::Mesh
                                       ? gap_to_mesh(a, b, limit)
                                       : gap_between(SupportShape(a), {}, SupportShape(b));
    if (!gap) return std::nullopt;
    if (!gap->is_open()) return ClosestPoints{};
    if (gap->width > limit) return std::nullopt;
    return ClosestPoints{static_cast<float>(gap->width), rounded(gap->point - gap->normal * gap->width),
                         rounded(gap->point), rounded(gap->normal)};
}

Vector3 closest_point(const PlacedShape& shape, Vector3 point) {
    PlacedShape speck;
    speck.position = point;
    const Gap gap = gap_between(SupportShape(speck), {}, SupportShape(shape));
    return gap.is_open() ? rounded(gap.point) : point;
}

std::optional<Push> penetration(const PlacedShape& a, const PlacedShape& b) {
    if (a.type == ShapeType::Mesh) {
        const std::optional<Push> push = b.type == ShapeType::Mesh ? std::nullopt : push_out_of_mesh(b, a);
        return push ? std::optional(Push{-push->direction, push->distance}) : std::nullopt;
    }
    if (b.type == ShapeType::Mesh) return push_out_of_mesh(a, b);

    const SupportShape first(a);
    const SupportShape second(b);
    const Gap gap = gap_between(first, {}, second);
    if (gap.is_open()) return std::nullopt;
    Precise normal = gap.normal;
    if (!gap.measured) {
        // The margin makes sure of a contact, whatever the floats make of a shallow overlap.
        const float margin = 0.01F * core::lesser(bounding_radius(a), bounding_radius(b));
        const std::optional<Push> contact = deepest_contact(a, b, margin);
        if (!contact) return std::nullopt;
        normal = -widened(contact->direction);
    }
    const auto depth = static_cast<float>(-gap_along(first, second, normal));
    if (!(depth > 0)) return std::nullopt;
    return Push{rounded(-normal), depth};
}

}  // namespace sabot::adapter
