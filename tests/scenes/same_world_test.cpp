// A loaded world is the world that was saved.

#include "components/fixtures.h"
#include "scenes/json_fixture.h"

namespace sabot::test {
namespace {

using SupportEdit = void (*)(const Collider& support, const Collider& rider);

constexpr SupportEdit ways_to_lose_support[] = {
    [](const Collider& support, const Collider&) { support.game_object().destroy(); },
    [](const Collider& support, const Collider&) { support.set_enabled(false); },
    [](const Collider& support, const Collider&) { support.set_is_trigger(true); },
    [](const Collider& support, const Collider&) { support.transform().set_position({30, 0.5F, 0}); },
    [](const Collider& support, const Collider& rider) { support.world().ignore_collision(support, rider); },
};

TEST_F(SceneFile, LoadedSleepersFallWhenTheirSupportGoesAndBystandersSleepOn) {
    add_floor(world_);
    for (const float height : {0.5F, 1.5F, 2.5F}) add_body<BoxCollider>(world_, {.position = {0, height, 0}});
    add_body<BoxCollider>(world_, {.position = {1.05F, 0.5F, 0}});
    world_.step(150);
    world_.save(file_);
    for (const bool on_static : {false, true}) {
        for (const int steps_before : {0, 3}) {
            for (const SupportEdit lose_support : ways_to_lose_support) {
                SCOPED_TRACE(testing::Message() << on_static << steps_before);
                World world = load(file_, {.threads = 1}).world;
                const std::vector<Collider> colliders = world.find_components<Collider>();
                const std::vector<Rigidbody> bodies = world.find_components<Rigidbody>();
                world.step(steps_before);
                ASSERT_TRUE(bodies[2].is_sleeping());
                if (on_static) colliders[0].transform().set_position({0, -5, 0});
                if (!on_static) lose_support(colliders[1], colliders[2]);
                world.step(100);
                EXPECT_LT(bodies[2].position().y, 1.6F);
                EXPECT_NE(bodies[3].position().y < 0, !on_static);
            }
        }
    }
}

TEST_F(SceneFile, KinematicChildrenRideAlongOrMoveAsTheyWouldHave) {
    const Rigidbody carrier = add_body<BoxCollider>(
        world_, {.position = {0.3F, 2.1F, 0.7F}, .rotation = Quaternion::euler({11, 47, 83})});
    const GameObject root = world_.create_object("Root", {.position = {20, 0, 0}});
    root.add_component<ArticulationBody>();
    const auto add_child = [&](Vector3 position, const GameObject& parent) {
        const Rigidbody child = add_body<BoxCollider>(world_, {.position = position});
        child.set_is_kinematic(true);
        child.transform().set_parent(parent.transform());
        return child;
    };
    add_child({1.3F, 7.7F, 0.1F}, carrier.game_object());
    const Rigidbody held = add_child({9, 0, 0}, carrier.game_object());
    held.set_position(held.transform().position());
    const Rigidbody moved = add_child({23, 0, 0}, root);
    moved.move_position({30, 0, 0});

    World world = reloaded(world_);
    world_.step();
    EXPECT_EQ(moved.position(), Vector3(30, 0, 0));
    world_.step(9);
    world.step(10);
    EXPECT_EQ(world.state_hash(), world_.state_hash());
}

TEST_F(SceneFile, AnObjectThatIsToGoAfterTheStepGoesAfterIt) {
    world_.create_object("Spark").destroy_after_step();
    world_.create_object("Torch");
    World world = reloaded(world_);
    EXPECT_EQ(world.roots().size(), 2U);
    world.step();
    ASSERT_EQ(world.roots().size(), 1U);
    EXPECT_EQ(world.roots()[0].name(), "Torch");
}

TEST_F(SceneFile, ABodyThatHasLeftTheRangeOfPositionsIsSavedAtItsEnd) {
    const Rigidbody body = add_body<SphereCollider>(world_, {.position = {3, -9e8F, 0}});
    body.set_linear_velocity({0, -1e9F, 0});
    body.add_force({0, -1e9F, 0}, ForceMode::VelocityChange);
    world_.step(20);
    ASSERT_LT(body.position().y, -1e9F);
    const World world = reloaded(world_);
    EXPECT_EQ(world.find_components<Rigidbody>()[0].position(), Vector3(3, -1e9F, 0));
}

TEST_F(SceneFile, ACharacterThatCameBeforeABodyRunsToTheSameBits) {
    for (const float x : {0.F, 3.F}) {
        world_.create_object("Walker", {.position = {x, 1, 0}}).add_component<CharacterController>();
        world_.sync_transforms();
        add_body<SphereCollider>(world_, {.position = {x + 0.1F, 2.6F, 0}});
    }
    World loaded = reloaded(world_);
    for (World* world : {&world_, &loaded}) world->step(20);
    EXPECT_EQ(loaded.state_hash(), world_.state_hash());
}

TEST_F(SceneFile, LinksThatWereReparentedOrCameBackKeepTheirBits) {
    const Rigidbody carrier = add_body<BoxCollider>(
        world_, {.position = {0.3F, 2.1F, 0.7F}, .rotation = Quaternion::euler({11, 47, 83})});
    std::vector<GameObject> links;
    for (int count = 0; count < 3; ++count) {
        ObjectOptions place{.position = {0.6F, 0.1F, 3.3F}, .rotation = Quaternion::euler({20, 70, 35})};
        if (count > 0) place.parent = links.back().transform();
        links.push_back(world_.create_object("Link", place));
        links.back().add_component<ArticulationBody>({.joint_type = ArticulationJointType::SphericalJoint});
    }
    links[0].transform().set_parent(carrier.transform());
    links[1].set_active(false);
    links[1].set_active(true);

    add_body<BoxCollider>(world_, {.position = {0.3F, 2.9F, 0.1F}, .parent = links[2].transform()})
        .set_is_kinematic(true);
    world_.sync_transforms();

    World loaded = reloaded(world_);
    const std::optional<Difference> difference = world_.diff(loaded);
    EXPECT_FALSE(difference) << difference->property;
    for (World* world : {&world_, &loaded}) world->step(5);
    EXPECT_EQ(loaded.state_hash(), world_.state_hash());
}

TEST_F(SceneFile, ABodyThatWasToldToSleepBesideAnAwakeOneLoadsAsleep) {
    const Rigidbody sleeper = add_body<BoxCollider>(world_);
    add_body<BoxCollider>(world_, {.position = {2, 0, 0}})
        .game_object()
        .add_component<FixedJoint>({.connected_body = sleeper});
    sleeper.sleep();
    const World loaded = reloaded(world_);
    EXPECT_TRUE(loaded.find_components<Rigidbody>()[0].is_sleeping());
}

TEST_F(SceneFile, LinksUnderAnInterpolatedBodyOrFarAlongASlideKeepTheirPlaces) {
    const Rigidbody carrier = add_body<BoxCollider>(world_);
    carrier.set_interpolation(RigidbodyInterpolation::Interpolate);
    const GameObject root = world_.create_object(
        "Root", {{0, 3, 0}, Quaternion::euler({20, 70, 35}), {1, 1, 1}, carrier.transform()});
    root.add_component<ArticulationBody>();
    const auto add_link = [&](ArticulationJointType type) {
        return world_.create_object("Link", {.position = {0.6F, 0, 0}, .parent = root.transform()})
            .add_component<ArticulationBody>({.joint_type = type});
    };
    add_link(ArticulationJointType::FixedJoint);
    add_link(ArticulationJointType::PrismaticJoint).set_joint_position({1e4F, 0, 0});
    world_.advance(1.5 * dt);

    const std::vector saved = world_.find_components<ArticulationBody>();
    const World world = reloaded(world_);
    const std::vector loaded = world.find_components<ArticulationBody>();
    EXPECT_EQ(loaded[1].transform().local_position(), saved[1].transform().local_position());
    EXPECT_EQ(loaded[2].parent_anchor_position(), saved[2].parent_anchor_position());
}

}  // namespace
}  // namespace sabot::test
