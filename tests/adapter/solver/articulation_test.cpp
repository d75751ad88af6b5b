#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

TEST(DrivenLinks, StayAwakeUntilASlowDriveArrives) {
    for (const float rate : step_rates) {
        for (const float side : {0.05F, 0.4F}) {
            SCOPED_TRACE(words(rate, "Hz, side", side));
            World world = world_at(rate, {});
            const ArticulationBody link =
                add_box_link(add_root(world, {}, true), {}, {side, side, side},
                             {.joint_type = ArticulationJointType::RevoluteJoint,
                              .x_drive = {.stiffness = 20, .damping = 40, .target = -15}});
            // Inertia is nothing beside the damping, so the error decays at stiffness / damping.
            run_for(world, 4);
            EXPECT_NEAR(link.joint_position().x / degree, -15 * (1 - std::exp(-2.F)), 0.1F);
            run_for(world, 10);
            EXPECT_NEAR(link.joint_position().x / degree, -15, 0.2F);
        }
    }
}

TEST(DrivenLinks, StayAwakeUnderAFaintJointForce) {
    for (const float rate : step_rates) {
        for (const float mass : {0.1F, 50.F}) {
            SCOPED_TRACE(words(rate, "Hz,", mass, "kg"));
            World world = world_at(rate, {});
            const ArticulationBody link =
                add_box_link(add_root(world, {}, true), {}, {0.2F, 0.2F, 0.2F},
                             {.mass = mass, .joint_type = ArticulationJointType::PrismaticJoint});
            link.set_joint_force({0.004F * mass, 0, 0});
            run_for(world, 6);
            EXPECT_NEAR(link.joint_position().x, 0.004F * 6 * 6 / 2, 0.001F);
        }
    }
}

TEST(FloatingArticulations, CannotSwim) {
    for (const float rate : step_rates) {
        for (const auto& [count, length, mass] : {std::tuple{3, 0.1F, 0.05F}, {6, 0.8F, 4.F}}) {
            SCOPED_TRACE(words(rate, "Hz,", count, "links"));
            World world = world_at(rate, {});
            const std::vector<ArticulationBody> snake = add_snake(world, {}, count, length, mass);
            const Totals start = totals_of(snake);
            float most_energy = 0;
            const float drift = peak_over(world, 8, [&] {
                wriggle(snake);
                const Totals now = totals_of(snake);
                most_energy = std::max(most_energy, now.energy);
                return distance(now.center(), start.center());
            });
            EXPECT_LT(drift, 0.01F * length);
            // What it would have if all its parts went one way.
            const float momentum_scale = std::sqrt(2 * start.mass * most_energy);
            EXPECT_LT(magnitude(totals_of(snake).momentum), 0.001F * momentum_scale);
            EXPECT_LT(magnitude(totals_of(snake).angular_momentum), 0.01F * momentum_scale * length);
        }
    }
}

/// 200 cubes of 0.3 m and 1 kg. They stand on y = 0 and begin at z = 0.
Bodies add_box_pile(World& world, int width, int depth) {
    Bodies boxes;
    for (int i = 0; i < 200; ++i) {
        const int layer = i / (width * depth);
        const Vector3 place{1.01F * (static_cast<float>(i % width) - static_cast<float>(width - 1) / 2),
                            static_cast<float>(layer) + 0.5F,
                            1.01F * static_cast<float>(i / width % depth) + 0.5F};
        boxes.push_back(add_cube(world, place * 0.3F, 0.3F));
    }
    return boxes;
}

TEST(FloatingArticulations, ShareTheirMomentumWithAPileThatTheyRam) {
    for (const auto& [rate, mass, width, depth] : {std::tuple{30.F, 100.F, 10, 5}, {120.F, 5.F, 40, 1}}) {
        SCOPED_TRACE(words(rate, "Hz, links of", mass, "kg"));
        World world = world_at(rate, {});
        const Bodies boxes = add_box_pile(world, width, depth);
        const std::vector<ArticulationBody> ram = add_snake(world, {0.1F, 0.55F, -2.5F}, 3, 1, mass);
        ram[0].set_linear_velocity({0, 0, 3});
        const Totals start = totals_of(ram, totals_of(boxes));
        ASSERT_TRUE(is_near(start.momentum, {0, 0, 9 * mass}, 0.01F));
        EXPECT_LT(peak_over(world, 0.2F, [&] { return totals_of(ram, totals_of(boxes)).energy; }),
                  1.01F * start.energy);
        EXPECT_TRUE(
            is_near(totals_of(ram, totals_of(boxes)).momentum, start.momentum, 0.005F * start.momentum.z));
        EXPECT_GT(totals_of(boxes).momentum.z, 0.03F * start.momentum.z);
    }
}

TEST(FixedArticulations, PloughIntoAPileWithoutScatteringIt) {
    World world = world_at(50);
    add_floor(world);
    const Bodies boxes = add_box_pile(world, 40, 1);
    const ArticulationBody blade = add_box_link(
        add_root(world, {0, 0.3F, -0.2F}, true), {}, {1.1F, 0.5F, 0.2F},
        {.mass = 50,
         .joint_type = ArticulationJointType::PrismaticJoint,
         .anchor_rotation = Quaternion::from_to_rotation(x_axis, z_axis),
         .x_drive = {
             .force_limit = 1e5F, .target_velocity = 0.5F, .drive_type = ArticulationDriveType::Velocity}});
    const float fastest = peak_over(world, 0.8F, [&] {
        float speed = 0;
        for (const Rigidbody& box : boxes) speed = std::max(speed, magnitude(box.linear_velocity()));
        return speed;
    });
    EXPECT_LT(fastest, 0.5F + std::sqrt(2 * g * 1.5F)) << "The blade's speed, and a fall from the top";
    EXPECT_NEAR(blade.joint_position().x, 0.4F, 0.02F);
    for (const Rigidbody& box : boxes) EXPECT_GT(box.position().y, 0.14F);
}

using Fingers = std::array<ArticulationBody, 2>;

/// They hang 8 cm long from 2 cm below the hand's origin, and are `opening` apart across Z. The position of
/// each is how far it has closed.
Fingers add_fingers(const ArticulationBody& hand, float opening, const ArticulationDrive& drive,
                    float max_speed) {
    const auto add = [&](float side) {
        return add_box_link(hand, {0, -0.06F, side * (opening / 2 + 0.006F)}, {0.025F, 0.08F, 0.012F},
                            {.mass = 0.1F,
                             .joint_type = ArticulationJointType::PrismaticJoint,
                             .anchor_rotation = Quaternion::from_to_rotation(x_axis, z_axis * -side),
                             .x_drive = drive,
                             .max_joint_velocity = max_speed});
    };
    return {add(-1), add(1)};
}

void close_by(const Fingers& fingers, float travel) {
    for (const ArticulationBody& finger : fingers) finger.set_drive_target(ArticulationDriveAxis::X, travel);
}

TEST(Grippers, SqueezeALightThingWithoutMovingIt) {
    for (const float rate : step_rates) {
        for (const auto& [force, mass] : {std::pair{20.F, 0.002F}, {150.F, 0.02F}, {1000.F, 0.5F}}) {
            for (const bool round : {false, true}) {
                SCOPED_TRACE(words(rate, "Hz,", force, "N on a", round ? "ball" : "cube"));
                World world = world_at(rate);
                add_floor(world);
                const Fingers fingers =
                    add_fingers(add_root(world, {0, 0.105F, 0}, true), 0.06F,
                                {.stiffness = 3e5F, .damping = 500, .force_limit = force}, 0.1F);
                const Rigidbody thing = round ? add_ball(world, {0, 0.015F, 0}, 0.015F, mass)
                                              : add_cube(world, {0, 0.015F, 0}, 0.03F, mass);
                close_by(fingers, 0.02F);
                EXPECT_LT(greatest_shift(world, 2, {thing}), 0.002F);
                EXPECT_NEAR(fingers[0].joint_position().x + fingers[1].joint_position().x, 0.03F, 0.002F);
            }
        }
    }
}

/// Seven revolute joints with a Panda's torques and speed caps, and two fingers that reach to just above the
/// floor at x = 0.5.
struct PandaLikeArm {
    explicit PandaLikeArm(World& world) {
        struct Part {
            Vector3 reach;
            Vector3 axis;
            float mass;
            float torque;
        };
        const std::array<Part, 7> parts{{{{0, 0.2F, 0}, y_axis, 5, 87},
                                         {{0, 0.15F, 0}, z_axis, 0.65F, 87},
                                         {{0, 0.15F, 0}, y_axis, 3.2F, 87},
                                         {{0.25F, 0, 0}, z_axis, 3.6F, 87},
                                         {{0.25F, 0, 0}, x_axis, 1.2F, 12},
                                         {{0, -0.25F, 0}, z_axis, 1.7F, 12},
                                         {{0, -0.245F, 0}, y_axis, 0.7F, 12}}};
        ArticulationBody last = add_root(world, {0, 0.1F, 0}, true);
        // Each link has its origin at its far end.
        for (const Part& part : parts) {
            const Vector3 length{std::abs(part.reach.x), std::abs(part.reach.y), 0};
            last = add_box_link(
                last, part.reach, length * 0.5F + Vector3{0.05F, 0.05F, 0.05F},
                {.mass = part.mass,
                 .joint_type = ArticulationJointType::RevoluteJoint,
                 .anchor_position = -part.reach,
                 .anchor_rotation = Quaternion::from_to_rotation(x_axis, part.axis),
                 .x_drive = {.force_limit = part.torque, .drive_type = ArticulationDriveType::Target},
                 .max_joint_velocity = 2.2F});
            collider_of<BoxCollider>(last).set_center(-part.reach / 2);
            joints.push_back(last);
        }
        fingers =
            add_fingers(last, 0.08F, {.force_limit = 70, .drive_type = ArticulationDriveType::Target}, 0.2F);
    }

    /// A positive angle lifts the hand.
    void aim_shoulder(float degrees) const { joints[1].set_drive_target(ArticulationDriveAxis::X, degrees); }

    std::vector<ArticulationBody> joints;
    Fingers fingers;
};

TEST(Grippers, OnAnArmWithTargetDrivesPutACubeDownAndLeaveItThere) {
    for (const float rate : step_rates) {
        for (const float mass : {0.05F, 1.F}) {
            // The second asks the arm to press the cube some millimetres into the floor.
            for (const float last_angle : {0.F, -0.4F}) {
                SCOPED_TRACE(words(rate, "Hz,", mass, "kg, down to", last_angle));
                World world = world_at(rate);
                add_floor(world);
                const PandaLikeArm arm(world);
                const Vector3 spot{0.5F, 0.025F, 0};
                const Rigidbody cube = add_cube(world, spot, 0.05F, mass);
                const auto top_speed = [&](float seconds) {
                    return peak_over(world, seconds, [&] { return magnitude(cube.linear_velocity()); });
                };
                const auto swing = [&](float from, float to) {
                    for (int i = 1, count = steps_in(world, 0.6F); i <= count; ++i) {
                        arm.aim_shoulder(
                            std::lerp(from, to, static_cast<float>(i) / static_cast<float>(count)));
                        world.step();
                    }
                    run_for(world, 0.2F);
                };
                close_by(arm.fingers, 0.04F);
                EXPECT_LT(top_speed(0.4F), 0.25F) << "No faster than a finger";
                swing(0, 15);
                EXPECT_GT(cube.position().y, 0.12F);
                swing(15, last_angle);
                close_by(arm.fingers, 0);
                EXPECT_LT(top_speed(0.6F), 0.25F) << "No faster than a finger";
                EXPECT_TRUE(is_near(cube.position(), spot, 0.01F));
                EXPECT_NEAR(arm.fingers[0].joint_position().x, 0, 0.001F);
            }
        }
    }
}

}  // namespace
}  // namespace sabot
