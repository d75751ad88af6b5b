// A car among other bodies, edits and files.

#include <filesystem>
#include <random>

#include "components/vehicles/garage.h"

namespace sabot {
namespace {

class Traffic : public Garage {
protected:
    /// Its top is at y = 0, and the road is lowered to lie under it.
    Rigidbody add_slab(const RigidbodyProperties& properties, float length = 30) {
        road_.transform().set_position({0, -0.2F, 0});
        const GameObject slab = world_.create_object("Slab", {.position = {0, -0.1F, 0}});
        slab.add_component<BoxCollider>({.size = {6, 0.2F, length}});
        return slab.add_component<Rigidbody>(properties);
    }
};

TEST_F(Traffic, DrivingOffPushesALooseSlabBack) {
    const Rigidbody slab = add_slab({.mass = 3000});
    road_.set_material(PhysicsMaterial(
        {.dynamic_friction = 0, .static_friction = 0, .friction_combine = PhysicsMaterialCombine::Minimum}));
    car_.drive(400);
    world_.step(100);
    EXPECT_GT(car_.speed(), 3.5F);
    EXPECT_NEAR(3000 * slab.linear_velocity().z, -Car::mass * car_.speed(), 20);
}

TEST_F(Traffic, ItsWeightPressesAFloatingSlabDown) {
    const Rigidbody slab = add_slab({.mass = 3000, .use_gravity = false});
    road_.set_enabled(false);
    world_.step(100);
    EXPECT_NEAR(slab.linear_velocity().y, -2 * g * Car::mass / (Car::mass + 3000), 0.05F);
    EXPECT_NEAR(car_.body.linear_velocity().y, slab.linear_velocity().y, 0.05F);
}

TEST_F(Traffic, RestsOnALightBoardAndSleepsAndWakesWithIt) {
    const Rigidbody board = add_slab({.mass = 5}, 5);
    car_.brake(1000);
    car_.body.set_position({0.3F, 1, 0.2F});
    world_.step(300);
    EXPECT_TRUE(is_near(car_.body.position(), {0.3F, Car::ride_height, 0.2F}, 0.01F));
    EXPECT_TRUE(car_.body.is_sleeping() && board.is_sleeping());
    board.game_object().destroy();
    world_.step(100);
    EXPECT_NEAR(car_.body.position().y, Car::ride_height - 0.2F, 2e-3F);
}

TEST_F(Traffic, ParksOnABodyWithEitherSolverAndWithSubsteps) {
    add_slab({.mass = 500});
    car_.brake(1000);
    for (const std::string& solver : World::solver_names(World::backend_names().front())) {
        for (const int substeps : {1, 3}) {
            world_.set_solver(solver);
            world_.set_substeps(substeps);
            car_.body.set_position({0, 1, 0});
            world_.step(200);
            EXPECT_NEAR(car_.body.position().y, Car::ride_height, 0.01F) << solver << substeps;
            EXPECT_TRUE(car_.body.is_sleeping()) << solver << substeps;
        }
    }
    world_.shift_origin({0, 5, 0});
    EXPECT_NEAR(car_.wheels[0].get_ground_hit().value().point.y, -5, 0.01F);
}

TEST_F(Traffic, RisesByHalfOfWhatItsSuspensionGains) {
    world_.step(200);
    for (const WheelCollider& wheel : car_.wheels)
        wheel.set_suspension_distance(wheel.suspension_distance() + 0.2F);
    world_.step(200);
    EXPECT_NEAR(car_.body.position().y, Car::ride_height + 0.1F, 2e-3F);
}

TEST_F(Traffic, TwoCarsShareALightBoard) {
    add_slab({.mass = 50}, 14);
    const Car other(world_, {0, 0.3F, 5});
    car_.brake(1000);
    other.brake(1000);
    world_.step(400);
    EXPECT_TRUE(is_near(other.body.position(), {0, Car::ride_height, 5}, 0.02F));
    EXPECT_TRUE(car_.body.is_sleeping() && other.body.is_sleeping());
}

TEST_F(Traffic, DrivesOverDebrisWithoutShootingItAway) {
    const Rigidbody brick =
        add_body<BoxCollider>(world_, {.position = {0.9F, 0.05F, 4}}, {.size = {0.4F, 0.1F, 0.4F}});
    car_.launch(3);
    car_.drive(200);
    bool crossed = false;
    for (int i = 0; i < 150; ++i) {
        world_.step();
        crossed |= car_.wheels[1].get_ground_hit().value().collider == collider_of(brick);
        ASSERT_LT(magnitude(brick.linear_velocity()), 2);
    }
    EXPECT_TRUE(crossed);
}

TEST_F(Traffic, AKinematicPlatformWakesAndCarriesAParkedCar) {
    const Rigidbody platform = add_slab({.is_kinematic = true});
    car_.brake(3000);
    world_.step(50);
    ASSERT_TRUE(car_.body.is_sleeping());
    for (int i = 0; i < 150; ++i) {
        platform.move_position(platform.position() + Vector3{0.01F, 0.005F, 0.01F});
        world_.step();
    }
    EXPECT_TRUE(is_near(car_.body.position(), {1.5F, 0.75F + Car::ride_height, 1.5F}, 0.05F));
}

TEST_F(Traffic, CargoLowersItByItsWeightAndDoesNotMakeItCreep) {
    const GameObject cargo = world_.create_object("Cargo", {.position = {0, Car::ride_height + 0.5F, 0}});
    cargo.add_component<BoxCollider>({.size = {1, 0.5F, 1}});
    cargo.add_component<Rigidbody>({.mass = 500, .sleep_threshold = 0.F});
    world_.step(200);
    EXPECT_NEAR(car_.body.position().y, Car::ride_height - 500 * g / 4 / Car::spring, 1e-3F);

    car_.brake(3000);
    world_.set_gravity({1, -g, 2});
    world_.step(200);
    const Vector3 parked = car_.body.position();
    world_.step(500);
    EXPECT_TRUE(is_near(car_.body.position(), parked, 1e-3F));
}

TEST_F(Traffic, AParkedCarNoticesItsGroundOrAWheelGoing) {
    world_.step(50);
    road_.transform().set_position({0, -1, 0});
    world_.step(200);
    EXPECT_NEAR(car_.body.position().y, Car::ride_height - 1, 1e-3F);
    ASSERT_TRUE(car_.body.is_sleeping());
    car_.wheels[0].set_enabled(false);
    car_.wheels[1].destroy();
    world_.step(100);
    EXPECT_LT(car_.body.transform().forward().y, -0.05F);
    EXPECT_FALSE(car_.wheels[0].is_grounded());
    road_.destroy();
    EXPECT_FALSE(car_.wheels[2].get_ground_hit());
    world_.step(100);
    EXPECT_LT(car_.body.position().y, -10);
}

TEST_F(Traffic, WheelsSkipTriggersAndIgnoredLayersAndHaveNoShape) {
    world_.create_object("Zone").add_component<BoxCollider>({.size = {9, 0.4F, 9}, .is_trigger = true});
    world_.create_object("Grass", {.layer = 8}).add_component<BoxCollider>({.size = {9, 0.2F, 9}});
    world_.ignore_layer_collision(0, 8);
    world_.step();
    EXPECT_EQ(car_.wheels[0].get_ground_hit().value().collider, road_);
    EXPECT_EQ(car_.wheels[0].attached_rigidbody(), car_.body);
    EXPECT_FALSE(world_.raycast({-5, 0.3F, 1.5F}, {1, 0, 0}));
}

TEST_F(Traffic, SurvivesLosingItsBodyAndBadInput) {
    const WheelCollider wheel = car_.wheels[0];
    EXPECT_TRUE(throws_naming<InvalidValueError>("brake_torque", [&] { wheel.set_brake_torque(-1); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>(
        "stiffness", [&] { wheel.set_forward_friction({.stiffness = not_a_number}); }));
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("steps", [&] { wheel.configure_vehicle_substeps(5, 0, 1); }));
    add_slab({.mass = 100});
    wheel.set_radius(0);
    wheel.set_mass(1e-7F);
    car_.wheels[1].set_suspension_spring({1e38F, 1e38F, 7});
    car_.wheels[2].set_sideways_friction({0, 1e6F, 0, 0, 1e6F});
    car_.drive(1e12F);
    world_.step(20);
    EXPECT_TRUE(std::isfinite(sqr_magnitude(car_.body.position()) + wheel.rpm()));
    car_.body.set_is_kinematic(true);
    world_.step(2);
    car_.body.destroy();
    world_.step(2);
    EXPECT_FALSE(wheel.is_grounded());
    EXPECT_EQ(wheel.sprung_mass(), 0);
}

TEST_F(Traffic, ADriveOffASlabReplaysExactlyFromBytes) {
    add_slab({.mass = 400}, 8);
    car_.wheels[0].set_steer_angle(12);
    car_.drive(500);
    world_.step(30);
    const Snapshot saved = Snapshot::from_bytes(world_.snapshot().to_bytes());
    world_.step(100);
    const auto ending = std::pair(world_.state_hash(), car_.wheels[0].get_world_pose().rotation);
    world_.restore(saved);
    world_.step(100);
    EXPECT_EQ(std::pair(world_.state_hash(),
                        world_.find_components<WheelCollider>().at(0).get_world_pose().rotation),
              ending);
}

TEST_F(Traffic, ASavedCarDrivesTheSame) {
    car_.wheels[0].set_steer_angle(12);
    car_.wheels[1].set_sprung_mass(300);
    car_.wheels[2].set_sideways_friction({.stiffness = 0.5F});
    car_.drive(250);
    const auto path = std::filesystem::path(testing::TempDir()) /
                      ("car" + std::to_string(std::random_device()()) + ".json");
    world_.save(path);
    LoadedScene loaded = load(path);
    std::filesystem::remove(path);
    world_.step(100);
    loaded.world.step(100);
    EXPECT_EQ(loaded.world.state_hash(), world_.state_hash());
    EXPECT_TRUE(loaded.world.find_components<WheelCollider>().at(0).automatic_sprung_mass());
}

TEST_F(Garage, ASleepingCarFallsThroughARoadThatItsWheelsComeToIgnore) {
    world_.step(400);
    ASSERT_TRUE(car_.body.is_sleeping());
    const Snapshot parked = world_.snapshot();
    const auto falls = [&] {
        world_.step(50);
        const bool fell = car_.body.position().y < Car::radius;
        world_.restore(parked);
        return fell;
    };
    EXPECT_FALSE(falls());
    world_.ignore_layer_collision(0, 0);
    EXPECT_TRUE(falls());
    for (const WheelCollider& wheel : car_.wheels) world_.ignore_collision(wheel, road_);
    EXPECT_TRUE(falls());
}

TEST_F(Garage, ASleepingCarFallsWhenAKinematicRoadIsEditedAway) {
    road_.game_object().add_component<Rigidbody>({.is_kinematic = true});
    world_.step(200);
    ASSERT_TRUE(car_.body.is_sleeping());
    road_.set_center({5000, -0.5F, 0});
    world_.step(50);
    EXPECT_LT(car_.body.position().y, -1);
}

TEST_F(Garage, ASleepingCarFallsWhenItsRoadComesBackElsewhere) {
    world_.step(200);
    ASSERT_TRUE(car_.body.is_sleeping());
    road_.set_enabled(false);
    road_.set_center({5000, -0.5F, 0});
    road_.set_enabled(true);
    world_.step(50);
    EXPECT_LT(car_.body.position().y, -1);
}

TEST(ManyCars, RunAlikeOnOneThreadAndOnThree) {
    const auto hash_on = [](int threads) {
        World world({.threads = threads});
        world.create_object("Road").add_component<BoxCollider>(
            {.center = {0, -0.5F, 0}, .size = {400, 1, 400}});
        const GameObject raft = world.create_object("Raft", {.position = {0, 0.1F, 0}});
        raft.add_component<BoxCollider>({.size = {20, 0.2F, 6}});
        raft.add_component<Rigidbody>({.mass = 4000});
        for (int i = 0; i < 40; ++i) {
            const Car car(world, {4 * static_cast<float>(i) - 80, 0.2F, 0});
            i % 3 == 0 ? car.brake(2000) : car.drive(20 * static_cast<float>(i));
        }
        world.step(100);
        return world.state_hash();
    };
    EXPECT_EQ(hash_on(3), hash_on(1));
}

}  // namespace
}  // namespace sabot
