#include <algorithm>
#include <functional>

#include "components/fixtures.h"

namespace sabot {
namespace {

/// What stands on the floor. Each is solved by different code.
enum class Rider : std::uint8_t { Plain, ManyIterations, InSubsteps, Link };

/// A cube of 1 kg and 1 m on a floor whose contacts are modified.
class ModifiedFloor : public testing::TestWithParam<Rider> {
protected:
    ModifiedFloor() {
        cube.add_component<BoxCollider>();
        if (GetParam() == Rider::Link) {
            cube.add_component<ArticulationBody>({.linear_damping = 0, .angular_damping = 0});
        } else {
            cube.add_component<Rigidbody>().set_solver_iterations(GetParam() == Rider::ManyIterations ? 50
                                                                                                      : 6);
        }
        world.set_substeps(GetParam() == Rider::InSubsteps ? 3 : 1);
        world.step(5);
    }

    void run(int steps, const std::function<void(ModifiableContact&)>& change) {
        for (int i = 0; i < steps; ++i) {
            std::vector contacts = world.modifiable_contacts(std::array<Collider, 1>{floor});
            std::ranges::for_each(contacts, change);
            world.modify_contacts(contacts);
            world.step();
        }
    }
    Vector3 velocity() const {
        const std::optional link = cube.get_component<ArticulationBody>();
        return link ? link->linear_velocity() : cube.get_component<Rigidbody>().value().linear_velocity();
    }
    Vector3 position() const { return cube.transform().position(); }

    World world;
    BoxCollider floor = add_floor(world);
    GameObject cube = world.create_object("Cube", {.position = {0, 0.5F, 0}});
};

TEST_P(ModifiedFloor, CarriesLikeABeltAndOnlyWhileAskedTo) {
    const auto belt = [](ModifiableContact& contact) { contact.target_velocity = {2, 0, 0}; };
    world.step(100);
    run(10, belt);
    EXPECT_NEAR(velocity().x, 0.6F * g * 10 * dt, 0.06F);
    run(40, belt);
    EXPECT_TRUE(is_near(velocity(), {2, 0, 0}, 0.02F));
    world.step(40);
    EXPECT_TRUE(is_near(velocity(), {}, 0.01F));
}

TEST_P(ModifiedFloor, GripsAsItIsTold) {
    run(25, [](ModifiableContact& contact) {
        contact.target_velocity = {0, 0, 5};
        contact.static_friction = contact.dynamic_friction = 0.1F;
    });
    EXPECT_TRUE(is_near(velocity(), {0, 0, 0.1F * g * 25 * dt}, 0.02F));
}

TEST_P(ModifiedFloor, DropsASleeperWhoseContactsAreLeftOut) {
    world.step(100);
    run(40, [](ModifiableContact& contact) { contact.max_impulse = 0; });
    EXPECT_NEAR(velocity().y, -g * 40 * dt, 0.01F);
    EXPECT_LT(position().y, -2);
}

TEST_P(ModifiedFloor, PushesNoHarderThanItsLimit) {
    // Each of the four corners holds an eighth of the weight, and then a half.
    run(10, [](ModifiableContact& contact) { contact.max_impulse = g * dt / 8; });
    EXPECT_NEAR(velocity().y, -g / 2 * 10 * dt, 0.01F);
    run(150, [](ModifiableContact& contact) { contact.max_impulse = g * dt / 2; });
    EXPECT_NEAR(position().y, 0.5F, 0.01F);
}

TEST_P(ModifiedFloor, LaunchesOrSwallowsAtTheTargetSpeed) {
    run(20, [](ModifiableContact& contact) { contact.target_velocity = {0, -0.1F, 0}; });
    EXPECT_NEAR(position().y, 0.5F - 0.1F * 20 * dt, 0.005F);
    run(1, [](ModifiableContact& contact) { contact.target_velocity = {0, 4, 0}; });
    EXPECT_TRUE(is_near(velocity(), {0, 4, 0}, 0.15F));
}

TEST_P(ModifiedFloor, HoldsAtAChangedSeparation) {
    run(100, [](ModifiableContact& contact) { contact.separation += 0.1F; });
    EXPECT_NEAR(position().y, 0.4F, 0.003F);
}

TEST_P(ModifiedFloor, IsASlopeWithATiltedNormal) {
    run(5, [](ModifiableContact& contact) {
        contact.normal = {1, 10, 0};
        contact.separation = contact.static_friction = contact.dynamic_friction = 0;
    });
    EXPECT_NEAR(velocity().x, g * 10 / 101 * 5 * dt, 0.015F);
}

INSTANTIATE_TEST_SUITE_P(, ModifiedFloor,
                         testing::Values(Rider::Plain, Rider::ManyIterations, Rider::InSubsteps,
                                         Rider::Link));

void modify_every_step(World& world, const Collider& collider,
                       std::function<void(ModifiableContact&)> change) {
    world.update_helper().on_before_step([&world, collider, change = std::move(change)](float) {
        std::vector contacts = world.modifiable_contacts({&collider, 1});
        std::ranges::for_each(contacts, change);
        world.modify_contacts(contacts);
    });
}

TEST(ContactModification, MakesAOneWayPlatformInEveryDetectionModeAndAtAnySpeed) {
    using Mode = CollisionDetectionMode;
    for (const Mode mode : {Mode::Discrete, Mode::Continuous, Mode::ContinuousSpeculative}) {
        for (const float speed : {8.F, 40.F}) {
            World world;
            const Collider platform =
                world.create_object().add_component<BoxCollider>({.size = {4, 0.05F, 4}});
            const Rigidbody ball =
                add_body<SphereCollider>(world, {.position = {0, -2, 0}}, {.radius = 0.1F});
            ball.set_collision_detection_mode(mode);
            ball.set_linear_velocity({0, speed, 0});
            modify_every_step(world, platform, [=](ModifiableContact& contact) {
                if (ball.linear_velocity().y > 1) contact.max_impulse = 0;
            });
            world.step(25);
            EXPECT_NEAR(ball.position().y, -2 + speed * 25 * dt - g * dt * dt * 25 * 26 / 2, 1e-3F);
            world.step(500);
            EXPECT_NEAR(ball.position().y, 0.125F, 2e-3F);
        }
    }
}

TEST(ContactModification, LetsATumblingPlankThroughAMeshAsIfItWereNotThere) {
    using Mode = CollisionDetectionMode;
    for (const Mode mode : {Mode::Discrete, Mode::Continuous, Mode::ContinuousSpeculative}) {
        for (const float spin : {1.F, 2.F, 4.F, 7.F}) {
            World world;
            const Collider sheet = world.create_object().add_component<MeshCollider>({.mesh = square_mesh()});
            const Rigidbody plank =
                add_body<BoxCollider>(world, {.position = {0, 1.2F, 0}}, {.size = {2, 0.1F, 0.5F}});
            plank.set_collision_detection_mode(mode);
            plank.set_angular_velocity({0, 0, spin});
            modify_every_step(world, sheet, [](ModifiableContact& contact) { contact.max_impulse = 0; });
            world.step(75);
            EXPECT_TRUE(is_near(plank.position(), {0, 1.2F - g * dt * dt * 75 * 76 / 2, 0}, 1e-3F)) << spin;
        }
    }
}

TEST(ContactModification, StopsAFastBodyAtAMeshWhoseLimitIsAmple) {
    for (int i = 0; i < 9; ++i) {
        World world;
        const Collider sheet = world.create_object().add_component<MeshCollider>({.mesh = square_mesh()});
        const Rigidbody crate =
            add_body<BoxCollider>(world, {.position = {0, 2 + 0.05F * i, 0}}, {.size = {0.3F, 0.3F, 0.3F}});
        crate.set_linear_velocity({0, -20, 0});
        modify_every_step(world, sheet, [](ModifiableContact& contact) { contact.max_impulse = 1e6F; });
        world.step(100);
        EXPECT_NEAR(crate.position().y, 0.15F, 0.01F);
    }
}

TEST(ContactModification, LetsAThinBodySinkPastItsMiddle) {
    World world;
    const Collider floor = add_floor(world);
    const Rigidbody plank = add_body<BoxCollider>(world, {.position = {0, 0.05F, 0}}, {.size = {1, 0.1F, 1}});
    modify_every_step(world, floor, [](ModifiableContact& contact) { contact.separation += 0.08F; });
    world.step(100);
    EXPECT_NEAR(plank.position().y, -0.03F, 2e-3F);
}

TEST(ContactModification, AddsUpTheChangesOfSeveralHooks) {
    World world;
    const Collider floor = add_floor(world);
    const Rigidbody first = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    const Rigidbody second = add_body<BoxCollider>(world, {.position = {0, 0.5F, 5}});
    modify_every_step(world, floor, [](ModifiableContact& contact) { contact.target_velocity.x += 1; });
    modify_every_step(world, collider_of(second),
                      [](ModifiableContact& contact) { contact.target_velocity.x += 2; });
    world.step(60);
    EXPECT_TRUE(is_near(first.linear_velocity(), {1, 0, 0}, 0.02F));
    EXPECT_TRUE(is_near(second.linear_velocity(), {3, 0, 0}, 0.02F));
}

TEST(ContactModification, SetsTheBounceBetweenTwoBodies) {
    for (const float max_impulse : {infinite, 100.F, 1.F}) {
        World world = weightless_world();
        const Rigidbody target = add_body<SphereCollider>(world);
        const Rigidbody ball = add_body<SphereCollider>(world, {.position = {-2, 0, 0}});
        ball.set_linear_velocity({10, 0, 0});
        bool has_met = false;
        modify_every_step(world, collider_of(ball), [&](ModifiableContact& contact) {
            contact.bounciness = 1;
            contact.max_impulse = has_met && max_impulse == 1 ? 0 : max_impulse;
            has_met |= contact.separation < 0.02F;
        });
        world.step(20);
        EXPECT_NEAR(target.linear_velocity().x, std::min(max_impulse, 10.F), 0.1F);
        EXPECT_NEAR(ball.linear_velocity().x + target.linear_velocity().x, 10, 1e-3F);
    }
}

TEST(ContactModification, ListsAsTheDynamicSideSeesAndChangesNothingUnasked) {
    World world;
    const Collider floor = add_floor(world);
    const Collider ball = collider_of(add_body<SphereCollider>(world, {.position = {3, 0.49F, 0}}));
    add_body<SphereCollider>(world, {.position = {0, 0.7F, 0}});
    world.create_object().add_component<BoxCollider>({.size = {9, 9, 9}, .is_trigger = true});

    const std::vector contacts = world.modifiable_contacts(std::array{floor, ball});
    ASSERT_EQ(contacts.size(), 1U);
    EXPECT_EQ(contacts[0].colliders, (std::array{ball.id(), floor.id()}));
    EXPECT_TRUE(is_near(contacts[0].point, {3, -0.005F, 0}));
    EXPECT_TRUE(is_near(contacts[0].normal, {0, 1, 0}));
    EXPECT_NEAR(contacts[0].separation, -0.01F, 1e-5F);

    World untouched = world.clone();
    modify_every_step(world, floor, [](ModifiableContact&) {});
    world.step(30);
    untouched.step(30);
    EXPECT_EQ(world.state_hash(), untouched.state_hash());
}

TEST(ContactModification, RewindsExactly) {
    World world;
    const Collider floor = add_floor(world);
    for (int i = 0; i < 6; ++i) add_body<BoxCollider>(world, {.position = {0.2F * i, 0.6F + 1.1F * i, 0}});
    modify_every_step(world, floor, [](ModifiableContact& contact) {
        contact.target_velocity = cross({0, 1, 0}, contact.point);
    });
    world.step(40);
    const Snapshot middle = world.snapshot();
    world.step(60);
    const std::uint64_t end = world.state_hash();
    world.restore(middle);
    world.step(60);
    EXPECT_EQ(world.state_hash(), end);
}

TEST(ContactModification, RefusesWhatWasNotListedOrMakesNoSense) {
    World world;
    const Collider floor = add_floor(world);
    const Rigidbody cube = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    std::vector contacts = world.modifiable_contacts({&floor, 1});
    const auto modify = [&] { world.modify_contacts(contacts); };
    EXPECT_THROW(world.modify_contacts(std::span(contacts).first(1)), InvalidOperationError);
    contacts[1].normal = {};
    EXPECT_TRUE(throws_naming<InvalidValueError>("normal", modify));
    contacts[1].normal = {0, 1, 0};
    contacts[2].max_impulse = not_a_number;
    EXPECT_TRUE(throws_naming<InvalidValueError>("max_impulse", modify));
    contacts[2].max_impulse = 0;
    modify();
    cube.game_object().destroy();
    world.step();
    EXPECT_THROW(modify(), InvalidOperationError);
    World other;
    EXPECT_THROW(other.modifiable_contacts({&floor, 1}), InvalidValueError);
}

}  // namespace
}  // namespace sabot
