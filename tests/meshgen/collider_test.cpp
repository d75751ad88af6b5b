#include "meshgen/fixtures.h"
#include "sabot/sabot.h"

namespace sabot::meshgen {
namespace {

TEST(ColliderMeshes, FollowUnitysScalingRules) {
    World world;
    const GameObject object =
        world.create_object("Thing", {{1, 2, 3}, Quaternion::euler({0, 90, 0}), {2, -3, 1}});
    object.add_component<Rigidbody>({.is_kinematic = true});
    const Vector3 center{0.5F, 0.25F, 0};
    const struct {
        Collider collider;
        double volume;
        std::size_t lines;
    } cases[] = {
        {object.add_component<BoxCollider>({.center = center}), 6, 12},
        {object.add_component<SphereCollider>({.center = center}), 4 * pi / 3 * 1.5 * 1.5 * 1.5, 3 * 32},
        {object.add_component<CapsuleCollider>({.center = center, .height = 2}), 4 * pi / 3 + 4 * pi,
         4 * 32 + 4},
        {object.add_component<CylinderCollider>({.center = center, .direction = 0}), pi * 1.5 * 1.5 * 4,
         2 * 32 + 4},
        {object.add_component<ConeCollider>({.center = center}), pi, 32 + 4},
        {object.add_component<MeshCollider>({.mesh = pyramid(), .convex = true}), 2, 8},
        {object.add_component<MeshCollider>({.mesh = weld(pyramid())}), 2, 9},
    };
    for (const auto& [collider, expected_volume, lines] : cases) {
        SCOPED_TRACE(static_cast<int>(collider.type()));
        const Mesh mesh = collider.to_mesh();
        EXPECT_NEAR(volume(mesh) / expected_volume, 1, 0.02);
        EXPECT_TRUE(watertightness(mesh).watertight);
        EXPECT_EQ(mesh.attributes().normals.size(), mesh.vertices().size());
        EXPECT_CLOSE(mesh.bounds().min, collider.bounds().min, 1e-4);
        EXPECT_CLOSE(mesh.bounds().max, collider.bounds().max, 1e-4);
        EXPECT_EQ(collider.wireframe().size(), lines);
        for (const auto& [from, to] : collider.wireframe()) EXPECT_NEAR(height_above(mesh, from), 0, 1e-4);

        collider.set_enabled(false);
        const Mesh placed = transformed(collider.to_mesh(false), {1, 2, 3}, object.transform().rotation());
        EXPECT_CLOSE(placed.bounds().min, mesh.bounds().min, 1e-5);
    }
    // The mirrored cone points down, so its centre of mass is a quarter of its height above its middle.
    EXPECT_NEAR(inertia(cases[4].collider.to_mesh()).center_of_mass.y, 2 - 0.75 + 0.75, 1e-4);
    EXPECT_TRUE(object.add_component<MeshCollider>().to_mesh().empty());
}

TEST(ColliderMeshes, OfATerrainIgnoreItsRotationAndScale) {
    World world;
    const auto terrain = world.create_object("Hill", {{1, 2, 3}, Quaternion::euler({0, 45, 0}), {5, 5, 5}})
                             .add_component<TerrainCollider>({{3, 2, {0, 1, 0, 0, 1, 0}}, {4, 3, 2}});
    EXPECT_EQ(terrain.to_mesh().bounds(), (Bounds{{1, 2, 3}, {9, 5, 5}}));
    EXPECT_NEAR(area(terrain.to_mesh()), 2 * 5 * 2, 1e-5);
    EXPECT_EQ(terrain.wireframe().size(), 9U);
}

TEST(CreatePrimitive, GivesAMeshAndUnitysColliderOfTheSameSize) {
    using enum ComponentType;
    World world;
    const ComponentType colliders[] = {SphereCollider, CapsuleCollider, CapsuleCollider,
                                       BoxCollider,    MeshCollider,    MeshCollider};
    for (int type = 0; type < 6; ++type) {
        const GameObject object =
            world.create_primitive(static_cast<PrimitiveType>(type), {.position = {1, 2, 3}});
        const Collider collider = object.get_component<Collider>().value();
        const Bounds drawn = object.get_component<sabot::MeshFilter>().value().mesh().bounds();
        EXPECT_EQ(collider.type(), colliders[type]);
        EXPECT_CLOSE(collider.bounds().max, (drawn.max + Vector3{1, 2, 3}), 1e-5);
    }
    EXPECT_TRUE(world.find("Cylinder"));

    const GameObject body = world.create_object();
    body.add_component<sabot::Rigidbody>();
    EXPECT_REFUSED(world.create_primitive(PrimitiveType::Quad, {.parent = body.transform()}), "convex");
    EXPECT_EQ(world.counts().objects, 7);
}

/// The lower half of a hollow ball with radii 0.85 and 1.
Mesh bowl() {
    const Mesh ring = torus({2, 1, 24, 16});
    std::vector<Vector3> vertices;
    for (std::size_t i = 0; i < ring.vertices().size(); ++i) {
        // Around the ring's cross-section, go out along the outside and back along the inside.
        const auto step = static_cast<int>(std::lround(ring.attributes().uvs[i].y * 16)) % 16;
        const double angle = pi / 2 * (step < 8 ? step : 15 - step) / 7;
        const Vector3 outward = normalized(scale(ring.vertices()[i], {1, 0, 1}));
        const Vector3 direction = outward * static_cast<float>(std::sin(angle)) -
                                  Vector3{0, static_cast<float>(std::cos(angle)), 0};
        vertices.push_back(direction * (step < 8 ? 1 : 0.85F));
    }
    return weld({vertices, {ring.triangles().begin(), ring.triangles().end()}});
}

TEST(Decompose, MakesADynamicBowlThatHoldsABall) {
    ASSERT_TRUE(watertightness(bowl()).watertight);
    World world;
    world.create_object("Floor", {.position = {0, -0.5F, 0}})
        .add_component<BoxCollider>({.size = {50, 1, 50}});
    const GameObject dish = world.create_object("Bowl", {.position = {0, 1.2F, 0}});
    const std::vector<Mesh> parts = decompose(bowl(), {.max_parts = 24, .max_vertices = 40});
    EXPECT_LE(parts.size(), 24U);
    for (const Mesh& part : parts) {
        EXPECT_LE(part.vertices().size(), 40U);
        dish.add_component<MeshCollider>({.mesh = part, .convex = true});
    }
    dish.add_component<Rigidbody>({.mass = 5});
    // From much higher, it would roll up the far side and over the rim.
    const GameObject ball = world.create_object("Ball", {.position = {0.4F, 1.3F, 0.1F}});
    ball.add_component<SphereCollider>({.radius = 0.2F});
    ball.add_component<Rigidbody>();

    world.step(50);
    for (int step = 0; step < 250; ++step) {
        world.step();
        const Vector3 place = dish.transform().inverse_transform_point(ball.transform().position());
        ASSERT_LT(place.y, -0.2) << step;
        ASSERT_LT(magnitude(place), 0.85 - 0.2 + 0.02) << step;
        ASSERT_GT(magnitude(place), 0.4) << step;
    }
    EXPECT_NEAR(dish.transform().position().y, 1, 0.06);
}

}  // namespace
}  // namespace sabot::meshgen
