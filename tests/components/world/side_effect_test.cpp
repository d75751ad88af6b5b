// Reading, listening and being refused change nothing. tests/exerciser looks for more of these.

#include "components/fixtures.h"
#include "sabot/sabot.h"

namespace sabot {
namespace {

TEST(SideEffects, ReadingMassDoesNotHideALaterTransformEdit) {
    for (const bool reads : {false, true}) {
        World world;
        const Rigidbody body = add_body<BoxCollider>(world);
        const GameObject part =
            world.create_object("Part", {.position = {2, 0, 0}, .parent = body.transform()});
        part.add_component<BoxCollider>();
        if (reads) {
            EXPECT_TRUE(is_near(body.center_of_mass(), {1, 0, 0}));
        }
        part.transform().set_local_position({4, 0, 0});
        EXPECT_TRUE(is_near(body.center_of_mass(), {2, 0, 0}));
    }
}

TEST(SideEffects, ReadingAJointOrARefusedCallLeavesAnInterpolatedPose) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world);
    body.set_interpolation(RigidbodyInterpolation::Interpolate);
    const GameObject door = world.create_object("Door", {.active = false});
    const HingeJoint hinge = door.add_component<HingeJoint>({.connected_body = body});
    world.advance(1.5 * dt);
    const Vector3 halfway{0, -g * dt * dt / 2, 0};
    ASSERT_TRUE(is_near(body.transform().position(), halfway));

    EXPECT_EQ(hinge.angle(), 0);
    EXPECT_TRUE(is_near(body.transform().position(), halfway));
    EXPECT_THROW(world.advance(-1), InvalidValueError);
    EXPECT_THROW(door.add_component<SoftBody>().attach(std::array{7}, body), InvalidValueError);
    EXPECT_TRUE(is_near(body.transform().position(), halfway));
}

TEST(SideEffects, RefusedCallsSendNoEdits) {
    World world({.auto_sync_transforms = true});
    const Rigidbody body = add_body<BoxCollider>(world);
    const Collider collider = collider_of(body);
    const auto root = world.create_object("Root").add_component<ArticulationBody>();
    const auto link =
        world.create_object("Link", {.parent = root.transform()})
            .add_component<ArticulationBody>({.joint_type = ArticulationJointType::RevoluteJoint});
    const auto inactive = world.create_object("Off", {.active = false}).add_component<ArticulationBody>();
    const Vector3 bad{not_a_number, 0, 0};
    const std::function<void()> calls[] = {
        [&] { world.raycast(bad, {0, 1, 0}); },
        [&] { world.overlap_sphere(bad, 1); },
        [&] { world.check_box(bad, {1, 1, 1}); },
        [&] { world.cull(std::array{CullingPlane{bad}}); },
        [&] { world.compute_penetration(collider, {}, {}, collider, bad, {}); },
        [&] { world.clamp_to_ground(std::array{Transform()}); },
        [&] { collider.closest_point(bad); },
        [&] { body.sweep_test(bad); },
        [&] { root.set_joint_velocities(std::array{1.F}); },
        [&] { inactive.get_joint_positions(); },
        [&] { IkChain{body.transform()}; },
        [&] { IkChain(link.transform()).solve({}, IkApply::Drives); },
    };
    body.transform().set_position({0, 5, 0});
    for (const std::function<void()>& call : calls) {
        EXPECT_THROW(call(), Error);
        ASSERT_EQ(body.position(), Vector3{}) << "call " << &call - calls;
    }
}

TEST(SideEffects, AnEarlierQueryDoesNotDecideWhatALaterOneSees) {
    for (const bool asks_earlier : {false, true}) {
        World world;
        const BoxCollider floor = add_floor(world);
        world.sync_transforms();
        if (asks_earlier) world.check_sphere({}, 1);
        world.set_default_material(with_friction(0.1F));
        floor.transform().set_position({0, -50, 0});
        EXPECT_TRUE(world.check_sphere({}, 1));
    }
}

TEST(SideEffects, AQueryDoesNotKeepALinksTransformFromFollowingItsAnchor) {
    World world;
    const auto root = world.create_object("Root").add_component<ArticulationBody>();
    const auto link =
        world.create_object("Link", {.parent = root.transform()}).add_component<ArticulationBody>();
    link.set_parent_anchor_position({1, 0, 0});
    world.create_object("Other").transform().set_position({0, 9, 0});
    world.check_sphere({}, 1);
    world.sync_transforms();
    EXPECT_TRUE(is_near(link.transform().position(), {1, 0, 0}));
}

TEST(SideEffects, AnEnterHasItsWholeStepWhoeverListensToStay) {
    for (const EventFlags kinds :
         {EventFlags::CollisionEnter, EventFlags::CollisionStay, EventFlags::Collision}) {
        World world({.substeps = 4, .reported_events = kinds});
        add_floor(world);
        add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
        world.step();
        const std::span events = world.events().pairs;
        ASSERT_EQ(events.size(), kinds == EventFlags::CollisionStay ? 0U : 1U);
        for (const PairEvent& enter : events) EXPECT_NEAR(magnitude(enter.impulse), g * dt, 0.1F * g * dt);
    }
}

TEST(SideEffects, ASliderCanBeReadHoweverFarItHasGone) {
    World world = weightless_world();
    const Rigidbody body = add_body<BoxCollider>(world, {.position = {1e9F, 0, 0}});
    body.set_linear_velocity({1e6F, 0, 0});
    world.step();
    EXPECT_NEAR(body.game_object().add_component<SliderJoint>().velocity(), 1e6F, 1);
}

TEST(SideEffects, AnArticulationThatWasToldToSleepWakesAsOne) {
    World world;
    const auto root = world.create_object("Root").add_component<ArticulationBody>();
    const auto link =
        world.create_object("Link", {.parent = root.transform()}).add_component<ArticulationBody>();
    root.sleep();
    EXPECT_TRUE(link.is_sleeping());
    link.add_force({1, 0, 0});
    EXPECT_FALSE(root.is_sleeping());
}

// On Bullet, such a joint moved the solver's bodies while rows pointed at them. A sanitizer sees that.
TEST(SideEffects, AFreeJointToAKinematicBodyLeavesALoadOnALinkAlone) {
    World world;
    const GameObject table = world.create_object("Table", {.position = {0, -0.5F, 0}});
    table.add_component<BoxCollider>({.size = {9, 1, 9}});
    table.add_component<ArticulationBody>({.immovable = true});
    const Rigidbody load = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    for (int count = 0; count < 8; ++count) {
        const auto hand = world.create_object("Hand").add_component<Rigidbody>({.is_kinematic = true});
        load.game_object().add_component<ConfigurableJoint>({.connected_body = hand});
    }
    world.step(10);
    EXPECT_TRUE(is_near(load.position(), {0, 0.5F, 0}, 0.005F));
}

TEST(SideEffects, AQueryLeavesTheHashOfACarriedCharacter) {
    World world({.threads = 1});
    const Rigidbody lift = add_body<BoxCollider>(world, {});
    lift.set_is_kinematic(true);
    world.create_object("Player", {.position = {0, 1.58F, 0}, .parent = lift.transform()})
        .add_component<CharacterController>();
    lift.move_position({0, 0.1F, 0});
    world.step();
    const std::uint64_t before = world.state_hash();
    EXPECT_NEAR(world.raycast({0, 9, 0}, {0, -1, 0}).value().point.y, 2.68F, 0.1F);
    EXPECT_EQ(world.state_hash(), before);
}

}  // namespace
}  // namespace sabot
