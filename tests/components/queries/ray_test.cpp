#include "components/queries/random_shapes.h"
#include "meshgen/unity_primitives.h"
#include "shapes/triangle_mesh.h"

namespace sabot::test {
namespace {

using core::infinity;

TEST(Ray, StopsOnTheSurfaceOfEachConvexShapeAndNoSooner) {
    Random random(1);
    int hits = 0;
    for (int i = 0; i < 3000; ++i) {
        const Geometry geometry = any_convex(random, i);
        const bool upright = i % 5 == 0;
        const PlacedShape shape =
            place(geometry, {random.jitter(5), upright ? Quaternion{} : random.rotation()});
        const Vector3 direction =
            upright ? core::unit_axis(i / 30 % 3) * (i / 90 % 2 ? 1.F : -1.F) : any_direction(random);
        const Vector3 origin = shape.position + random.jitter(i % 7 == 0 ? 0 : 1) - direction * 6;
        const auto hit = raycast({origin, direction}, shape, infinity);
        // Sphere tracing creeps up to the surface, or passes it by.
        float traced = 0;
        for (int step = 0; step < 300 && traced < 12; ++step)
            traced += signed_distance(shape, origin + direction * traced);
        if (!hit) {
            EXPECT_GT(signed_distance(shape, origin + direction * (traced + 0.01F)), -1e-5F) << i;
            continue;
        }
        ++hits;
        EXPECT_NEAR(signed_distance(shape, hit->point), 0, 1e-5F) << i;
        EXPECT_GT(signed_distance(shape, hit->point - direction * 0.01F), -1e-6F) << i;
        EXPECT_NEAR(signed_distance(shape, hit->point + hit->normal * 0.5F), 0.5F, 1e-4F) << i;
        EXPECT_FALSE(raycast({origin, direction}, shape, hit->distance - 1e-3F));
    }
    EXPECT_GT(hits, 1500);
}

TEST(Ray, FromInsideAConvexShapeMissesIt) {
    Random random(2);
    for (int type = 0; type < convex_type_count; ++type) {
        const Geometry geometry = any_convex(random, type);
        const PlacedShape shape = place(geometry, {random.jitter(5), random.rotation()});
        const Bounds bounds = bounds_of(shape);
        for (int rays = 0; rays < 10000;) {
            const Vector3 origin = bounds.center() + scale(random.jitter(0.5F), bounds.size());
            if (signed_distance(shape, origin) > -1e-5F) continue;
            ASSERT_FALSE(raycast({origin, any_direction(random)}, shape, infinity)) << type;
            ++rays;
        }
    }
}

TEST(Ray, IsExactOnAWallAKilometreWide) {
    Random random(3);
    for (const Geometry& wall :
         {box_geometry({500, 500, 0.5F}), MeshCooker().triangles(meshgen::unity_cube(), {1000, 1000, 1})}) {
        for (int i = 0; i < 2000; ++i) {
            const Vector3 aim{random.within(499), random.within(499), 50};
            const auto hit = raycast({{}, normalized(aim)}, place(wall, {{0, 0, 50.5F}, {}}), infinity);
            ASSERT_TRUE(hit);
            EXPECT_NEAR(hit->point.z, 50, 1e-4F);
            EXPECT_EQ(hit->normal, (Vector3{0, 0, -1}));
        }
    }
}

TEST(Ray, FindsASmallSphereFarAway) {
    const auto hit = raycast({{0.03F, 0, -1000}, {0, 0, 1}}, place(sphere_geometry(0.05F), {}), infinity);
    ASSERT_TRUE(hit);
    EXPECT_CLOSE(hit->normal, (Vector3{0.6F, 0, -0.8F}), 1e-5F);
}

TEST(Ray, AgreesWithEveryTriangleTriedInTurn) {
    Random random(4);
    const HeightField field = any_field(random, 14, 1, true);
    const Mesh mesh = as_mesh(field);
    int hits = 0;
    for (int i = 0; i < 600; ++i) {
        const Vector3 size{i % 2 ? 0.7F : -0.7F, 1.5F, 1.2F};
        const core::Pose pose{random.jitter(3), random.rotation()};
        const auto at = [&](Vector3 local) { return pose * scale(local, size); };
        const Ray ray{at(Vector3{6, 0, 6} + random.jitter(7)), any_direction(random), i % 3 == 0};

        ShapeHit expected{infinity, {}, {}};
        for (std::size_t t = 0; t < mesh.triangles().size(); ++t) {
            const auto corner = [&](int k) { return at(mesh.vertices()[mesh.triangles()[t][k]]); };
            const Vector3 ab = corner(1) - corner(0);
            const Vector3 ac = corner(2) - corner(0);
            const Vector3 from = ray.origin - corner(0);
            const float volume = dot(ab, cross(ray.direction, ac));
            const float u = dot(from, cross(ray.direction, ac)) / volume;
            const float v = dot(ray.direction, cross(from, ab)) / volume;
            const float distance = dot(ac, cross(from, ab)) / volume;
            if (!(u >= 0 && v >= 0 && u + v <= 1 && distance >= 0 && distance < expected.distance)) continue;
            if (volume * size.x > 0 || ray.backfaces)
                expected = {distance, {}, normalized(cross(ab, ac) * volume), static_cast<int>(t), u, v};
        }
        hits += expected.triangle >= 0 ? 1 : 0;
        for (const Geometry& geometry :
             {MeshCooker().triangles(mesh, size), MeshCooker().terrain(field, size)}) {
            const ShapeHit hit = raycast(ray, place(geometry, pose), infinity).value_or(ShapeHit{});
            ASSERT_EQ(hit.triangle, expected.triangle) << i;
            if (hit.triangle < 0) continue;
            EXPECT_NEAR(hit.distance, expected.distance, 1e-3F);
            EXPECT_CLOSE(hit.normal, expected.normal, 1e-4F);
            EXPECT_CLOSE((Vector3{hit.u, hit.v, 0}), (Vector3{expected.u, expected.v, 0}), 1e-3F);
        }
    }
    EXPECT_GT(hits, 60);
}

TEST(Ray, MeetsTheSameFacesOfATerrainAsOfAMeshOfIt) {
    Random random(8);
    int hits = 0;
    for (const auto& [columns, rows] : {std::pair(4, 4), {3, 30}, {5, 6}, {41, 33}}) {
        std::vector<float> heights(static_cast<std::size_t>(columns) * rows);
        for (float& height : heights) height = random.within(1);
        const Vector3 size{0.4F, 1.5F, -0.7F};
        const Geometry terrain = MeshCooker().terrain(HeightField(columns, rows, heights), size);
        std::vector<Vector3> vertices;
        std::vector<Triangle> triangles;
        for (std::uint32_t id = 0; id < 2U * (columns - 1) * (rows - 1); ++id) {
            for (const Vector3 corner : terrain.mesh()->corners(id)) vertices.push_back(corner);
            triangles.push_back({3 * id, 3 * id + 1, 3 * id + 2});
        }
        const Geometry mesh = MeshCooker().triangles(Mesh(vertices, triangles), size);

        for (int i = 0; i < 3000; ++i) {
            // Steep, nearly level and along the axes; at samples and between them; from inside and from afar.
            const Vector3 direction =
                i % 5 == 0 ? core::unit_axis(i / 5 % 3) * (i % 2 ? 1.F : -1.F)
                           : normalized(scale(any_direction(random), {1, i % 2 ? 1 : 0.03F, 1}));
            const Vector3 aim =
                scale(vertices[7 * i % vertices.size()], size) + random.jitter(i % 7 < 2 ? 0 : 1);
            const float start = std::array{0.F, 3.F, 100.F, 1e6F}[i / 10 % 4];
            const Ray ray{aim - direction * start, direction, true};
            const float limit = i % 11 == 0 ? start + 2 : infinity;
            const auto faces_of = [&](const Geometry& geometry) {
                std::vector<std::pair<float, int>> faces;
                raycast_all_faces(ray, place(geometry, {}), limit, [&](const ShapeHit& hit) {
                    faces.emplace_back(hit.distance, hit.triangle);
                });
                std::ranges::sort(faces);
                return faces;
            };
            const auto faces = faces_of(mesh);
            ASSERT_EQ(faces_of(terrain), faces) << columns << " " << i;
            if (faces.empty()) continue;
            ++hits;
            const auto first = raycast(ray, place(terrain, {}), limit);
            ASSERT_TRUE(first);
            EXPECT_EQ(first->distance, faces.front().first) << columns << " " << i;
        }
    }
    EXPECT_GT(hits, 4000);
}

TEST(Ray, NeverSlipsThroughAnEdgeOrACorner) {
    Random random(5);
    const HeightField field = any_field(random, 40, 0.1F);
    const Mesh mesh = as_mesh(field);
    for (const Geometry& geometry :
         {MeshCooker().triangles(mesh, {1, 1, 1}), MeshCooker().terrain(field, {1, 1, 1})}) {
        for (int i = 0; i < 20000; ++i) {
            const int corner = 40 * (1 + i % 37) + 1 + i / 37 % 37;
            const Vector3 start = mesh.vertices()[corner];
            const Vector3 aim = start + (mesh.vertices()[corner + std::array{0, 1, 40, 41}[i % 4]] - start) *
                                            between(random, 0, 1);
            const Vector3 origin = aim + Vector3{0, 30, 0} + random.jitter(i % 3 == 0 ? 0 : 15);
            const auto hit = raycast({origin, normalized(aim - origin)}, place(geometry, {}), infinity);
            ASSERT_TRUE(hit) << i;
            ASSERT_LT(magnitude(hit->point - aim), 1e-4F);
        }
    }
}

}  // namespace
}  // namespace sabot::test
