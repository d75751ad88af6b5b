#include "components/fixtures.h"

namespace sabot {
namespace {

template <class Shape>
Vector3 size_at_scale(Vector3 scale, const typename Shape::Properties& shape) {
    World world;
    const Collider collider = world.create_object("Shape", {.scale = scale}).add_component<Shape>(shape);
    const Bounds before_sync = collider.bounds();
    world.sync_transforms();
    EXPECT_EQ(collider.bounds(), before_sync);
    return before_sync.size();
}

/// The body's inertia tensor, on its own axes, times `v`.
Vector3 inertia_times(const Rigidbody& body, Vector3 v) {
    const Quaternion axes = body.inertia_tensor_rotation();
    return axes * scale(inverse(axes) * v, body.inertia_tensor());
}

constexpr Vector3 unit_cube_inertia{1.F / 6, 1.F / 6, 1.F / 6};

TEST(Scale, StretchesABoxPerAxisWithoutSign) {
    EXPECT_TRUE(is_near(size_at_scale<BoxCollider>({2, -3, 4}, {.size = {-1, 2, 3}}), {2, 6, 12}));
}

TEST(Scale, MultipliesASphereByItsLargestComponent) {
    EXPECT_TRUE(is_near(size_at_scale<SphereCollider>({1, -3, 2}, {}), {3, 3, 3}));
}

TEST(Scale, SetsACapsulesHeightAlongItsAxisAndItsRadiusAcross) {
    EXPECT_TRUE(is_near(size_at_scale<CapsuleCollider>({1, 2, 3}, {.height = 5, .direction = 0}), {5, 3, 3}));
    EXPECT_TRUE(
        is_near(size_at_scale<CapsuleCollider>({1, 2, 3}, {.height = 5, .direction = 1}), {3, 10, 3}));
    EXPECT_TRUE(
        is_near(size_at_scale<CapsuleCollider>({1, 2, 3}, {.height = 5, .direction = 2}), {2, 2, 15}));
    EXPECT_TRUE(is_near(size_at_scale<CapsuleCollider>({4, 1, 1}, {.height = 2}), {4, 4, 4}));
}

TEST(Scale, MirrorsAMesh) {
    World world;
    const GameObject object = world.create_object("Mesh", {.scale = {-2, 3, 1}});
    for (const bool convex : {false, true}) {
        const Bounds bounds =
            object.add_component<MeshCollider>({.mesh = tetrahedron_mesh(), .convex = convex}).bounds();
        EXPECT_TRUE(is_near(bounds.min, {-2, 0, 0}));
        EXPECT_TRUE(is_near(bounds.max, {0, 3, 1}));
    }
}

TEST(Scale, ACollidersCenterGoesThroughTheWholeTransform) {
    World world;
    const GameObject parent = world.create_object(
        "Parent", {.position = {1, 0, 0}, .rotation = Quaternion::euler({0, 90, 0}), .scale = {1, 1, 2}});
    const GameObject child = world.create_object(
        "Child", {.position = {0, 0, 1}, .scale = {1, -1, 3}, .parent = parent.transform()});
    const Collider collider = child.add_component<BoxCollider>({.center = {0, 1, 1}});
    EXPECT_TRUE(is_near(collider.bounds().center(), {1 + 2 + 6, -1, 0}));
    EXPECT_TRUE(is_near(collider.closest_point_on_bounds({0, 0, 0}), {6, -0.5F, 0}));
}

TEST(Mass, InertiaIsThatOfTheSolidShape) {
    World world;
    EXPECT_TRUE(is_near(add_body<BoxCollider>(world).inertia_tensor(), unit_cube_inertia));
    EXPECT_TRUE(is_near(add_body<SphereCollider>(world).inertia_tensor(), {0.1F, 0.1F, 0.1F}));
    EXPECT_TRUE(is_near(add_body<CapsuleCollider>(world, {}, {.height = 2}).inertia_tensor(),
                        {0.3025F, 0.115F, 0.3025F}));
    const Rigidbody lying = add_body<CapsuleCollider>(world, {}, {.height = 2, .direction = 0});
    EXPECT_TRUE(is_near(lying.inertia_tensor(), {0.115F, 0.3025F, 0.3025F}));
    EXPECT_EQ(lying.inertia_tensor_rotation(), Quaternion{});
}

TEST(Mass, OfAHullIsThatOfTheSolidPolyhedron) {
    World world;
    const Rigidbody body = add_body<MeshCollider>(world, {}, {.mesh = tetrahedron_mesh(), .convex = true});
    EXPECT_TRUE(is_near(body.center_of_mass(), {0.25F, 0.25F, 0.25F}));
    // The coordinates have variance 3/80 and covariance -1/80.
    EXPECT_TRUE(is_near(inertia_times(body, {1, 0, 0}), {6.F / 80, 1.F / 80, 1.F / 80}));
}

TEST(Mass, TwoCubesAddByTheParallelAxisTheorem) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world, {}, {.center = {-1, 0, 0}});
    body.game_object().add_component<BoxCollider>({.center = {1, 0, 0}});
    EXPECT_EQ(body.mass(), 1);
    body.set_mass(2);
    EXPECT_TRUE(is_near(body.inertia_tensor(), {1.F / 3, 7.F / 3, 7.F / 3}));
}

TEST(Mass, IsSharedByVolumeAmongEnabledSolidColliders) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world);
    const GameObject object = body.game_object();
    object.add_component<BoxCollider>();
    object.add_component<BoxCollider>({.center = {5, 0, 0}, .size = {2, 2, 2}});
    object.add_component<BoxCollider>({.center = {0, 9, 0}, .is_trigger = true});
    object.add_component<BoxCollider>({.center = {0, 0, 9}, .enabled = false});
    EXPECT_TRUE(is_near(body.center_of_mass(), {5.F * 8 / 10, 0, 0}));
}

TEST(Mass, WithoutCollidersIsAUnitTensorAtTheOrigin) {
    World world;
    const Rigidbody body = world.create_object().add_component<Rigidbody>({.mass = 5});
    EXPECT_EQ(body.center_of_mass(), Vector3{});
    EXPECT_EQ(body.inertia_tensor(), (Vector3{1, 1, 1}));
}

TEST(Mass, PrincipalAxesFollowARotatedChild) {
    for (const Vector3 angles : {Vector3{0, 0, 30}, Vector3{45, 0, 0}, Vector3{20, 130, 75}}) {
        World world;
        const Rigidbody body = world.create_object().add_component<Rigidbody>({.mass = 12});
        const Quaternion turn = Quaternion::euler(angles);
        world.create_object("Child", {.rotation = turn, .parent = body.transform()})
            .add_component<BoxCollider>({.size = {1, 2, 3}});
        for (const auto& [axis, moment] :
             {std::pair{Vector3{1, 0, 0}, 13.F}, {{0, 1, 0}, 10.F}, {{0, 0, 1}, 5.F}}) {
            EXPECT_TRUE(is_near(inertia_times(body, turn * axis), turn * axis * moment));
        }
    }
}

TEST(Mass, AZeroMomentIsInfinite) {
    World world = weightless_world();
    const Rigidbody body = world.create_object().add_component<Rigidbody>(
        {.angular_damping = 0, .inertia_tensor = Vector3{2, 0, 4}});
    body.add_torque({1, 1, 1}, ForceMode::Impulse);
    world.step();
    EXPECT_TRUE(is_near(body.angular_velocity(), {0.5F, 0, 0.25F}));
}

TEST(Mass, AGivenCenterIgnoresScaleAndCollidersUntilReset) {
    World world = weightless_world();
    const Rigidbody body =
        add_body<BoxCollider>(world, {.rotation = Quaternion::euler({0, 90, 0}), .scale = {2, 2, 2}});
    world.step();
    body.set_center_of_mass({0, 0, 1});
    collider_of<BoxCollider>(body).set_center({0, 1, 0});
    world.step();
    EXPECT_FALSE(body.automatic_center_of_mass());
    EXPECT_TRUE(is_near(body.world_center_of_mass(), {1, 0, 0}));
    EXPECT_TRUE(is_near(body.transform().position(), {}));
    body.reset_center_of_mass();
    EXPECT_TRUE(is_near(body.center_of_mass(), {0, 2, 0}));
}

TEST(Mass, AutomaticInertiaIsAboutAGivenCenter) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world);
    body.set_center_of_mass({0, 2, 0});
    EXPECT_TRUE(is_near(body.inertia_tensor(), unit_cube_inertia + Vector3{4, 0, 4}));
}

TEST(Mass, AGivenTensorIgnoresMassUntilReset) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world);
    body.set_inertia_tensor({1, 2, 3});
    body.set_mass(6);
    EXPECT_EQ(body.inertia_tensor(), (Vector3{1, 2, 3}));
    body.reset_inertia_tensor();
    EXPECT_TRUE(is_near(body.inertia_tensor(), {1, 1, 1}));
}

TEST(Mass, FollowsEveryChangeToAChildCollider) {
    World world = weightless_world();
    const Rigidbody body = add_body<BoxCollider>(world);
    const GameObject child =
        world.create_object("Child", {.position = {2, 0, 0}, .parent = body.transform()});
    const BoxCollider collider = child.add_component<BoxCollider>();
    const auto center = [&] {
        world.step();
        return body.center_of_mass().x;
    };
    EXPECT_FLOAT_EQ(center(), 1);
    child.transform().set_local_position({4, 0, 0});
    EXPECT_FLOAT_EQ(center(), 2);
    collider.set_size({1, 3, 1});
    EXPECT_FLOAT_EQ(center(), 3);
    child.transform().set_local_scale({1, 1.F / 3, 1});
    EXPECT_FLOAT_EQ(center(), 2);
    child.set_active(false);
    EXPECT_FLOAT_EQ(center(), 0);
    child.set_active(true);
    EXPECT_FLOAT_EQ(center(), 2);
    child.transform().set_parent(std::nullopt);
    EXPECT_FLOAT_EQ(center(), 0);
    child.transform().set_parent(body.transform());
    EXPECT_FLOAT_EQ(center(), 2);
    collider.destroy();
    EXPECT_FLOAT_EQ(center(), 0);
}

TEST(Ownership, GoesToTheNearestRigidbodyAbove) {
    World world = weightless_world();
    const GameObject top = world.create_object();
    const GameObject middle =
        world.create_object("Middle", {.position = {1, 0, 0}, .parent = top.transform()});
    const Collider collider =
        world.create_object("Leaf", {.position = {1, 0, 0}, .parent = middle.transform()})
            .add_component<BoxCollider>();
    EXPECT_FALSE(collider.attached_rigidbody());

    const Rigidbody outer = top.add_component<Rigidbody>();
    EXPECT_EQ(collider.attached_rigidbody(), outer);
    world.step();
    const Rigidbody inner = middle.add_component<Rigidbody>();
    EXPECT_EQ(collider.attached_rigidbody(), inner);
    EXPECT_EQ(inner.center_of_mass(), (Vector3{1, 0, 0}));
    EXPECT_EQ(outer.center_of_mass(), Vector3{});
    world.step();
    inner.destroy();
    EXPECT_EQ(collider.attached_rigidbody(), outer);
    EXPECT_TRUE(is_near(outer.center_of_mass(), {2, 0, 0}));
}

TEST(Ownership, AColliderWhoseBodyIsRemovedStaysWhereItIsAndBlocks) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world);
    const Transform transform = body.transform();
    world.step(10);
    body.destroy();
    const Vector3 place = transform.position();
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, 1, 0}});
    world.step(100);
    EXPECT_EQ(transform.position(), place);
    EXPECT_NEAR(ball.position().y, place.y + 1, 0.01);
}

TEST(ConcaveMesh, IsRefusedAsATriggerOrOnADynamicBodyByEveryRoute) {
    World world;
    const auto refused = [](auto action) {
        return throws_naming<InvalidOperationError>("is not convex", action);
    };
    const GameObject object = world.create_object("Terrain");
    const MeshCollider mesh = object.add_component<MeshCollider>({.mesh = square_mesh()});
    const Rigidbody dynamic = world.create_object().add_component<Rigidbody>();

    EXPECT_TRUE(refused([&] { mesh.set_is_trigger(true); }));
    EXPECT_TRUE(refused([&] { object.add_component<Rigidbody>(); }));
    EXPECT_TRUE(refused([&] { object.transform().set_parent(dynamic.transform()); }));
    EXPECT_TRUE(refused([&] { dynamic.game_object().add_component<MeshCollider>({.mesh = square_mesh()}); }));

    const Rigidbody kinematic = object.add_component<Rigidbody>({.is_kinematic = true});
    object.transform().set_parent(dynamic.transform());
    EXPECT_TRUE(refused([&] { kinematic.set_is_kinematic(false); }));
    EXPECT_TRUE(refused([&] { kinematic.destroy(); }));

    mesh.set_convex(true);
    kinematic.set_is_kinematic(false);
    EXPECT_TRUE(refused([&] { mesh.set_convex(false); }));
    EXPECT_TRUE(mesh.convex());
    EXPECT_FALSE(mesh.is_trigger());
    EXPECT_EQ(world.counts().colliders, 1);
}

}  // namespace
}  // namespace sabot
