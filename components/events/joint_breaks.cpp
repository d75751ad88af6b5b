#include <algorithm>

#include "events/event_sender.h"
#include "events/records.h"
#include "joints/joints.h"
#include "joints/records.h"
#include "objects/attachments.h"

namespace sabot {

using namespace detail;

Listener GameObject::on_joint_break(JointBreakHandler handler) const {
    const auto [state, object] = Access::resolve(*this);
    return Listeners::add(state.events.listeners.of_object(object),
                          {.function = std::move(handler), .object = object, .state = &state});
}

void detail::send_joint_breaks(WorldState& state) {
    std::vector<JointBreak>& breaks = state.joints.breaks;
    breaks.clear();
    for (const auto& [joint, load] : state.backend->broken_joints()) {
        if (!state.attachments.holds(joint)) continue;
        const Id object = state.hierarchy.objects.id(state.attachments[index_in(joint)].object);
        breaks.push_back({joint, object, magnitude(load.force), magnitude(load.torque)});
    }
    std::ranges::sort(breaks, {}, &JointBreak::joint);

    // As in Unity, a joint outlives its event. Any handler may destroy it sooner, or its object, or the
    // world.
    for (const JointBreak& broken : breaks) {
        const Index object = index_in(broken.game_object);
        state.events.listeners.call_each(
            state.events.listeners.of_object(object), [&](const Handler& handler) {
                const auto* function = std::get_if<JointBreakHandler>(&handler.function);
                if (function != nullptr && !state.abandoned() &&
                    state.hierarchy.objects.holds(broken.game_object))
                    (*function)(broken.force);
            });
        if (state.attachments.holds(broken.joint)) destroy_attachment(state, index_in(broken.joint));
    }
    state.joints.broken.clear();
}

}  // namespace sabot
