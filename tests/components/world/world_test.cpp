#include <random>

#include "components/fixtures.h"

namespace sabot {
namespace {

std::uint64_t hash_of_pile(const WorldOptions& options, bool read_while_building = false) {
    World world(options);
    add_floor(world);
    for (int i = 0; i < 300; ++i) {
        const auto place = [&](int stride) { return static_cast<float>(i / stride % 7) * 1.05F; };
        const ObjectOptions at{.position = {place(1), 1 + place(49) * 1.4F, place(7)},
                               .rotation = Quaternion::euler({static_cast<float>(i), 0, 10})};
        const Rigidbody body = i % 3 == 0   ? add_body<BoxCollider>(world, at)
                               : i % 3 == 1 ? add_body<SphereCollider>(world, at)
                                            : add_body<CapsuleCollider>(world, at, {.radius = 0.3F});
        if (read_while_building) {
            EXPECT_TRUE(is_near(body.bounds().center(), body.world_center_of_mass()));
        }
    }
    world.step(80);
    return world.state_hash();
}

TEST(Defaults, OfTheWorldAreUnitys) {
    const World world;
    EXPECT_EQ(world.gravity(), (Vector3{0, -9.81F, 0}));
    EXPECT_EQ(world.fixed_delta_time(), 0.02F);
    EXPECT_EQ(world.bounce_threshold(), 2);
    EXPECT_EQ(world.default_solver_iterations(), 6);
    EXPECT_EQ(world.name_to_layer("Ignore Raycast"), 2);
    EXPECT_FALSE(world.get_ignore_layer_collision(0, 31));
}

TEST(Defaults, OfComponentsAreUnitys) {
    World world;
    const GameObject object = world.create_object();
    const Rigidbody body = object.add_component<Rigidbody>();
    EXPECT_EQ(body.mass(), 1);
    EXPECT_EQ(body.linear_damping(), 0);
    EXPECT_EQ(body.angular_damping(), 0.05F);
    EXPECT_EQ(body.sleep_threshold(), 0.005F);
    EXPECT_EQ(body.max_depenetration_velocity(), 10);
    EXPECT_EQ(body.max_linear_velocity(), 1e16F);
    EXPECT_EQ(body.constraints(), RigidbodyConstraints::None);
    EXPECT_TRUE(body.use_gravity() && body.automatic_center_of_mass() && body.automatic_inertia_tensor());
    EXPECT_FALSE(body.is_kinematic());

    const CapsuleCollider capsule = object.add_component<CapsuleCollider>();
    EXPECT_EQ(capsule.radius(), 0.5F);
    EXPECT_EQ(capsule.height(), 1);
    EXPECT_EQ(capsule.direction(), 1);
    EXPECT_EQ(capsule.contact_offset(), 0.01F);
    EXPECT_FALSE(capsule.is_trigger());
    EXPECT_EQ(object.add_component<BoxCollider>().size(), (Vector3{1, 1, 1}));
    EXPECT_EQ(object.add_component<SphereCollider>().radius(), 0.5F);
    EXPECT_FALSE(object.add_component<MeshCollider>().convex());

    const PhysicsMaterial material;
    EXPECT_EQ(material.dynamic_friction(), 0.6F);
    EXPECT_EQ(material.static_friction(), 0.6F);
    EXPECT_EQ(material.bounciness(), 0);
    EXPECT_EQ(material.bounce_combine(), PhysicsMaterialCombine::Average);
}

TEST(Defaults, ComeFromTheWorldWhenAComponentIsAdded) {
    World world({.default_contact_offset = 0.03F, .default_max_angular_speed = 7});
    const Rigidbody body = add_body<BoxCollider>(world);
    world.set_default_max_angular_speed(20);
    EXPECT_EQ(body.max_angular_velocity(), 7);
    EXPECT_EQ(collider_of(body).contact_offset(), 0.03F);
    EXPECT_EQ(add_body<BoxCollider>(world).max_angular_velocity(), 20);
}

TEST(FrameLoop, TakesTheSameStepsAtAnyFrameRate) {
    for (const int rate : {10, 30, 60, 144}) {
        World world;
        for (int frame = 0; frame < rate; ++frame) world.advance(1.0 / rate);
        EXPECT_EQ(world.step_count(), 50) << rate;
        EXPECT_NEAR(world.time(), 1, 1e-6);
    }
}

TEST(FrameLoop, TakesOneStepPerFrameOfTheSameLength) {
    World world({.fixed_delta_time = 1.F / 60});
    for (int frame = 0; frame < 1000; ++frame) ASSERT_EQ(world.advance(1.0 / 60), 1);
}

TEST(FrameLoop, LosesTimeBeyondTheMaximumAndScalesTheRest) {
    World world;
    EXPECT_EQ(world.advance(5), 16);
    EXPECT_EQ(world.advance(5), 17);
    world.set_time_scale(0);
    EXPECT_EQ(world.advance(0.1), 0);
    world.set_time_scale(2);
    EXPECT_EQ(world.advance(0.1), 10);
}

TEST(Layers, HaveNamesAndASymmetricMatrix) {
    World world;
    world.set_layer_name(31, "Debris");
    world.ignore_layer_collision(31, 4);
    world.ignore_layer_collision(31, 31);
    EXPECT_EQ(world.name_to_layer("Debris"), 31);
    EXPECT_FALSE(world.name_to_layer(""));
    EXPECT_TRUE(world.get_ignore_layer_collision(4, 31) && world.get_ignore_layer_collision(31, 31));
    world.ignore_layer_collision(4, 31, false);
    EXPECT_FALSE(world.get_ignore_layer_collision(31, 4));
    EXPECT_THROW(world.layer_name(32), InvalidValueError);
    EXPECT_THROW(world.ignore_layer_collision(0, -1), InvalidValueError);
}

TEST(Profile, CountsWhatTheLastStepWorkedOn) {
    World world;
    add_floor(world);
    add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    world.step();
    EXPECT_EQ(world.last_step().awake_bodies, 1);
    EXPECT_EQ(world.last_step().contacts, 1);
    world.step(100);
    EXPECT_EQ(world.last_step().awake_bodies, 0);
}

TEST(Determinism, HoldsAcrossThreadsBroadPhasesInstructionSetsAndReads) {
    const std::uint64_t expected = hash_of_pile({.threads = 1});
    EXPECT_NE(hash_of_pile({.gravity = {0, -9.8F, 0}}), expected);
    EXPECT_EQ(hash_of_pile({.threads = 1}, true), expected);
    for (const int threads : {2, 5}) EXPECT_EQ(hash_of_pile({.threads = threads}), expected) << threads;
    for (const std::string& name : World::broadphase_names())
        EXPECT_EQ(hash_of_pile({.broadphase = name}), expected) << name;
    for (const std::string& name : World::simd_target_names())
        EXPECT_EQ(hash_of_pile({.simd_target = name}), expected) << name;
}

TEST(Handles, DieWithTheirObjectAndStayDeadWhenItsPlaceIsReused) {
    World world;
    const GameObject parent = world.create_object();
    const Rigidbody body = add_body<BoxCollider>(world, {.parent = parent.transform()});
    const Collider collider = collider_of(body);
    const Transform transform = body.transform();
    body.set_position({1, 0, 0});
    parent.destroy();
    const Rigidbody successor = add_body<BoxCollider>(world);
    world.step();

    EXPECT_NE(successor, body);
    EXPECT_FALSE(parent.alive() || body.alive() || collider.alive() || transform.alive());
    EXPECT_TRUE(throws_naming<DeadHandleError>("Rigidbody", [&] { body.add_force({1, 0, 0}); }));
    EXPECT_TRUE(throws_naming<DeadHandleError>("BoxCollider", [&] { collider.set_enabled(false); }));
    EXPECT_THROW(parent.destroy(), DeadHandleError);
    EXPECT_THROW(parent.add_component<SphereCollider>(), DeadHandleError);
    EXPECT_THROW(successor.transform().set_parent(transform), DeadHandleError);
    EXPECT_THROW(Rigidbody().mass(), DeadHandleError);
}

TEST(Handles, FollowAMovedWorldAndOutliveADestroyedOne) {
    World first;
    const Rigidbody body = add_body<SphereCollider>(first);
    {
        World second = std::move(first);
        second.step();
        EXPECT_EQ(&body.world(), &second);
        EXPECT_LT(body.position().y, 0);
        EXPECT_THROW(first.step(), DeadHandleError);  // NOLINT(bugprone-use-after-move)
    }
    EXPECT_TRUE(throws_naming<DeadHandleError>("World", [&] { body.position(); }));
}

TEST(Components, AnObjectHasOneTransformAndAtMostOneRigidbody) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world);
    EXPECT_THROW(body.game_object().add_component<Rigidbody>(), InvalidOperationError);
    EXPECT_THROW(body.transform().destroy(), InvalidOperationError);
    EXPECT_EQ(world.counts().rigidbodies, 1);
}

/// Applies one edit, chosen at random, to a world that has at least one object.
void edit_at_random(World& world, std::mt19937& random) {
    const std::vector<GameObject> objects = world.objects(true);
    const auto any_object = [&] { return objects[random() % objects.size()]; };
    const auto number = [&] { return static_cast<float>(random() % 200) / 20 - 5; };
    const GameObject object = any_object();
    const std::optional<Rigidbody> body = object.get_component<Rigidbody>();
    const std::optional<Collider> collider = object.get_component<Collider>();
    const Vector3 vector{number(), number(), number()};

    // clang-format off
    switch (random() % 14) {
        case 0: world.create_object("Root", {.position = vector}); break;
        case 1: world.create_object("Child", {.position = vector, .parent = object.transform()}); break;
        case 2: object.add_component<BoxCollider>({.material = with_friction(0.3F)}); break;
        case 3: object.add_component<SphereCollider>(); break;
        case 4: body ? body->destroy() : void(object.add_component<Rigidbody>()); break;
        case 5: if (collider) collider->destroy(); break;
        case 6: object.set_active(random() % 4 != 0); break;
        case 7: object.transform().set_position(vector); break;
        case 8: object.transform().set_local_euler_angles(vector * 30); break;
        case 9: if (body) body->move_position(vector); break;
        case 10: if (body) body->set_is_kinematic(!body->is_kinematic()); break;
        case 11: if (objects.size() > 30 && object.transform().parent()) object.destroy(); break;
        case 12: object.transform().set_parent(std::nullopt, random() % 2 == 0); break;
        default: {
            const Transform parent = any_object().transform();
            if (parent.root() != object.transform().root()) object.transform().set_parent(parent, random() % 2 == 0);
        }
    }
    // clang-format on
}

std::optional<Rigidbody> nearest_body(const Component& component) {
    for (std::optional<Transform> at = component.transform(); at; at = at->parent()) {
        if (auto body = at->game_object().get_component<Rigidbody>()) return body;
    }
    return std::nullopt;
}

TEST(RandomEdits, LeavePhysicsAndTransformsInAgreement) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        World world = weightless_world();
        world.create_object();
        for (int step = 0; step < 150; ++step) {
            for (int edit = 0; edit < 8; ++edit) edit_at_random(world, random);
            world.step();
            for (const Rigidbody& body : world.find_components<Rigidbody>()) {
                ASSERT_TRUE(is_near(body.position(), body.transform().position(), 1e-3F));
                ASSERT_TRUE(is_near(body.rotation(), body.transform().rotation(), 1e-3F));
            }
            for (const Collider& collider : world.find_components<Collider>()) {
                ASSERT_EQ(collider.attached_rigidbody(), nearest_body(collider));
                ASSERT_TRUE(is_near(collider.bounds().center(), collider.transform().position(), 1e-3F));
            }
        }
    }
}

}  // namespace
}  // namespace sabot
