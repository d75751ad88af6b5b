#include "broadphase/algorithms/registry.h"
#include "gpu/backend/factory.h"
#include "gpu/backend/gpu_backend.h"

namespace sabot::adapter::gpu {

std::vector<std::string_view> solver_names() { return {"substep"}; }
std::unique_ptr<Backend> make_backend() { return std::make_unique<GpuBackend>(); }
std::unique_ptr<SavedState::Records> make_saved_records() { return std::make_unique<SavedWorld>(); }

GpuBackend::GpuBackend() {
    create_body({}, {.kinematic = true}, 0);
    simulation_.bodies.edit(static_body).is_asleep = 1;
}

const Settings& GpuBackend::settings() const { return records_.settings; }

void GpuBackend::set_settings(const Settings& settings) {
    const Vector3 old_gravity = std::exchange(state_.settings, settings).gravity;
    simulation_.tables.settings_changed = true;
    for (BodyId id = 1; settings.gravity != old_gravity && id < records_.bodies.extent(); ++id) {
        const BodyParameters& parameters = records_.bodies[id].parameters;
        if (records_.is_dynamic(id) && parameters.use_gravity && !parameters.gravity) wake_up(id);
    }
}

void GpuBackend::set_thread_count(int count) { simulation_.threads.resize(count); }

void GpuBackend::set_broad_phase(std::string_view name) {
    simulation_.scene.set_broad_phase(make_broad_phase(name, records_.shapes.count()));
}

void GpuBackend::set_solver(std::string_view name) {
    if (name != solver_names().front())
        throw InvalidValueError("there is no solver named '" + std::string(name) + "'");
}

void GpuBackend::set_simd_target(std::string_view /*name*/) {}

}  // namespace sabot::adapter::gpu
