#include "components/fixtures.h"
#include "sabot/sabot.h"

namespace sabot {
namespace {

TEST(SolverIterations, FollowTheWorldsUntilSet) {
    World world({.default_solver_iterations = 9});
    const Rigidbody plain = world.create_object().add_component<Rigidbody>();
    const Rigidbody pinned = world.create_object().add_component<Rigidbody>({.solver_iterations = 9});
    const ArticulationBody link = world.create_object().add_component<ArticulationBody>();
    const ArticulationBody pinned_link =
        world.create_object().add_component<ArticulationBody>({.solver_iterations = 255});
    world.set_default_solver_iterations(12);
    EXPECT_EQ(plain.solver_iterations(), 12);
    EXPECT_EQ(pinned.solver_iterations(), 9);
    EXPECT_EQ(link.solver_iterations(), 12);
    EXPECT_EQ(pinned_link.solver_iterations(), 255);

    plain.set_solver_iterations(12);
    link.set_solver_iterations(1);
    world.set_default_solver_iterations(3);
    EXPECT_EQ(plain.solver_iterations(), 12);
    EXPECT_EQ(link.solver_iterations(), 1);
}

TEST(SolverIterations, OutOfRangeAreRefused) {
    World world;
    const Rigidbody body = world.create_object().add_component<Rigidbody>();
    const ArticulationBody link = world.create_object().add_component<ArticulationBody>();
    const GameObject empty = world.create_object();
    for (const int count : {-1, 0, 256}) {
        EXPECT_TRUE(throws_naming<InvalidValueError>("Rigidbody.solver_iterations",
                                                     [&] { body.set_solver_iterations(count); }));
        EXPECT_TRUE(throws_naming<InvalidValueError>("ArticulationBody.solver_iterations",
                                                     [&] { link.set_solver_iterations(count); }));
        EXPECT_THROW(empty.add_component<Rigidbody>({.solver_iterations = count}), InvalidValueError);
        EXPECT_THROW(empty.add_component<ArticulationBody>({.solver_iterations = count}), InvalidValueError);
    }
    world.set_default_solver_iterations(7);
    EXPECT_EQ(body.solver_iterations(), 7);
    EXPECT_EQ(link.solver_iterations(), 7);
    EXPECT_EQ(empty.get_components<Component>().size(), 1U);
}

/// Heavy on light, which no count of iterations solves exactly, so that each count gives its own result.
struct Column {
    explicit Column(int default_iterations)
        : world({.default_solver_iterations = default_iterations, .solver = "sequential_impulse"}) {
        add_floor(world);
        light = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
        heavy = add_body<BoxCollider>(world, {.position = {0.1F, 1.5F, 0}});
        heavy.set_mass(100);
        bystander = add_body<BoxCollider>(world, {.position = {9, 5, 0}});
        bystander.sleep();
    }

    Vector3 settle() {
        world.step(10);
        return heavy.position();
    }

    World world;
    Rigidbody light;
    Rigidbody heavy;
    Rigidbody bystander;
};

TEST(SolverIterations, SequentialImpulsesTakeTheMostThatAnyBodyAsksFor) {
    ASSERT_NE(Column(30).settle(), Column(6).settle());
    Column raised(6);
    raised.light.set_solver_iterations(30);
    EXPECT_EQ(raised.settle(), Column(30).settle());

    Column outvoted(6);
    outvoted.light.set_solver_iterations(2);
    EXPECT_EQ(outvoted.settle(), Column(6).settle());

    Column lowered(6);
    lowered.light.set_solver_iterations(2);
    lowered.heavy.set_solver_iterations(1);
    EXPECT_EQ(lowered.settle(), Column(2).settle());
}

TEST(SolverIterations, OfSleepingAndKinematicBodiesDoNotCount) {
    Column asleep(6);
    asleep.bystander.set_solver_iterations(30);
    EXPECT_EQ(asleep.settle(), Column(6).settle());
    EXPECT_TRUE(asleep.bystander.is_sleeping());

    Column kinematic(6);
    kinematic.bystander.set_solver_iterations(30);
    kinematic.bystander.set_is_kinematic(true);
    kinematic.bystander.move_position({9, 6, 0});
    EXPECT_EQ(kinematic.settle(), Column(6).settle());
}

TEST(SolverIterations, OutlastOtherEditsDeactivationAndSnapshots) {
    const auto edited = [](int default_iterations) {
        Column column(default_iterations);
        column.light.game_object().set_active(false);
        column.light.set_solver_iterations(30);
        column.light.game_object().set_active(true);
        column.light.set_linear_damping(0.1F);
        return column;
    };
    Column column = edited(6);
    const Snapshot saved = Snapshot::from_bytes(column.world.snapshot().to_bytes());
    column.light.set_solver_iterations(1);
    column.world.restore(saved);
    column.world.step(10);

    Column reference = edited(30);
    reference.settle();
    EXPECT_EQ(column.world.state_hash(), reference.world.state_hash());
}

}  // namespace
}  // namespace sabot
