#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

/// Two short columns that do not touch. Neither is hard enough to get more effort by itself.
struct TwoColumns {
    explicit TwoColumns(float rate) : world(world_at(rate)) {
        world.set_sleep_threshold(0);
        add_floor(world);
        own = add_column(world, {}, 3, 1);
        other = add_column(world, {10, 0, 0}, 3, 1);
    }

    /// Of the top of `own`, from where rigid cubes would hold it.
    float sag() const { return std::abs(2.5F - own.back().position().y); }

    World world;
    Bodies own;
    Bodies other;
};

TEST(OwnIterations, StiffenTheBodysGroupAndLeaveAnothersBitsAlone) {
    for (const float rate : {30.F, 50.F}) {
        for (const int iterations : {16, 60, 255}) {
            for (const int asker : {0, 2}) {
                SCOPED_TRACE(words(rate, "Hz,", iterations, "iterations on cube", asker));
                TwoColumns plain(rate);
                TwoColumns raised(rate);
                raised.own[asker].set_solver_iterations(iterations);
                run_for(plain.world, 2);
                run_for(raised.world, 2);
                EXPECT_LT(raised.sag(), plain.sag());
                for (std::size_t i = 0; i < plain.other.size(); ++i) {
                    EXPECT_EQ(raised.other[i].position(), plain.other[i].position());
                    EXPECT_EQ(raised.other[i].rotation(), plain.other[i].rotation());
                    EXPECT_EQ(raised.other[i].linear_velocity(), plain.other[i].linear_velocity());
                    EXPECT_EQ(raised.other[i].angular_velocity(), plain.other[i].angular_velocity());
                }
            }
        }
    }
}

/// Easy groups beside hard ones of every kind, with a ball that joins some of them as it goes.
World mixed_world(int threads) {
    World world({.threads = threads});
    add_floor(world);
    for (int i = 0; i < 40; ++i)
        add_column(world, {2 * static_cast<float>(i) - 40, 0.3F, -20}, 1 + i % 3, 0.8F);

    add_column(world, {-30, 0, 0}, 30, 0.5F).back().set_sleep_threshold(0);
    const Rigidbody load = add_column(world, {-20, 0, 0}, 3, 1).back();
    load.set_mass(5000);
    load.set_sleep_threshold(0);
    add_ragdoll(world, {-10, 1.5F, 0}, Quaternion::euler({40, 10, 70}));
    add_ball(world, {-15, 0.4F, 0}, 0.4F, 60).set_linear_velocity({6, 0, 0});
    add_column(world, {-7, 0, 0}, 3, 0.5F)[1].set_solver_iterations(20);

    add_kinematic(world, {0, 0.5F, 20}, {6, 0.2F, 6}).game_object().set_name("Turntable");
    add_cube(world, {2, 0.85F, 20}, 0.5F);
    add_cube(world, {10, 0.5F, 0}, 1);
    add_ball(world, {10, 2.5F, 0}, 0.3F, 1, with_bounce(0.9F));
    for (int i = 0; i < 4; ++i)
        add_ball(world, {20 + static_cast<float>(i), 0.5F, 0}, 0.5F, 1, with_bounce(1));
    add_ball(world, {16, 0.5F, 0}, 0.5F, 1, with_bounce(1)).set_linear_velocity({7, 0, 0});

    for (int i = 0; i < 10; ++i) add_bridge(world, {50 + 3 * static_cast<float>(i), 5, 0}, 6 + i);
    add_cube(world, {77, 5, 3}, 0.5F, 10);

    add_snake(world, {30, 0.3F, 0}, 4, 0.8F, 3);
    add_cube(world, {30.4F, 0.2F, 1.5F}, 0.4F);
    return world;
}

/// The hash after each step. The inputs depend only on the world's time.
std::vector<std::uint64_t> play_mixed(World& world, int steps) {
    const Rigidbody deck = world.find("Turntable").value().get_component<Rigidbody>().value();
    const std::vector<ArticulationBody> snake = world.find_components<ArticulationBody>().front().links();
    std::vector<std::uint64_t> hashes;
    for (int i = 0; i < steps; ++i) {
        deck.move_rotation(Quaternion::angle_axis(60 * static_cast<float>(world.time()), y_axis));
        wriggle(snake);
        world.step();
        hashes.push_back(world.state_hash());
    }
    return hashes;
}

testing::AssertionResult agree(std::span<const std::uint64_t> hashes,
                               std::span<const std::uint64_t> expected) {
    const auto wrong = std::ranges::mismatch(hashes, expected).in1;
    if (wrong == hashes.end()) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "they part in step " << wrong - hashes.begin() + 1;
}

TEST(MixedGroups, GiveTheSameBitsOnOneThreadAndOnThree) {
    World one = mixed_world(1);
    World three = mixed_world(3);
    EXPECT_TRUE(agree(play_mixed(three, 200), play_mixed(one, 200)));
}

TEST(MixedGroups, ContinueBitForBitAfterARestore) {
    World reference = mixed_world(1);
    const std::vector<std::uint64_t> expected = play_mixed(reference, 200);

    World world = mixed_world(1);
    // It has a past of its own, of which nothing may remain.
    World elsewhere = mixed_world(3);
    play_mixed(elsewhere, 37);
    for (const int moment : {0, 1, 12, 23, 29, 46, 80, 160}) {
        SCOPED_TRACE(words("saved after step", moment));
        play_mixed(world, moment - static_cast<int>(world.step_count()));
        const Snapshot saved = world.snapshot();
        const std::span<const std::uint64_t> sequel = std::span(expected).subspan(moment);
        EXPECT_TRUE(agree(play_mixed(world, 40), sequel));

        world.restore(saved);
        EXPECT_TRUE(agree(play_mixed(world, 40), sequel));
        const Snapshot copy = Snapshot::from_bytes(saved.to_bytes());
        elsewhere.restore(copy);
        EXPECT_TRUE(agree(play_mixed(elsewhere, 40), sequel));
        world.restore(copy);
    }
}

}  // namespace
}  // namespace sabot
