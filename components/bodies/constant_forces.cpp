#include "bodies/constant_forces.h"

#include "bodies/forces.h"
#include "bodies/records.h"
#include "objects/plain_component.h"
#include "sabot/constant_force.h"

namespace sabot {

namespace detail {
namespace {

void apply_constant_force(WorldState& state, Index body, const ConstantForceProperties& settings,
                          float sign) {
    if (!settings.enabled) return;
    const Quaternion rotation = state.backend->pose(state.bodies[body].simulated).rotation;
    add_saturated_load(state, body, (settings.force + rotation * settings.relative_force) * sign,
                       (settings.torque + rotation * settings.relative_torque) * sign);
}

void add_constant_forces(WorldState& state, float sign) {
    const auto& forces = plain_records<ConstantForce>(state);
    for (Index index = 0; index < forces.end(); ++index) {
        if (forces[index].object == none) continue;
        const ObjectRecord& object = state.hierarchy[forces[index].object];
        if (!object.has_body || !object.active_in_hierarchy) continue;
        // An object's first applies them all, so that they add up in the object's order, which scene files
        // keep.
        Index first = none;
        object.attachments.for_each(state.attachments, [&](Index at) {
            const AttachmentRecord& attachment = state.attachments[at];
            if (attachment.type != ComponentType::ConstantForce) return;
            if (first == none) first = attachment.record;
            if (first == index)
                apply_constant_force(state, object.body, forces[attachment.record].settings, sign);
        });
    }
}

void apply_constant_forces(WorldState& state) { add_constant_forces(state, 1); }

}  // namespace

void take_back_constant_forces(WorldState& state) { add_constant_forces(state, -1); }

}  // namespace detail

SABOT_PLAIN_COMPONENT(ConstantForce, SABOT_CONSTANT_FORCE_STORED, apply_constant_forces)
#define SABOT_CONSTANT_FORCE_ACCESSORS(Type, name, ...) SABOT_PLAIN_ACCESSORS(ConstantForce, Type, name)
SABOT_CONSTANT_FORCE_STORED(SABOT_CONSTANT_FORCE_ACCESSORS)

}  // namespace sabot
