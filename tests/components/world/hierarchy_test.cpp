#include "components/fixtures.h"

namespace sabot {
namespace {

Transform add_child(const Transform& parent, const char* name, ObjectOptions place = {}) {
    place.parent = parent;
    return parent.world().create_object(name, place).transform();
}

Transform add_root(World& world, const char* name, const ObjectOptions& place = {}) {
    return world.create_object(name, place).transform();
}

TEST(GameObjects, KeepNamesOfEveryLength) {
    const auto name_of = [](std::size_t size) { return std::string(size, static_cast<char>(size % 7)); };
    World world;
    std::vector<GameObject> objects;
    for (std::size_t size = 0; size < 300; ++size) objects.push_back(world.create_object(name_of(size)));
    const Snapshot saved = world.snapshot();
    for (std::size_t size = 0; size < 300; ++size) {
        objects[size].set_name(name_of(299 - size));
        EXPECT_EQ(objects[size].name(), name_of(299 - size));
    }
    for (const Snapshot& snapshot : {saved, Snapshot::from_bytes(saved.to_bytes())}) {
        world.restore(snapshot);
        for (std::size_t size = 0; size < 300; ++size) EXPECT_EQ(objects[size].name(), name_of(size));
    }
}

TEST(Transforms, ComposeScaleThenRotationThenPosition) {
    World world;
    const Transform parent =
        add_root(world, "Parent",
                 {.position = {1, 2, 3}, .rotation = Quaternion::euler({0, 90, 0}), .scale = {2, 3, 4}});
    const Transform child =
        add_child(parent, "Child", {.position = {0, 0, 1}, .rotation = Quaternion::euler({0, 90, 0})});
    EXPECT_TRUE(is_near(child.position(), {5, 2, 3}));
    EXPECT_TRUE(is_near(child.forward(), {0, 0, -1}));
    EXPECT_TRUE(is_near(child.lossy_scale(), {4, 3, 2}));
    parent.set_position({0, 0, 0});
    EXPECT_TRUE(is_near(child.position(), {4, 0, 0}));
}

TEST(Transforms, MapPointsExactlyUnderShearAndMirroring) {
    World world;
    const std::vector<ObjectOptions> places{
        {.position = {1, 2, 3}, .rotation = Quaternion::euler({10, 20, 30}), .scale = {-2, 1, 3}},
        {.position = {-1, 0, 2}, .rotation = Quaternion::euler({70, -40, 5}), .scale = {1, -0.5F, 2}},
        {.position = {0, 3, 1}, .rotation = Quaternion::euler({0, 45, 100}), .scale = {1.5F, 1, 1}}};
    const Transform leaf =
        add_child(add_child(add_root(world, "A", places[0]), "B", places[1]), "C", places[2]);

    const Vector3 local{0.3F, -0.7F, 1.1F};
    Vector3 expected = local;
    for (auto place = places.rbegin(); place != places.rend(); ++place) {
        expected = place->position + place->rotation * scale(expected, place->scale);
    }
    EXPECT_TRUE(is_near(leaf.transform_point(local), expected));
    EXPECT_TRUE(is_near(leaf.inverse_transform_point(expected), local));

    leaf.set_position({4, 5, 6});
    leaf.set_euler_angles({15, 25, 35});
    EXPECT_TRUE(is_near(leaf.position(), {4, 5, 6}));
    EXPECT_TRUE(is_near(leaf.euler_angles(), {15, 25, 35}, 1e-3F));
}

TEST(Transforms, AMirroredParentReversesItsChildsTurn) {
    World world;
    const Transform child = add_child(add_root(world, "Mirror", {.scale = {-1, 1, 1}}), "Child",
                                      {.rotation = Quaternion::euler({0, 30, 0})});
    EXPECT_TRUE(is_near(child.rotation(), Quaternion::euler({0, -30, 0})));
    EXPECT_EQ(child.lossy_scale(), (Vector3{-1, 1, 1}));
}

TEST(Transforms, AreRelativeToAFlatParentWithoutNaN) {
    World world;
    const Transform child = add_child(add_root(world, "Flat", {.scale = {2, 0, 1}}), "Child");
    child.set_position({4, 5, 6});
    EXPECT_EQ(child.position(), (Vector3{4, 0, 6}));
}

TEST(Reparenting, KeepsEitherTheWorldOrTheLocalValues) {
    World world;
    const Transform parent =
        add_root(world, "Parent",
                 {.position = {0, 5, 0}, .rotation = Quaternion::euler({0, 90, 0}), .scale = {2, 3, 4}});
    const Transform stays = add_root(world, "Stays", {.position = {1, 2, 3}});
    const Transform jumps = add_root(world, "Jumps", {.position = {0, 1, 0}});
    stays.set_parent(parent);
    jumps.set_parent(parent, false);
    EXPECT_TRUE(is_near(stays.position(), {1, 2, 3}));
    EXPECT_TRUE(is_near(stays.rotation(), Quaternion{}));
    EXPECT_TRUE(is_near(stays.lossy_scale(), {1, 1, 1}));
    EXPECT_TRUE(is_near(jumps.position(), {0, 8, 0}));
    EXPECT_EQ(parent.children(), (std::vector{stays, jumps}));
    EXPECT_EQ(world.roots(), std::vector{parent.game_object()});
}

TEST(Reparenting, RefusesCyclesAndOtherWorlds) {
    World world;
    World other;
    const Transform top = add_root(world, "Top");
    const Transform leaf = add_child(add_child(top, "Middle"), "Leaf");
    EXPECT_THROW(top.set_parent(leaf), InvalidOperationError);
    EXPECT_THROW(leaf.set_parent(leaf), InvalidOperationError);
    EXPECT_THROW(leaf.set_parent(add_root(other, "Stranger")), InvalidOperationError);
    EXPECT_THROW(other.create_object("Stranger", {.parent = top}), InvalidOperationError);
    EXPECT_EQ(leaf.game_object().path(), "Top/Middle/Leaf");
}

TEST(Finding, GoesDepthFirstByNameOrPath) {
    World world;
    const Transform level = add_root(world, "Level");
    const Transform root_door = add_root(world, "Door");
    const Transform door = add_child(add_child(level, "Room"), "Door");
    const Transform hidden = add_child(level, "Hidden", {.active = false});
    EXPECT_EQ(world.find("Door"), door.game_object());
    EXPECT_EQ(world.find("Room/Door"), door.game_object());
    EXPECT_EQ(world.find("/Door"), root_door.game_object());
    EXPECT_EQ(world.find("/Level/Room/Door"), door.game_object());
    EXPECT_FALSE(world.find("/Room/Door") || world.find("oom/Door") || world.find("Hidden") ||
                 level.find("Door"));
    EXPECT_EQ(world.find("Hidden", true), hidden.game_object());
    EXPECT_EQ(level.find("Hidden"), hidden);
}

TEST(Finding, ComponentsByClassOrBaseClass) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world);
    add_child(body.transform(), "Off", {.active = false}).game_object().add_component<SphereCollider>();
    EXPECT_EQ(world.find_components<Collider>().size(), 1U);
    EXPECT_EQ(world.find_components<Collider>(true).size(), 2U);
    EXPECT_EQ(world.find_components<CollisionObject>(true).size(), 3U);
    EXPECT_EQ(body.game_object().get_components_in_children<SphereCollider>(true).size(), 1U);
    EXPECT_EQ(body.game_object().get_components<Component>().size(), 3U);
    EXPECT_FALSE(body.game_object().get_component<SphereCollider>());
    EXPECT_FALSE(body.as<Collider>());
}

TEST(Activity, OfAnAncestorTakesBodiesOutOfTheSimulation) {
    World world;
    const GameObject folder = world.create_object();
    const Rigidbody body = add_body<SphereCollider>(world, {.parent = folder.transform()});
    world.step(10);
    folder.set_active(false);
    const Vector3 place = body.position();
    world.step(10);
    EXPECT_TRUE(body.game_object().active());
    EXPECT_FALSE(body.game_object().active_in_hierarchy());
    EXPECT_EQ(body.transform().position(), place);

    body.set_linear_velocity({1, 0, 0});
    folder.set_active(true);
    world.step();
    EXPECT_TRUE(is_near(body.position(), place + Vector3{1, -g * dt, 0} * dt));
}

TEST(Sync, TransformEditsWaitForAStepOrASync) {
    World world;
    const Transform folder = add_root(world, "Folder");
    const Rigidbody body = add_body<SphereCollider>(world, {.parent = folder});
    const Collider wall = add_child(folder, "Wall").game_object().add_component<BoxCollider>();
    world.sync_transforms();
    body.transform().set_local_position({0, 2, 0});
    folder.set_position({3, 0, 0});
    EXPECT_EQ(body.position(), Vector3{});
    EXPECT_EQ(wall.bounds().center(), Vector3{});
    world.sync_transforms();
    EXPECT_EQ(body.position(), (Vector3{3, 2, 0}));
    EXPECT_EQ(wall.bounds().center(), (Vector3{3, 0, 0}));
}

TEST(Sync, ChildrenMoveWithABodyUnderAScaledParent) {
    World world = weightless_world();
    const Transform folder =
        add_root(world, "Folder", {.rotation = Quaternion::euler({0, 90, 0}), .scale = {2, 2, 2}});
    const Rigidbody body = add_body<SphereCollider>(world, {.parent = folder});
    const Transform marker = add_child(body.transform(), "Marker", {.position = {0, 1, 0}});
    body.set_linear_velocity({4, 0, 0});
    world.step(50);
    EXPECT_TRUE(is_near(body.transform().local_position(), {0, 0, 2}));
    EXPECT_TRUE(is_near(marker.position(), {4, 2, 0}));
}

TEST(NestedBodies, DynamicOnesMoveIndependentlyAwakeOrAsleep) {
    World world = weightless_world();
    const Rigidbody moving = add_body<SphereCollider>(world, {.position = {0, 5, 0}});
    const Rigidbody still = add_body<SphereCollider>(world, {.position = {0, 10, 0}});
    const Rigidbody parent = add_body<SphereCollider>(world);
    still.transform().set_parent(parent.transform());
    moving.transform().set_parent(still.transform());
    parent.set_linear_velocity({1, 0, 0});
    parent.set_angular_velocity({0, 0, 2});
    moving.set_linear_velocity({0, 0, 1});
    world.step(100);
    EXPECT_TRUE(still.is_sleeping());
    EXPECT_TRUE(is_near(still.transform().position(), {0, 10, 0}));
    EXPECT_TRUE(is_near(moving.transform().position(), {0, 5, 2}));
}

TEST(NestedBodies, AKinematicOneRidesWithItsParent) {
    World world;
    const Rigidbody parent = add_body<SphereCollider>(world);
    const Rigidbody rider =
        add_body<SphereCollider>(world, {.position = {3, 0, 0}, .parent = parent.transform()});
    rider.set_is_kinematic(true);
    world.step(50);
    EXPECT_EQ(rider.transform().local_position(), (Vector3{3, 0, 0}));
    EXPECT_TRUE(is_near(rider.position(), {3, -5.0031F, 0}, 1e-3F));
}

TEST(DeepHierarchy, OfAHundredThousandLevelsWorksThroughout) {
    constexpr int depth = 100'000;
    World world = weightless_world();
    const Transform top = add_root(world, "Top");
    Transform leaf = top;
    for (int level = 0; level < depth; ++level) leaf = add_child(leaf, "Link", {.position = {0, 1, 0}});
    const Collider collider = leaf.game_object().add_component<SphereCollider>();
    top.game_object().add_component<Rigidbody>({.linear_velocity = {50, 0, 0}});
    world.step();
    EXPECT_TRUE(is_near(leaf.position(), {1, depth, 0}, 0.02F));
    EXPECT_EQ(leaf.root(), top);
    EXPECT_EQ(world.find_components<Collider>(), std::vector{collider});

    top.game_object().set_active(false);
    EXPECT_FALSE(leaf.game_object().active_in_hierarchy());
    top.game_object().destroy();
    EXPECT_FALSE(collider.alive());
    EXPECT_EQ(world.counts().objects, 0);
}

TEST(DeepHierarchy, SaturatesInsteadOfOverflowing) {
    World world;
    Transform leaf = add_root(world, "Top");
    for (int level = 0; level < 20; ++level) {
        leaf = add_child(leaf, "Link", {.position = {1e9F, 0, 0}, .scale = {1e6F, 1e6F, 1e6F}});
    }
    EXPECT_EQ(leaf.position(), (Vector3{1e9F, 0, 0}));
    EXPECT_EQ(leaf.lossy_scale(), (Vector3{1e6F, 1e6F, 1e6F}));
}

TEST(WriteBack, ReachesEveryTransformWhenThreadsShareIt) {
    World world({.threads = 4});
    const Transform shelf = world.create_object("Shelf", {.position = {0, 0, 5}}).transform();
    const Transform drawer =
        world.create_object("Drawer", {.position = {0, 0, 3}, .parent = shelf}).transform();
    std::vector<Rigidbody> bodies;
    for (int i = 0; i < 5000; ++i) {
        ObjectOptions place{.position = {static_cast<float>(i % 100), 0, 0}};
        if (i % 4 == 1) place.parent = drawer;
        if (i % 4 == 3) place.parent = bodies.back().transform();
        bodies.push_back(world.create_object("Body", place).add_component<Rigidbody>());
        bodies.back().set_linear_velocity({0, 1 + static_cast<float>(i % 7), 0});
    }
    shelf.set_position({0, 0, 6});
    world.advance(dt);
    for (const Rigidbody& body : bodies) {
        ASSERT_GT(body.position().y, 0.01F);
        ASSERT_LT(magnitude(body.transform().position() - body.position()), 1e-4F);
    }
}

}  // namespace
}  // namespace sabot
