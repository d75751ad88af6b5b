// Robots on each of Bullet's solvers, and random trees on both back ends.

#include <random>

#include "components/articulations/fixtures.h"

namespace sabot {
namespace {

constexpr std::array bullet_solvers{"sequential_impulse", "nncg", "dantzig"};

/// A trunk of 12 kg on four bent legs with three servos each. Its feet are 2 cm above y = 0.
Links add_quadruped(World& world, float stiffness) {
    const ArticulationDrive servo{.stiffness = stiffness, .damping = stiffness / 20, .force_limit = 40};
    Links links{add_base(world, {0, 0.36F, 0}, false)};
    links[0].set_mass(12);
    links[0].game_object().add_component<BoxCollider>({.size = {0.2F, 0.1F, 0.5F}});
    const auto add = [&](const ArticulationBody& parent, Vector3 offset, Vector3 pivot, float mass,
                         Quaternion axis) {
        links.push_back(add_link(parent, offset,
                                 {.mass = mass,
                                  .joint_type = RevoluteJoint,
                                  .anchor_position = pivot,
                                  .anchor_rotation = axis,
                                  .x_drive = servo}));
        links.back().game_object().add_component<SphereCollider>({.radius = 0.02F});
        return links.back();
    };
    for (const float x : {-0.15F, 0.15F}) {
        for (const float z : {-0.2F, 0.2F}) {
            const ArticulationBody hip = add(links[0], {x, 0, z}, {}, 0.6F, about_z);
            const ArticulationBody knee = add(hip, {0, -0.16F, -0.12F}, {0, 0.16F, 0.12F}, 1, {});
            add(knee, {0, -0.16F, 0.12F}, {0, 0.16F, -0.12F}, 0.15F, {});
        }
    }
    return links;
}

TEST(ArticulatedRobots, AQuadrupedStandsStillOnServosOfAnyStiffness) {
    for (const char* solver : bullet_solvers) {
        for (const float stiffness : {1e3F, 1e9F}) {
            SCOPED_TRACE(std::string(solver) + " " + std::to_string(stiffness));
            World world({.solver = solver, .backend = "bullet"});
            add_floor(world);
            const ArticulationBody trunk = add_quadruped(world, stiffness)[0];
            world.step(50);
            const Vector3 settled = trunk.transform().position();
            EXPECT_TRUE(is_near(settled, {0, 0.34F, 0}, 0.003F));
            world.step(150);
            EXPECT_TRUE(is_near(trunk.transform().position(), settled, 5e-4F));
            EXPECT_LT(magnitude(trunk.linear_velocity()), 1e-3F);
        }
    }
}

/// Hinges, sliders and balls at random, with random masses, limits and springs at rest.
Links add_random_tree(World& world, unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](float low, float high) {
        return std::lerp(low, high, static_cast<float>(random() % 1000) / 1000);
    };
    const auto within = [&](float most) {
        return Vector3{between(-most, most), between(-most, most), between(-most, most)};
    };
    Links links{add_base(world, {0, 3, 0}, seed % 2 == 0)};
    for (unsigned i = 0; i < 2 + seed % 5; ++i) {
        const auto type = static_cast<ArticulationJointType>(random() % 4);
        const ArticulationDofLock lock = random() % 2 == 0 ? FreeMotion : LimitedMotion;
        const float range = type == PrismaticJoint ? 0.2F : 40;
        const ArticulationDrive drive{
            .lower_limit = -range, .upper_limit = range, .damping = between(0, 0.5F)};
        const ArticulationBody parent = links[random() % links.size()];
        const Vector3 offset = within(0.6F);
        const float mass = between(0.5F, 5);
        links.push_back(add_link(parent, offset,
                                 {.mass = mass,
                                  .inertia_tensor = (within(0.01F) + Vector3{0.04F, 0.04F, 0.04F}) * mass,
                                  .joint_type = type,
                                  .anchor_position = within(0.3F),
                                  .anchor_rotation = Quaternion::euler(within(180)),
                                  .linear_lock_x = LimitedMotion,
                                  .twist_lock = lock,
                                  .swing_y_lock = lock,
                                  .swing_z_lock = lock,
                                  .x_drive = drive,
                                  .y_drive = drive,
                                  .z_drive = drive,
                                  .joint_velocity = within(1)}));
    }
    return links;
}

TEST(RandomArticulations, MoveAlikeOnBothBackEnds) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        World own({.fixed_delta_time = 0.001F, .backend = "simd"});
        World other({.fixed_delta_time = 0.001F, .backend = "bullet"});
        const Links first = add_random_tree(own, seed);
        const Links second = add_random_tree(other, seed);
        own.step(400);
        other.step(400);
        for (std::size_t i = 0; i < first.size(); ++i)
            EXPECT_TRUE(is_near(first[i].transform().position(), second[i].transform().position(), 0.01F))
                << seed;
    }
}

TEST(RandomArticulations, RollBackExactlyAndOutliveASwitchOfBackEnd) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        World world({.solver = bullet_solvers[seed % 3], .backend = "bullet"});
        world.set_substeps(1 + static_cast<int>(seed % 2));
        add_floor(world);
        const Links links = add_random_tree(world, seed);
        for (const ArticulationBody& link : links) {
            link.game_object().add_component<BoxCollider>({.size = {0.2F, 0.2F, 0.2F}});
            link.set_joint_friction(0.05F);
        }
        add_body<SphereCollider>(world, {.position = {0.1F, 5, 0}});
        world.step(40);
        const Snapshot saved = world.snapshot();
        world.step(30);
        const std::uint64_t future = world.state_hash();

        const std::vector<float> positions = links[0].get_joint_positions();
        const std::vector<float> velocities = links[0].get_joint_velocities();
        for (const char* backend : {"simd", "bullet"}) {
            world.set_backend(backend);
            EXPECT_EQ(links[0].get_joint_positions(), positions);
            EXPECT_EQ(links[0].get_joint_velocities(), velocities);
        }
        world.step(5);
        world.restore(Snapshot::from_bytes(saved.to_bytes()));
        world.step(30);
        EXPECT_EQ(world.state_hash(), future);
    }
}

TEST(ArticulatedRobots, BulletNamesItsLimitOnLinksAndGoesOnWithoutTheLast) {
    World world({.backend = "bullet"});
    const ArticulationBody base = add_base(world);
    for (int i = 0; i < 999; ++i) add_link(base, {}, {});
    const ArticulationBody last = add_link(base, {}, {});
    EXPECT_TRUE(throws_naming<InvalidOperationError>("at most 1000", [&] { world.step(); }));
    last.game_object().destroy();
    world.step();
    EXPECT_EQ(base.links().size(), 1000);
}

}  // namespace
}  // namespace sabot
