#include <filesystem>
#include <fstream>

#include "components/snapshots/snapshot_bytes.h"
#include "components/soft/drapery.h"
#include "sabot/load.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

/// A metre long, 0.2 m wide and of 1,000 kg/m^3, hanging from y = 0.
SoftBody add_hanging_bar(World& world, float modulus, float damping) {
    const SoftBody bar = add_soft(world, {0, -0.5F, 0},
                                  {.mesh = meshgen::box({{0.2F, 1, 0.2F}, 4}),
                                   .mass = 40,
                                   .internal_damping = 0,
                                   .linear_damping = damping,
                                   .drag_coefficient = 0,
                                   .sleep_threshold = 0,
                                   .youngs_modulus = modulus,
                                   .poisson_ratio = 0});
    bar.pin(vertices_where(bar, [](Vector3 v) { return v.y > 0.499F; }));
    return bar;
}

SoftBody add_rubber_cube(World& world, Vector3 position, float poisson_ratio = 0.45F) {
    return add_soft(world, position,
                    {.mesh = meshgen::box({.segments = 3}),
                     .mass = 100,
                     .internal_damping = 10,
                     .youngs_modulus = 2e4F,
                     .poisson_ratio = poisson_ratio});
}

float largest_gap(const SoftBody& one, const SoftBody& other) {
    const std::vector<SoftVertex> ours = one.vertices();
    const std::vector<SoftVertex> theirs = other.vertices();
    float gap = 0;
    for (std::size_t i = 0; i < ours.size(); ++i)
        gap = std::max(gap, distance(ours[i].position, theirs[i].position));
    return gap;
}

TEST(Tetrahedra, ABarStretchesUnderItsWeightAsHookeSays) {
    for (const float modulus : {1e5F, 2e5F}) {
        World world;
        const SoftBody bar = add_hanging_bar(world, modulus, 20);
        world.step(60);
        // Its centre of mass sinks by density g length^2 / (3 modulus).
        const float expected = 1000 * g / (3 * modulus);
        EXPECT_NEAR(-0.5F - bar.world_center_of_mass().y, expected, 0.1F * expected) << modulus;
    }
}

TEST(Tetrahedra, ABarRingsWithTheSpeedOfSoundInIt) {
    World world = weightless_world();
    world.set_fixed_delta_time(0.002F);
    const SoftBody bar = add_hanging_bar(world, 1e5F, 0);
    bar.add_force({0, -0.1F, 0}, ForceMode::VelocityChange);
    int steps = 0;
    do {
        world.step();
    } while (++steps < 300 && bar.world_center_of_mass().y < -0.5F);
    // A wave runs down and up in half a period, at the root of modulus over density.
    EXPECT_NEAR(static_cast<float>(steps) * 0.002F, 2 / std::sqrt(1e5F / 1000), 0.01F);
}

TEST(Tetrahedra, ASqueezedCubeBulgesAsPoissonSays) {
    for (const float ratio : {0.F, 0.3F, 0.5F}) {
        World world = weightless_world();
        add_floor(world, PhysicsMaterial({.dynamic_friction = 0}));
        const SoftBody cube = add_rubber_cube(world, {0, 0.51F, 0}, ratio);
        cube.set_friction(0);
        const Rigidbody press = add_crate(world, {0, 2.02F, 0}, 2, 1);
        collider_of(press).set_material(PhysicsMaterial({.dynamic_friction = 0}));
        press.set_is_kinematic(true);
        for (int i = 1; i <= 60; ++i) {
            press.move_position({0, 2.02F - 0.05F * std::min(static_cast<float>(i) / 20, 1.F), 0});
            world.step();
        }
        EXPECT_NEAR(cube.bounds().size().y, 0.95F, 0.002F) << ratio;
        EXPECT_NEAR(meshgen::volume(deformed_mesh(cube)), 1 - 0.05F * (1 - 2 * ratio), 0.004F) << ratio;
    }
}

TEST(Tetrahedra, CarryACrateOnABlockThatGivesByItsModulusAndBothSleep) {
    World world;
    add_floor(world);
    const SoftBody cube = add_rubber_cube(world, {0, 0.51F, 0}, 0);
    const Rigidbody lid = add_crate(world, {0, 1.08F, 0}, 1, 50);
    collider_of<BoxCollider>(lid).set_size({1.5F, 0.1F, 1.5F});
    world.step(400);
    // The lid's weight and half of its own.
    const float strain = (50 + 50) * g / 2e4F;
    EXPECT_NEAR(1 - cube.bounds().size().y, strain, 0.1F * strain);
    EXPECT_TRUE(cube.is_sleeping());
    EXPECT_TRUE(lid.is_sleeping());
}

TEST(Tetrahedra, SpreadTheMassThroughTheVolume) {
    World world;
    const SoftBody cone = add_soft(world, {}, {.mesh = meshgen::cone(), .youngs_modulus = 1e4F});
    const Bounds bounds = cone.bounds();
    EXPECT_NEAR(cone.world_center_of_mass().y, bounds.min.y + bounds.size().y / 4, 0.01F);
}

TEST(Tetrahedra, ASolidFallsFreelyAndKeepsItsShapeAtAnyScale) {
    World world;
    const GameObject object = world.create_object(
        "Ring", {.position = {5000, 0, 0}, .rotation = Quaternion::euler({10, 20, 30}), .scale = {-2, 1, 3}});
    const auto ring = object.add_component<SoftBody>(
        {.mesh = meshgen::torus(), .mass = 100, .drag_coefficient = 0, .youngs_modulus = 1e6F});
    const Vector3 size = ring.bounds().size();
    world.step(10);
    EXPECT_TRUE(is_near(ring.linear_velocity(), {0, -g / 5, 0}, 0.01F));
    EXPECT_TRUE(is_near(ring.bounds().size(), size, 0.002F));
}

TEST(Tetrahedra, ComeBackFromBeingTurnedInsideOut) {
    World world = weightless_world();
    const SoftBody cube = add_rubber_cube(world, {});
    const std::vector<int> top = vertices_where(cube, [](Vector3 v) { return v.y > 0.499F; });
    cube.pin(vertices_where(cube, [](Vector3 v) { return v.y < -0.499F; }));
    cube.set_linear_damping(5);
    const Mesh mesh = cube.mesh();
    for (const int vertex : top) cube.move_pin(vertex, mesh.vertices()[vertex] - Vector3{0, 1.3F, 0});
    world.step(5);
    cube.unpin(top);
    world.step(150);
    EXPECT_TRUE(is_near(cube.bounds().size(), {1, 1, 1}, 0.02F));
    EXPECT_NEAR(meshgen::volume(deformed_mesh(cube)), 1, 0.01);
}

TEST(Tetrahedra, ComeAndGoWithTheModulusWhileTheSurfaceCarriesOn) {
    World world;
    const SoftBody ball = add_soft(world, {}, {.mesh = meshgen::icosphere({.subdivisions = 1})});
    ball.pin(std::array{0});
    world.step(10);
    EXPECT_EQ(ball.tetrahedron_count(), 0);
    const World before = world.clone();
    for (const float modulus : {1e3F, 0.F}) {
        ball.set_youngs_modulus(modulus);
        EXPECT_EQ(ball.tetrahedron_count() > 0, modulus > 0);
        EXPECT_EQ(largest_gap(ball, before.find_components<SoftBody>()[0]), 0);
        EXPECT_EQ(ball.pins().size(), 1U);
    }
}

TEST(Tetrahedra, NeedAClosedMeshAndARatioThatMatterHas) {
    World world;
    const SoftBody cloth = add_soft(world, {}, {.mesh = sheet_mesh(1, 3)});
    EXPECT_TRUE(throws_naming<InvalidOperationError>("youngs_modulus needs a closed mesh",
                                                     [&] { cloth.set_youngs_modulus(1); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("poisson_ratio", [&] { cloth.set_poisson_ratio(0.6F); }));
    EXPECT_EQ(cloth.youngs_modulus(), 0);
}

TEST(Tetrahedra, ExtremeValuesLeaveEverythingFinite) {
    for (const float size : {0.F, 1e-6F, 1.F, 1e6F}) {
        for (const float modulus : {1e-30F, 1e12F}) {
            World world;
            add_floor(world);
            const auto body = world.create_object("Soft", {.scale = {size, 1, size}})
                                  .add_component<SoftBody>({.mesh = meshgen::box({.segments = 2}),
                                                            .youngs_modulus = modulus,
                                                            .poisson_ratio = 0.5F});
            body.move_pin(0, {1e9F, 0, 0});
            world.step(5);
            EXPECT_TRUE(std::isfinite(magnitude(body.world_center_of_mass() * 1e-9F)));
        }
    }
}

TEST(Tetrahedra, AreSavedWithTheirInnerNodes) {
    const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "sabot_solid.json";
    World world;
    add_floor(world);
    const SoftBody cube = add_rubber_cube(world, {0, 1, 0});
    world.step(18);
    world.save(path);
    const std::vector<std::byte> bytes = world.snapshot().to_bytes();
    world.step(10);

    World copy = load(path).world;
    copy.step(10);
    EXPECT_EQ(copy.state_hash(), world.state_hash());
    for (const std::vector<std::byte>& part : {bytes, without_warm_part(bytes)}) {
        copy.restore(Snapshot::from_bytes(part));
        copy.step(10);
        EXPECT_EQ(copy.state_hash(), world.state_hash());
    }
}

TEST(Tetrahedra, InnerNodesThatAFileLeavesOutFollowTheSurface) {
    const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "sabot_hollow.json";
    World world = weightless_world();
    const SoftBody cube = add_rubber_cube(world, {});
    cube.transform().set_rotation(Quaternion::euler({10, 20, 30}));
    cube.set_youngs_modulus(0);
    cube.set_drag_coefficient(0);
    cube.add_force({1, 2, 3}, ForceMode::VelocityChange);
    world.step();
    world.save(path);
    std::string text;
    std::getline(std::ifstream(path), text, '\0');
    text.insert(text.find("\"internal_damping\""), "\"youngs_modulus\": 2e4, ");
    std::ofstream(path) << text;

    World filled = load(path).world;
    filled.step(10);
    world.step(10);
    const SoftBody solid = filled.find_components<SoftBody>()[0];
    EXPECT_GT(solid.tetrahedron_count(), 0);
    EXPECT_LT(largest_gap(solid, cube), 1e-3F);
}

}  // namespace
}  // namespace sabot
