// A car on a fixed road, against closed forms.

#include "components/vehicles/garage.h"

namespace sabot {
namespace {

using Handling = Garage;

TEST_F(Handling, SettlesAtItsTargetPositionAndFallsAsleep) {
    car_.body.set_position({0, 2, 0});
    world_.step(10);
    EXPECT_FALSE(car_.wheels[0].is_grounded());
    EXPECT_NEAR(car_.body.position().y, 2 - g * dt * dt * 10 * 11 / 2, 1e-4F);
    world_.step(140);
    EXPECT_TRUE(is_near(car_.body.position(), {0, Car::ride_height, 0}, 1e-3F));
    EXPECT_NEAR(car_.load(0), Car::mass * g / 4, 20);
    EXPECT_TRUE(car_.body.is_sleeping());
}

TEST_F(Handling, SagsByItsWeightOverItsSpringsWithoutPreload) {
    for (const WheelCollider& wheel : car_.wheels) {
        wheel.set_sprung_mass(0);
        wheel.set_suspension_spring({Car::spring, 4500, 0});
    }
    world_.step(150);
    EXPECT_NEAR(car_.body.position().y, Car::radius + 0.3F - Car::mass * g / 4 / Car::spring, 2e-3F);
    car_.wheels[0].reset_sprung_masses();
    EXPECT_FLOAT_EQ(car_.wheels[3].sprung_mass(), Car::mass / 4);
}

TEST_F(Handling, SharesItsMassByTheLeverRuleAndStaysLevel) {
    car_.body.set_center_of_mass({0, 0, 0.5F});
    EXPECT_NEAR(car_.wheels[0].sprung_mass(), Car::mass * 2 / 3 / 2, 0.01F);
    EXPECT_NEAR(car_.wheels[2].sprung_mass(), Car::mass / 3 / 2, 0.01F);
    world_.step(100);
    EXPECT_TRUE(is_near(car_.body.rotation(), {}, 1e-3F));
}

TEST_F(Handling, BouncesAtTheFrequencyOfItsSprings) {
    for (const WheelCollider& wheel : car_.wheels) wheel.set_suspension_spring({Car::spring, 0, 0.5F});
    car_.body.set_linear_velocity({0, -0.5F, 0});
    do {
        world_.step();
    } while (car_.body.position().y < Car::ride_height && world_.time() < 2);
    EXPECT_NEAR(world_.time(), 180 * degree * std::sqrt(Car::mass / 4 / Car::spring), 1.5F * dt);
}

TEST_F(Handling, AcceleratesByItsTorqueAndShiftsItsLoadBack) {
    car_.drive(300);
    const float expected = 4 * 300 / Car::radius / Car::rolling_mass;
    EXPECT_NEAR(measure_acceleration(25), expected, 0.01F * expected);
    EXPECT_NEAR(measure_acceleration(200), expected, 0.01F * expected);
    EXPECT_NEAR(car_.load(2) - car_.load(0), Car::mass * expected * Car::ride_height / Car::wheelbase, 30);
    EXPECT_NEAR(car_.body.position().x, 0, 1e-3F);

    const WheelHit hit = car_.wheels[0].get_ground_hit().value();
    // The slip at which the curve 1 - (1 - slip / 0.4)^2 gives this wheel's push.
    EXPECT_NEAR(hit.forward_slip, 0.4F * (1 - std::sqrt(1 - Car::mass * expected / 4 / hit.force)), 1e-3F);
    EXPECT_NEAR(car_.wheels[0].rpm() * 6 * degree * Car::radius * (1 - hit.forward_slip), car_.speed(),
                0.02F);
}

TEST_F(Handling, TooMuchTorqueSpinsTheWheels) {
    car_.drive(-5000);
    world_.step(50);
    EXPECT_NEAR(measure_acceleration(50), -0.5F * g, 0.05F);
    EXPECT_LT(car_.wheels[0].get_ground_hit().value().forward_slip, -0.9F);
}

TEST_F(Handling, BrakesByItsTorqueAndStopsDead) {
    car_.launch(20);
    car_.brake(600);
    const float deceleration = 4 * 600 / Car::radius / Car::rolling_mass;
    world_.step(500);
    EXPECT_NEAR(car_.body.position().z, 20 * 20 / (2 * deceleration), 0.6F);
    EXPECT_TRUE(car_.body.is_sleeping());
    EXPECT_EQ(car_.wheels[0].rpm(), 0);
}

TEST_F(Handling, LockedWheelsSkidAtTheAsymptote) {
    car_.launch(20);
    car_.brake(std::numeric_limits<float>::max());
    world_.step(50);
    EXPECT_NEAR(measure_acceleration(50), -0.5F * g, 0.02F);
    EXPECT_EQ(car_.wheels[0].get_ground_hit().value().forward_slip, -1);
}

TEST_F(Handling, CoastsStraightAtAnySpeed) {
    for (const float speed : {0.05F, 0.99F, 1.01F, -5.F, 30.F, 150.F}) {
        car_.launch(speed);
        world_.step(150);
        EXPECT_TRUE(is_near(car_.body.linear_velocity(), {0, 0, speed}, 2e-3F * std::abs(speed) + 1e-3F))
            << speed;
        EXPECT_LT(magnitude(car_.body.angular_velocity()), 1e-3F) << speed;
    }
}

TEST_F(Handling, DampingSlowsItExponentially) {
    for (const WheelCollider& wheel : car_.wheels) wheel.set_wheel_damping_rate(10);
    car_.launch(10);
    world_.step(250);
    EXPECT_NEAR(car_.speed(), 10 * std::exp(-5 * 4 * 10 / (Car::radius * Car::radius) / Car::rolling_mass),
                0.1F);
}

TEST_F(Handling, TurnsOnTheCircleThatItsSteeringDraws) {
    constexpr float circle = 17;
    car_.wheels[0].set_steer_angle(std::atan(Car::wheelbase / (circle + 0.9F)) / degree);
    car_.wheels[1].set_steer_angle(std::atan(Car::wheelbase / (circle - 0.9F)) / degree);
    for (const float speed : {0.5F, 4.F}) {
        car_.launch(speed);
        world_.step(100);
        EXPECT_NEAR(car_.speed() / car_.body.angular_velocity().y, circle, 0.2F);
    }
    EXPECT_LT(car_.wheels[2].get_ground_hit().value().sideways_slip, 0);
}

TEST_F(Handling, ParksOnASlopeFacingAnyWayAndRollsWhenReleased) {
    const Quaternion slope = Quaternion::euler({20, 0, 0});
    road_.transform().set_rotation(slope);
    for (const float heading : {90.F, 135.F, 0.F}) {
        car_.body.game_object().destroy();
        car_ = Car(world_, {}, slope * Quaternion::euler({0, heading, 0}));
        car_.body.set_sleep_threshold(0);
        car_.brake(3000);
        world_.step(200);
        const Vector3 parked = car_.body.position();
        world_.step(1000);
        EXPECT_TRUE(is_near(car_.body.position(), parked, 1e-4F)) << heading;
        EXPECT_TRUE(is_near(parked, slope * Vector3{0, Car::ride_height, 0}, 0.05F)) << heading;
    }
    car_.body.set_sleep_threshold(0.005F);
    world_.step(30);
    car_.brake(3000);
    EXPECT_TRUE(car_.body.is_sleeping());
    car_.brake(0);
    EXPECT_NEAR(measure_acceleration(100), g * std::sin(20 * degree) * Car::mass / Car::rolling_mass, 0.03F);
}

TEST_F(Handling, TheBumpStopCatchesAHardLanding) {
    car_.body.game_object().get_component<BoxCollider>()->set_exclude_layers(LayerMask::all());
    car_.body.set_position({0, 30, 0});
    for (int i = 0; i < 300; ++i) {
        world_.step();
        ASSERT_GT(car_.body.position().y, Car::radius - 0.01F);
    }
    EXPECT_NEAR(car_.body.position().y, Car::ride_height, 1e-3F);
}

TEST_F(Handling, ALightBodyOnStiffSpringsStaysCalm) {
    car_.body.set_mass(1);
    car_.body.set_position({0, 1, 0});
    car_.body.set_rotation(Quaternion::euler({3, 0, 5}));
    world_.step(200);
    EXPECT_NEAR(car_.body.position().y, Car::ride_height, 0.01F);
    EXPECT_TRUE(car_.body.is_sleeping());
}

TEST_F(Handling, ALimitedSuspensionTakesTimeToFollowTheGroundDown) {
    car_.wheels[0].set_suspension_expansion_limited(true);
    world_.step();
    road_.transform().set_position({0, -0.1F, 0});
    world_.step();
    EXPECT_FALSE(car_.wheels[0].is_grounded());
    EXPECT_TRUE(car_.wheels[1].is_grounded());
    world_.step(20);
    EXPECT_TRUE(car_.wheels[0].is_grounded());
}

TEST_F(Handling, ThePoseShowsSuspensionSteeringAndSpin) {
    const WheelCollider wheel = car_.wheels[1];
    EXPECT_TRUE(is_near(wheel.get_world_pose().position, {0.9F, Car::radius, 1.5F}));
    road_.set_enabled(false);
    wheel.set_steer_angle(30);
    wheel.set_rotation_speed(450);
    world_.step(10);
    const auto [position, rotation] = wheel.get_world_pose();
    EXPECT_TRUE(is_near(position, car_.body.position() + Vector3{0.9F, -0.3F, 1.5F}));
    EXPECT_TRUE(is_near(rotation, Quaternion::euler({90, 30, 0})));
    EXPECT_FLOAT_EQ(wheel.rpm(), 75);
}

}  // namespace
}  // namespace sabot
