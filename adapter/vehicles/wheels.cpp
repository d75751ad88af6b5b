#include "vehicles/wheels.h"

#include <algorithm>
#include <tuple>

namespace sabot::adapter {
namespace {

auto place_in_order(const WheelDefinition& wheel) {
    return std::tuple(wheel.chassis, wheel.mount.z, wheel.mount.x, wheel.mount.y, wheel.identity.owner);
}

void take_off_chassis(Backend& backend, Wheel& wheel) {
    if (wheel.tie) backend.destroy_joint(*wheel.tie);
    WheelState lifted;
    lifted.spin = wheel.state.spin;
    lifted.angle = wheel.state.angle;
    wheel = {.state = lifted, .alive = true};
}

}  // namespace

void tie(Backend& backend, Wheel& wheel, BodyId ground) {
    if (ground == static_body) {
        if (wheel.tie) backend.destroy_joint(*std::exchange(wheel.tie, std::nullopt));
        return;
    }
    constexpr std::array loose{Freedom::Free, Freedom::Free, Freedom::Free};
    const JointDefinition joint{.bodies = {wheel.definition.chassis, ground},
                                .bodies_collide = true,
                                .linear = loose,
                                .angular = loose};
    if (wheel.tie) return backend.update_joint(*wheel.tie, joint);
    wheel.tie = backend.create_joint(joint);
}

WheelId Wheels::create(const WheelDefinition& definition) {
    const WheelId id = wheels_.allocate();
    wheels_[id] = {.definition = definition, .alive = true};
    order_is_stale_ = true;
    return id;
}

void Wheels::update(Backend& backend, WheelId id, const WheelDefinition& definition) {
    Wheel& wheel = wheels_[id];
    order_is_stale_ |= place_in_order(definition) != place_in_order(wheel.definition);
    if (wheel.definition.chassis != static_body && wheel.definition.chassis != definition.chassis)
        take_off_chassis(backend, wheel);
    wheel.definition = definition;
}

void Wheels::destroy(Backend& backend, WheelId id) {
    take_off_chassis(backend, wheels_[id]);
    wheels_.release(id);
    order_is_stale_ = true;
}

std::span<const WheelId> Wheels::in_order() {
    if (!std::exchange(order_is_stale_, false)) return order_;
    order_.clear();
    for (WheelId id = 0; id < wheels_.extent(); ++id) {
        if (wheels_[id].definition.chassis != static_body) order_.push_back(id);
    }
    std::ranges::sort(order_, {},
                      [&](WheelId id) { return std::pair(place_in_order(wheels_[id].definition), id); });
    return order_;
}

void Wheels::tie_to_their_ground(Backend& backend) {
    for (const WheelId id : in_order()) {
        Wheel& wheel = wheels_[id];
        if (!wheel.state.contact) continue;
        const BodyId ground = backend.shape(wheel.state.contact->shape).body;
        if (ground != wheel.definition.chassis) tie(backend, wheel, ground);
    }
}

void Wheels::shift_origin(Vector3 origin) {
    for (WheelId id = 0; id < wheels_.extent(); ++id) {
        if (auto& contact = wheels_[id].state.contact) contact->point -= origin;
    }
}

void Wheels::audit(const core::LiveIds& bodies, core::Claims unowned_joints) {
    constexpr const char* part = "vehicles";
    for (const WheelId id : live_ids(wheels_, part)) {
        const Wheel& wheel = wheels_[id];
        core::require(wheel.alive && bodies.covers({&wheel.definition.chassis, 1}) &&
                          core::is_sound(wheel.definition, core::infinity) &&
                          wheel.definition.identity.layer < 32 && core::is_sound(wheel.state.forward_drift) &&
                          core::is_sound(wheel.state.sideways_drift),
                      part);
        if (wheel.tie) unowned_joints.claim(*wheel.tie);
    }
}

void Wheels::add_to(Inventory& inventory) const {
    inventory.wheels.resize(wheels_.extent());
    for (WheelId id = 0; id < wheels_.extent(); ++id) {
        const Wheel& wheel = wheels_[id];
        if (wheel.alive) inventory.wheels[id] = {wheel.definition.identity.owner, wheel.definition.chassis};
        if (wheel.tie) inventory.joints[*wheel.tie].reset();
    }
}

}  // namespace sabot::adapter
