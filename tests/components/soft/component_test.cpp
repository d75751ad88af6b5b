#include <filesystem>
#include <fstream>

#include "components/soft/drapery.h"
#include "sabot/load.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

World busy_soft_world(const WorldOptions& options = {}) {
    World world(options);
    add_floor(world).transform().set_position({0, -2.5F, 0});
    add_hammock(world, 8).set_wind({1, 0, 3});
    add_crate(world, {0.1F, 0.5F, 0}, 0.4F, 2);
    add_cord(world, {3, 0, 0}).attach(std::array{10}, add_crate(world, {3.1F, -1.1F, 0}, 0.2F, 1));
    add_soft(world, {-3, -1, 0},
             {.mesh = meshgen::icosphere({.subdivisions = 1}), .shape_stiffness = 50, .pressure = 99})
        .add_force({1, 0, 0}, ForceMode::Impulse);
    return world;
}

std::uint64_t hash_after(World& world, int steps) {
    world.step(steps);
    return world.state_hash();
}

TEST(SoftBadInput, APinOutOfRangeIsNamedAndPinsNothing) {
    World world;
    const SoftBody cloth = add_soft(world, {}, {.mesh = sheet_mesh(1, 3)});
    const Rigidbody body = add_crate(world, {}, 1, 1);
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("pin: vertex 9 is out of range, since the mesh has 9 vertices",
                                         [&] { cloth.pin(std::array{0, 9}); }));
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("vertex -1", [&] { cloth.attach(std::array{0, -1}, body); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("vertex 12", [&] { cloth.unpin(std::array{12}); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("vertex 9", [&] { cloth.move_pin(9, {}); }));
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("position", [&] { cloth.move_pin(0, {not_a_number, 0, 0}); }));
    World other;
    EXPECT_TRUE(throws_naming<InvalidOperationError>(
        "same World", [&] { cloth.attach(std::array{0}, add_crate(other, {}, 1, 1)); }));
    EXPECT_TRUE(cloth.pins().empty());
}

TEST(SoftBadInput, PressureOnAnOpenMeshIsRefused) {
    World world;
    const GameObject object = world.create_object();
    EXPECT_TRUE(throws_naming<InvalidOperationError>(
        "pressure needs a closed mesh, but this one is open: 8 edges",
        [&] { object.add_component<SoftBody>({.mesh = sheet_mesh(1, 3), .pressure = 1}); }));
    EXPECT_FALSE(object.get_component<SoftBody>());

    const SoftBody cloth = add_soft(world, {}, {.mesh = meshgen::double_sided(sheet_mesh(1, 3))});
    EXPECT_TRUE(throws_naming<InvalidOperationError>("pressure", [&] { cloth.set_pressure(1); }));
    EXPECT_TRUE(
        throws_naming<InvalidOperationError>("volume_stiffness", [&] { cloth.set_volume_stiffness(1); }));
    EXPECT_TRUE(throws_naming<InvalidOperationError>("no triangles",
                                                     [&] { add_cord(world, {}, {.shape_stiffness = 1}); }));
    EXPECT_EQ(cloth.pressure(), 0);

    const Mesh sphere = meshgen::sphere();
    const SoftBody ball = add_soft(world, {}, {.mesh = sphere, .pressure = 1});
    EXPECT_THROW(ball.set_mesh(sheet_mesh(1, 3)), InvalidOperationError);
    EXPECT_TRUE(ball.mesh() == sphere);
}

TEST(SoftBadInput, ExtremeValuesLeaveEverythingFinite) {
    const Mesh mesh = meshgen::icosphere({.subdivisions = 0});
    for (const float size : {0.F, 1e-6F, 1.F, 1e6F}) {
        for (const float mass : {1e-7F, 1e9F}) {
            World world;
            add_floor(world);
            const Rigidbody crate = add_crate(world, {0, 0.5F, 0}, 1, 1);
            const auto body = world.create_object("Soft", {.scale = {size, size, size}})
                                  .add_component<SoftBody>({.mesh = mesh,
                                                            .mass = mass,
                                                            .stretch_stiffness = 1e12F,
                                                            .shape_stiffness = 1e12F,
                                                            .volume_stiffness = 1e12F,
                                                            .pressure = 1e9F,
                                                            .wind = {1e3F, 0, 0}});
            body.attach(std::array{3}, crate);
            body.move_pin(0, {1e9F, 0, 0});
            world.step(5);
            EXPECT_TRUE(std::isfinite(magnitude(crate.position())));
            for (const auto& [position, normal] : body.vertices())
                EXPECT_TRUE(std::isfinite(position.x + position.y + position.z + normal.y));
        }
    }
}

TEST(SoftPins, FollowTheTransformAndOutliveAReset) {
    World world;
    const SoftBody rope = add_cord(world, {});
    world.step(5);
    rope.transform().set_position({0.1F, 0, 0});
    world.step();
    EXPECT_TRUE(is_near(rope.vertices()[0].position, {0.1F, 0, 0}));
    rope.transform().set_position({50, 0, 0});
    rope.reset();
    world.step();
    EXPECT_TRUE(is_near(rope.vertices()[10].position, {50, -1, 0}, 0.01F));
    ASSERT_EQ(rope.pins().size(), 1U);
    EXPECT_TRUE(is_near(rope.pins()[0].position, {50, 0, 0}));
    rope.set_mesh(sheet_mesh(1, 2));
    EXPECT_TRUE(rope.pins().empty());
}

TEST(SoftPins, GoWithTheirBody) {
    World world;
    const Rigidbody hook = add_crate(world, {}, 0.1F, 1);
    hook.set_is_kinematic(true);
    const SoftBody rope = add_cord(world, {});
    rope.attach(std::array{0}, hook);
    world.step(40);
    hook.move_position({0.05F, 0, 0});
    world.step();
    EXPECT_TRUE(is_near(rope.vertices()[0].position, {0.05F, 0, 0}));
    hook.destroy();
    world.step(50);
    EXPECT_TRUE(rope.pins().empty());
    EXPECT_LT(rope.bounds().max.y, -2);
}

TEST(SoftBodies, DisabledOnesLetGoAndStartAgain) {
    World world;
    const SoftBody cloth = add_hammock(world, 6);
    const Rigidbody box = add_crate(world, {0, 0.3F, 0}, 0.5F, 1);
    world.step(250);
    ASSERT_TRUE(box.is_sleeping());
    cloth.set_enabled(false);
    world.step(50);
    EXPECT_LT(box.position().y, -4);
    EXPECT_EQ(cloth.bounds().size().y, 0);
}

TEST(SoftBodies, ShiftWithTheOrigin) {
    World world = busy_soft_world();
    world.step(10);
    World shifted = world.clone();
    shifted.shift_origin({8, 0, 0});
    world.step(5);
    shifted.step(5);
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_TRUE(is_near(shifted.find_components<SoftBody>()[i].world_center_of_mass() + Vector3{8, 0, 0},
                            world.find_components<SoftBody>()[i].world_center_of_mass(), 1e-3F));
    }
}

TEST(SoftSnapshots, ContinueBitForBit) {
    World world = busy_soft_world();
    world.step(30);
    const Snapshot saved = world.snapshot();
    EXPECT_EQ(saved.state_hash(), world.state_hash());
    World copy = world.clone();
    const std::uint64_t expected = hash_after(world, 60);
    EXPECT_EQ(hash_after(copy, 60), expected);

    world.find_components<SoftBody>()[0].set_mesh(sheet_mesh(1, 3));
    world.find_components<SoftBody>()[1].unpin(std::array{0});
    world.step();
    world.restore(saved);
    EXPECT_EQ(hash_after(world, 60), expected);

    World fresh;
    fresh.restore(Snapshot::from_bytes(saved.to_bytes()));
    EXPECT_EQ(hash_after(fresh, 60), expected);
}

TEST(SoftSnapshots, TheHashAndTheDiffSeeVertices) {
    World world;
    const SoftBody rope = add_cord(world, {});
    World other = world.clone();
    rope.add_force({1, 0, 0});
    EXPECT_NE(hash_after(world, 1), hash_after(other, 1));
    EXPECT_EQ(world.diff(other).value().property, "vertices[1]");
}

TEST(SoftBodies, RunAlikeWithAnyBroadPhaseAndThreadCount) {
    World usual = busy_soft_world();
    World other = busy_soft_world({.threads = 3, .broadphase = "sap"});
    EXPECT_EQ(hash_after(usual, 60), hash_after(other, 60));
}

TEST(SoftBodies, ThatAKinematicBarSweepsRunAlikeOnOneThreadAndOnThree) {
    const auto hash_on = [](int threads) {
        World world({.threads = threads});
        const Rigidbody bar = add_crate(world, {0, -0.7F, -0.3F}, 0.2F, 1);
        bar.transform().set_local_scale({30, 1, 1});
        bar.set_is_kinematic(true);
        for (int i = -8; i <= 8; ++i) add_cord(world, {2 * static_cast<float>(i), 0, 0}).add_force({0, 0, 1});
        for (int i = 0; i < 40; ++i) {
            bar.move_position(bar.position() + Vector3{0, 0, 0.02F});
            world.step();
        }
        EXPECT_GT(world.find_components<SoftBody>()[8].bounds().max.z, 0.4F);
        return world.state_hash();
    };
    EXPECT_EQ(hash_on(3), hash_on(1));
}

TEST(SoftSceneFiles, KeepPinsAndMotion) {
    const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "sabot_soft_saved.json";
    World world = busy_soft_world();
    world.save(path);
    World unstepped = load(path).world;
    EXPECT_EQ(hash_after(unstepped, 40), hash_after(world, 40));
    world.save(path);
    const World loaded = load(path).world;
    for (std::size_t i = 0; i < 3; ++i) {
        const SoftBody ours = world.find_components<SoftBody>()[i];
        const SoftBody theirs = loaded.find_components<SoftBody>()[i];
        EXPECT_EQ(ours.vertices()[5].position, theirs.vertices()[5].position);
        EXPECT_EQ(ours.linear_velocity(), theirs.linear_velocity());
        EXPECT_EQ(ours.pins().size(), theirs.pins().size());
    }
}

TEST(SoftSceneFiles, NameAPinThatIsOutOfRange) {
    const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "sabot_soft_pins.json";
    std::ofstream(path) << R"({"format": "sabot-scene", "version": 1, "objects": [{"components": [
        {"type": "SoftBody", "mesh": {"vertices": [[0, 0, 0], [1, 0, 0]], "triangles": []}, "pins": [0, 2]}]}]})";
    EXPECT_TRUE(throws_naming<FileError>("vertex 2 is out of range", [&] { load(path); }));
}

}  // namespace
}  // namespace sabot
