// A parked car keeps its place on whatever it stands on, for as long as its tyres grip.

#include <cmath>
#include <functional>

#include "components/vehicles/garage.h"

namespace sabot {
namespace {

constexpr float firm_brake = 1e6F;
constexpr float max_drift = 0.02F;

/// Eases from 0 to 1 in the first seconds, so that the tyres are never asked for more than they have.
float ramp(float time) { return std::min(time / 4, 1.F); }

/// A car on a platform, in a world where nothing sleeps.
struct Deck {
    struct Options {
        float step = dt;
        float car_mass = Car::mass;
        Vector3 place{};
        /// In degrees.
        float heading = 0;
        RigidbodyProperties platform{.is_kinematic = true};
        std::string solver{};
        int substeps = 1;
    };

    explicit Deck(const Options& options)
        : world({.fixed_delta_time = options.step,
                 .sleep_threshold = 0,
                 .substeps = options.substeps,
                 .threads = 1,
                 .solver = options.solver}),
          car(world, options.place, Quaternion::euler({0, options.heading, 0})) {
        const GameObject object = world.create_object("Platform");
        object.add_component<BoxCollider>({.center = {0, -0.25F, 0}, .size = {16, 0.5F, 16}});
        platform = object.add_component<Rigidbody>(options.platform);

        // The suspension suits the mass.
        const float scale = options.car_mass / Car::mass;
        car.body.set_mass(options.car_mass);
        for (const WheelCollider& wheel : car.wheels) {
            wheel.set_mass(20 * scale);
            wheel.set_suspension_spring({Car::spring * scale, 4500 * scale, 0.5F});
        }
        car.brake(firm_brake);
    }

    /// Of a point between the tyres, which the body's lean does not move, in the platform's frame.
    Vector3 place() const {
        const Vector3 point = car.body.position() - car.body.transform().up() * Car::ride_height;
        const Vector3 local = inverse(platform.rotation()) * (point - platform.position());
        return {local.x, 0, local.z};
    }

    /// The farthest that the car gets from where it starts. `move` is told the time at the end of each step.
    float drift(float seconds, const std::function<void(float)>& move) {
        const Vector3 start = place();
        const float step = world.fixed_delta_time();
        float farthest = 0;
        for (int i = 1; static_cast<float>(i) * step <= seconds; ++i) {
            move(static_cast<float>(i) * step);
            world.step();
            farthest = std::max(farthest, magnitude(place() - start));
        }
        return farthest;
    }

    /// `rate` is in degrees per second.
    float drift_while_turning(float seconds, float rate) {
        return drift(seconds, [&](float time) { turn(rate * ramp(time)); });
    }

    void turn(float rate) const {
        platform.move_rotation(Quaternion::euler({0, rate * world.fixed_delta_time(), 0}) *
                               platform.rotation());
    }

    World world;
    Car car;
    Rigidbody platform;
};

TEST(Parking, OnATurntable) {
    for (const float step : {1.F / 30, dt, 1.F / 240}) {
        for (const float mass : {2.F, Car::mass, 40000.F}) {
            for (const auto& [radius, rate, heading] :
                 {std::array{2.F, 60.F, 0.F}, std::array{5.F, 60.F, 90.F}, std::array{5.F, -60.F, 35.F},
                  std::array{3.F, 5.F, 0.F}, std::array{1.F, 90.F, 120.F}}) {
                Deck deck({.step = step, .car_mass = mass, .place = {radius, 0, 0}, .heading = heading});
                EXPECT_LT(deck.drift_while_turning(60, rate), max_drift)
                    << step << " s, " << mass << " kg, " << radius << " m, " << rate << " deg/s";
            }
        }
    }
}

TEST(Parking, OnATurntableWithEitherSolverAndWithSubsteps) {
    for (const std::string& solver : World::solver_names(World::backend_names().front())) {
        for (const int substeps : {1, 3}) {
            Deck deck({.place = {4, 0, 0}, .solver = solver, .substeps = substeps});
            EXPECT_LT(deck.drift_while_turning(60, 60), max_drift) << solver << substeps;
            EXPECT_NEAR(deck.car.wheels[0].get_ground_hit().value().sideways_slip, 0, 0.01F);
        }
    }
}

TEST(Parking, OnATurntableWithOnlyAHandbrakeAndTheWheelsTurned) {
    Deck deck({.place = {3, 0, 0}, .heading = 60});
    for (const std::size_t front : {0, 1}) {
        deck.car.wheels[front].set_brake_torque(0);
        deck.car.wheels[front].set_steer_angle(25);
    }
    EXPECT_LT(deck.drift_while_turning(60, 45), max_drift);
}

TEST(Parking, OnAPlatformThatAcceleratesOrShuttles) {
    for (const float step : {1.F / 30, dt, 1.F / 240}) {
        for (const float heading : {0.F, 50.F, 90.F}) {
            Deck train({.step = step, .heading = heading});
            EXPECT_LT(train.drift(15, [&](float t) { train.platform.move_position({0, 0, 2 * t * t}); }),
                      max_drift)
                << step << " s, " << heading << " deg";

            // Uneven, so that the errors of the two directions do not cancel.
            Deck shuttle({.step = step, .heading = heading});
            const auto sway = [&](float t) {
                shuttle.platform.move_position(
                    {1 - std::cos(t), 0, 1.5F - std::cos(t) - std::cos(2 * t) / 2});
            };
            EXPECT_LT(shuttle.drift(60, sway), max_drift) << step << " s, " << heading << " deg";
        }
    }
}

TEST(Parking, OnADynamicTurntable) {
    for (const float step : {1.F / 30, dt, 1.F / 240}) {
        for (const float mass : {300.F, 1500.F, 50000.F}) {
            Deck deck({.step = step, .place = {3, 0, 0}, .heading = 30, .platform = {.mass = mass}});
            const HingeJoint hinge =
                deck.platform.game_object().add_component<HingeJoint>({.axis = {0, 1, 0}, .use_motor = true});
            const auto drive = [&](float time) {
                hinge.set_motor({.target_velocity = 60 * ramp(time), .force = 1e6F});
            };
            EXPECT_LT(deck.drift(60, drive), max_drift) << step << " s, " << mass << " kg";
            EXPECT_NEAR(std::abs(deck.platform.angular_velocity().y), 60 * degree, 0.05F);
        }
    }
}

TEST(Parking, OnARaftThatIsPushedAbout) {
    for (const float mass : {750.F, 20000.F}) {
        Deck deck({.place = {2, 0, 1},
                   .platform = {.mass = mass,
                                .constraints = RigidbodyConstraints::FreezePositionY |
                                               RigidbodyConstraints::FreezeRotation}});
        const auto push = [&](float time) {
            deck.platform.add_force(Vector3{3 * std::cos(time), 0, 1} * (mass + Car::mass));
        };
        EXPECT_LT(deck.drift(30, push), max_drift) << mass << " kg";
    }
}

TEST(Parking, OnASlopeUnderBlowsFromOneSide) {
    for (const float heading : {0.F, 40.F, 90.F}) {
        Deck deck({.heading = heading});
        deck.world.set_gravity(Quaternion::euler({25, 0, 0}) * Vector3{0, -g, 0});
        deck.world.step(100);
        const auto knock = [&](float) {
            if (deck.world.step_count() % 10 == 0)
                deck.car.body.add_force({0.04F, 0, 0}, ForceMode::VelocityChange);
        };
        EXPECT_LT(deck.drift(60, knock), 2e-3F) << heading << " deg";
    }
}

TEST(Parking, WithoutBrakesACarRollsButDoesNotCreepSideways) {
    Deck train({});
    train.car.brake(0);
    train.drift(10, [&](float t) { train.platform.move_position({2 * t * t, 0, 0.02F * t * t}); });
    EXPECT_NEAR(train.place().x, 0, 5e-3F);
    // Only what it takes to spin the wheels carries it along.
    EXPECT_NEAR(train.place().z, -2 * Car::mass / Car::rolling_mass, 0.02F);
}

TEST(Parking, EndsWhereTheGripOrTheBrakeDoes) {
    // The tyres give one g at most, which at 5 m is 80 degrees per second.
    Deck fast({.place = {5, 0, 0}});
    EXPECT_GT(fast.drift_while_turning(6, 90), 1);

    // Four brakes of 200 N m hold 1600 N, and the slope pulls with 2555 N.
    Deck slope({});
    slope.car.brake(200);
    slope.world.set_gravity(Quaternion::euler({10, 0, 0}) * Vector3{0, -g, 0});
    slope.world.step(100);
    EXPECT_NEAR(std::abs(slope.car.speed()),
                2 * (Car::mass * g * std::sin(10 * degree) - 1600) / Car::rolling_mass, 0.02F);
}

TEST(Parking, ACarStaysWhereItSlidesToOrIsPut) {
    Deck deck({});
    deck.world.step(20);
    deck.car.body.set_linear_velocity({3, 0, 0});
    deck.world.step(100);
    const Vector3 stopped = deck.place();
    EXPECT_GT(stopped.x, 3 * 3 / (2 * g));

    const Vector3 nudge{0.004F, 0, 0.003F};
    deck.car.body.set_position(deck.car.body.position() + nudge);
    deck.world.shift_origin({100, 0, 0});
    deck.world.step(50);
    EXPECT_TRUE(is_near(deck.place(), stopped + nudge, 5e-4F));
}

TEST(Parking, OnATurntableReplaysExactlyFromBytes) {
    Deck deck({.place = {4, 0, 0}});
    deck.drift_while_turning(5, 60);
    const Snapshot saved = Snapshot::from_bytes(deck.world.snapshot().to_bytes());
    const auto ride = [&] {
        deck.platform = deck.world.find("Platform").value().get_component<Rigidbody>().value();
        for (int i = 0; i < 50; ++i) {
            deck.turn(60);
            deck.world.step();
        }
        return deck.world.state_hash();
    };
    const std::uint64_t ending = ride();
    deck.world.restore(saved);
    EXPECT_EQ(ride(), ending);
}

}  // namespace
}  // namespace sabot
