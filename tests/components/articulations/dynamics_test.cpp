#include <algorithm>

#include "components/articulations/fixtures.h"

namespace sabot {
namespace {

TEST(ArticulationDynamics, APendulumHasItsAnalyticPeriod) {
    constexpr float amplitude = 0.2F;
    World world;
    const ArticulationBody bar = add_bar(add_base(world), {});
    bar.set_joint_position({amplitude - pi / 2, 0, 0});

    std::vector<double> crossings;
    for (float last = amplitude; crossings.size() < 6;) {
        world.step();
        const float angle = bar.joint_position().x + pi / 2;
        if (last > 0 && angle <= 0) crossings.push_back(world.time() - dt * angle / (angle - last));
        last = angle;
        ASSERT_LT(world.time(), 20);
    }
    const double inertia = (1 + 0.01) / 12 + 0.25;
    const double period = 2 * pi * std::sqrt(inertia / (g * 0.5)) * (1 + amplitude * amplitude / 16);
    const double measured = (crossings.back() - crossings.front()) / 5;
    RecordProperty("error", std::to_string(measured / period - 1));
    EXPECT_NEAR(measured, period, 0.01 * period);
}

TEST(ArticulationDynamics, ADoublePendulumKeepsItsEnergy) {
    for (const float start : {0.F, 1.2F}) {
        World world({.fixed_delta_time = 0.001F});
        const ArticulationBody upper = add_bar(add_base(world), {});
        const Links bars{upper, add_bar(upper, {0.5F, 0, 0})};
        upper.set_joint_position({start, 0, 0});
        const float first = energy_of(bars);
        float worst = 0;
        for (int step = 0; step < 10000; ++step) {
            world.step();
            worst = std::max(worst, std::abs(energy_of(bars) - first));
        }
        // Counted from hanging at rest.
        const float energy = first + g * (0.5F + 1.5F);
        RecordProperty("error from " + std::to_string(start), std::to_string(worst / energy));
        EXPECT_LT(worst, 0.02F * energy);
        EXPECT_GT(std::abs(bars[1].joint_velocity().x) + std::abs(bars[1].joint_position().x), 0.1F);
    }
}

TEST(ArticulationDynamics, AFloatingTreeKeepsItsMomentaAndItsEnergy) {
    World world({.gravity = {0, 0, 0}, .fixed_delta_time = 0.004F});
    const Links links = add_crooked_tree(world, false);
    links[0].set_angular_velocity({0.3F, -0.2F, 0.5F});
    const auto momenta = [&] {
        std::array<Vector3, 2> sums;
        for (const ArticulationBody& link : links) {
            const Vector3 linear = link.linear_velocity() * link.mass();
            sums[0] += linear;
            sums[1] += cross(link.world_center_of_mass() - Vector3{1, 2, 3}, linear) + spin_momentum(link);
        }
        return sums;
    };
    const auto [linear, angular] = momenta();
    const float energy = energy_of(links);
    world.step(500);
    EXPECT_TRUE(is_near(momenta()[0], linear, 0.01F * magnitude(linear)));
    EXPECT_TRUE(is_near(momenta()[1], angular, 0.01F * magnitude(angular)));
    EXPECT_NEAR(energy_of(links), energy, 0.01F * energy);
}

TEST(ArticulationDynamics, TheJacobianMatchesFiniteDifferences) {
    constexpr float nudge = 0.005F;
    for (const bool immovable : {true, false}) {
        World world;
        const Links links = add_crooked_tree(world, immovable);
        const std::vector<float> positions = links[0].get_joint_positions();
        const ArticulationJacobian jacobian = links[3].get_dense_jacobian();
        ASSERT_EQ(jacobian.rows, 36);
        ASSERT_EQ(jacobian.columns, immovable ? 7 : 13);

        for (int column = 0; column < jacobian.columns; ++column) {
            const auto poses_at = [&](float change) {
                std::vector<float> moved = positions;
                moved[column] += change;
                links[0].set_joint_positions(moved);
                // The root's columns are for motion about its centre of mass.
                const bool turns_root = !immovable && column >= 3 && column < 6;
                const Vector3 origin = turns_root ? links[0].world_center_of_mass() : Vector3{};
                std::vector<std::pair<Vector3, Quaternion>> poses;
                for (const ArticulationBody& link : links)
                    poses.emplace_back(link.world_center_of_mass() - origin, link.transform().rotation());
                return poses;
            };
            const auto before = poses_at(-nudge);
            const auto after = poses_at(nudge);
            for (int link = 0; link < 6; ++link) {
                const auto entries = [&](int row) {
                    return Vector3{jacobian(row, column), jacobian(row + 1, column),
                                   jacobian(row + 2, column)};
                };
                const Quaternion turn = after[link].second * inverse(before[link].second);
                EXPECT_TRUE(is_near(entries(6 * link), (after[link].first - before[link].first) / (2 * nudge),
                                    5e-4F));
                EXPECT_TRUE(is_near(entries(6 * link + 3), Vector3{turn.x, turn.y, turn.z} / nudge, 5e-4F));
            }
        }
    }
}

TEST(ArticulationDynamics, TheJacobianGivesTheVelocitiesOfTheLinks) {
    World world;
    const Links links = add_crooked_tree(world, false);
    links[0].set_linear_velocity({1, 2, 3});
    links[0].set_angular_velocity({-1, 0.5F, 0.2F});
    const ArticulationJacobian jacobian = links[0].get_dense_jacobian();
    const std::vector<float> rates = links[0].get_joint_velocities();
    for (int row = 0; row < jacobian.rows; ++row) {
        float speed = 0;
        for (int column = 0; column < jacobian.columns; ++column)
            speed += jacobian(row, column) * rates[column];
        const ArticulationBody& link = links[row / 6];
        EXPECT_NEAR(speed, (row % 6 < 3 ? link.linear_velocity() : link.angular_velocity())[row % 3], 1e-4F);
    }
    EXPECT_EQ(links[0].get_dof_start_indices(), (std::vector{0, 6, 7, 10, 10, 11}));
}

// Inverse dynamics is Sabot's and forward dynamics is Bullet's, so each checks the other.
TEST(ArticulationDynamics, InverseDynamicsCancelsGravityVelocitiesAndForces) {
    World world({.fixed_delta_time = 0.002F});
    const Links links = add_crooked_tree(world, true);
    const std::vector<float> rates = links[0].get_joint_velocities();
    for (int step = 0; step < 100; ++step) {
        links[4].add_force_at_position({3, 1, -2}, {1, 2, 3});
        std::vector<float> forces = links[0].get_joint_gravity_forces();
        for (const auto& more :
             {links[0].get_joint_coriolis_centrifugal_forces(), links[0].get_joint_external_forces()})
            std::ranges::transform(forces, more, forces.begin(), std::plus());
        links[0].set_joint_forces(forces);
        world.step();
    }
    for (std::size_t i = 0; i < rates.size(); ++i)
        EXPECT_NEAR(links[0].get_joint_velocities()[i], rates[i], 0.02F) << i;
}

TEST(ArticulationDynamics, AJointForceAcceleratesByTheMomentOfInertia) {
    World world = weightless_world();
    const ArticulationBody bar = add_bar(add_base(world), {});
    const float inertia = 1.01F / 12 + 0.25F;
    EXPECT_NEAR(bar.get_joint_forces_for_acceleration({3, 0, 0}).x, 3 * inertia, 1e-4F);
    bar.set_joint_force({3 * inertia, 0, 0});
    world.step(25);
    EXPECT_NEAR(bar.joint_acceleration().x, 3, 1e-2F);
    EXPECT_NEAR(bar.joint_velocity().x, 1.5F, 1e-3F);

    bar.set_joint_force({});
    bar.add_force_at_position(bar.transform().up() * -inertia, bar.transform().transform_point({0.5F, 0, 0}),
                              ForceMode::Impulse);
    world.step();
    EXPECT_NEAR(bar.joint_velocity().x, 0.5F, 1e-3F);
}

TEST(ArticulationDynamics, DampingAndFrictionSlowAJoint) {
    World world;
    const ArticulationBody slider =
        add_link(add_base(world), {}, {.joint_type = PrismaticJoint, .joint_velocity = {2, 0, 0}});
    slider.set_linear_damping(1);
    world.step(50);
    EXPECT_NEAR(slider.joint_velocity().x, 2 * std::exp(-1.F), 0.01F);

    slider.set_linear_damping(0);
    slider.set_joint_friction(0.1F);
    slider.set_joint_velocity({2, 0, 0});
    world.step(50);
    EXPECT_NEAR(slider.joint_velocity().x, 2 - 0.1F * g, 0.02F);
    world.step(100);
    EXPECT_NEAR(slider.joint_velocity().x, 0, 1e-5F);
}

TEST(ArticulationDynamics, AWhipOfBallsWithAHeavyEndNeitherStretchesNorGainsEnergy) {
    World world;
    Links links{add_base(world)};
    for (int i = 0; i < 12; ++i) {
        links.push_back(add_link(links.back(), {0.2F, 0, 0.01F},
                                 {.mass = i == 11 ? 10 : 0.1F,
                                  .joint_type = SphericalJoint,
                                  .anchor_position = {-0.2F, 0, -0.01F}}));
        links.back().set_inertia_tensor(Vector3{1, 1, 1} * (0.02F * links.back().mass()));
    }
    for (int step = 0; step < 250; ++step) {
        world.step();
        ASSERT_LT(energy_of(links), 0.05F * 11 * g * 2.4F) << step;
    }
    EXPECT_NEAR(distance(links[12].transform().position(), links[11].transform().position()),
                std::hypot(0.2F, 0.01F), 1e-5F);
}

/// Three bars that start level, and soon whip about.
Links add_triple_pendulum(const ArticulationBody& parent) {
    Links bars{add_bar(parent, {})};
    while (bars.size() < 3) bars.push_back(add_bar(bars.back(), {0.5F, 0, 0}));
    for (const ArticulationBody& bar : bars) bar.set_max_joint_velocity(1000);
    return bars;
}

TEST(ArticulationDynamics, APendulumDoesNotBrakeAFlywheelOnTheSameBase) {
    World world;
    const ArticulationBody base = add_base(world);
    const ArticulationBody mount = add_link(base, {}, {.joint_type = FixedJoint});
    const ArticulationBody wheel =
        add_link(mount, {0, 0, 5}, {.joint_type = RevoluteJoint, .joint_velocity = {5, 0, 0}});
    add_triple_pendulum(mount);
    world.step(300);
    EXPECT_NEAR(wheel.joint_velocity().x, 5, 0.005F);
}

TEST(ArticulationDynamics, ACartWithAPendulumKeepsItsMomentumAlongTheRail) {
    World world;
    const ArticulationBody cart = add_link(
        add_base(world), {}, {.mass = 10, .joint_type = PrismaticJoint, .joint_velocity = {2, 0, 0}});
    const Links bars = add_triple_pendulum(cart);
    world.step(300);
    float momentum = cart.mass() * cart.linear_velocity().x;
    for (const ArticulationBody& bar : bars) momentum += bar.mass() * bar.linear_velocity().x;
    EXPECT_NEAR(momentum / 13, 2, 0.1F);
}

}  // namespace
}  // namespace sabot
