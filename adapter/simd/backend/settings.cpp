#include <string>

#include "broadphase/algorithms/registry.h"
#include "sabot/error.h"
#include "simd/backend/factory.h"
#include "simd/backend/simd_backend.h"
#include "simd/graph/edits.h"

namespace sabot::adapter::simd {
namespace {

constexpr std::array<std::string_view, 1> solvers{"substep"};

std::size_t index_of(std::span<const std::string_view> names, std::string_view name,
                     const std::string& what) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return i;
    }
    throw InvalidValueError("there is no " + what + " named '" + std::string(name) + "'");
}

}  // namespace

std::vector<std::string_view> solver_names() { return {solvers.begin(), solvers.end()}; }

std::vector<std::string_view> target_names() {
    std::vector<std::string_view> names;
    for (const Kernels& kernels : supported_kernels()) names.push_back(kernels.name);
    return names;
}

std::unique_ptr<Backend> make_backend() { return std::make_unique<SimdBackend>(); }

SimdBackend::SimdBackend() {
    State& state = simulation_.state;
    state.bodies[allocate_body(state)].parameters.kinematic = true;
    state.awake_bodies.push_back(static_body);
    state.manifolds.allocate();
}

const Settings& SimdBackend::settings() const { return simulation_.state.settings; }

void SimdBackend::set_settings(const Settings& settings) {
    State& state = simulation_.state;
    const Settings old = std::exchange(state.settings, settings);
    for (BodyId id = 1; settings.gravity != old.gravity && id < state.bodies.extent(); ++id) {
        if (state.is_dynamic(id) && state.bodies[id].parameters.use_gravity &&
            !state.bodies[id].parameters.gravity && !state.bodies[id].asked_to_sleep)
            wake(state, id);
    }
    if (settings.ignored_layers == old.ignored_layers) return;
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        const Shape& shape = state.shapes[id];
        const int layer = shape.definition.layer;
        if (shape.alive && settings.ignored_layers[layer] != old.ignored_layers[layer])
            refilter_shape(simulation_, id);
    }
}

void SimdBackend::set_thread_count(int count) { simulation_.threads.resize(count); }

void SimdBackend::set_broad_phase(std::string_view name) {
    const State& state = simulation_.state;
    auto broad_phase = std::make_unique<GroupedBroadPhase>(make_broad_phase(name, state.shapes.count()));
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        const Shape& shape = state.shapes[id];
        if (shape.alive) broad_phase->insert(id, state.mounts[id].roomy_bounds, shape.definition);
    }
    simulation_.broad_phase = std::move(broad_phase);
}

void SimdBackend::set_solver(std::string_view name) { index_of(solvers, name, "solver"); }

void SimdBackend::set_simd_target(std::string_view name) {
    dispatcher_.set_kernels(supported_kernels()[index_of(target_names(), name, "usable SIMD target")]);
}

}  // namespace sabot::adapter::simd
