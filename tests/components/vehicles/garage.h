#pragma once

#include <array>

#include "components/fixtures.h"
#include "sabot/sabot.h"

namespace sabot {

/// Unity's default wheels, undamped, under a box that faces +Z. The front pair comes first.
struct Car {
    static constexpr float mass = 1500;
    static constexpr float radius = 0.5F;
    static constexpr float spring = 35000;
    /// Half the travel is out at rest.
    static constexpr float ride_height = radius + 0.15F;
    static constexpr float wheelbase = 3;
    /// With what it takes to spin four discs of 20 kg.
    static constexpr float rolling_mass = mass + 4 * 20 / 2.F;

    /// `ground` is the place under its middle.
    explicit Car(World& world, Vector3 ground = {}, Quaternion rotation = {}) {
        const GameObject object = world.create_object(
            "Car", {.position = ground + rotation * Vector3{0, ride_height, 0}, .rotation = rotation});
        object.add_component<BoxCollider>({.size = {1.8F, 0.5F, 4}});
        body = object.add_component<Rigidbody>({.mass = mass});
        for (std::size_t i = 0; i < wheels.size(); ++i) {
            const Vector3 corner{i % 2 == 0 ? -0.9F : 0.9F, 0, (i < 2 ? wheelbase : -wheelbase) / 2};
            wheels[i] = world.create_object("Wheel", {.position = corner, .parent = object.transform()})
                            .add_component<WheelCollider>({.wheel_damping_rate = 0});
        }
    }

    void drive(float torque) const {
        for (const WheelCollider& wheel : wheels) wheel.set_motor_torque(torque);
    }
    void brake(float torque) const {
        for (const WheelCollider& wheel : wheels) wheel.set_brake_torque(torque);
    }
    void launch(float speed) const {
        body.set_linear_velocity(body.transform().forward() * speed);
        for (const WheelCollider& wheel : wheels) wheel.set_rotation_speed(speed / radius / degree);
    }
    float speed() const { return dot(body.linear_velocity(), body.transform().forward()); }
    float load(std::size_t wheel) const { return wheels[wheel].get_ground_hit().value().force; }

    Rigidbody body;
    std::array<WheelCollider, 4> wheels;
};

class Garage : public testing::Test {
protected:
    /// Of the car, averaged over some steps.
    float measure_acceleration(int steps) {
        const float before = car_.speed();
        world_.step(steps);
        return (car_.speed() - before) / (static_cast<float>(steps) * dt);
    }

    World world_;
    BoxCollider road_ = world_.create_object("Road").add_component<BoxCollider>(
        {.center = {0, -0.5F, 0}, .size = {4000, 1, 4000}});
    Car car_{world_};
};

}  // namespace sabot
