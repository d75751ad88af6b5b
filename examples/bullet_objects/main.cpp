// Adds a ground plane of Bullet's own to a Sabot world, drops a ball on it, and finds that with Bullet's ray.

#include <btBulletDynamicsCommon.h>
#include <sabot/bullet.h>

#include <cmath>
#include <cstdio>

int main() {
    sabot::World world({.backend = "bullet"});
    btStaticPlaneShape plane({0, 1, 0}, 0);
    btRigidBody ground(0, nullptr, &plane);
    sabot::bullet::world_of(world).addRigidBody(&ground);

    const sabot::GameObject ball = world.create_object("Ball", {.position = {0, 3, 0}});
    const auto collider = ball.add_component<sabot::SphereCollider>();
    const auto body = ball.add_component<sabot::Rigidbody>();
    world.step(100);

    const btVector3 from(0, 10, 0);
    const btVector3 to(0, -10, 0);
    btCollisionWorld::ClosestRayResultCallback hit(from, to);
    sabot::bullet::world_of(world).rayTest(from, to, hit);
    std::printf("The ray met a %s at a height of %.2f m.\n", sabot::bullet::shape_of(collider)->getName(),
                hit.m_hitPointWorld.y());

    sabot::bullet::world_of(world).removeRigidBody(&ground);
    const bool found_ball = hit.m_collisionObject == sabot::bullet::rigid_body_of(body);
    return found_ball && std::abs(hit.m_hitPointWorld.y() - 1) < 0.02F ? 0 : 1;
}
