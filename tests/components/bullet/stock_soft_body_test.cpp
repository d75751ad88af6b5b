// Why some parts of a soft body are not Bullet's. Each test gives stock Bullet a scene like one in
// components/soft, and the same 1,000 substeps a second. One that fails after an upgrade shows a part that
// Bullet could take over.

#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>
#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftMultiBodyDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>

namespace {

class StockSoftBodies : public testing::Test {
protected:
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broad_phase;
    btMultiBodyConstraintSolver solver;
    std::unique_ptr<btCollisionShape> shape;
    std::unique_ptr<btRigidBody> rigid;
    std::unique_ptr<btSoftBody> soft;
    btSoftMultiBodyDynamicsWorld world{&dispatcher, &broad_phase, &solver, &configuration};

    void add_rigid(std::unique_ptr<btCollisionShape> given, float mass, const btVector3& position) {
        shape = std::move(given);
        btVector3 inertia;
        shape->calculateLocalInertia(mass, inertia);
        rigid = std::make_unique<btRigidBody>(mass, nullptr, shape.get(), inertia);
        rigid->getWorldTransform().setOrigin(position);
        world.addRigidBody(rigid.get());
    }
    void add_soft(btSoftBody* given) {
        soft.reset(given);
        soft->setTotalMass(1);
        soft->getCollisionShape()->setMargin(0.01F);
        world.addSoftBody(given);
    }
    /// A 2 m square at y = 0, pinned at its corners.
    void add_hammock(int count) {
        add_soft(btSoftBodyHelpers::CreatePatch(world.getWorldInfo(), {-1, 0, -1}, {1, 0, -1}, {-1, 0, 1},
                                                {1, 0, 1}, count, count, 15, true));
    }
    void run(int milliseconds) {
        for (int i = 0; i < milliseconds; ++i) world.stepSimulation(0.001F, 0);
    }
    float height_of_rigid() const { return rigid->getWorldTransform().getOrigin().y(); }
};

TEST_F(StockSoftBodies, DistanceFieldsLetABallThroughBetweenTheNodes) {
    add_hammock(8);
    add_rigid(std::make_unique<btSphereShape>(0.04F), 0.05F, {0.05F, 0.1F, 0.1F});
    run(700);
    EXPECT_LT(height_of_rigid(), -1);
}

TEST_F(StockSoftBodies, ClustersThrowACrateHigherThanItFellFrom) {
    add_hammock(8);
    soft->m_cfg.collisions = btSoftBody::fCollision::CL_RS;
    soft->generateClusters(0);
    add_rigid(std::make_unique<btBoxShape>(btVector3(0.2F, 0.2F, 0.2F)), 20, {0, 0.6F, 0});
    run(500);
    float highest = 0;
    for (int i = 0; i < 70; ++i) {
        run(50);
        highest = std::max(highest, height_of_rigid());
    }
    EXPECT_GT(highest, 0.63F);
}

TEST_F(StockSoftBodies, AnchorsLetALoadStretchALightRope) {
    add_soft(btSoftBodyHelpers::CreateRope(world.getWorldInfo(), {0, 0, 0}, {0, -1, 0}, 9, 1));
    add_rigid(std::make_unique<btSphereShape>(0.1F), 100, {0, -1, 0});
    rigid->setDamping(0.99F, 0);
    soft->appendAnchor(10, rigid.get(), true);
    run(2000);
    EXPECT_LT(height_of_rigid(), -1.08F);
}

TEST_F(StockSoftBodies, TetrahedraDoNotResistBeingCrushed) {
    const std::array<btVector3, 4> corners{{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}}};
    add_soft(new btSoftBody(&world.getWorldInfo(), 4, corners.data(), nullptr));
    soft->appendTetra(0, 1, 2, 3);
    for (const int node : {0, 1, 2}) soft->setMass(node, 0);
    run(500);
    EXPECT_NEAR(soft->m_nodes[3].m_x.y(), 1 - 10 * 0.5F * 0.5F / 2, 0.01F);
}

}  // namespace
