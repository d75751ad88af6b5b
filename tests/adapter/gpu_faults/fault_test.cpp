#include "adapter/gpu_faults/spy.h"
#include "components/fixtures.h"

namespace sabot {
namespace {

/// A carpet of 4,096 balls that touch, and one that falls beside it.
class Spied : public testing::Test {
protected:
    Spied() {
        spy() = {};
        add_floor(world);
        add_balls(64, 0.5F);
        world.step(4);
        spy() = {};
    }
    ~Spied() override { spy() = {}; }

    void add_balls(int side, float height) {
        for (int x = 0; x < side; ++x) {
            for (int z = 0; z < side; ++z)
                add_body<SphereCollider>(
                    world, {.position = {static_cast<float>(x), height, static_cast<float>(z)}});
        }
    }

    void expect_to_fall_on_the_cpu() {
        const float speed = faller.linear_velocity().y;
        world.set_backend("simd");
        world.step();
        EXPECT_NEAR(faller.linear_velocity().y, speed - g * dt, 1e-5F);
        EXPECT_NEAR(world.raycast({9, 0.5F, -3}, {0, 0, 1})->distance, 2.5F, 0.01F);
    }

    World world{{.sleep_threshold = 0, .backend = "gpu"}};
    Rigidbody faller = add_body<SphereCollider>(world, {.position = {-9, 100, 0}});
};

TEST_F(Spied, AStepWaitsOnceAndMovesNoBodies) {
    world.step(10);
    EXPECT_EQ(spy().waits, 10);
    EXPECT_LT(spy().bytes_up, 10 * 1000U);
    EXPECT_LT(spy().bytes_down, 10 * 4000U);
}

TEST_F(Spied, ABodyThatIsPushedAndReadInEveryStepBringsOnlyItsPage) {
    for (int i = 0; i < 10; ++i) {
        faller.add_force({1, 0, 0});
        world.step();
        EXPECT_NEAR(faller.linear_velocity().x, static_cast<float>(i + 1) * dt, 1e-6F);
    }
    EXPECT_EQ(spy().waits, 11);
    EXPECT_LT(spy().bytes_up, 10 * 1500U);
    EXPECT_LT(spy().bytes_down, 11 * 80'000U);
}

TEST_F(Spied, TooLittleMemoryLosesNothing) {
    add_balls(64, 1.5F);
    spy().largest_buffer = 3'000'000;
    EXPECT_TRUE(throws_naming<InvalidOperationError>("too little memory", [&] { world.step(); }));
    EXPECT_EQ(world.step_count(), 4);
    EXPECT_NEAR(faller.linear_velocity().y, -4 * g * dt, 1e-5F);
    expect_to_fall_on_the_cpu();
}

TEST_F(Spied, AStepThatLackedMemoryCanBeTakenOnceThereIsSome) {
    add_balls(64, 1.5F);
    World twin = world.clone();
    spy().largest_buffer = 1'000'000;
    EXPECT_THROW(world.step(), InvalidOperationError);
    spy() = {};
    world.step(2);
    twin.step(2);
    EXPECT_EQ(world.state_hash(), twin.state_hash());
}

TEST_F(Spied, ALostDeviceLeavesTheBodiesAsTheyWereLastSeen) {
    const Vector3 seen = faller.position();
    spy().is_device_lost = true;
    for (int i = 0; i < 2; ++i)
        EXPECT_TRUE(throws_naming<InvalidOperationError>("was lost", [&] { world.step(); }));
    EXPECT_EQ(faller.position(), seen);
    expect_to_fall_on_the_cpu();
}

}  // namespace
}  // namespace sabot
