#include <BulletSoftBody/btSoftMultiBodyDynamicsWorld.h>

#include "components/soft/drapery.h"
#include "sabot/bullet_objects.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

class BulletSoftBodies : public testing::Test {
protected:
    World world{{.backend = "bullet"}};

    int count_in_world() {
        const btDynamicsWorld& own = bullet::world_of(world);
        EXPECT_EQ(own.getWorldType(), BT_SOFT_MULTIBODY_DYNAMICS_WORLD);
        return static_cast<const btSoftMultiBodyDynamicsWorld&>(own).getSoftBodyArray().size();
    }
};

TEST_F(BulletSoftBodies, EachHasALastingOneInBulletsWorld) {
    const SoftBody rope = add_cord(world, {30, 5, 0}, {.mass = 2});
    const btSoftBody* own = bullet::soft_body_of(rope);
    ASSERT_NE(own, nullptr);
    EXPECT_EQ(own->m_nodes.size(), 11);
    EXPECT_EQ(own->getMass(0), 0);
    EXPECT_NEAR(own->getMass(5), 0.2F, 1e-5F);

    const Snapshot start = world.snapshot();
    rope.add_force({3, 0, 0}, ForceMode::Impulse);
    world.step(10);
    EXPECT_EQ(bullet::soft_body_of(rope), own);
    const btVector3 end = own->m_nodes[10].m_x;
    EXPECT_EQ(Vector3(end.x(), end.y(), end.z()), rope.vertices()[10].position);

    add_hammock(world, 3);
    EXPECT_EQ(count_in_world(), 2);
    world.restore(start);
    EXPECT_EQ(count_in_world(), 1);
    EXPECT_EQ(bullet::soft_body_of(rope), own);
    rope.set_enabled(false);
    EXPECT_EQ(count_in_world(), 0);
    EXPECT_EQ(bullet::soft_body_of(rope), nullptr);
    rope.set_enabled(true);
    EXPECT_EQ(count_in_world(), 1);
    rope.destroy();
    EXPECT_EQ(count_in_world(), 0);
}

TEST_F(BulletSoftBodies, BulletsRaysFindThemAndLookingChangesNothing) {
    const SoftBody cloth = add_soft(world, {20, 5, 0}, {.mesh = sheet_mesh(2, 4)});
    World unwatched = world.clone();
    for (int i = 0; i < 20; ++i) {
        const btVector3 from(20.1F, 50, 0.2F);
        const btVector3 to(20.1F, -50, 0.2F);
        btCollisionWorld::ClosestRayResultCallback hit(from, to);
        bullet::world_of(world).rayTest(from, to, hit);
        EXPECT_EQ(hit.m_collisionObject, bullet::soft_body_of(cloth));
        EXPECT_NEAR(hit.m_hitPointWorld.y(), cloth.world_center_of_mass().y, 0.01F);
        world.step();
    }
    unwatched.step(20);
    EXPECT_EQ(world.state_hash(), unwatched.state_hash());
}

TEST_F(BulletSoftBodies, AProgramsOwnIsRefused) {
    auto& host = static_cast<btSoftMultiBodyDynamicsWorld&>(bullet::world_of(world));
    const int objects = host.getNumCollisionObjects();
    btSoftBody guest(&host.getWorldInfo());
    EXPECT_TRUE(throws_naming<InvalidOperationError>("use a SoftBody", [&] { host.addSoftBody(&guest); }));
    EXPECT_EQ(count_in_world(), 0);
    EXPECT_EQ(host.getNumCollisionObjects(), objects);
}

TEST_F(BulletSoftBodies, TetrahedraFillTheirMesh) {
    const std::array meshes{meshgen::box(),      meshgen::box({{0.1F, 2, 1}, 5}),
                            meshgen::sphere(),   meshgen::icosphere(),
                            meshgen::cylinder(), meshgen::cone(),
                            meshgen::capsule(),  meshgen::torus()};
    for (const Mesh& mesh : meshes) {
        const SoftBody solid = add_soft(world, {}, {.mesh = mesh, .youngs_modulus = 1});
        const btSoftBody& own = *bullet::soft_body_of(solid);
        EXPECT_EQ(own.m_tetras.size(), solid.tetrahedron_count());
        double volume = 0;
        for (int i = 0; i < own.m_tetras.size(); ++i) volume += own.m_tetras[i].m_rv / 6;
        EXPECT_NEAR(volume / meshgen::volume(mesh), 1, 0.01) << "mesh " << &mesh - meshes.data();
        EXPECT_EQ(own.m_links.size(), 0) << "mesh " << &mesh - meshes.data();
    }
}

}  // namespace
}  // namespace sabot
