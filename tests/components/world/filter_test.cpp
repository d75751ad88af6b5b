#include "components/fixtures.h"

namespace sabot {
namespace {

static_assert(LayerMask::of({0, 8}).bits() == 257);
static_assert(static_cast<std::int32_t>(LayerMask::default_raycast_layers().bits()) == -5);
static_assert(!std::is_convertible_v<int, LayerMask>);
static_assert(~RigidbodyConstraints::FreezePosition == RigidbodyConstraints::FreezeRotation);

template <class A, class B>
concept Mixable = requires(A a, B b) { a | b; };
static_assert(Mixable<EventFlags, EventFlags>);
static_assert(!Mixable<EventFlags, RigidbodyConstraints> && !Mixable<EventFlags, int> &&
              !Mixable<ForceMode, ForceMode>);

TEST(LayerMasks, AreSetsOfLayersByNumberOrName) {
    const World world;
    const LayerMask mask = world.layer_mask({"Water", "UI"});
    EXPECT_EQ(mask, LayerMask::of({4, 5}));
    EXPECT_TRUE((~mask).contains(31) && !(~mask).contains(4) && !LayerMask::all().contains(32));
    EXPECT_TRUE(throws_naming<InvalidValueError>("'Lava'", [&] { world.layer_mask({"Lava"}); }));
    EXPECT_THROW(LayerMask::of({32}), InvalidValueError);
}

/// A ball of layer 8 on a floor of layer 0.
class Overrides : public testing::Test {
protected:
    World world;
    BoxCollider floor = add_floor(world);
    Rigidbody body = add_body<SphereCollider>(world, {.layer = 8});
    Collider ball = collider_of(body);
    LayerMask floor_layer = LayerMask::of({0});
    LayerMask ball_layer = LayerMask::of({8});

    bool touches() {
        body.set_position({0, 0.5F, 0});
        body.set_linear_velocity({});
        body.wake_up();
        world.step(10);
        return body.position().y > 0.45F;
    }
};

TEST_F(Overrides, OfOneSideWinOverTheMatrixAndExclusionOverInclusion) {
    world.ignore_layer_collision(0, 8);
    EXPECT_FALSE(touches());
    ball.set_include_layers(floor_layer);
    EXPECT_TRUE(touches());
    ball.set_exclude_layers(floor_layer);
    EXPECT_FALSE(touches());
}

TEST_F(Overrides, OfABodyApplyToItsColliders) {
    EXPECT_TRUE(touches());
    body.set_exclude_layers(floor_layer);
    EXPECT_FALSE(touches());
    body.set_exclude_layers({});
    world.ignore_layer_collision(0, 8);
    body.set_include_layers(floor_layer);
    EXPECT_TRUE(touches());
}

TEST_F(Overrides, ThatDisagreeGoByPriorityAndATieMeansNoContact) {
    ball.set_include_layers(floor_layer);
    floor.set_exclude_layers(ball_layer);
    EXPECT_FALSE(touches());
    ball.set_layer_override_priority(1);
    EXPECT_TRUE(touches());
    floor.set_layer_override_priority(2);
    EXPECT_FALSE(touches());
}

TEST_F(Overrides, AnIgnoredPairSurvivesDeactivationAndIsNotInherited) {
    world.ignore_collision(ball, floor);
    EXPECT_TRUE(world.get_ignore_collision(floor, ball));
    EXPECT_FALSE(touches());
    floor.game_object().set_active(false);
    floor.game_object().set_active(true);
    EXPECT_FALSE(touches());
    ball.destroy();
    body.game_object().add_component<SphereCollider>();
    EXPECT_TRUE(touches());
    EXPECT_THROW(world.ignore_collision(ball, floor), DeadHandleError);
    EXPECT_THROW(World().ignore_collision(floor, floor), InvalidOperationError);
}

TEST_F(Overrides, IgnoringWakesWhatRestedOnThePair) {
    ASSERT_TRUE(touches());
    world.step(50);
    ASSERT_TRUE(body.is_sleeping());
    world.ignore_collision(floor, ball);
    world.step(20);
    EXPECT_LT(body.position().y, 0);
}

}  // namespace
}  // namespace sabot
