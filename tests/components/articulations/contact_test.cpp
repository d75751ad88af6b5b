#include "components/articulations/fixtures.h"

namespace sabot {
namespace {

Rigidbody add_crate(World& world, Vector3 position, float side = 0.3F) {
    return add_body<BoxCollider>(world, {.position = position}, {.size = {side, side, side}});
}

TEST(ArticulationContacts, AnArmPushesAStackOver) {
    for (const char* solver : {"substep", "sequential_impulse"}) {
        World world({.solver = solver});
        add_floor(world);
        std::vector<Rigidbody> stack;
        for (int i = 0; i < 5; ++i)
            stack.push_back(add_crate(world, {1.7F, 0.15F + 0.3F * static_cast<float>(i), -0.8F}));
        const ArticulationDrive servo{.stiffness = 1e4F, .damping = 500};
        const ArticulationBody upper = add_bar(add_base(world, {0, 0.75F, 0}), {}, {}, about_y);
        add_bar(upper, {0.5F, 0, 0}, servo);
        world.step(50);
        ASSERT_NEAR(stack[4].position().y, 1.35F, 0.02F);

        upper.set_x_drive({.damping = 1e4F, .target_velocity = 45});
        world.step(100);
        upper.set_drive_target_velocity(ArticulationDriveAxis::X, 0);
        world.step(100);
        EXPECT_NEAR(upper.joint_position().x, pi / 2, 0.02F);
        for (int i = 2; i < 5; ++i) EXPECT_LT(stack[i].position().y, 0.5F) << solver;
    }
}

TEST(ArticulationContacts, AFallingBoxDeflectsAnArmByItsWeight) {
    constexpr float stiffness = 400;
    World world;
    const ArticulationBody bar = add_bar(add_base(world), {}, {.stiffness = stiffness, .damping = 15});
    bar.set_use_gravity(false);
    collider_of<BoxCollider>(bar).set_size({1, 0.1F, 0.5F});
    const Rigidbody crate = add_crate(world, {0.7F, 0.7F, 0});
    crate.set_mass(3);
    float lowest = 0;
    for (int step = 0; step < 200; ++step) {
        world.step();
        lowest = std::min(lowest, bar.joint_position().x);
    }
    const float sag = -3 * g * crate.position().x / stiffness;
    EXPECT_NEAR(crate.position().x, 0.7F, 0.05F);
    EXPECT_NEAR(bar.joint_position().x, sag, 0.02F * -sag);
    EXPECT_LT(lowest, 1.5F * sag);
}

TEST(ArticulationContacts, AnElasticHitPassesOnAllTheMomentum) {
    World world = weightless_world();
    const PhysicsMaterial rubber({.bounciness = 1});
    const ArticulationBody slider = add_link(add_base(world), {}, {.joint_type = PrismaticJoint});
    slider.game_object().add_component<SphereCollider>({.material = rubber});
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {-2, 0, 0}}, {.material = rubber});
    ball.set_linear_velocity({3, 0, 0});
    world.step(40);
    EXPECT_NEAR(slider.joint_velocity().x, 3, 0.01F);
    EXPECT_NEAR(ball.linear_velocity().x, 0, 0.01F);
}

TEST(ArticulationContacts, AStiffArmStopsAtTheFloor) {
    World world;
    add_floor(world);
    const ArticulationBody bar =
        add_bar(add_base(world, {0, 0.3F, 0}), {}, {.stiffness = 1e4F, .damping = 3e3F, .target = -60});
    world.step(100);
    EXPECT_NEAR(collider_of(bar).bounds().min.y, 0, 0.003F);
}

TEST(ArticulationContacts, AGripperLiftsABoxByFrictionOnlyIfItSqueezesHardEnough) {
    // Two fingers with a friction of 0.6 need 8.2 N each.
    for (const float squeeze : {6.F, 12.F, 200.F}) {
        World world;
        add_floor(world);
        const Rigidbody crate = add_crate(world, {0, 0.15F, 0});
        const ArticulationBody hand = add_link(
            add_base(world, {0, 0.15F, 0}), {},
            {.joint_type = PrismaticJoint, .linear_lock_x = LockedMotion, .y_drive = {.damping = 1e5F}});
        for (const float side : {-1.F, 1.F}) {
            add_link(hand, {0.2F * side, 0, 0},
                     {.mass = 0.1F,
                      .joint_type = PrismaticJoint,
                      .x_drive = {.damping = 1e4F, .force_limit = squeeze, .target_velocity = -0.2F * side}})
                .game_object()
                .add_component<BoxCollider>({.size = {0.04F, 0.2F, 0.2F}});
        }
        world.step(25);
        hand.set_drive_target_velocity(ArticulationDriveAxis::Y, 0.25F);
        world.step(100);
        EXPECT_NEAR(crate.position().y, squeeze < 8 ? 0.15F : 0.65F, 0.01F) << squeeze;
    }
}

TEST(ArticulationContacts, AFloatingChainLandsAndSleeps) {
    World world;
    add_floor(world);
    Links links{add_base(world, {0, 1, 0}, false)};
    links[0].game_object().add_component<BoxCollider>({.size = {0.3F, 0.3F, 0.3F}});
    for (int i = 0; i < 4; ++i) links.push_back(add_bar(links.back(), {i == 0 ? 0.2F : 0.55F, 0, 0}));
    for (const ArticulationBody& link : links) link.set_sleep_threshold(0.005F);
    links[2].set_joint_position({0.7F, 0, 0});
    world.step(300);
    for (const ArticulationBody& link : links) {
        EXPECT_TRUE(link.is_sleeping());
        EXPECT_NEAR(collider_of(link).bounds().min.y, 0, 0.005F);
    }
}

TEST(ArticulationContacts, ALinkPassesThroughItsParentButNotThroughOthers) {
    World world = weightless_world();
    const ArticulationBody base = add_base(world);
    base.game_object().add_component<BoxCollider>();
    const ArticulationBody child = add_link(base, {}, {});
    child.game_object().add_component<SphereCollider>({.radius = 2});
    const ArticulationBody grandchild =
        add_link(child, {-1.5F, 0, 0}, {.joint_type = PrismaticJoint, .joint_velocity = {1, 0, 0}});
    grandchild.game_object().add_component<SphereCollider>();
    world.step(60);
    EXPECT_NEAR(grandchild.joint_position().x, 0.5F, 0.005F);
}

TEST(ArticulationContacts, AKinematicBodyAndAnotherArticulationPushALink) {
    World world = weightless_world();
    Links sliders;
    for (const float x : {0.F, 1.2F}) {
        sliders.push_back(add_link(add_base(world, {x, 0, 0}), {},
                                   {.joint_type = PrismaticJoint, .x_drive = {.damping = 20}}));
        sliders.back().game_object().add_component<BoxCollider>();
    }
    const Rigidbody ram = add_crate(world, {-1, 0, 0}, 1);
    ram.set_is_kinematic(true);
    for (int step = 1; step <= 100; ++step) {
        ram.move_position({-1 + 0.01F * static_cast<float>(step), 0, 0});
        world.step();
    }
    EXPECT_NEAR(sliders[0].joint_position().x, 1, 0.005F);
    EXPECT_NEAR(sliders[1].joint_position().x, 0.8F, 0.005F);
}

TEST(ArticulationContacts, AContinuousLinkDoesNotPassThroughAThinWall) {
    World world = weightless_world();
    world.create_object("Wall", {.position = {3, 0, 0}}).add_component<BoxCollider>({.size = {0.02F, 5, 5}});
    const ArticulationBody slider = add_link(add_base(world), {},
                                             {.collision_detection_mode = CollisionDetectionMode::Continuous,
                                              .joint_type = PrismaticJoint,
                                              .joint_velocity = {90, 0, 0}});
    slider.game_object().add_component<SphereCollider>({.radius = 0.1F});
    world.step(10);
    EXPECT_NEAR(slider.joint_position().x, 2.89F, 0.01F);
}

TEST(ArticulationContacts, AFastShotHitsAContinuousLinkAndSharesItsMomentum) {
    for (const bool asleep : {false, true}) {
        World world = weightless_world();
        const ArticulationBody slider =
            add_link(add_base(world), {},
                     {.mass = 19,
                      .collision_detection_mode = CollisionDetectionMode::Continuous,
                      .joint_type = PrismaticJoint});
        slider.game_object().add_component<BoxCollider>({.size = {0.1F, 1, 1}});
        if (asleep) slider.sleep();
        const Rigidbody shot = add_body<SphereCollider>(world, {.position = {-9, 0, 0}}, {.radius = 0.05F});
        shot.set_collision_detection_mode(CollisionDetectionMode::ContinuousDynamic);
        shot.set_linear_velocity({200, 0, 0});
        world.step(10);
        EXPECT_NEAR(slider.joint_velocity().x, 10, 0.1F) << asleep;
        EXPECT_LT(shot.position().x, slider.transform().position().x);
    }
}

TEST(ArticulationContacts, AJointHangsARigidbodyFromALinkUntilItBreaks) {
    World world;
    const ArticulationBody bar = add_bar(add_base(world), {}, {.stiffness = 1e6F, .damping = 1e4F});
    const Rigidbody crate = add_crate(world, {1, -1, 0});
    crate.set_mass(5);
    const auto joint = crate.game_object().add_component<BallJoint>(
        {.anchor = {0, 1, 0}, .connected_articulation_body = bar});
    EXPECT_EQ(joint.connected_articulation_body(), bar);
    EXPECT_FALSE(joint.connected_body());
    world.step(20);
    EXPECT_TRUE(is_near(crate.position(), {1, -1, 0}, 2e-3F));
    EXPECT_NEAR(bar.drive_force().x, g * 5.5F, 0.5F);
    EXPECT_NEAR(joint.current_force().y, 5 * g, 0.5F);
    joint.set_break_force(40);
    world.step();
    EXPECT_FALSE(joint.alive());
}

TEST(ArticulationContacts, JointsElsewhereHoldWhileOneIsTiedToALink) {
    World world;
    add_crate(world, {0, -1, 0})
        .game_object()
        .add_component<BallJoint>({.connected_articulation_body = add_base(world)});
    const std::array others{add_crate(world, {5, 0, 0}), add_crate(world, {9, 0, 0})};
    for (const Rigidbody& crate : others) crate.game_object().add_component<BallJoint>();
    world.step(10);
    for (const Rigidbody& crate : others) EXPECT_NEAR(crate.position().y, 0, 1e-3F);
}

TEST(ArticulationContacts, ALinkCarriesACarAndACharacter) {
    constexpr float stiffness = 1e5F;
    World world;
    const ArticulationBody deck = add_link(add_base(world), {},
                                           {.mass = 100,
                                            .joint_type = PrismaticJoint,
                                            .linear_lock_x = LockedMotion,
                                            .y_drive = {.stiffness = stiffness, .damping = 1e4F}});
    deck.game_object().add_component<BoxCollider>({.size = {10, 0.2F, 10}});
    const Rigidbody car = add_crate(world, {0, 1, 0}, 0.5F);
    car.set_mass(1000);
    for (const float x : {-0.8F, 0.8F}) {
        for (const float z : {-1.F, 1.F})
            world.create_object("Wheel", {.position = {x, -0.2F, z}, .parent = car.transform()})
                .add_component<WheelCollider>();
    }
    const auto walker =
        world.create_object("Walker", {.position = {3, 1.5F, 3}}).add_component<CharacterController>();
    for (int step = 0; step < 150; ++step) {
        walker.move({0, -0.02F, 0});
        world.step();
    }
    EXPECT_LT(deck.joint_position().x, -200 * g / stiffness);
    EXPECT_GT(collider_of(car).bounds().min.y, collider_of(deck).bounds().max.y + 0.1F);
    EXPECT_TRUE(walker.is_grounded());
}

TEST(ArticulationContacts, LinksRaiseEventsAndAnswerQueries) {
    World world;
    const ArticulationBody bar = add_bar(add_base(world), {}, {.stiffness = 1e6F, .damping = 1e4F});
    const Rigidbody crate = add_crate(world, {0.5F, 0.3F, 0}, 0.1F);
    const GameObject sensor = world.create_object("Sensor", {.position = {0, 0.9F, 0}});
    sensor.add_component<SphereCollider>({.radius = 0.1F, .is_trigger = true});
    std::vector<Collision> heard;
    std::vector<Collider> sensed;
    bar.game_object().on_collision_stay([&](const Collision& collision) { heard.push_back(collision); });
    sensor.on_trigger_enter([&](const Collider& other) { sensed.push_back(other); });
    world.step(30);
    ASSERT_FALSE(heard.empty());
    EXPECT_EQ(heard.back().this_articulation_body, bar);
    EXPECT_FALSE(heard.back().this_rigidbody);
    EXPECT_EQ(heard.back().rigidbody, crate);
    EXPECT_NEAR(magnitude(heard.back().impulse), g * dt, 0.005F);

    crate.game_object().destroy();
    bar.set_joint_position({pi / 2, 0, 0});
    const std::optional<RaycastHit> hit = world.raycast({2, 0.5F, 0}, {-1, 0, 0});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->articulation_body(), bar);
    EXPECT_FALSE(hit->rigidbody());
    EXPECT_NEAR(hit->distance, 1.95F, 1e-4F);
    EXPECT_TRUE(is_near(bar.get_closest_point({0, 5, 0}), {0, 1, 0}));
    world.step();
    EXPECT_EQ(sensed, std::vector{collider_of(bar)});
}

}  // namespace
}  // namespace sabot
