#include "bullet/state/simulation.h"

#include <mutex>

namespace sabot::adapter::bullet {

btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo info;
    // Algorithms live for one test, and manifolds go on to the heap.
    info.m_defaultMaxCollisionAlgorithmPoolSize = 8;
    info.m_defaultMaxPersistentManifoldPoolSize = 64;
    return info;
}

btRigidBody make_rigid_body(btCollisionShape* shape) {
    // The constructor counts the bodies of the whole process in a plain int.
    static std::mutex counter;
    const std::scoped_lock lock(counter);
    return {0, nullptr, shape};
}

BodyObject::BodyObject() : rigid(make_rigid_body(&compound)) {
    compound.setMargin(0);
    // This also turns off the gyroscopic torque, which Unity does not have.
    rigid.setFlags(BT_DISABLE_WORLD_GRAVITY);
}

FreeFlight predict_flight(const Simulation& simulation, BodyId id, float delta_time) {
    const Body& body = simulation.state.bodies[id];
    if (!body.parameters.kinematic)
        return free_flight(body, &body.queue, simulation.state.settings.gravity, delta_time);
    const float time_left = delta_time * static_cast<float>(simulation.substeps_left);
    const Velocity velocity = body.target ? velocity_toward(body, *body.target, time_left) : Velocity{};
    return {velocity, velocity};
}

Simulation::Simulation() : configuration(small_pools()) {
    // The relative threshold would look at a compound, which may be stale.
    dispatcher.setDispatcherFlags(btCollisionDispatcher::CD_STATIC_STATIC_REPORTED);
}

Simulation::~Simulation() {
    for (const PairObject& pair : pairs) {
        for (btPersistentManifold* manifold : pair.manifolds) dispatcher.releaseManifold(manifold);
    }
}

}  // namespace sabot::adapter::bullet
