#include "components/soft/drapery.h"

namespace sabot {
namespace {

/// The `a` of the catenary y = a cosh(x / a) that has this length over this span, by bisection.
double catenary_parameter(double span, double length) {
    double low = 0.01;
    double high = 100;
    for (int i = 0; i < 60; ++i) {
        const double a = (low + high) / 2;
        (2 * a * std::sinh(span / (2 * a)) > length ? low : high) = a;
    }
    return low;
}

TEST(Rope, HangsInACatenary) {
    for (const float step : {0.02F, 0.005F}) {
        // A V with legs of 2.5 m, between pins 4 m apart.
        World world({.fixed_delta_time = step});
        const SoftBody rope = add_soft(
            world, {}, {.mesh = rope_mesh({{-2, 0, 0}, {0, -1.5F, 0}, {2, 0, 0}}, 20), .bend_stiffness = 0});
        rope.pin(std::array{0, 40});
        world.step(static_cast<int>(10 / step));

        const double a = catenary_parameter(4, 5);
        const double sag = a * (std::cosh(2 / a) - 1);
        double worst = 0;
        for (const SoftVertex& vertex : rope.vertices())
            worst = std::max(
                worst, std::abs(vertex.position.y - (a * (std::cosh(vertex.position.x / a) - 1) - sag)));
        EXPECT_LT(worst, 0.02 * sag);
        RecordProperty("error_over_sag", std::to_string(worst / sag));
        EXPECT_TRUE(rope.is_sleeping());
    }
}

TEST(Rope, StretchesByHookesLawAtAnyStepRate) {
    for (const float step : {0.02F, 0.004F}) {
        for (const float frequency : {1000.F, 4000.F}) {
            World world({.fixed_delta_time = step});
            const SoftBody rope = add_cord(world, {},
                                           {.stretch_stiffness = 250,
                                            .bend_stiffness = 0,
                                            .max_stretch = infinite,
                                            .linear_damping = 4,
                                            .solver_frequency = frequency,
                                            .sleep_threshold = 0});
            world.step(static_cast<int>(4 / step));
            const float extension = g / (2 * 250);  // m g L / 2 E A
            EXPECT_NEAR(-rope.vertices()[10].position.y - 1, extension, 0.03F * extension);
        }
    }
}

TEST(Rope, CarriesAThousandTimesItsMassWithinMaxStretch) {
    World world;
    const Rigidbody weight = add_crate(world, {0, -1.1F, 0}, 0.2F, 100);
    add_cord(world, {}, {.mass = 0.1F}).attach(std::array{10}, weight);
    world.step(150);
    EXPECT_NEAR(weight.position().y, -1.1F - 0.02F, 0.005F);
    EXPECT_TRUE(weight.is_sleeping());
}

TEST(Rope, SwingsAWeightWithAPendulumsPeriod) {
    World world;
    const Rigidbody weight = add_body<SphereCollider>(world, {.position = {0, -1, 0}}, {.radius = 0.05F});
    add_cord(world, {}, {.mass = 0.01F, .max_stretch = 0, .drag_coefficient = 0})
        .attach(std::array{10}, weight);
    weight.set_linear_velocity({0.5F, 0, 0});
    world.step(10);
    float before = 0;
    for (int crossings = 0; crossings < 4 && world.time() < 10;) {
        before = weight.position().x;
        world.step();
        crossings += before * weight.position().x < 0 ? 1 : 0;
    }
    const double period = 2 * std::numbers::pi / std::sqrt(g);
    EXPECT_NEAR(world.time() / 2, period, 0.015 * period);
    EXPECT_GT(-before + weight.position().x, 0.4F * dt);
}

TEST(Rope, FourShareALoadAndDropItWhenCut) {
    World world;
    const Rigidbody platform = add_crate(world, {0, -1.5F, 0}, 1, 20);
    std::vector<SoftBody> ropes;
    for (const Vector3 top : {Vector3{0.5F, 0, 0.5F}, {-0.5F, 0, 0.5F}, {0.5F, 0, -0.5F}, {-0.5F, 0, -0.5F}})
        ropes.emplace_back(add_cord(world, top)).attach(std::array{10}, platform);
    world.step(200);
    EXPECT_TRUE(is_near(platform.position(), {0, -1.51F, 0}, 0.015F));
    EXPECT_TRUE(is_near(platform.rotation(), Quaternion(), 0.01F));
    ASSERT_TRUE(platform.is_sleeping());

    for (const SoftBody& rope : ropes) rope.destroy();
    world.step(25);
    EXPECT_NEAR(platform.linear_velocity().y, -g * 25 * dt, 0.01F);
}

TEST(Rope, LetsGoOfABodyThatItEndsInside) {
    World world;
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, -1, 0}});
    const SoftBody rope = add_cord(world, {});
    rope.attach(std::array{10}, ball);
    world.step(50);
    rope.unpin(std::array{10});
    world.step(25);
    // The rope is as heavy as the ball, and shoves it a little on its way out.
    EXPECT_NEAR(ball.linear_velocity().y, -g * 25 * dt, 1.5F);
}

TEST(Rope, TowsOneBodyBehindAnotherAndKeepsMomentum) {
    World world = weightless_world();
    const Rigidbody tug = add_crate(world, {0, 0.1F, 0}, 0.2F, 3);
    const Rigidbody barge = add_crate(world, {0, -1.1F, 0}, 0.2F, 6);
    const SoftBody rope = add_cord(world, {}, {.drag_coefficient = 0});
    rope.attach(std::array{0}, tug);
    rope.attach(std::array{10}, barge);
    tug.set_linear_velocity({0, 2, 0});
    world.step(25);
    EXPECT_TRUE(is_near(tug.linear_velocity() * 3 + barge.linear_velocity() * 6 + rope.linear_velocity(),
                        {0, 6, 0}, 0.02F));
    EXPECT_LT(tug.position().y - barge.position().y, 1.2F + 0.021F);
}

TEST(Rope, HangsOverABarThinnerThanItsSegments) {
    World world;
    world.create_object("Bar").add_component<CapsuleCollider>({.radius = 0.02F, .height = 2, .direction = 2});
    const SoftBody rope = add_soft(world, {0, 0.3F, 0}, {.mesh = rope_mesh({{-1, 0, 0}, {1, 0, 0}}, 9)});
    world.step(150);
    EXPECT_GT(rope.bounds().max.y, 0);
    EXPECT_LT(rope.bounds().min.y, -0.8F);
}

}  // namespace
}  // namespace sabot
