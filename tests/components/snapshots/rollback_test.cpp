#include "components/fixtures.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

std::vector<std::uint64_t> hashes_of_steps(World& world, int count) {
    std::vector<std::uint64_t> hashes;
    for (int i = 0; i < count; ++i) {
        world.step();
        hashes.push_back(world.state_hash());
    }
    return hashes;
}

World two_box_bodies_over_a_mesh() {
    World world;
    world.create_object("Ground", {.scale = {4, 1, 4}}).add_component<MeshCollider>({.mesh = square_mesh()});
    for (int i = 0; i < 50; ++i) {
        const int layer = i / 9;
        const int row = i / 3 % 3;
        const Vector3 cell{static_cast<float>(i % 3), static_cast<float>(layer), static_cast<float>(row)};
        const ObjectOptions place{.position = cell * 2.5F + Vector3{0, 2, 0},
                                  .rotation = Quaternion::euler(cell * 31)};
        add_body<BoxCollider>(world, place)
            .game_object()
            .add_component<BoxCollider>({.center = {0.6F, 0.5F, 0}});
    }
    return world;
}

TEST(Snapshot, ARestoredWorldRepeatsEveryStepAndTakingOneChangesNothing) {
    World untouched = two_box_bodies_over_a_mesh();
    untouched.step(100);
    const std::vector<std::uint64_t> expected = hashes_of_steps(untouched, 200);

    World world = two_box_bodies_over_a_mesh();
    world.step(100);
    const Snapshot saved = world.snapshot();
    EXPECT_EQ(hashes_of_steps(world, 200), expected);
    world.restore(saved);
    EXPECT_EQ(world.step_count(), 100);
    EXPECT_EQ(world.state_hash(), saved.state_hash());
    EXPECT_EQ(hashes_of_steps(world, 200), expected);
}

TEST(Snapshot, ATriggerDoesNotEnterAgainAndExitsOnTheSameStep) {
    World world = weightless_world();
    const GameObject zone = world.create_object("Zone");
    zone.add_component<BoxCollider>({.size = {2, 2, 2}, .is_trigger = true});
    add_body<SphereCollider>(world, {.position = {-3, 0, 0}}).set_linear_velocity({4, 0, 0});
    std::vector<std::int64_t> enters;
    std::vector<std::int64_t> exits;
    zone.on_trigger_enter([&](const Collider&) { enters.push_back(world.step_count()); });
    zone.on_trigger_exit([&](const Collider&) { exits.push_back(world.step_count()); });
    world.step(35);
    const Snapshot inside = world.snapshot();
    world.step(50);
    zone.destroy();
    world.restore(inside);
    world.step(50);
    EXPECT_EQ(enters.size(), 1U);
    ASSERT_EQ(exits.size(), 2U);
    EXPECT_EQ(exits[0], exits[1]);
}

TEST(Snapshot, HandlesOfThenLiveAgainAndLaterOnesStayDead) {
    World world;
    const Rigidbody old = add_body<SphereCollider>(world);
    const Snapshot saved = world.snapshot();
    old.game_object().destroy();
    const Rigidbody later = add_body<BoxCollider>(world);
    world.restore(saved);
    EXPECT_EQ(old.mass(), 1);
    EXPECT_FALSE(later.alive());
    old.game_object().destroy();
    add_body<BoxCollider>(world);
    EXPECT_THROW(later.mass(), DeadHandleError);
}

TEST(Snapshot, AHandlerThatWasRemovedDoesNotComeBack) {
    World world;
    const GameObject floor = add_floor(world).game_object();
    add_body<SphereCollider>(world, {.position = {0, 1, 0}});
    const Listener listener = floor.on_collision_enter([](const Collision&) { ADD_FAILURE(); });
    const Snapshot saved = world.snapshot();
    floor.destroy();
    listener.remove();
    world.restore(saved);
    world.step(50);
    EXPECT_FALSE(listener.active());
}

TEST(Snapshot, AHandlerThatCameLaterStillHearsOfAStatic) {
    World world;
    const GameObject floor = add_floor(world).game_object();
    add_body<SphereCollider>(world, {.position = {0, 1, 0}});
    for (float x = 10; x < 30; ++x)
        world.create_object("", {.position = {x, 0, 0}}).add_component<BoxCollider>();
    world.step();
    const Snapshot saved = world.snapshot();
    int enters = 0;
    floor.on_collision_enter([&](const Collision&) { ++enters; });
    for (int round = 1; round <= 3; ++round) {
        world.restore(saved);
        world.step(50);
        EXPECT_EQ(enters, round);
    }
}

TEST(Snapshot, APairThatWasYetToBeFoundIsFoundAfterARestore) {
    World world = weightless_world();
    const Collider zone = world.create_object().add_component<BoxCollider>({.is_trigger = true});
    const Collider ball = *add_body<SphereCollider>(world).game_object().get_component<Collider>();
    for (float x = 10; x < 30; ++x)
        world.create_object("", {.position = {x, 0, 0}}).add_component<BoxCollider>();
    int enters = 0;
    zone.game_object().on_trigger_enter([&](const Collider&) { ++enters; });
    world.ignore_collision(zone, ball);
    world.step(5);
    world.ignore_collision(zone, ball, false);
    const Snapshot saved = world.snapshot();
    world.ignore_collision(zone, ball);
    world.step();
    world.restore(saved);
    world.step();
    EXPECT_EQ(enters, 1);
}

TEST(Snapshot, RestoringSetsMaterialsBackButAClonesAreItsOwn) {
    World world;
    const PhysicsMaterial material = with_friction(0.25F);
    add_floor(world, material);
    const Snapshot saved = world.snapshot();
    const World copy = world.clone();
    material.set_dynamic_friction(1);
    EXPECT_EQ(copy.find_components<Collider>()[0].material()->dynamic_friction(), 0.25F);
    world.restore(saved);
    EXPECT_EQ(material.dynamic_friction(), 0.25F);
}

TEST(Snapshot, MeshesAreSharedAndNotCopied) {
    const World world = two_box_bodies_over_a_mesh();
    EXPECT_EQ(world.clone().find_components<MeshCollider>()[0].mesh(),
              world.find_components<MeshCollider>()[0].mesh());
}

TEST(Snapshot, AHandlerCannotRestore) {
    World world;
    const Snapshot saved = world.snapshot();
    world.update_helper().on_after_step([&](float) { world.restore(saved); });
    EXPECT_TRUE(throws_naming<InvalidOperationError>("World.restore", [&] { world.step(); }));
}

TEST(Snapshot, BadBytesAreRefusedByName) {
    const std::vector<std::byte> good = two_box_bodies_over_a_mesh().snapshot().to_bytes();
    const auto refuses = [](std::span<const std::byte> bytes, std::string_view cause) {
        return throws_naming<InvalidValueError>(cause, [&] { Snapshot::from_bytes(bytes); });
    };
    const auto with_flip = [&](std::size_t at) {
        std::vector<std::byte> bytes = good;
        bytes[at] ^= std::byte{64};
        return bytes;
    };
    EXPECT_TRUE(refuses({}, "not a Sabot snapshot"));
    EXPECT_TRUE(refuses(with_flip(1), "not a Sabot snapshot"));
    EXPECT_TRUE(refuses(with_flip(12), "newer Sabot"));
    for (const std::size_t size : {std::size_t{5}, std::size_t{20}, std::size_t{32}, good.size() - 1})
        EXPECT_TRUE(refuses(std::span(good).first(size), "truncated"));
    for (std::size_t at = 24; at < good.size(); at += 997) EXPECT_TRUE(refuses(with_flip(at), "corrupted"));
}

TEST(RollbackBuffer, RewindingEveryFrameNeedsNoCorrectionAndWakesNoSleeper) {
    const auto build = [](World& world) {
        add_floor(world);
        for (float x = 0; x < 25; ++x) {
            for (float z = 0; z < 20; ++z)
                add_body<BoxCollider>(world, {.position = {2 * x - 25, 0.5F, 2 * z + 20}});
        }
        for (const float x : {2.F, 3.5F, 5.F}) add_body<BoxCollider>(world, {.position = {x, 0.5F, 0}});
        return add_body<SphereCollider>(world, {.position = {0, 0.5F, 0}});
    };
    const auto push = [](const Rigidbody& ball, std::int64_t step) {
        ball.add_force({step / 100 % 2 == 0 ? 15.F : -3.F, 0, 0});
    };
    World server;
    World client;
    const Rigidbody server_ball = build(server);
    const Rigidbody client_ball = build(client);
    RollbackBuffer buffer(client, 8);
    for (int frame = 0; frame < 1000; ++frame) {
        push(server_ball, frame);
        server.step();
        push(client_ball, frame);
        buffer.step();
        buffer.replay(buffer.depth(), [&](std::int64_t step) { push(client_ball, step); });
        ASSERT_EQ(client.state_hash(), server.state_hash()) << frame;
        ASSERT_TRUE(frame < 40 || client.last_step().awake_bodies <= 4) << frame;
    }
    EXPECT_EQ(buffer.depth(), 8);
    EXPECT_GT(client_ball.position().x, 5);
}

TEST(RollbackBuffer, RefusesStepsThatItDoesNotHold) {
    World world;
    RollbackBuffer buffer(world, 3);
    for (int i = 0; i < 10; ++i) buffer.step();
    const Snapshot kept = buffer.at(7);
    EXPECT_TRUE(throws_naming<InvalidOperationError>("no record of step 6", [&] { buffer.rewind(4); }));
    buffer.rewind(2);
    EXPECT_THROW(buffer.at(9), InvalidOperationError);
    for (int i = 0; i < 10; ++i) buffer.step();
    EXPECT_EQ(kept.step_count(), 7);
}

TEST(Diff, NamesTheFirstObjectAndPropertyThatDiffer) {
    World world = two_box_bodies_over_a_mesh();
    world.step(5);
    World copy({.broadphase = "dbvt"});
    copy.restore(Snapshot::from_bytes(world.snapshot().to_bytes()));
    EXPECT_FALSE(world.diff(copy));

    const Rigidbody body = copy.find_components<Rigidbody>()[7];
    body.set_mass(1.0000001F);
    const Difference difference = world.diff(copy).value();
    EXPECT_EQ(difference.object + " " + difference.component + " " + difference.property,
              "Body Rigidbody mass");
    EXPECT_EQ(difference.value + " " + difference.other_value, "1 1.0000001");

    body.set_mass(1);
    copy.create_object();
    EXPECT_EQ(world.diff(copy).value().property, "objects");
}

}  // namespace
}  // namespace sabot
