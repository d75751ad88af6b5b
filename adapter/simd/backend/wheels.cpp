#include "simd/backend/simd_backend.h"

namespace sabot::adapter::simd {

WheelId SimdBackend::create_wheel(const WheelDefinition& definition) {
    return simulation_.state.wheels.create(definition);
}

void SimdBackend::update_wheel(WheelId id, const WheelDefinition& definition) {
    simulation_.state.wheels.update(*this, id, definition);
}

void SimdBackend::destroy_wheel(WheelId id) { simulation_.state.wheels.destroy(*this, id); }

const WheelState& SimdBackend::wheel_state(WheelId id) const { return simulation_.state.wheels[id].state; }

void SimdBackend::set_wheel_state(WheelId id, const WheelState& state) {
    simulation_.state.wheels[id].state = state;
}

}  // namespace sabot::adapter::simd
