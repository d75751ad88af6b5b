#include <filesystem>
#include <random>

#include "components/articulations/fixtures.h"

namespace sabot {
namespace {

TEST(ArticulationLifetime, ARefusedCallSendsNoEdits) {
    World world = weightless_world();
    const ArticulationBody bar = add_bar(add_base(world), {});
    const Rigidbody crate = add_body<BoxCollider>(world, {.position = {9, 0, 0}});
    world.step();
    crate.transform().set_position({9, 50, 0});

    EXPECT_THROW(crate.game_object().add_component<ArticulationBody>(), InvalidOperationError);
    EXPECT_THROW(bar.teleport_root({}, {}), InvalidOperationError);
    EXPECT_TRUE(is_near(crate.position(), {9, 0, 0}));
}

TEST(ArticulationLifetime, OnlyAJointClosesALoop) {
    World world;
    const ArticulationBody base = add_base(world);
    const ArticulationBody upper = add_bar(base, {});
    const ArticulationBody lower = add_bar(upper, {0.5F, 0, 0});
    EXPECT_TRUE(throws_naming<InvalidOperationError>(
        "descendants", [&] { base.transform().set_parent(lower.transform()); }));

    const ArticulationBody other = add_base(world, {2, 0, 0}, false);
    const auto joint = lower.game_object().add_component<BallJoint>({.connected_articulation_body = other});
    other.transform().set_parent(upper.transform());
    world.step();
    EXPECT_EQ(other.parent(), upper);
    EXPECT_EQ(joint.connected_articulation_body(), other);
}

TEST(ArticulationLifetime, BadInputIsNamedAndChangesNothing) {
    World world;
    const ArticulationBody base = add_base(world);
    const ArticulationBody bar = add_bar(base, {});
    const std::uint64_t hash = (world.sync_transforms(), world.state_hash());
    EXPECT_TRUE(throws_naming<InvalidValueError>("ArticulationBody.mass", [&] { bar.set_mass(0); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>(
        "x_drive.lower_limit", [&] { bar.set_drive_limits(ArticulationDriveAxis::X, 2, 1); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("stiffness", [&] { bar.set_x_drive({.stiffness = -1}); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>(
        "drive_type", [&] { bar.set_x_drive({.drive_type = ArticulationDriveType{9}}); }));
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("axis", [&] { bar.set_drive_target(ArticulationDriveAxis{3}, 0); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("one for each freedom",
                                                 [&] { bar.set_joint_positions(std::array{1.F, 2.F}); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("set_joint_forces",
                                                 [&] { bar.set_joint_forces(std::array{not_a_number}); }));
    EXPECT_TRUE(throws_naming<InvalidOperationError>("not the root", [&] { bar.teleport_root({}, {}); }));
    EXPECT_TRUE(throws_naming<InvalidOperationError>("already has an ArticulationBody",
                                                     [&] { bar.game_object().add_component<Rigidbody>(); }));
    EXPECT_EQ(world.state_hash(), hash);
    EXPECT_EQ(bar.x_drive(), ArticulationDrive());
    bar.game_object().set_active(false);
    EXPECT_TRUE(throws_naming<InvalidOperationError>("inactive", [&] { bar.get_dense_jacobian(); }));
}

TEST(ArticulationLifetime, ALinkIsNoRigidbody) {
    World world;
    const ArticulationBody bar = add_bar(add_base(world), {});
    EXPECT_TRUE(world.find_components<Rigidbody>().empty());
    EXPECT_EQ(world.counts().rigidbodies, 0);
    EXPECT_FALSE(collider_of(bar).attached_rigidbody());
    EXPECT_EQ(collider_of(bar).attached_articulation_body(), bar);
    const Collider collider = collider_of(bar);
    bar.destroy();
    EXPECT_FALSE(bar.alive());
    EXPECT_TRUE(collider.attached_articulation_body()->is_root());
}

TEST(ArticulationLifetime, AnchorsMatchTheScaledHierarchyUnlessTheyAreGiven) {
    World world = weightless_world();
    const ArticulationBody base = add_base(world);
    base.transform().set_local_scale({2, 2, 2});
    const ArticulationBody bar = add_bar(base, {1, 0, 0});
    EXPECT_TRUE(is_near(bar.parent_anchor_position(), {1, 0, 0}));
    bar.set_joint_position({pi / 2, 0, 0});
    EXPECT_TRUE(is_near(bar.transform().position(), {2, 1, 0}));

    bar.set_anchor_position({0.5F, 0, 0});
    world.step();
    EXPECT_TRUE(is_near(bar.transform().position(), {2, 1, 0}));
    bar.set_parent_anchor_position({0, 0, 3});
    EXPECT_FALSE(bar.match_anchors());
    world.step();
    EXPECT_TRUE(is_near(bar.transform().position(), {0, -1, 6}));
}

TEST(ArticulationLifetime, TransformsPlaceANewLinkAndTeleportARoot) {
    World world = weightless_world();
    const ArticulationBody base = add_base(world);
    const ArticulationBody bar = add_bar(base, {});
    bar.transform().set_position({0, 3, 0});
    world.step();
    bar.transform().set_position({9, 9, 9});
    world.step();
    EXPECT_TRUE(is_near(bar.transform().position(), {0, 3, 0}));
    base.transform().set_position({1, 0, 0});
    world.step();
    EXPECT_TRUE(is_near(bar.transform().position(), {1, 3, 0}));
    base.teleport_root({5, 0, 0}, Quaternion::euler({0, 0, 90}));
    EXPECT_TRUE(is_near(bar.transform().position(), {2, 0, 0}));
    world.shift_origin({2, 0, 0});
    world.step();
    EXPECT_TRUE(is_near(bar.transform().position(), {0, 0, 0}));
}

TEST(ArticulationLifetime, TheHierarchyDecidesTheTree) {
    World world = weightless_world();
    const ArticulationBody base = add_base(world);
    const ArticulationBody upper = add_bar(base, {});
    const ArticulationBody lower = add_bar(upper, {0.5F, 0, 0});
    upper.set_joint_velocity({1, 0, 0});
    world.step(10);
    EXPECT_EQ(lower.links(), (Links{base, upper, lower}));
    EXPECT_EQ(lower.parent(), upper);
    EXPECT_EQ(lower.index(), 2);

    lower.game_object().set_active(false);
    EXPECT_EQ(base.get_joint_velocities().size(), 1);
    EXPECT_NEAR(upper.joint_position().x, 0.2F, 1e-3F);
    lower.game_object().set_active(true);
    world.step();

    const Vector3 velocity = lower.linear_velocity();
    lower.transform().set_parent(std::nullopt);
    world.step(5);
    EXPECT_TRUE(lower.is_root());
    EXPECT_TRUE(is_near(lower.linear_velocity(), velocity));
    const Vector3 position = lower.transform().position();
    lower.transform().set_parent(base.transform());
    world.step(5);
    EXPECT_TRUE(is_near(lower.transform().position(), position));
}

/// Three arms that flail among boxes, and a tree that tumbles.
World make_workshop(int threads) {
    World world({.threads = threads});
    add_floor(world);
    for (const float z : {0.F, 5.F, 10.F, 15.F}) {
        const ArticulationBody upper =
            add_bar(add_base(world, {0, 0.4F, z}), {},
                    {.damping = 50, .force_limit = 80, .target_velocity = 90}, about_y);
        add_bar(upper, {0.5F, 0, 0}).set_joint_friction(0.05F);
        for (const float y : {0.25F, 0.75F})
            add_body<BoxCollider>(world, {.position = {1.2F, y, z - 0.6F}}, {.size = {0.5F, 0.5F, 0.5F}});
    }
    for (const ArticulationBody& link : add_crooked_tree(world, false))
        link.game_object().add_component<SphereCollider>({.radius = 0.1F});
    return world;
}

TEST(ArticulationLifetime, AHandleFromBeforeAForeignSnapshotCannotBreakALink) {
    World world;
    const Rigidbody stale = world.create_object().add_component<Rigidbody>();
    World other;
    add_base(other, {}, false);
    world.restore(other.snapshot());
    EXPECT_THROW(stale.set_is_kinematic(true), Error);
    EXPECT_THROW(stale.destroy(), DeadHandleError);
    world.step();
    other.step();
    EXPECT_EQ(world.state_hash(), other.state_hash());
}

TEST(ArticulationLifetime, SnapshotsAndThreadsChangeNoBit) {
    World world = make_workshop(1);
    world.step(40);
    const Snapshot saved = world.snapshot();
    world.step(60);

    World threaded = make_workshop(3);
    threaded.step(100);
    EXPECT_EQ(threaded.state_hash(), world.state_hash());
    World other;
    other.restore(Snapshot::from_bytes(saved.to_bytes()));
    other.step(60);
    EXPECT_EQ(other.state_hash(), world.state_hash());
    EXPECT_FALSE(other.diff(world));

    const ArticulationBody link = world.find_components<ArticulationBody>()[1];
    link.destroy();
    world.step(5);
    world.restore(saved);
    world.step(60);
    EXPECT_TRUE(link.alive());
    EXPECT_EQ(world.state_hash(), other.state_hash());
}

TEST(ArticulationLifetime, ASavedSceneRunsTheSameAndKeepsItsJointState) {
    const std::filesystem::path path =
        testing::TempDir() + "workshop" + std::to_string(std::random_device()()) + ".json";
    World world = make_workshop(1);
    const Links links = world.find_components<ArticulationBody>();
    add_body<SphereCollider>(world, {.position = {0, 3, 0}})
        .game_object()
        .add_component<SpringJoint>({.connected_articulation_body = links[2]});
    world.save(path);
    World loaded = load(path).world;
    world.step(50);
    loaded.step(50);
    EXPECT_EQ(loaded.state_hash(), world.state_hash());

    world.save(path);
    loaded = load(path).world;
    std::filesystem::remove(path);
    const Links again = loaded.find_components<ArticulationBody>();
    for (std::size_t i = 0; i < links.size(); ++i) {
        EXPECT_EQ(again[i].joint_position(), links[i].joint_position());
        EXPECT_EQ(again[i].joint_velocity(), links[i].joint_velocity());
        EXPECT_TRUE(is_near(again[i].transform().position(), links[i].transform().position()));
        EXPECT_TRUE(is_near(again[i].linear_velocity(), links[i].linear_velocity(), 0.02F));
    }
}

TEST(ArticulationLifetime, RandomEditsAndExtremeValuesLeaveEveryPoseFinite) {
    std::mt19937 random(7);
    World world = make_workshop(1);
    const auto extreme = [&] { return std::array{1e-6F, 1.F, 30.F, 1e6F}[random() % 4]; };
    for (int round = 0; round < 1500; ++round) {
        const std::vector<GameObject> objects = world.objects(true);
        const GameObject& object = objects[random() % objects.size()];
        const GameObject& other = objects[random() % objects.size()];
        const std::optional<ArticulationBody> link = object.get_component<ArticulationBody>();
        try {
            const auto choice = random() % (link ? 12 : 4);
            if (choice == 0) object.set_active(random() % 4 != 0);
            if (choice == 1) object.transform().set_parent(other.transform());
            if (choice == 2) add_bar(object.add_component<ArticulationBody>(), {});
            if (choice == 3 && objects.size() > 30) object.destroy();
            if (choice == 4) link->destroy();
            if (choice == 5) link->set_joint_type(static_cast<ArticulationJointType>(random() % 4));
            if (choice == 6) link->set_mass(extreme());
            if (choice == 7)
                link->set_x_drive({.stiffness = extreme(), .force_limit = extreme(), .target = extreme()});
            if (choice == 8) link->set_joint_velocity({extreme(), 0, 1});
            if (choice == 9) link->sleep();
            if (choice == 10) other.add_component<BallJoint>({.connected_articulation_body = link});
            if (choice == 11) link->transform().set_parent(std::nullopt);
        } catch (const InvalidOperationError&) {
            continue;
        } catch (const InvalidValueError&) {
            continue;
        }
        if (round % 3 == 0) world.step();
        if (round % 10 == 0) world.restore(Snapshot::from_bytes(world.snapshot().to_bytes()));
        for (const GameObject& each : world.objects(true))
            ASSERT_TRUE(std::isfinite(magnitude(each.transform().position()))) << round;
    }
}

}  // namespace
}  // namespace sabot
