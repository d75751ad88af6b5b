#include "broadphase/algorithms/registry.h"
#include "bullet/backend/bullet_backend.h"
#include "bullet/backend/factory.h"
#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {

std::unique_ptr<Backend> make_backend() { return std::make_unique<BulletBackend>(); }

BulletBackend::BulletBackend() {
    Body& ground = simulation_.state.bodies[simulation_.state.bodies.allocate()];
    ground.parameters.kinematic = true;
    ground.alive = true;
    build_body(simulation_, static_body);
    BulletBackend::set_broad_phase(broad_phase_name);
    BulletBackend::set_solver("sequential_impulse");
}

const Settings& BulletBackend::settings() const { return simulation_.state.settings; }

void BulletBackend::set_settings(const Settings& settings) {
    State& state = simulation_.state;
    const Settings old = std::exchange(state.settings, settings);
    for (BodyId id = 1; settings.gravity != old.gravity && id < state.bodies.extent(); ++id) {
        const Body& body = state.bodies[id];
        if (state.is_dynamic(id) && body.parameters.use_gravity && !body.parameters.gravity &&
            !body.asked_to_sleep)
            wake(simulation_, id);
    }
    for (ShapeId id = 0; settings.ignored_layers != old.ignored_layers && id < state.shapes.extent(); ++id) {
        const int layer = state.shapes[id].definition.layer;
        if (state.shapes[id].alive && settings.ignored_layers[layer] != old.ignored_layers[layer])
            refilter_shape(simulation_, id);
    }
}

void BulletBackend::set_thread_count(int count) { simulation_.threads.resize(count); }

void BulletBackend::set_broad_phase(std::string_view name) {
    const State& state = simulation_.state;
    auto broad_phase = std::make_unique<GroupedBroadPhase>(make_broad_phase(name, state.shapes.count()));
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        const Shape& shape = state.shapes[id];
        if (shape.alive) broad_phase->insert(id, shape.roomy_bounds, shape.definition);
    }
    simulation_.broad_phase = std::move(broad_phase);
}

// Bullet is compiled without vector instructions, so that it gives the same bits everywhere.
void BulletBackend::set_simd_target(std::string_view /*name*/) {}

}  // namespace sabot::adapter::bullet
