#include "simd/backend/simd_backend.h"

namespace sabot::adapter::simd {

SoftBodyId SimdBackend::create_soft_body(std::shared_ptr<const SoftTopology> topology) {
    return simulation_.state.soft_bodies.create(std::move(topology));
}

void SimdBackend::update_soft_body(SoftBodyId id, const SoftParameters& parameters,
                                   std::span<const SoftAnchor> anchors) {
    simulation_.state.soft_bodies[id].update(parameters, anchors);
}

void SimdBackend::destroy_soft_body(SoftBodyId id) {
    simulation_.state.soft_bodies.destroy(id);
    soft_solver_.free_memory_of(id);
}

const SoftTopology& SimdBackend::soft_topology(SoftBodyId id) const {
    return *simulation_.state.soft_bodies[id].topology;
}

void SimdBackend::set_soft_topology(SoftBodyId id, std::shared_ptr<const SoftTopology> topology) {
    simulation_.state.soft_bodies[id].set_topology(std::move(topology));
}

const SoftState& SimdBackend::soft_state(SoftBodyId id) const {
    return simulation_.state.soft_bodies[id].state;
}

void SimdBackend::set_soft_state(SoftBodyId id, SoftState state) {
    simulation_.state.soft_bodies[id].state = std::move(state);
}

void SimdBackend::queue_soft_motion(SoftBodyId id, Vector3 acceleration, Vector3 kick) {
    simulation_.state.soft_bodies[id].queue_motion(acceleration, kick);
}

void SimdBackend::wake_soft_body(SoftBodyId id) { simulation_.state.soft_bodies[id].state.wake(); }

std::optional<Velocity> SimdBackend::soft_load(BodyId id) const {
    return simulation_.state.soft_bodies.load_on(*this, id);
}

}  // namespace sabot::adapter::simd
