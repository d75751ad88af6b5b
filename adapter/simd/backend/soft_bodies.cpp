#include "simd/backend/simd_backend.h"

namespace sabot::adapter::simd {

SoftBodyId SimdBackend::create_soft_body(std::shared_ptr<const SoftTopology> topology) {
    State& state = simulation_.state;
    const SoftBodyId id = state.soft_bodies.allocate();
    state.soft_bodies[id].topology = std::move(topology);
    state.soft_body_order.push_back(id);
    return id;
}

void SimdBackend::update_soft_body(SoftBodyId id, const SoftParameters& parameters,
                                   std::span<const SoftAnchor> anchors) {
    SoftBody& body = simulation_.state.soft_bodies[id];
    body.parameters = parameters;
    body.anchors.assign(anchors.begin(), anchors.end());
}

void SimdBackend::destroy_soft_body(SoftBodyId id) {
    simulation_.state.soft_bodies.release(id);
    std::erase(simulation_.state.soft_body_order, id);
    soft_solver_.free_memory_of(id);
}

const SoftTopology& SimdBackend::soft_topology(SoftBodyId id) const {
    return *simulation_.state.soft_bodies[id].topology;
}

void SimdBackend::set_soft_topology(SoftBodyId id, std::shared_ptr<const SoftTopology> topology) {
    SoftBody& body = simulation_.state.soft_bodies[id];
    body.topology = std::move(topology);
    body.anchors.clear();
    body.state = {};
}

const SoftState& SimdBackend::soft_state(SoftBodyId id) const {
    return simulation_.state.soft_bodies[id].state;
}

void SimdBackend::set_soft_state(SoftBodyId id, SoftState state) {
    simulation_.state.soft_bodies[id].state = std::move(state);
}

void SimdBackend::queue_soft_motion(SoftBodyId id, Vector3 acceleration, Vector3 kick) {
    SoftState& state = simulation_.state.soft_bodies[id].state;
    state.acceleration += acceleration;
    state.kick += kick;
    state.wake();
}

void SimdBackend::wake_soft_body(SoftBodyId id) { simulation_.state.soft_bodies[id].state.wake(); }

std::optional<Velocity> SimdBackend::soft_load(BodyId id) const {
    const State& state = simulation_.state;
    const auto found = std::ranges::lower_bound(state.soft_couplings, id, {}, &SoftCoupling::body);
    if (found == state.soft_couplings.end() || found->body != id || found->owner != state.bodies[id].owner)
        return std::nullopt;
    return found->load;
}

}  // namespace sabot::adapter::simd
