// Bullet objects that a program adds to the world itself.

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <btBulletDynamicsCommon.h>

#include <deque>

#include "components/fixtures.h"
#include "sabot/articulation_body.h"
#include "sabot/bullet.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

class BulletGuests : public testing::Test {
protected:
    btRigidBody& make(btCollisionShape& shape, float mass, Vector3 position) {
        btVector3 inertia(0, 0, 0);
        if (mass > 0) shape.calculateLocalInertia(mass, inertia);
        btMotionState& motion = motions.emplace_back(to_bullet(position, {}));
        return bodies.emplace_back(mass, &motion, &shape, inertia);
    }
    btRigidBody& add(btCollisionShape& shape, float mass, Vector3 position) {
        btRigidBody& body = make(shape, mass, position);
        host().addRigidBody(&body);
        return body;
    }
    BoxCollider add_floor() {
        return world.create_object("Floor", {.position = {0, -0.5F, 0}})
            .add_component<BoxCollider>({.size = {100, 1, 100}});
    }
    btDiscreteDynamicsWorld& host() { return bullet::world_of(world); }
    static float height_of(const btRigidBody& body) { return body.getCenterOfMassPosition().y(); }

    // It outlives the guests, which are never removed.
    World world{{.backend = "bullet"}};
    btBoxShape cube{{0.5F, 0.5F, 0.5F}};
    btSphereShape ball{0.5F};
    std::deque<btDefaultMotionState> motions;
    std::deque<btRigidBody> bodies;
};

TEST_F(BulletGuests, OneFallsUnderTheWorldsGravityAndMovesItsMotionState) {
    world.set_gravity({0, -4, 0});
    world.set_substeps(2);
    const btRigidBody& guest = add(ball, 3, {0, 0, 0});
    world.step(50);
    EXPECT_NEAR(guest.getLinearVelocity().y(), -4, 1e-3F);
    EXPECT_NEAR(motions[0].m_graphicsWorldTrans.getOrigin().y(), -2, 0.03F);
}

TEST_F(BulletGuests, AMixedStackStandsSleepsAndFallsWhenTheFloorGoes) {
    const BoxCollider floor = add_floor();
    const btRigidBody& bottom = add(cube, 1, {0, 0.6F, 0});
    const Rigidbody middle = add_body<BoxCollider>(world, {0, 1.7F, 0});
    add(cube, 1, {0, 2.8F, 0});
    const btRigidBody& top = add(cube, 1, {0, 3.9F, 0});
    world.step(250);
    EXPECT_NEAR(height_of(bottom), 0.5F, 0.01F);
    EXPECT_NEAR(middle.position().y, 1.5F, 0.01F);
    EXPECT_NEAR(height_of(top), 3.5F, 0.02F);
    EXPECT_TRUE(middle.is_sleeping());
    EXPECT_FALSE(top.isActive());

    floor.destroy();
    world.step(50);
    EXPECT_NEAR(height_of(top), 3.5F - 9.81F / 2, 0.25F);
}

TEST_F(BulletGuests, OneSharesItsMomentumWithALink) {
    world.set_gravity({});
    const GameObject base = world.create_object("Base");
    base.add_component<ArticulationBody>({.immovable = true});
    const GameObject object = world.create_object("Slider", {.parent = base.transform()});
    object.add_component<SphereCollider>();
    const auto slider = object.add_component<ArticulationBody>(
        {.mass = 2, .linear_damping = 0, .joint_type = ArticulationJointType::PrismaticJoint});
    btRigidBody& guest = add(ball, 6, {-1.5F, 0, 0});
    guest.setLinearVelocity({1, 0, 0});
    world.step(50);
    EXPECT_NEAR(6 * guest.getLinearVelocity().x() + 2 * slider.joint_velocity().x, 6, 0.01F);
    EXPECT_NEAR(slider.joint_velocity().x, 0.75F, 0.2F);
}

TEST_F(BulletGuests, AnImpactWakesABodyAndKeepsMomentum) {
    world.set_gravity({});
    const Rigidbody target = add_body<SphereCollider>(world, {3, 0, 0});
    target.set_mass(2);
    target.sleep();
    btRigidBody& guest = add(ball, 6, {0, 0, 0});
    guest.setLinearVelocity({4, 0, 0});
    world.step(50);
    EXPECT_NEAR(target.linear_velocity().x, 3, 0.01F);
    EXPECT_NEAR(guest.getLinearVelocity().x(), 3, 0.01F);
}

TEST_F(BulletGuests, AShapeThatSabotLacksHoldsABodyUntilItIsRemoved) {
    btStaticPlaneShape plane({0, 1, 0}, 2);
    btRigidBody& ground = add(plane, 0, {});
    const Rigidbody body = add_body<BoxCollider>(world, {0, 3, 0});
    world.step(150);
    EXPECT_NEAR(body.position().y, 2.5F, 0.01F);
    ASSERT_TRUE(body.is_sleeping());
    host().removeRigidBody(&ground);
    world.step(25);
    EXPECT_LT(body.position().y, 1.5F);
}

TEST_F(BulletGuests, AKinematicOneCarriesABody) {
    btRigidBody& lift = make(cube, 0, {});
    lift.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    host().addRigidBody(&lift);
    const Rigidbody body = add_body<BoxCollider>(world, {0, 1, 0});
    world.step(100);
    ASSERT_TRUE(body.is_sleeping());
    for (int step = 1; step <= 100; ++step) {
        motions[0].m_graphicsWorldTrans.setOrigin({0, 0.01F * static_cast<float>(step), 0});
        world.step();
    }
    EXPECT_NEAR(body.position().y, 2, 0.02F);
}

TEST_F(BulletGuests, AConstraintActsOnComponentsBodiesAndGoesWithThem) {
    const auto add_wheel = [&](float x) {
        const Rigidbody wheel = add_body<SphereCollider>(world, {x, 0, 0});
        wheel.set_use_gravity(false);
        wheel.set_angular_damping(0);
        return wheel;
    };
    const Rigidbody driver = add_wheel(0);
    const Rigidbody driven = add_wheel(5);
    btGearConstraint gear(*bullet::rigid_body_of(driver), *bullet::rigid_body_of(driven), {0, 1, 0},
                          {0, 1, 0}, 2);
    host().addConstraint(&gear, true);
    driver.set_angular_velocity({0, 5, 0});
    world.step(5);
    // The impulse acts twice as hard on the second, so of 5 the first keeps 4.
    EXPECT_NEAR(driver.angular_velocity().y, 4, 0.01F);
    EXPECT_NEAR(driven.angular_velocity().y, -2, 0.01F);

    driven.game_object().destroy();
    world.step();
    EXPECT_EQ(host().getNumConstraints(), 0);
    host().removeConstraint(&gear);
}

TEST_F(BulletGuests, BulletsOwnVehicleRidesOnAColliderAtTheHeightOfItsSprings) {
    add_floor();
    btRigidBody& chassis = add(cube, 800, {0, 1.5F, 0});
    chassis.setActivationState(DISABLE_DEACTIVATION);
    btDefaultVehicleRaycaster rays(&host());
    btRaycastVehicle::btVehicleTuning tuning;
    tuning.m_suspensionStiffness = 40;
    tuning.m_suspensionCompression = tuning.m_suspensionDamping = 3;
    btRaycastVehicle car(tuning, &chassis, &rays);
    car.setCoordinateSystem(0, 1, 2);
    for (const float x : {-1.F, 1.F}) {
        for (const float z : {-1.F, 1.F})
            car.addWheel({x, 0, z}, {0, -1, 0}, {-1, 0, 0}, 0.6F, 0.4F, tuning, z > 0);
    }
    host().addAction(&car);
    world.step(200);
    EXPECT_NEAR(height_of(chassis), 0.6F + 0.4F - 9.81F / (4 * 40), 0.005F);
}

TEST_F(BulletGuests, ForcesAndImpulsesOnAComponentsBodyCountInTheNextStep) {
    const Rigidbody body = add_body<SphereCollider>(world);
    body.set_use_gravity(false);
    body.set_mass(2);
    world.step(100);
    ASSERT_TRUE(body.is_sleeping());
    bullet::rigid_body_of(body)->applyCentralImpulse({4, 0, 0});
    bullet::rigid_body_of(body)->applyCentralForce({0, 0, 100});
    world.step(2);
    EXPECT_NEAR(body.linear_velocity().x, 2, 1e-5F);
    EXPECT_NEAR(body.linear_velocity().z, 50 * world.fixed_delta_time(), 1e-5F);
}

TEST_F(BulletGuests, AComponentsMotionStateGivesItsPoseAndNotItsCentreOfMass) {
    const Rigidbody body = add_body<BoxCollider>(world, {}, {.center = {1, 2, 0}, .size = {1, 2, 3}});
    body.set_angular_velocity({1, 2, 3});
    const auto* motion =
        static_cast<const btDefaultMotionState*>(bullet::rigid_body_of(body)->getMotionState());
    world.step(20);
    EXPECT_LT(magnitude(from_bullet(motion->m_graphicsWorldTrans.getOrigin()) - body.position()), 1e-4F);
}

TEST_F(BulletGuests, TriggersAndGhostsStopNothing) {
    add_floor().set_is_trigger(true);
    btGhostObject ghost;
    ghost.setCollisionShape(&cube);
    ghost.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
    host().addCollisionObject(&ghost);
    const btRigidBody& guest = add(ball, 1, {0, 2, 0});
    const Rigidbody body = add_body<SphereCollider>(world, {0, 4, 0});
    world.step(100);
    EXPECT_LT(height_of(guest), -15);
    EXPECT_LT(body.position().y, -15);
}

TEST_F(BulletGuests, ARestoreLeavesThemWhereTheyAre) {
    add_floor();
    const Snapshot start = world.snapshot();
    add_body<BoxCollider>(world, {0, 0.5F, 0});
    const btRigidBody& guest = add(cube, 1, {0, 1.5F, 0});
    world.step(200);
    world.restore(start);
    EXPECT_NEAR(height_of(guest), 1.5F, 0.01F);
    world.step(100);
    EXPECT_NEAR(height_of(guest), 0.5F, 0.01F);
}

TEST_F(BulletGuests, WhatWouldLoseOrCorruptSomethingIsRefused) {
    const auto refuses = [](const char* cause, const auto& call) {
        return throws_naming<InvalidOperationError>(cause, call);
    };
    btRigidBody& guest = add(ball, 1, {});
    btRigidBody* own = bullet::rigid_body_of(add_body<SphereCollider>(world, {5, 0, 0}));
    btPoint2PointConstraint to_stranger(guest, make(ball, 1, {}), {0, 0, 0}, {0, 0, 0});
    EXPECT_TRUE(refuses("already in", [&] { host().addRigidBody(&guest); }));
    EXPECT_TRUE(refuses("already in", [&] { host().addRigidBody(own); }));
    EXPECT_TRUE(refuses("that the program added", [&] { host().removeRigidBody(own); }));
    EXPECT_TRUE(refuses("before the constraint", [&] { host().addConstraint(&to_stranger); }));
    EXPECT_TRUE(refuses("Step the World", [&] { host().stepSimulation(1); }));
    EXPECT_TRUE(refuses("Remove them first", [&] { world.set_backend("simd"); }));
    host().removeRigidBody(&guest);
    world.set_backend("simd");
}

}  // namespace
}  // namespace sabot
