#include "bullet/backend/bullet_backend.h"

namespace sabot::adapter::bullet {

WheelId BulletBackend::create_wheel(const WheelDefinition& definition) {
    return simulation_.state.wheels.create(definition);
}

void BulletBackend::update_wheel(WheelId id, const WheelDefinition& definition) {
    simulation_.state.wheels.update(*this, id, definition);
}

void BulletBackend::destroy_wheel(WheelId id) { simulation_.state.wheels.destroy(*this, id); }

const WheelState& BulletBackend::wheel_state(WheelId id) const { return simulation_.state.wheels[id].state; }

void BulletBackend::set_wheel_state(WheelId id, const WheelState& state) {
    simulation_.state.wheels[id].state = state;
}

}  // namespace sabot::adapter::bullet
