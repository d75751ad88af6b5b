#include "bullet/backend/bullet_backend.h"

namespace sabot::adapter::bullet {

SoftBodyId BulletBackend::create_soft_body(std::shared_ptr<const SoftTopology> topology) {
    return simulation_.state.soft_bodies.create(std::move(topology));
}

void BulletBackend::update_soft_body(SoftBodyId id, const SoftParameters& parameters,
                                     std::span<const SoftAnchor> anchors) {
    simulation_.state.soft_bodies[id].update(parameters, anchors);
}

void BulletBackend::destroy_soft_body(SoftBodyId id) {
    simulation_.state.soft_bodies.destroy(id);
    soft_solver_.free_memory_of(id);
}

const SoftTopology& BulletBackend::soft_topology(SoftBodyId id) const {
    return *simulation_.state.soft_bodies[id].topology;
}

void BulletBackend::set_soft_topology(SoftBodyId id, std::shared_ptr<const SoftTopology> topology) {
    simulation_.state.soft_bodies[id].set_topology(std::move(topology));
}

const SoftState& BulletBackend::soft_state(SoftBodyId id) const {
    return simulation_.state.soft_bodies[id].state;
}

void BulletBackend::set_soft_state(SoftBodyId id, SoftState state) {
    simulation_.state.soft_bodies[id].state = std::move(state);
}

void BulletBackend::queue_soft_motion(SoftBodyId id, Vector3 acceleration, Vector3 kick) {
    simulation_.state.soft_bodies[id].queue_motion(acceleration, kick);
}

void BulletBackend::wake_soft_body(SoftBodyId id) { simulation_.state.soft_bodies[id].state.wake(); }

std::optional<Velocity> BulletBackend::soft_load(BodyId id) const {
    return simulation_.state.soft_bodies.load_on(*this, id);
}

}  // namespace sabot::adapter::bullet
