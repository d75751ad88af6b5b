// Demands that no motion can meet.

#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

TEST(Jams, CratesUnderALowShelfStayThere) {
    for (const float rate : step_rates) {
        SCOPED_TRACE(words(rate, "Hz"));
        World world = world_at(rate);
        add_floor(world);
        world.create_object("Shelf", {.position = {0, 1.67F, 0}})
            .add_component<BoxCollider>({.size = {5, 1, 5}});
        Bodies crates;
        for (const float level : {0.F, 1.F, 2.F})
            crates.push_back(add_block(world, {0.07F * level, 0.2F + 0.4F * level, 0}, {1, 0.4F, 0.8F}));
        EXPECT_LT(greatest_shift(world, 2, crates), 0.15F);
    }
}

TEST(Jams, ATiltedPressDoesNotShootOutWhatItPinchesInACrowd) {
    for (const float tilt : {3.F, 10.F}) {
        SCOPED_TRACE(words(tilt, "degrees"));
        World world = world_at(50);
        add_floor(world);
        const Rigidbody press = add_kinematic(world, {0, 1.4F, 0}, {4, 1, 4});
        press.set_rotation(Quaternion::angle_axis(tilt, z_axis));
        // Too many to be solved directly.
        Bodies balls;
        for (float x = -3; x < 3; x += 0.5F) {
            for (float z = -3; z < 3; z += 0.5F) balls.push_back(add_ball(world, {x, 0.25F, z}, 0.25F, 1));
        }
        const float fastest = peak_over(world, 0.5F, [&] {
            press.move_position(press.position() - y_axis * 0.04F);
            float speed = 0;
            for (const Rigidbody& ball : balls) speed = std::max(speed, magnitude(ball.linear_velocity()));
            return speed;
        });
        EXPECT_LT(fastest, 10 * 2);
    }
}

TEST(Jams, APressLaunchesNothingThatItCrushes) {
    constexpr float press_speed = 0.8F;
    for (const float rate : step_rates) {
        for (const float mass : {0.1F, 40.F}) {
            SCOPED_TRACE(words(rate, "Hz,", mass, "kg"));
            World world = world_at(rate);
            add_floor(world);
            world.create_object("Wall", {.position = {4.5F, 0, 0}})
                .add_component<BoxCollider>({.size = {1, 6, 30}});
            const Rigidbody press = add_kinematic(world, {-0.55F, 2.01F, 0}, {1, 4, 30});
            Bodies crates;
            for (const float place : {0.F, 1.F, 2.F, 3.F})
                crates.push_back(add_cube(world, {place + 0.5F, 0.5F, 0.13F * place}, 1, mass));
            const float fastest = peak_over(world, 2, [&] {
                press.move_position({std::min(press.position().x + press_speed / rate, -0.3F), 2.01F, 0});
                float speed = 0;
                for (const Rigidbody& crate : crates)
                    speed = std::max(speed, magnitude(crate.linear_velocity()));
                return speed;
            });
            EXPECT_LT(fastest, 3 * press_speed);
            for (const Rigidbody& crate : crates) EXPECT_LT(std::abs(crate.position().z), 0.6F);
        }
    }
}

TEST(Jams, ASwordThatIsThrustAtAWallStaysOutOfItAndInTheHand) {
    for (const float rate : step_rates) {
        SCOPED_TRACE(words(rate, "Hz"));
        World world = world_at(rate);
        world.create_object("Wall", {.position = {1.1F, 0, 0}})
            .add_component<BoxCollider>({.size = {1, 5, 5}});
        const Rigidbody sword =
            add_block(world, {}, {1, 0.05F, 0.01F}, 1.5F, Quaternion::angle_axis(7, z_axis));
        const Rigidbody hand = world.create_object().add_component<Rigidbody>({.is_kinematic = true});
        const FixedJoint grip = join<FixedJoint>(sword, {.connected_body = hand, .anchor = {-0.5F, 0, 0}});
        grip.set_break_force(2e4F);
        const float reach = peak_over(world, 2, [&] {
            hand.move_position({std::min(hand.position().x + 1 / rate, 0.7F), 0, 0});
            return collider_of<Collider>(sword).bounds().max.x;
        });
        EXPECT_LT(reach, 0.61F);
        EXPECT_EQ(world.find_components<Joint>().size(), 1U);
    }
}

TEST(Jams, KinematicFingersHoldWhatTheySqueeze) {
    World world = world_at(50);
    const Rigidbody box = add_cube(world, {}, 0.3F);
    const Bodies fingers{add_kinematic(world, {-0.245F, 0, 0}, {0.2F, 1, 1}),
                         add_kinematic(world, {0.245F, 0, 0}, {0.2F, 1, 1})};
    const float slip = peak_over(world, 0.5F, [&] {
        for (const Rigidbody& finger : fingers) finger.move_position(finger.position());
        return -box.position().y;
    });
    EXPECT_LT(slip, 0.01F);
}

TEST(Jams, CratesThatFillATruckStayInItWhenItStopsDead) {
    constexpr float speed = 10;
    World world = world_at(50);
    const Rigidbody truck = add_kinematic(world, {0, -0.1F, 0}, {5, 0.2F, 2});
    for (const float x : {-2.1F, 2.1F})
        truck.game_object().add_component<BoxCollider>({.center = {x, 0.6F, 0}, .size = {0.2F, 1, 2}});
    Bodies crates;
    for (const float x : {-1.5F, -0.5F, 0.5F, 1.5F}) {
        crates.push_back(add_cube(world, {x, 0.5F, 0}, 1, 10));
        crates.back().set_linear_velocity({speed, 0, 0});
    }
    for (int i = 0; i < 10; ++i) {
        truck.move_position(truck.position() + x_axis * (speed / 50));
        world.step();
    }
    EXPECT_LT(peak_over(world, 0.5F, [&] { return crates.back().position().x - truck.position().x; }), 1.52F);
}

TEST(Motors, BrakeLightWheelsUnderAHeavyCar) {
    for (const float rate : step_rates) {
        SCOPED_TRACE(words(rate, "Hz"));
        // On this slope each brake must give 310 N m.
        World world = world_at(rate, Quaternion::euler({15, 0, 0}) * Vector3{0, -g, 0});
        add_floor(world);
        const Rigidbody car = add_block(world, {0, 0.6F, 0}, {1.5F, 0.4F, 3.8F}, 1200);
        for (const Vector3 hub :
             {Vector3{-1, 0.4F, -1.4F}, {1, 0.4F, -1.4F}, {-1, 0.4F, 1.4F}, {1, 0.4F, 1.4F}}) {
            join<HingeJoint>(
                add_ball(world, hub, 0.4F, 4),
                {.connected_body = car, .axis = {1, 0, 0}, .use_motor = true, .motor = {.force = 500}});
        }
        EXPECT_LT(greatest_shift(world, 4, {car}), 0.05F);
    }
}

}  // namespace
}  // namespace sabot
