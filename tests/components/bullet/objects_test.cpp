#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>
#include <btBulletDynamicsCommon.h>

#include <random>

#include "components/fixtures.h"
#include "sabot/articulation_body.h"
#include "sabot/bullet.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

class BulletObjects : public testing::Test {
protected:
    World world{{.backend = "bullet"}};

    /// The height at which Bullet's own ray, straight down, first hits.
    float height_at(float x, float z) {
        const btVector3 from(x, 50, z);
        const btVector3 to(x, -50, z);
        btCollisionWorld::ClosestRayResultCallback hit(from, to);
        bullet::world_of(world).rayTest(from, to, hit);
        return hit.hasHit() ? hit.m_hitPointWorld.y() : -infinite;
    }
};

TEST_F(BulletObjects, EachColliderHasBulletsShapeOfItsKindAndEqualOnesShareIt) {
    const auto type_of = [](const Collider& collider) { return bullet::shape_of(collider)->getShapeType(); };
    const GameObject object = world.create_object();
    EXPECT_EQ(type_of(object.add_component<SphereCollider>()), SPHERE_SHAPE_PROXYTYPE);
    EXPECT_EQ(type_of(object.add_component<CapsuleCollider>({.height = 2})), CAPSULE_SHAPE_PROXYTYPE);
    EXPECT_EQ(type_of(object.add_component<CylinderCollider>()), CYLINDER_SHAPE_PROXYTYPE);
    EXPECT_EQ(type_of(object.add_component<ConeCollider>()), CONE_SHAPE_PROXYTYPE);
    EXPECT_EQ(type_of(object.add_component<MeshCollider>({.mesh = tetrahedron_mesh(), .convex = true})),
              CONVEX_HULL_SHAPE_PROXYTYPE);
    EXPECT_EQ(type_of(object.add_component<MeshCollider>({.mesh = square_mesh()})),
              TRIANGLE_MESH_SHAPE_PROXYTYPE);
    EXPECT_EQ(type_of(object.add_component<TerrainCollider>({.height_field = {2, 2, {0, 0, 0, 1}}})),
              TERRAIN_SHAPE_PROXYTYPE);
    const auto box = object.add_component<BoxCollider>();
    const auto twin = world.create_object().add_component<BoxCollider>();
    EXPECT_EQ(type_of(box), BOX_SHAPE_PROXYTYPE);
    EXPECT_EQ(bullet::shape_of(box), bullet::shape_of(twin));
}

TEST_F(BulletObjects, BulletsRaysFindEachShapeWhereSabotsDo) {
    const auto place = [&](float x) {
        return world.create_object(
            "Shape", {.position = {x, 1, 0}, .rotation = Quaternion::euler({8, 0, 5}), .scale = {2, 2, 2}});
    };
    place(0).add_component<BoxCollider>();
    place(30).add_component<ConeCollider>();
    place(60).add_component<MeshCollider>({.mesh = tetrahedron_mesh(), .convex = true});
    place(90).add_component<MeshCollider>({.mesh = square_mesh()});
    place(120).add_component<TerrainCollider>({.height_field = {3, 2, {0, 1, 3, 0.5F, 2, 1}}});
    const GameObject compound = place(150);
    compound.add_component<SphereCollider>();
    compound.add_component<BoxCollider>({.center = {3, 1, 2}});
    compound.add_component<Rigidbody>();
    world.sync_transforms();
    for (const float x : {0.3F, 30.3F, 60.3F, 90.3F, 120.3F, 150.3F})
        EXPECT_NEAR(height_at(x, 0.5F), world.raycast({x, 50, 0.5F}, {0, -1, 0}).value().point.y, 0.02F) << x;
}

TEST_F(BulletObjects, ARigidBodyLastsThroughStepsAndRestoresAndFollowsItsComponent) {
    const Rigidbody body = add_body<BoxCollider>(world, {}, {.center = {1, 0, 0}});
    body.set_mass(4);
    const btRigidBody* rigid = bullet::rigid_body_of(body);
    const Snapshot start = world.snapshot();
    world.step(10);
    ASSERT_EQ(bullet::rigid_body_of(body), rigid);
    EXPECT_EQ(rigid->getMass(), 4);
    EXPECT_EQ(rigid->getLinearVelocity().y(), body.linear_velocity().y);
    EXPECT_EQ(rigid->getCenterOfMassPosition().x(), 1);
    EXPECT_EQ(rigid->getCenterOfMassPosition().y(), body.position().y);
    world.restore(start);
    ASSERT_EQ(bullet::rigid_body_of(body), rigid);
    EXPECT_EQ(rigid->getCenterOfMassPosition().y(), 0);
}

TEST_F(BulletObjects, BulletsRaysFindALinkOfALastingMultiBodyWhereItIs) {
    const GameObject base = world.create_object("Base");
    base.add_component<ArticulationBody>({.immovable = true});
    const GameObject object = world.create_object("Slider", {.parent = base.transform()});
    object.add_component<BoxCollider>();
    const auto slider = object.add_component<ArticulationBody>(
        {.joint_type = ArticulationJointType::PrismaticJoint, .joint_velocity = {5, 0, 0}});
    const auto multibody_at_slider = [&]() -> const btMultiBody* {
        world.step(20);
        const btVector3 middle(slider.joint_position().x, 0, 0);
        const btVector3 up(0, 9, 0);
        btCollisionWorld::ClosestRayResultCallback hit(middle + up, middle - up);
        bullet::world_of(world).rayTest(middle + up, middle - up, hit);
        return hit.hasHit() ? btMultiBodyLinkCollider::upcast(hit.m_collisionObject)->m_multiBody : nullptr;
    };
    const btMultiBody* multibody = multibody_at_slider();
    ASSERT_NE(multibody, nullptr);
    ASSERT_EQ(multibody_at_slider(), multibody);
    EXPECT_EQ(multibody->getJointPos(0), slider.joint_position().x);
}

TEST_F(BulletObjects, EachJointHasBulletsConstraintOfItsKind) {
    const auto holder = [&] { return add_body<BoxCollider>(world).game_object(); };
    const auto type_of = [](const Joint& joint) { return bullet::constraint_of(joint)->getConstraintType(); };
    EXPECT_EQ(type_of(holder().add_component<FixedJoint>()), D6_SPRING_2_CONSTRAINT_TYPE);
    EXPECT_EQ(type_of(holder().add_component<BallJoint>()), POINT2POINT_CONSTRAINT_TYPE);
    EXPECT_EQ(type_of(holder().add_component<HingeJoint>()), HINGE_CONSTRAINT_TYPE);
    EXPECT_EQ(type_of(holder().add_component<SliderJoint>()), SLIDER_CONSTRAINT_TYPE);
    EXPECT_EQ(type_of(holder().add_component<CharacterJoint>()), CONETWIST_CONSTRAINT_TYPE);
}

TEST_F(BulletObjects, BulletsConeStopsALimbAtItsLimitAndFollowsAnEdit) {
    const Rigidbody limb = add_body<BoxCollider>(world, {.position = {1, 0, 0}});
    const auto joint = limb.game_object().add_component<CharacterJoint>({.anchor = {-1, 0, 0}});
    for (const float degrees : {25.F, 60.F}) {
        joint.set_swing1_limit({.limit = degrees});
        joint.set_swing2_limit({.limit = degrees});
        float lowest = 0;
        for (int step = 0; step < 60; ++step) {
            world.step();
            lowest = std::min(lowest, limb.position().y);
        }
        EXPECT_NEAR(std::asin(-lowest) * 57.29578F, degrees, 0.3F);
    }
}

TEST_F(BulletObjects, BulletsSweepsAndContactTestsAgreeWithSabots) {
    std::mt19937 random(7);
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 1000) / 1000;
    };
    const auto place = [&] {
        return world.create_object("Shape",
                                   {.position = {between(-9, 9), between(-2, 2), between(-9, 9)},
                                    .rotation = Quaternion::euler({between(0, 90), between(0, 90), 0}),
                                    .scale = {2, 2, 2}});
    };
    for (int i = 0; i < 10; ++i) {
        place().add_component<BoxCollider>();
        place().add_component<CapsuleCollider>({.height = 2});
        place().add_component<CylinderCollider>();
    }
    world.sync_transforms();

    struct Deepest final : btCollisionWorld::ContactResultCallback {
        btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper*, int, int,
                                 const btCollisionObjectWrapper*, int, int) override {
            return depth = std::max(depth, -point.getDistance());
        }
        float depth = 0;
    };
    btSphereShape ball(0.5F);
    btCollisionObject probe;
    probe.setCollisionShape(&ball);
    int hits = 0;
    for (int i = 0; i < 200; ++i) {
        const Vector3 from{between(-9, 9), 10, between(-9, 9)};
        const auto expected = world.sphere_cast(from, 0.5F, {0, -1, 0}, 20);
        // One that grazes may go either way.
        if (!expected || expected->normal.y < 0.5F) continue;
        ++hits;
        const Vector3 to = from - Vector3{0, 20, 0};
        btCollisionWorld::ClosestConvexResultCallback hit(to_bullet(from), to_bullet(to));
        bullet::world_of(world).convexSweepTest(&ball, to_bullet(from, {}), to_bullet(to, {}), hit);
        EXPECT_NEAR(20 * hit.m_closestHitFraction, expected->distance, 0.05F) << i;

        Deepest contact;
        probe.setWorldTransform(
            to_bullet(from - Vector3{0, expected->distance, 0} - expected->normal * 0.1F, {}));
        bullet::world_of(world).contactTest(&probe, contact);
        EXPECT_GT(contact.depth, 0.07F) << i;
    }
    EXPECT_GT(hits, 50);
}

TEST_F(BulletObjects, WhatIsInactiveHasNoneAndAnotherBackEndIsRefused) {
    const Rigidbody body = add_body<BoxCollider>(world);
    const auto hinge = body.game_object().add_component<HingeJoint>();
    EXPECT_EQ(bullet::constraint_of(hinge)->getConstraintType(), HINGE_CONSTRAINT_TYPE);
    body.game_object().set_active(false);
    EXPECT_EQ(bullet::rigid_body_of(body), nullptr);
    EXPECT_EQ(bullet::shape_of(collider_of(body)), nullptr);
    EXPECT_EQ(bullet::constraint_of(hinge), nullptr);
    world.set_backend("simd");
    EXPECT_TRUE(throws_naming<InvalidOperationError>("'simd'", [&] { bullet::rigid_body_of(body); }));
}

}  // namespace
}  // namespace sabot
