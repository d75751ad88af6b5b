#include "objects/attachments.h"

#include "reflection/component_class.h"

namespace sabot::detail {

Component attach(WorldState& state, Index object, ComponentType type, Index record) {
    const Index index = state.attachments.add({type, object, record, {}}, state.next_generation());
    state.hierarchy[object].attachments.append(state.attachments, index);
    reflection::class_of(type).hooks.refresh(state, record);
    return Access::attachment(state, index);
}

void refresh_attachments(WorldState& state, Index object) {
    state.hierarchy[object].attachments.for_each(state.attachments, [&](Index index) {
        const AttachmentRecord& attachment = state.attachments[index];
        reflection::class_of(attachment.type).hooks.refresh(state, attachment.record);
    });
}

void destroy_attachment(WorldState& state, Index index) {
    const AttachmentRecord attachment = state.attachments[index];
    reflection::class_of(attachment.type).hooks.release(state, attachment.record);
    state.hierarchy[attachment.object].attachments.remove(state.attachments, index);
    state.attachments.remove(index);
}

}  // namespace sabot::detail
