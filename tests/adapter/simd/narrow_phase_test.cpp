

#include <algorithm>

#include "adapter/simd/convex_geometry.h"
#include "adapter/simd/fixtures.h"
#include "narrowphase/routines.h"
#include "queries/shape_queries.h"
#include "shapes/hull.h"

namespace sabot::adapter::test {
namespace {

using namespace core;

constexpr ShapeType convex_types[]{ShapeType::Sphere,   ShapeType::Capsule, ShapeType::Box,
                                   ShapeType::Cylinder, ShapeType::Cone,    ShapeType::Hull};

Geometry random_geometry(ShapeType type, Random& random) {
    return sabot::test::convex_geometry(type, random.vector(0.2F, 1), 14, [&] { return random.direction(); });
}

/// How far the shape reaches along a unit vector, in closed form.
float extent_along(const PlacedShape& shape, Vector3 direction) {
    const Vector3 d = inverse(shape.rotation) * direction;
    const float across = std::sqrt(d.x * d.x + d.z * d.z) * shape.extents.x;
    const float along = d.y * shape.extents.y;
    float reach = dot(absolute(d), shape.extents) + shape.radius;
    if (shape.type == ShapeType::Cylinder) reach = across + std::abs(along);
    if (shape.type == ShapeType::Cone) reach = greater(along, across - along);
    if (shape.type == ShapeType::Hull) {
        reach = -infinity;
        for (const Vector3 vertex : shape.hull->vertices()) reach = greater(reach, dot(vertex, d));
    }
    return dot(shape.position, direction) + reach;
}

float gap_along(const PlacedShape& a, const PlacedShape& b, Vector3 normal) {
    return -extent_along(b, -normal) - extent_along(a, normal);
}

float least_separation(const Patch& patch) {
    return std::ranges::min(std::span(patch.points).first(patch.count), {}, &ContactPoint::separation)
        .separation;
}

/// Calls `check` with shapes that overlap by a few millimetres, as they do in a simulation.
template <class Check>
void for_touching_pairs(ShapeType first, ShapeType second, int count, const Check& check) {
    Random random(static_cast<unsigned>(first) * 8 + static_cast<unsigned>(second));
    for (int i = 0; i < count; ++i) {
        SCOPED_TRACE(testing::Message() << "types " << int(first) << ", " << int(second) << ", try " << i);
        const Geometry geometries[]{random_geometry(first, random), random_geometry(second, random)};
        const PlacedShape a = place(geometries[0], {random.vector(-5, 5), random.rotation()});
        PlacedShape b = place(geometries[1], {a.position + random.direction() * 4, random.rotation()});
        const ClosestPoints far = *closest_between(a, b, 10);
        b.position -= far.normal * (far.distance + random.between(0.001F, 0.008F));
        check(a, b);
    }
}

TEST(NarrowPhase, DirectRoutinesAgreeWithTheGeneralPath) {
    for (const ShapeType first : convex_types) {
        for (const ShapeType second : convex_types) {
            for_touching_pairs(first, second, 100, [](const PlacedShape& a, const PlacedShape& b) {
                Collision direct;
                collide(a, b, 0.02F, direct);

                Patch general;
                NearestCorners memory;
                collide_convex(a, b, 0.02F, general, memory);
                ASSERT_GT(general.count, 0);
                ASSERT_EQ(direct.count, 1);

                EXPECT_NEAR(least_separation(direct.patches[0]), least_separation(general), 0.005);
            });
        }
    }
}

TEST(NarrowPhase, ContactsMatchTheGapAlongTheirNormalAndLieOnBothShapes) {
    Random random(1);
    for (const ShapeType first : convex_types) {
        for (const ShapeType second : convex_types) {
            for_touching_pairs(first, second, 60, [&](const PlacedShape& a, const PlacedShape& b) {
                Collision collision;
                collide(a, b, 0.02F, collision);
                ASSERT_EQ(collision.count, 1);
                const Patch& patch = collision.patches[0];
                EXPECT_NEAR(magnitude(patch.normal), 1, 1e-4);
                EXPECT_NEAR(least_separation(patch), gap_along(a, b, patch.normal), 0.005);
                EXPECT_GT(gap_along(a, b, patch.normal), -0.015);
                for (int i = 0; i < 10; ++i) {
                    const Vector3 side = random.direction();
                    const float reach = dot(a.position + patch.points[i % patch.count].position, side);
                    EXPECT_LT(reach, lesser(extent_along(a, side), extent_along(b, side)) + 0.03);
                }
            });
        }
    }
}

TEST(NarrowPhase, NoShapeCanCloseAClearanceByMovingLess) {
    Random random(2);
    for (int i = 0; i < 1000; ++i) {
        const Geometry geometries[]{random_geometry(convex_types[i % 6], random),
                                    random_geometry(convex_types[i / 6 % 6], random)};
        const PlacedShape a = place(geometries[0], {{}, random.rotation()});
        PlacedShape b = place(geometries[1], {random.direction() * 2.5F, random.rotation()});
        Collision collision;
        collide(a, b, 0, collision);

        if (collision.count > 0) continue;
        EXPECT_LE(collision.clearance, closest_between(a, b, 10)->distance + 1e-4) << i;
    }
}

TEST(NarrowPhase, ShapesMeetATiltedMeshAsTheyDoItsPlane) {
    Random random(3);
    MeshCooker cooker;
    const Geometry grid = cooker.terrain(HeightField(21, 21, std::vector<float>(441)), {0.5F, 1, 0.5F});
    for (int i = 0; i < 600; ++i) {
        const PlacedShape ground = place(grid, {random.vector(-5, 5), random.rotation()});
        const Vector3 up = ground.rotation * unit_axis(1);
        const Geometry geometry = random_geometry(convex_types[i % 6], random);
        const Vector3 spot{random.between(3, 7), 0, random.between(3, 7)};
        PlacedShape shape = place(geometry, {ground.position + ground.rotation * spot, random.rotation()});
        const float gap = random.between(-0.02F, 0.01F);
        shape.position += up * (extent_along(shape, -up) + dot(ground.position, up) + gap);

        Collision collision;
        collide(shape, ground, 0.02F, collision);
        ASSERT_EQ(collision.count, 1) << i;
        EXPECT_GT(dot(collision.patches[0].normal, -up), 0.9999) << i;
        EXPECT_NEAR(least_separation(collision.patches[0]), gap, 0.003) << i;
    }
}

TEST(Solids, MatchASumOverPoints) {
    const auto check = [](const Geometry& geometry, const auto& contains) {
        constexpr int n = 40;
        double count = 0, y = 0, yy = 0, xx = 0;
        for (int i = 0; i < n * n * n; ++i) {
            const Vector3 cell{float(i % n), float(i / n % n), float(i / n / n % n)};
            const Vector3 p = (cell + splat(0.5F)) * (2.F / n) - splat(1);
            if (!contains(std::sqrt(p.x * p.x + p.z * p.z), p.y)) continue;
            count += 1, y += p.y, yy += p.y * p.y, xx += p.x * p.x;
        }
        const Solid solid = solid_of(geometry);
        EXPECT_NEAR(solid.volume, 8 * count / (n * n * n), 0.02 * solid.volume);
        EXPECT_NEAR(solid.centroid.y, y / count, 0.01);
        EXPECT_NEAR(solid.unit_inertia.y.y, 2 * xx / count, 0.005);
        EXPECT_NEAR(solid.unit_inertia.x.x, (xx + yy) / count - y * y / (count * count), 0.005);
    };
    check(cylinder_geometry(0.8F, 1), [](float r, float) { return r < 0.8F; });
    check(cone_geometry(0.8F, 1), [](float r, float y) { return r < 0.4F * (1 - y); });
}

}  // namespace
}  // namespace sabot::adapter::test
