#include "busy_scene.h"

#include "sabot/meshgen.h"

namespace sabot {
namespace {

constexpr int kinds_of_shape = 7;

void build_drum(World& world) {
    std::vector<float> heights(121);
    for (std::size_t i = 0; i < heights.size(); ++i) heights[i] = static_cast<float>(i * 7 % 5) / 5;
    world.create_object("Terrain", {.position = {-10, -0.3F, -10}})
        .add_component<TerrainCollider>(
            {.height_field = HeightField(11, 11, heights), .heightmap_scale = {2, 0.3F, 2}});
    const Mesh ramp({{-2, -0.3F, -2}, {-2, -0.3F, 2}, {2, 0.3F, 2}, {2, 0.3F, -2}}, {{0, 1, 2}, {0, 2, 3}});
    world.create_object("Ramp", {.position = {3, 0, 3}}).add_component<MeshCollider>({.mesh = ramp});
    for (const Vector3 side :
         {Vector3{1, 0, 0}, Vector3{-1, 0, 0}, Vector3{0, 0, 1}, Vector3{0, 0, -1}, Vector3{0, 1.5F, 0}}) {
        world.create_object("Wall", {.position = side * 18})
            .add_component<BoxCollider>({.size = {20, 36, 20}});
    }
    world.create_object("Zone").add_component<SphereCollider>({.radius = 4, .is_trigger = true});

    const GameObject paddle = world.create_object("Paddle", {.position = {0, 0.6F, 0}});
    paddle.add_component<BoxCollider>({.size = {11, 0.6F, 0.4F}});
    paddle.add_component<Rigidbody>({.is_kinematic = true})
        .set_collision_detection_mode(CollisionDetectionMode::ContinuousSpeculative);
}

Rigidbody add_piece(World& world, int number, Vector3 position) {
    const auto n = static_cast<float>(number);
    const GameObject object =
        world.create_object("Piece", {.position = position,
                                      .rotation = Quaternion::euler({17 * n, 29 * n, 41 * n}),
                                      .scale = {0.6F, 0.6F, 0.6F}});
    const Mesh wedge({{-0.5F, 0, -0.5F}, {0.5F, 0, -0.5F}, {0, 0.8F, 0}, {0, 0, 0.7F}, {0.3F, -0.4F, 0}}, {});
    const int kind = number % kinds_of_shape;
    if (kind == 0)
        object.add_component<SphereCollider>(
            {.material = PhysicsMaterial({.bounciness = 0.7F, .rolling_friction = 0.01F})});
    if (kind == 1 || kind == 6) object.add_component<BoxCollider>();
    if (kind == 2 || kind == 6) object.add_component<CapsuleCollider>({.radius = 0.3F, .height = 1.6F});
    if (kind == 3) object.add_component<CylinderCollider>();
    if (kind == 4) object.add_component<ConeCollider>();
    if (kind == 5) object.add_component<MeshCollider>({.mesh = wedge, .convex = true});
    const Rigidbody body = object.add_component<Rigidbody>({.mass = static_cast<float>(1 + number % 3)});
    body.set_collision_detection_mode(static_cast<CollisionDetectionMode>(number % 4));
    return body;
}

template <class Kind>
Kind add_pair(World& world, int number) {
    const Vector3 place{static_cast<float>(2 * number - 6), 2, -4};
    const Rigidbody other = add_piece(world, number + 1, place);
    return add_piece(world, number + 3, place + Vector3{0, 0, -1.2F})
        .game_object()
        .add_component<Kind>({.connected_body = other});
}

void build_joints(World& world) {
    add_pair<FixedJoint>(world, 0).set_break_force(900);
    add_pair<SpringJoint>(world, 1);
    add_pair<CharacterJoint>(world, 2);
    add_pair<BallJoint>(world, 3);
    const HingeJoint hinge = add_pair<HingeJoint>(world, 4);
    hinge.set_motor({.target_velocity = 200, .force = 5});
    hinge.set_use_motor(true);
    const SliderJoint slider = add_pair<SliderJoint>(world, 5);
    slider.set_limits({.min = -0.5F, .max = 0.5F});
    slider.set_use_limits(true);
    const ConfigurableJoint driven = add_pair<ConfigurableJoint>(world, 6);
    driven.set_x_drive({.position_spring = 80, .position_damper = 2});
    driven.set_angular_yz_drive({.position_spring = 20, .position_damper = 1});
    driven.set_y_motion(ConfigurableJointMotion::Locked);
}

void build_car(World& world) {
    const GameObject car = world.create_object("Car", {.position = {-6, 1.2F, 6}});
    car.add_component<BoxCollider>({.size = {1.4F, 0.4F, 2.4F}});
    car.add_component<Rigidbody>({.mass = 800});
    for (const Vector3 corner :
         {Vector3{-0.8F, 0, -1}, Vector3{0.8F, 0, -1}, Vector3{-0.8F, 0, 1}, Vector3{0.8F, 0, 1}}) {
        const auto wheel = world.create_object("Wheel", {.position = corner, .parent = car.transform()})
                               .add_component<WheelCollider>();
        wheel.set_motor_torque(100);
        wheel.set_steer_angle(corner.z > 0 ? 25 : 0);
    }
}

/// A floating chain with every kind of joint, each of them driven.
void build_snake(World& world) {
    GameObject link = world.create_object("Snake", {.position = {4, 3, -6}});
    for (int i = 0; i < 5; ++i) {
        if (i > 0) {
            link = world.create_object("Link", {.parent = link.transform()});
            link.transform().set_local_position({0, 0, 0.6F});
        }
        link.add_component<BoxCollider>({.size = {0.3F, 0.3F, 0.5F}});
        link.add_component<ArticulationBody>(
            {.joint_type = static_cast<ArticulationJointType>(i % 4),
             .anchor_position = {0, 0, -0.3F},
             .linear_lock_x = ArticulationDofLock::LimitedMotion,
             .x_drive = {.upper_limit = 0.2F, .damping = 30, .force_limit = 8, .target_velocity = 60}});
    }
}

}  // namespace

void build_busy_scene(World& world) {
    build_drum(world);
    build_joints(world);
    build_car(world);
    build_snake(world);
    world.create_object("Walker", {.position = {6.8F, 1.5F, 0}}).add_component<CharacterController>();
    for (int i = 0; i < 4 * kinds_of_shape; ++i) {
        const int row = i / kinds_of_shape;
        add_piece(
            world, i,
            {static_cast<float>(i % kinds_of_shape) * 1.5F - 5, 2, static_cast<float>(row) * 1.5F - 1.5F})
            .game_object()
            .set_name("Loose");
    }
}

void add_soft_bodies(World& world) {
    const Mesh sheet = meshgen::plane({.width = 2, .length = 2, .width_segments = 4, .length_segments = 4});
    world.create_object("Flag", {.position = {0, 2, 3}})
        .add_component<SoftBody>({.mesh = sheet, .wind = {4, 0, 1}, .self_collision = true})
        .pin(std::array{0, 4});
    const Mesh ball = meshgen::icosphere({.subdivisions = 1});
    world.create_object("Balloon", {.position = {3, 4, 0}})
        .add_component<SoftBody>({.mesh = ball, .mass = 4, .stretch_stiffness = 300, .pressure = 250});
    world.create_object("Jelly", {.position = {3, 6, 0}})
        .add_component<SoftBody>({.mesh = ball,
                                  .mass = 5,
                                  .stretch_stiffness = 40,
                                  .shape_stiffness = 800,
                                  .volume_stiffness = 2e4F});
}

void step_busy_scene(World& world) {
    const auto step = static_cast<int>(world.step_count());
    const Quaternion turn = Quaternion::angle_axis(static_cast<float>(step % 360), {0, 1, 0});
    world.find("Paddle")->get_component<Rigidbody>()->move_rotation(turn);
    world.find("Walker")->get_component<CharacterController>()->move(turn * Vector3{0, -0.1F, 0.05F});
    if (step % 100 == 99) {
        world.find("Loose")->destroy();
        const Rigidbody shot = add_piece(world, step / 100, {0, 6, 0});
        shot.set_linear_velocity(turn * Vector3{70, -30, 0});
        shot.game_object().set_name("Loose");
    }
    world.step();
}

}  // namespace sabot
