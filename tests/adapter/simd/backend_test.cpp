#include "adapter/saved_state.h"
#include "adapter/simd/fixtures.h"
#include "core/archive.h"
#include "sabot/error.h"

namespace sabot::adapter::test {
namespace {

constexpr float reference_gravity = 9.81F;

/// Under a body of 1000 kg, at a height of 1 m, whose centre of mass is midway between them.
std::vector<WheelId> add_four_wheels(Rig& rig) {
    const BodyId chassis = rig.add_body(box_geometry({1, 0.2F, 2}), {{0, 1, 0}, {}}, 1000);
    std::vector<WheelId> wheels;
    for (const Vector3 mount : {Vector3{-1, 0, -2}, {1, 0, -2}, {-1, 0, 2}, {1, 0, 2}}) {
        wheels.push_back(rig.create_wheel({.chassis = chassis,
                                           .mount = mount,
                                           .radius = 0.5F,
                                           .mass = 20,
                                           .travel = 0.6F,
                                           .rest_extension = 0.4F,
                                           .spring = 35000,
                                           .damper = 4500}));
    }
    return wheels;
}

/// A level rope of two nodes, which nothing holds or slows.
SoftBodyId add_rope(Backend& backend, Vector3 origin) {
    const auto topology = std::make_shared<SoftTopology>(Mesh({{0, 0, 0}, {1, 0, 0}}, {}), false);
    const SoftBodyId rope = backend.create_soft_body(topology);
    SoftParameters parameters;
    parameters.enabled = parameters.use_gravity = true;
    parameters.mass = 1;
    parameters.stretch_stiffness = 1000;
    parameters.thickness = 0.01F;
    parameters.solver_frequency = 500;
    backend.update_soft_body(rope, parameters, {});
    SoftState state;
    state.origin = origin;
    state.positions = topology->rest_positions;
    state.velocities.resize(2);
    backend.set_soft_state(rope, state);
    return rope;
}

TEST(Backends, AreMadeByName) {
    for (const std::string_view name : {"simd", "bullet"}) {
        const std::unique_ptr<Backend> backend = make_backend(name);
        const BodyId body = backend->create_body({}, {}, 0);
        backend->step(Rig::dt);
        EXPECT_FLOAT_EQ(backend->velocity(body).linear.y, -reference_gravity * Rig::dt);
    }
    EXPECT_THROW(make_backend("havok"), InvalidValueError);
    EXPECT_THROW(make_backend()->restore(SavedState()), InvalidOperationError);
}

TEST(Backends, OneStepMovesWheelsAndSoftBodiesToo) {
    Rig rig;
    rig.add_floor();
    const std::vector<WheelId> wheels = add_four_wheels(rig);
    const SoftBodyId rope = add_rope(rig, {20, 100, 0});
    rig.run(100);
    for (const WheelId wheel : wheels) {
        EXPECT_NEAR(rig.wheel_state(wheel).load, 250 * reference_gravity, 5);
        EXPECT_NEAR(rig.wheel_state(wheel).extension.value(), 0.4F, 1e-3F);
    }
    EXPECT_NEAR(rig.soft_state(rope).velocities[0].y, -reference_gravity * 100 * Rig::dt, 0.05F);
}

TEST(Backends, AWheelThatLeavesItsChassisKeepsOnlyItsTurning) {
    Rig rig;
    rig.add_floor();
    const WheelId wheel = add_four_wheels(rig).front();
    rig.run(50);
    WheelState state = rig.wheel_state(wheel);
    ASSERT_TRUE(state.contact);
    state.spin = 3;
    rig.set_wheel_state(wheel, state);
    rig.update_wheel(wheel, {});
    rig.run(1);
    EXPECT_FALSE(rig.wheel_state(wheel).contact);
    EXPECT_EQ(rig.wheel_state(wheel).load, 0);
    EXPECT_EQ(rig.wheel_state(wheel).spin, 3);
}

TEST(Backends, SaveTheirWheelsAndSoftBodies) {
    Rig rig;
    rig.add_floor();
    rig.add_body(box_geometry({3, 0.05F, 3}), {{0, 0.05F, 0}, {}}, 500);
    add_four_wheels(rig);
    add_rope(rig, {0, 2, 0});
    rig.run(10);
    SavedState saved;
    rig.save(saved);
    rig.run(40);

    core::Archive writer;
    writer.item(saved);
    core::Archive reader(writer.written());
    SavedState read;
    reader.item(read);
    const std::unique_ptr<Backend> other = make_backend();
    other->restore(read);
    for (int i = 0; i < 40; ++i) other->step(Rig::dt);
    EXPECT_EQ(other->state_hash(), rig.state_hash());
}

}  // namespace
}  // namespace sabot::adapter::test
