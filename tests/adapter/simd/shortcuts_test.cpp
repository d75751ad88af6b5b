// What the narrow phase remembers and what it leaves out, against the queries, which do neither.

#include <algorithm>

#include "adapter/simd/convex_geometry.h"
#include "adapter/simd/fixtures.h"
#include "narrowphase/collide.h"
#include "queries/shape_queries.h"

namespace sabot::adapter::test {
namespace {

using namespace core;

float deepest_of(const Collision& collision) {
    float deepest = infinity;
    for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
        for (const ContactPoint& point : std::span(patch.points).first(patch.count))
            deepest = lesser(deepest, point.separation);
    }
    return deepest;
}

/// Rolls one shape around another at a known distance, and lets `tamper` at the memory before each test.
void expect_true_gaps(unsigned seed, const std::function<void(Random&, NearestCorners&)>& tamper) {
    constexpr ShapeType types[]{ShapeType::Sphere, ShapeType::Capsule, ShapeType::Box, ShapeType::Hull};
    Random random(seed);
    for (int pair = 0; pair < 120; ++pair) {
        const auto draw = [&](ShapeType type) {
            return sabot::test::convex_geometry(type, random.vector(0.05F, 1), 6 + pair,
                                                [&] { return random.direction(); });
        };
        const Geometry geometries[]{draw(types[pair % 4]), draw(ShapeType::Hull)};
        const PlacedShape a = place(geometries[0], {random.vector(-5, 5), random.rotation()});
        Pose pose{random.direction(), random.rotation()};
        NearestCorners memory;
        for (int step = 0; step < 30; ++step) {
            pose = {normalized(pose.position + random.vector(-0.05F, 0.05F)),
                    normalized(Quaternion::euler(random.vector(-2, 2)) * pose.rotation)};
            PlacedShape b = place(geometries[1], {a.position + pose.position * 4, pose.rotation});
            const ClosestPoints far = *closest_between(a, b, 10);
            const float gap = random.between(0.0005F, 0.04F);
            b.position -= far.normal * (far.distance - gap);

            tamper(random, memory);
            Collision collision;
            collide(a, b, 0.02F, collision, memory);
            if (gap < 0.019F) {
                ASSERT_NEAR(deepest_of(collision), gap, 0.003) << pair << ", " << step;
            } else if (gap > 0.021F) {
                ASSERT_EQ(collision.count, 0) << pair << ", " << step;
                ASSERT_LE(collision.clearance, gap + 1e-4F) << pair << ", " << step;
            }
        }
    }
}

TEST(NearestCorners, FollowShapesThatRollAroundEachOther) {
    expect_true_gaps(1, [](Random&, NearestCorners&) {});
}

TEST(NearestCorners, MayHoldAnything) {
    expect_true_gaps(2, [](Random& random, NearestCorners& memory) {
        for (NearestCorners::Pair& pair : memory.pairs) {
            for (std::uint16_t& index : pair)
                index =
                    static_cast<std::uint16_t>(random.between(0, 1) < 0.1F ? 60000 : random.between(0, 8));
        }
        memory.parting_axis = random.direction() * (random.between(0, 1) < 0.5F ? 1 : random.between(0, 9));
    });
}

TEST(NearestCorners, AreLeftWhenABodySlidesFromATilesSideOntoItsTop) {
    std::vector<Vector3> corners;
    for (int i = 0; i < 8; ++i)
        corners.push_back({i & 1 ? 1.F : -1.F, i & 2 ? 1.F : -1.F, i & 4 ? 1.F : -1.F});
    const Geometry cube = MeshCooker().hull(Mesh(corners, {}), splat(0.5F));
    const Geometry tile = box_geometry(splat(1));
    Random random(4);
    for (int i = 0; i < 200; ++i) {
        const PlacedShape ground = place(tile, {{0, -1, 0}, {}});
        const Quaternion yaw = Quaternion::euler({0, random.between(0, 90), 0});
        PlacedShape body = place(cube, {{-3, 0.4999F, random.between(-0.4F, 0.4F)}, yaw});
        body.position.x += closest_between(body, ground, 10)->distance - 0.01F;
        NearestCorners memory;
        Collision collision;
        collide(body, ground, 0.02F, collision, memory);

        body.position.x += random.between(0.03F, 0.3F);
        collide(body, ground, 0.02F, collision, memory);
        ASSERT_EQ(collision.count, 1) << i;
        EXPECT_LT(collision.patches[0].normal.y, -0.999F) << i;
    }
}

/// Waves and noise, from nearly flat to jagged, as a terrain or as a mesh of 12 m.
Geometry draw_ground(Random& random, MeshCooker& cooker, bool is_terrain) {
    const int side = static_cast<int>(random.between(30, 120));
    const float cell = 12.F / static_cast<float>(side - 1);
    const float wave = std::pow(10.F, random.between(-3, -0.5F));
    const float noise = cell * std::pow(10.F, random.between(-4, -0.5F));
    std::vector<float> heights;
    std::vector<Vector3> vertices;
    std::vector<Triangle> triangles;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        const int column = i % side;
        const Vector3 at = Vector3{float(column), 0, float(row)} * cell;
        heights.push_back(wave * std::sin(1.3F * at.x) * std::cos(0.9F * at.z) + random.between(0, noise));
        vertices.push_back({at.x, heights.back(), at.z});
        if (column == side - 1 || row == side - 1) continue;
        const auto index = [&](int offset) { return static_cast<std::uint32_t>(i + offset); };
        triangles.push_back({index(0), index(side), index(side + 1)});
        triangles.push_back({index(0), index(side + 1), index(1)});
    }
    return is_terrain ? cooker.terrain(HeightField(side, side, heights), {cell, 1, cell})
                      : cooker.triangles(Mesh(vertices, triangles), splat(1));
}

TEST(LargeBodies, TouchFineGroundWhereASweepStops) {
    constexpr ShapeType types[]{ShapeType::Box, ShapeType::Cylinder, ShapeType::Hull};
    Random random(3);
    MeshCooker cooker;
    for (int i = 0; i < 24; ++i) {
        const Geometry surface = draw_ground(random, cooker, i % 2 == 0);
        const PlacedShape ground = place(surface, {random.vector(-5, 5), random.rotation()});
        const Vector3 up = ground.rotation * unit_axis(1);
        for (int drop = 0; drop < 15; ++drop) {
            const Vector3 size{random.between(1, 3), random.between(0.1F, 1), random.between(1, 3)};
            const Geometry geometry =
                sabot::test::convex_geometry(types[drop % 3], size, 12, [&] { return random.direction(); });
            const float tilt = drop < 6 ? 0 : random.between(0, 6);
            const Quaternion turn = Quaternion::euler({tilt, random.between(0, 360), 0});
            PlacedShape shape =
                place(geometry, Pose{ground.position, ground.rotation} *
                                    Pose{{random.between(5, 7), 3, random.between(5, 7)}, turn});
            const ShapeHit hit = sweep(shape, {-up, 10}, ground).value();
            const float gap = drop % 2 == 0 ? 0.01F : -0.01F;
            shape.position -= up * (hit.distance - gap);

            Collision collision;
            collide(shape, ground, 0.02F, collision);
            // A patch keeps four points, and may drop a deeper one by a thousandth of its length.
            EXPECT_NEAR(deepest_of(collision), gap * dot(hit.normal, up), 2e-3F * bounding_radius(shape))
                << i << ", " << drop;
        }
    }
}

}  // namespace
}  // namespace sabot::adapter::test
