#include "bodies/constant_forces.h"

#include "bodies/forces.h"
#include "objects/attachments.h"
#include "reflection/property_table.h"

namespace sabot {

namespace detail {

SABOT_RULES(ConstantForce, SABOT_CONSTANT_FORCE_STORED(SABOT_RULE));

namespace {

void find_pushed_body(WorldState& state, Index index) {
    ConstantForceRecord& record = state.constant_forces[index];
    const ObjectRecord& object = state.hierarchy[record.object];
    record.body = object.has_body ? object.body : none;
}

void release_constant_force(WorldState& state, Index index) { state.constant_forces.remove(index); }

ConstantForceProperties& settings_of(const ConstantForce& handle) {
    const Resolved self = Access::resolve(handle);
    return self.state.constant_forces[self.attachment().record].settings;
}

void apply_constant_force(WorldState& state, Index index) {
    const auto& [settings, object, body] = state.constant_forces[index];
    if (!settings.enabled) return;
    const Quaternion rotation = state.simulation.pose(state.bodies[body].simulated).rotation;
    add_saturated_load(state, body, settings.force + rotation * settings.relative_force,
                       settings.torque + rotation * settings.relative_torque);
}

}  // namespace

void apply_constant_forces(WorldState& state) {
    for (Index index = 0; index < state.constant_forces.end(); ++index) {
        const ConstantForceRecord& record = state.constant_forces[index];
        if (record.body == none || state.bodies[record.body].simulated == none) continue;
        // An object's first applies them all, so that they add up in the object's order, which scene files
        // keep.
        Index first = none;
        state.hierarchy[record.object].attachments.for_each(state.attachments, [&](Index at) {
            const AttachmentRecord& attachment = state.attachments[at];
            if (attachment.type != ComponentType::ConstantForce) return;
            if (first == none) first = attachment.record;
            if (first == index) apply_constant_force(state, attachment.record);
        });
    }
}

}  // namespace detail

namespace reflection {

SABOT_TABLE(ConstantForce, Component, SABOT_CONSTANT_FORCE_STORED);
constexpr ComponentClass constant_force_class =
    make_class<ConstantForce>({find_pushed_body, release_constant_force});

}  // namespace reflection

using namespace detail;

ConstantForce ConstantForce::add_to(const GameObject& object, const Properties& given) {
    const auto [state, index] = Access::resolve(object);
    using Checks = Rules<ConstantForce>;
    SABOT_CONSTANT_FORCE_STORED(SABOT_CHECK_FIELD)
    const Index record = state.constant_forces.add({given, index});
    return *attach(state, index, ComponentType::ConstantForce, record).as<ConstantForce>();
}

#define SABOT_CONSTANT_FORCE_ACCESSORS(Type, name, ...)                       \
    Type ConstantForce::name() const { return settings_of(*this).name; }      \
    void ConstantForce::set_##name(const Type& value) const {                 \
        settings_of(*this).name = checked(Rules<ConstantForce>::name, value); \
    }
SABOT_CONSTANT_FORCE_STORED(SABOT_CONSTANT_FORCE_ACCESSORS)

}  // namespace sabot
