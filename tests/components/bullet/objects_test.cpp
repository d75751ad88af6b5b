#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>
#include <btBulletDynamicsCommon.h>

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
