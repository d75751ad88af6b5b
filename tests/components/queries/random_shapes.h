#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "../../../benchmarks/scenes/random.h"
#include "adapter/simd/convex_geometry.h"
#include "queries/shape_queries.h"
#include "shapes/hull.h"
#include "shapes/triangle_mesh.h"

namespace sabot::test {

using namespace adapter;
using bench::Random;

#define EXPECT_CLOSE(a, b, tolerance) EXPECT_LE(magnitude((a) - (b)), tolerance)

inline float between(Random& random, float low, float high) {
    return (low + high) / 2 + random.within((high - low) / 2);
}
inline Vector3 any_direction(Random& random) { return random.rotation() * Vector3{0, 0, 1}; }

constexpr int convex_type_count = 6;

inline Geometry any_convex(Random& random, int type) {
    const Vector3 size = core::splat(0.9F) + random.jitter(0.7F);
    return convex_geometry(static_cast<ShapeType>(type % convex_type_count), size, 12,
                           [&] { return any_direction(random); });
}

/// Negative inside. Exact, except that beyond a hull's edges it is too small.
inline float signed_distance(const PlacedShape& shape, Vector3 point) {
    using namespace core;
    const Vector3 p = inverse(shape.rotation) * (point - shape.position);
    const Vector3 half = shape.extents;
    const Vector3 flat{magnitude({p.x, 0, p.z}), p.y, 0};
    const auto of_box = [](Vector3 beyond) {
        return magnitude(greater(beyond, {})) + lesser(largest(beyond), 0);
    };
    if (shape.type <= ShapeType::Capsule) return magnitude(p - clamped(p, -half, half)) - shape.radius;
    if (shape.type == ShapeType::Box) return of_box(absolute(p) - half);
    if (shape.type == ShapeType::Cylinder) return of_box(absolute(flat) - Vector3{half.x, half.y, 1e9F});
    if (shape.type == ShapeType::Cone) {
        const Vector3 rim{half.x, -half.y, 0};
        const auto to_edge = [&](Vector3 end) {
            const Vector3 edge = end - rim;
            return magnitude(flat - rim - edge * clamped(dot(flat - rim, edge) / dot(edge, edge), 0, 1));
        };
        const bool inside = p.y > -half.y && flat.x < half.x * (half.y - p.y) / (2 * half.y);
        return lesser(to_edge({0, half.y, 0}), to_edge({0, -half.y, 0})) * (inside ? -1.F : 1.F);
    }
    float height = -infinity;
    for (const Hull::Face& face : shape.hull->faces())
        height = greater(height, dot(face.normal, p) - face.offset);
    return height;
}

inline PlacedShape moved(PlacedShape shape, Vector3 shift) {
    shape.position += shift;
    return shape;
}

inline HeightField any_field(Random& random, int side, float roughness, bool with_holes = false) {
    std::vector<float> heights(static_cast<std::size_t>(side) * side);
    for (float& height : heights) height = random.within(roughness);
    std::vector<std::uint8_t> holes(with_holes ? (side - 1) * (side - 1) : 0);
    for (std::uint8_t& hole : holes) hole = random.within(1) > 0.8F ? 1 : 0;
    return {side, side, heights, holes};
}

/// The same triangles in the same order, but for those of holes, which have no area.
inline Mesh as_mesh(const HeightField& field) {
    std::vector<Vector3> vertices;
    std::vector<Triangle> triangles;
    const auto side = static_cast<std::uint32_t>(field.columns());
    for (std::uint32_t i = 0; i < side * side; ++i) {
        const std::uint32_t x = i % side;
        const std::uint32_t z = i / side;
        vertices.push_back({static_cast<float>(x), field.heights()[i], static_cast<float>(z)});
        if (x + 1 == side || z + 1 == side) continue;
        const bool hole = !field.holes().empty() && field.holes()[triangles.size() / 2] != 0;
        triangles.push_back(hole ? Triangle{i, i, i} : Triangle{i, i + side, i + side + 1});
        triangles.push_back(hole ? Triangle{i, i, i} : Triangle{i, i + side + 1, i + 1});
    }
    return {vertices, triangles};
}

}  // namespace sabot::test
