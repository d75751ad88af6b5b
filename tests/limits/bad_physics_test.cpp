// Each scene does something absurd beside a witness, which must not notice.

#include <algorithm>

#include "components/fixtures.h"
#include "sabot/articulation_body.h"
#include "sabot/joint.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

class BadPhysics : public testing::TestWithParam<std::string> {
protected:
    BadPhysics() { add_witness(undisturbed_); }

    /// It tumbles on the same floor as the rest, so it shares their solver, its lanes and the broad phase.
    static Rigidbody add_witness(World& world) {
        add_floor(world);
        return add_body<BoxCollider>(
            world, {.position = {90, 0.7F, 90}, .rotation = Quaternion::euler({20, 0, 10})});
    }

    void step(int count) {
        world_.step(count);
        undisturbed_.step(count);
        for (const Rigidbody& body : world_.find_components<Rigidbody>()) {
            const Quaternion rotation = body.rotation();
            for (const Vector3 v : {body.position(), body.linear_velocity(), body.angular_velocity()})
                ASSERT_TRUE(std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z));
            ASSERT_NEAR(dot(rotation, rotation), 1, 1e-4F);
        }
        EXPECT_TRUE(is_near(witness_.position(), undisturbed_.find_components<Rigidbody>().at(0).position()));
    }

    /// Reading a snapshot checks all that a world keeps.
    void TearDown() override { EXPECT_NO_THROW(Snapshot::from_bytes(world_.snapshot().to_bytes())); }

    template <class Shape>
    Rigidbody add(Vector3 position, float mass = 1) {
        Rigidbody body = add_body<Shape>(world_, {.position = position});
        body.set_mass(mass);
        return body;
    }

    void spawn_at_one_point(int count, int steps) {
        std::vector<Rigidbody> bodies;
        for (int i = 0; i < count; ++i)
            bodies.push_back(i % 4 == 0 ? add<BoxCollider>({0, 0.5F, 0}) : add<SphereCollider>({0, 0.5F, 0}));
        for (int i = 0; i < steps; ++i) step(1);
        // Overlap is undone at 10 m/s at most, though many neighbours may push one way.
        for (const Rigidbody& body : bodies) ASSERT_LT(magnitude(body.linear_velocity()), 100);
    }

    World world_{{.threads = 1, .solver = GetParam()}};
    World undisturbed_{{.threads = 1, .solver = GetParam()}};
    Rigidbody witness_ = add_witness(world_);
};

// Half a million contacts make each step slow.
TEST_P(BadPhysics, AThousandBodiesAtOnePoint) { spawn_at_one_point(1000, 1); }
TEST_P(BadPhysics, AHundredBodiesAtOnePointUntilTheyHaveSpread) { spawn_at_one_point(100, 100); }
TEST_P(BadPhysics, DISABLED_AThousandBodiesAtOnePointUntilTheyHaveSpread) { spawn_at_one_point(1000, 150); }

TEST_P(BadPhysics, AMillionToOneMassRatioInAStackAndInAChain) {
    add<BoxCollider>({0, 0.5F, 0});
    const Rigidbody heavy = add<BoxCollider>({0, 1.5F, 0}, 1e6F);
    std::optional<Rigidbody> link;
    for (int i = 0; i < 5; ++i) {
        const Rigidbody next = add<SphereCollider>({static_cast<float>(10 + i), 20, 0}, i == 4 ? 1e6F : 1);
        next.game_object().add_component<HingeJoint>(
            {.connected_body = link, .anchor = {-0.5F, 0, 0}, .axis = {0, 0, 1}});
        link = next;
    }
    for (int second = 0; second < 20; ++second) {
        step(50);
        // The light cube may be crushed aside and the chain may stretch, but no weight gains energy.
        ASSERT_GT(heavy.position().y, 0.4F);
        ASSERT_LT(heavy.position().y, 1.6F);
        ASSERT_LT(sqr_magnitude(link->linear_velocity()) / 2 + g * link->position().y, g * 21);
    }
}

TEST_P(BadPhysics, EnormousForcesOnAJointedPile) {
    std::vector<Rigidbody> pile;
    for (const float mass : {1e-7F, 1.F, 1e9F, 1.F, 1e-7F, 1e9F}) {
        const Rigidbody body = add<BoxCollider>({0, 0.5F + static_cast<float>(pile.size()), 0}, mass);
        body.set_max_angular_velocity(1e30F);
        body.set_collision_detection_mode(static_cast<CollisionDetectionMode>(pile.size() % 4));
        if (pile.size() % 2 == 1)
            body.game_object().add_component<FixedJoint>({.connected_body = pile.back()});
        pile.push_back(body);
    }
    EXPECT_THROW(pile[0].add_force({1e30F, 0, 0}), InvalidValueError);
    // The largest that are accepted, straight down, so that nothing flies at the witness.
    for (int i = 0; i < 50; ++i) {
        for (const Rigidbody& body : pile) {
            body.add_force({0, -1e12F, 0}, ForceMode::VelocityChange);
            body.add_torque({0, i % 2 == 0 ? 1e12F : -1e12F, 0}, ForceMode::VelocityChange);
        }
        step(1);
    }
}

TEST_P(BadPhysics, ADenormalDriveOnABodyOrALinkDoesNothing) {
    const std::array objects{world_.create_object("Body", {.position = {5, 0, 0}}),
                             world_.create_object("Link")};
    objects[0].add_component<Rigidbody>();
    objects[1].add_component<ArticulationBody>({.linear_damping = 0});
    for (const GameObject& object : objects)
        object.add_component<ConfigurableJoint>().set_y_drive({.position_spring = 1e-40F});
    step(50);
    for (const GameObject& object : objects) EXPECT_NEAR(object.transform().position().y, -g / 2, 0.15F);
}

TEST_P(BadPhysics, ABodyFallsForThreeHours) {
    const Rigidbody body = add<BoxCollider>({200, 0, 0});
    constexpr float seconds = 3 * 3600;
    step(static_cast<int>(seconds / dt));
    EXPECT_NEAR(body.linear_velocity().y / (-g * seconds), 1, 0.02F);
    EXPECT_NEAR(body.position().y / (-g * seconds * seconds / 2), 1, 0.02F);
    EXPECT_TRUE(world_.raycast({0, 1, 0}, {0, -1, 0}));
}

TEST_P(BadPhysics, BodiesThatFallForEverStopShortOfInfinityInEveryBroadPhase) {
    for (const std::string& broadphase : World::broadphase_names()) {
        if (broadphase == "opencl") continue;
        SCOPED_TRACE(broadphase);
        world_.set_broadphase(broadphase);
        const std::array bodies{add<BoxCollider>({200, 0, 0}), add<CapsuleCollider>({200, 0.9F, 0})};
        for (const Rigidbody& body : bodies) body.set_gravity(Vector3{1e6F, -1e6F, 0});
        for (int i = 0; i < 3; ++i) {
            for (const Rigidbody& body : bodies)
                body.add_force({1e12F, -1e12F, 0}, ForceMode::VelocityChange);
            step(20);
        }
        EXPECT_LE(bodies[0].position().y, -1e11F);
        EXPECT_TRUE(world_.raycast({0, 1, 0}, {0, -1, 0}));
        for (const Rigidbody& body : bodies) body.game_object().destroy();
    }
}

INSTANTIATE_TEST_SUITE_P(, BadPhysics, testing::ValuesIn(World::solver_names(World::backend_names().front())),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace sabot
