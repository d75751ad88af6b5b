#include "fixtures.h"

namespace sabot {
namespace {

Bodies drop_crates_on(World& world, const Bodies& planks) {
    Bodies crates;
    for (std::size_t i = 1; i < planks.size(); i += 3)
        crates.push_back(add_cube(world, planks[i].position() + Vector3{0, 0.9F, 0}, 0.4F, 14));
    return crates;
}

/// With `in_pairs`, each plank hangs on two ball joints instead of a hinge, so the bridge is no strand.
TEST(Bridges, StayClosedAndGainNoEnergyWhenCratesLandOnThem) {
    for (const bool in_pairs : {false, true}) {
        for (const int count : {12, 19, 30}) {
            SCOPED_TRACE(words(count, "planks, in pairs:", in_pairs));
            World world = world_at(50);
            Bodies bodies = add_bridge(world, {}, count);
            for (const HingeJoint& hinge :
                 in_pairs ? world.find_components<HingeJoint>() : std::vector<HingeJoint>()) {
                for (const float side : {-0.9F, 0.9F}) {
                    join<BallJoint>(
                        hinge.game_object().get_component<Rigidbody>().value(),
                        {.connected_body = hinge.connected_body(), .anchor = hinge.anchor() + x_axis * side});
                }
                hinge.destroy();
            }
            const Bodies crates = drop_crates_on(world, bodies);
            bodies.insert(bodies.end(), crates.begin(), crates.end());
            const std::vector<Joint> joints = world.find_components<Joint>();
            const float start = totals_of(bodies).energy;
            float gain = 0;
            const float gap = peak_over(world, 1.5F, [&] {
                gain = std::max(gain, totals_of(bodies).energy - start);
                return widest_gap(joints);
            });
            EXPECT_LT(gap, 0.04F);
            EXPECT_LT(gain, 0.01F * totals_of(crates).mass * g);
        }
    }
}

TEST(Bridges, PutHalfTheirWeightOnEachEnd) {
    World world = world_at(50);
    const Bodies planks = add_bridge(world, {}, 14);
    for (const Rigidbody& plank : planks) plank.set_linear_damping(3);
    run_for(world, 4);
    const Vector3 first = planks.front().game_object().get_components<HingeJoint>().front().current_force();
    const Vector3 last = planks.back().game_object().get_components<HingeJoint>().back().current_force();
    // By Unity's rule, damping takes its share of each step's gravity too.
    const float half = 7 * 5 * g * (1 - 3 * world.fixed_delta_time());
    EXPECT_NEAR(first.y, half, 0.02F * half);
    EXPECT_TRUE(is_near(last, {0, half, -first.z}, 0.02F * half));
    EXPECT_GT(last.z, half) << "Its ends are flatter than 45 degrees";
}

TEST(Bridges, AreTwistedNoHarderThanWhatStrikesThemCanTwist) {
    constexpr float mass = 80;
    constexpr float speed = 7;
    constexpr float half_width = 1;
    for (const int count : {20, 40}) {
        World world = world_at(50);
        const Bodies planks = add_bridge(world, {}, count);
        for (const Rigidbody& plank : planks) plank.set_solver_iterations(60);
        run_for(world, 1);
        add_cube(world, planks[count / 2].position() + Vector3{0.3F, 0.8F, 0}, 1, mass)
            .set_linear_velocity({0, -speed, 0});
        const std::vector<HingeJoint> hinges = world.find_components<HingeJoint>();
        const float torque = peak_over(world, 2, [&] {
            float most = 0;
            for (const HingeJoint& hinge : hinges) most = std::max(most, magnitude(hinge.current_torque()));
            return most;
        });
        // That would stop it at the rim in one step.
        EXPECT_LT(torque, mass * speed * half_width / world.fixed_delta_time()) << count;
    }
}

/// The hinges stand upright, so the row bears its weight as a beam does.
TEST(HingesInARow, BearTheMomentOfWhatIsBeyondWhicheverWayTheyFace) {
    constexpr int count = 7;
    constexpr float length = 0.1F;
    const Vector3 tip{length / 2, 0, 0};
    World world = world_at(240);
    Bodies leaves;
    std::vector<HingeJoint> hinges;
    for (int i = 0; i < count; ++i) {
        const Rigidbody leaf = add_block(world, tip * static_cast<float>(2 * i + 1), {length, 2, 0.05F});
        const auto previous = i > 0 ? std::optional(leaves.back()) : std::nullopt;
        hinges.push_back(
            i % 2 == 1
                ? join<HingeJoint>(*previous, {.connected_body = leaf, .anchor = tip, .axis = y_axis})
                : join<HingeJoint>(leaf, {.connected_body = previous, .anchor = -tip, .axis = y_axis}));
        leaves.push_back(leaf);
    }
    EXPECT_LT(greatest_shift(world, 1, leaves), 2e-3F);
    for (int i = 0; i < count; ++i) {
        const auto beyond = static_cast<float>(count - i);
        const float moment = beyond * g * beyond * length / 2;
        EXPECT_NEAR(hinges[i].current_torque().z, i % 2 == 1 ? -moment : moment, 0.03F * moment) << i;
    }
}

/// Links of 1 kg and 0.4 m. Either neighbour may own the joint between them.
Bodies add_rope(World& world, Vector3 top, int count, const std::optional<Rigidbody>& holder, Dice& dice) {
    const Vector3 tip{0, 0.2F, 0};
    Bodies links;
    for (int i = 0; i < count; ++i) {
        const Rigidbody link =
            add_block(world, top - tip * static_cast<float>(2 * i + 1), {0.1F, 0.4F, 0.1F});
        if (i > 0 && dice.below(2) == 0) {
            join<BallJoint>(links.back(), {.connected_body = link, .anchor = -tip});
        } else {
            join<BallJoint>(link, {.connected_body = i > 0 ? links.back() : holder, .anchor = tip});
        }
        links.push_back(link);
    }
    return links;
}

TEST(Ropes, OfAnyLengthCarryWhatIsBelowWhicheverWayTheirJointsFace) {
    World world = world_at(50);
    Dice dice(1);
    for (int count = 6; count < 30; count += 2)
        add_rope(world, {static_cast<float>(count), 0, 0}, count, {}, dice);
    run_for(world, 1);
    for (const Joint& joint : world.find_components<Joint>()) {
        const Vector3 place = joint.transform().transform_point(joint.anchor());
        const float weight = (place.x + place.y / 0.4F) * g;
        EXPECT_TRUE(
            is_near(joint.current_force(), {0, joint.anchor().y > 0 ? weight : -weight, 0}, 0.03F * weight));
        EXPECT_LT(anchor_gap(joint), 5e-4F);
    }
}

TEST(Ropes, ThatShareABodyOrCloseALoopKeepTheirMomentum) {
    World world = world_at(50, {});
    Dice dice(2);
    Bodies bodies{add_block(world, {}, {4, 0.2F, 0.4F}, 3)};
    std::vector<Bodies> ropes;
    for (const float x : {-1.5F, 0.F, 0.4F})
        ropes.push_back(add_rope(world, {x, -0.1F, 0}, 8, bodies[0], dice));
    join<BallJoint>(ropes[1].back(), {.connected_body = ropes[2].back(), .anchor = {0.2F, -0.2F, 0}});
    for (const Bodies& rope : ropes) bodies.insert(bodies.end(), rope.begin(), rope.end());
    bodies[0].set_linear_velocity({2, 6, 3});
    const Totals start = totals_of(bodies);
    const std::vector<Joint> joints = world.find_components<Joint>();
    EXPECT_LT(peak_over(world, 2, [&] { return widest_gap(joints); }), 0.005F);
    EXPECT_TRUE(is_near(totals_of(bodies).momentum, start.momentum, 0.01F));
    EXPECT_LT(totals_of(bodies).energy, start.energy);
}

}  // namespace
}  // namespace sabot
