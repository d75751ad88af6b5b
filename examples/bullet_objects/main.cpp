// Drops a ball on the Bullet back end, and then finds it with Bullet's own ray test.

#include <btBulletDynamicsCommon.h>
#include <sabot/bullet_objects.h>

#include <cstdio>

int main() {
    sabot::World world({.backend = "bullet"});
    world.create_object("Floor", {.position = {0, -0.5F, 0}})
        .add_component<sabot::BoxCollider>({.size = {20, 1, 20}});
    const sabot::GameObject ball = world.create_object("Ball", {.position = {0, 3, 0}});
    const auto collider = ball.add_component<sabot::SphereCollider>();
    const auto body = ball.add_component<sabot::Rigidbody>();
    world.step(100);

    const btVector3 from(0, 10, 0);
    const btVector3 to(0, -10, 0);
    btCollisionWorld::ClosestRayResultCallback hit(from, to);
    sabot::bullet::world_of(world).rayTest(from, to, hit);
    if (hit.m_collisionObject != sabot::bullet::rigid_body_of(body)) return 1;
    std::printf("The ray met a %s at a height of %.2f m.\n", sabot::bullet::shape_of(collider)->getName(),
                hit.m_hitPointWorld.y());
}
