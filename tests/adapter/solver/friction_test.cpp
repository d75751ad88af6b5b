#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

/// How far a rider gets from its place on the deck. `drive` is given the spin for the next step, which rises
/// to `spin` over two seconds, in rad/s.
template <class Drive>
float creep_of(const Rigidbody& rider, const Rigidbody& deck, float spin, Drive drive) {
    World& world = deck.world();
    run_for(world, 1);
    const auto place = [&] { return deck.transform().inverse_transform_point(rider.position()); };
    const Vector3 start = place();
    const double start_time = world.time();
    const float creep = peak_over(world, 20, [&] {
        drive(spin * std::min(1.F, static_cast<float>(world.time() - start_time) / 2));
        return distance(place(), start);
    });
    EXPECT_NEAR(rider.angular_velocity().y, spin, 0.02F * spin);
    return creep;
}

float creep_on_kinematic(const Rigidbody& rider, const Rigidbody& deck, float spin) {
    return creep_of(rider, deck, spin, [&](float now) {
        const float turn = now * deck.world().fixed_delta_time() / degree;
        deck.move_rotation(Quaternion::angle_axis(turn, y_axis) * deck.rotation());
    });
}

/// Each needs about 3 m/s^2 to go round, and friction can give 5.9.
struct Seat {
    float radius;
    float spin;
    float side;
    float mass;
};
constexpr std::array<Seat, 3> seats{{{0.2F, 3.8F, 0.04F, 0.05F}, {1.5F, 1.4F, 0.5F, 10}, {8, 0.6F, 1, 200}}};

TEST(Riders, StayPutOnAKinematicTurntable) {
    for (const float rate : step_rates) {
        for (const Seat& seat : seats) {
            SCOPED_TRACE(words(rate, "Hz, radius", seat.radius));
            World world = world_at(rate);
            const Rigidbody deck =
                add_kinematic(world, {0, -0.1F, 0}, {3 * seat.radius, 0.2F, 3 * seat.radius});
            const Rigidbody rider = add_cube(world, {0, seat.side / 2, seat.radius}, seat.side, seat.mass);
            EXPECT_LT(creep_on_kinematic(rider, deck, seat.spin), 0.01F * seat.radius);
        }
    }
}

TEST(Riders, StayPutOnAMotorDrivenTurntable) {
    for (const float rate : step_rates) {
        for (const Seat& seat : seats) {
            SCOPED_TRACE(words(rate, "Hz, radius", seat.radius));
            World world = world_at(rate);
            const Rigidbody deck =
                add_block(world, {0, -0.1F, 0}, {3 * seat.radius, 0.2F, 3 * seat.radius}, 10 * seat.mass);
            const HingeJoint hinge = join<HingeJoint>(deck, {.axis = y_axis, .use_motor = true});
            const Rigidbody rider = add_cube(world, {0, seat.side / 2, seat.radius}, seat.side, seat.mass);
            const auto drive = [&](float spin) {
                hinge.set_motor({.target_velocity = spin / degree, .force = 1e6F});
            };
            EXPECT_LT(creep_of(rider, deck, seat.spin, drive), 0.01F * seat.radius);
        }
    }
}

TEST(Riders, StayPutOnEachOther) {
    for (const float rate : step_rates) {
        SCOPED_TRACE(words(rate, "Hz"));
        World world = world_at(rate);
        const Rigidbody deck = add_kinematic(world, {0, -0.1F, 0}, {9, 0.2F, 9});
        add_block(world, {3, 0.1F, 0}, {1.2F, 0.2F, 1.2F}, 15);
        const Rigidbody drum =
            add_body<CylinderCollider>(world, {.position = {3, 0.4F, 0}}, {.radius = 0.4F, .height = 0.4F});
        EXPECT_LT(creep_on_kinematic(drum, deck, 1), 0.03F);
    }
}

TEST(Riders, InABrakedCarStayPut) {
    for (const float rate : step_rates) {
        SCOPED_TRACE(words(rate, "Hz"));
        World world = world_at(rate);
        const Rigidbody deck = add_kinematic(world, {0, -0.5F, 0}, {20, 1, 20});
        const Rigidbody car = add_block(world, {5, 0.9F, 0}, {1.6F, 0.4F, 4}, 1300);
        for (const float x : {-0.8F, 0.8F}) {
            for (const float z : {-1.3F, 1.3F}) {
                const GameObject hub = world.create_object("Wheel", {.parent = car.transform()});
                hub.transform().set_local_position({x, -0.3F, z});
                hub.add_component<WheelCollider>().set_brake_torque(5000);
            }
        }
        run_for(world, 1);
        EXPECT_LT(creep_on_kinematic(car, deck, 0.5F), 0.05F);
    }
}

TEST(Riders, SlideOffWhereFrictionCannotHoldThem) {
    for (const float rate : step_rates) {
        SCOPED_TRACE(words(rate, "Hz"));
        World world = world_at(rate);
        const Rigidbody deck = add_kinematic(world, {0, -0.1F, 0}, {20, 0.2F, 20});
        const Rigidbody rider = add_block(world, {2, 0.05F, 0}, {0.3F, 0.1F, 0.3F});
        float spin = 0;
        while (spin < 3 && magnitude(rider.position()) < 2.05F) {
            spin += 0.1F / rate;
            deck.move_rotation(Quaternion::angle_axis(spin / rate / degree, y_axis) * deck.rotation());
            world.step();
        }
        const float critical_spin = std::sqrt(0.6F * g / 2);
        EXPECT_NEAR(spin, critical_spin, 0.07F * critical_spin);
    }
}

}  // namespace
}  // namespace sabot
