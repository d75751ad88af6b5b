#include "objects/attachments.h"

#include "reflection/component_class.h"

namespace sabot::detail {

PlainStores::PlainStores() {
    for (int type = 0; type < reflection::component_type_count(); ++type) {
        const auto make = reflection::class_of(static_cast<ComponentType>(type)).hooks.make_store;
        by_type_.push_back(make != nullptr ? make() : nullptr);
    }
}

PlainStores::PlainStores(const PlainStores& other) {
    for (const std::unique_ptr<PlainStore>& store : other.by_type_)
        by_type_.push_back(store ? store->clone() : nullptr);
}

PlainStores& PlainStores::operator=(const PlainStores& other) {
    for (std::size_t type = 0; this != &other && type < by_type_.size(); ++type) {
        if (by_type_[type]) by_type_[type]->assign(*other.by_type_[type]);
    }
    return *this;
}

void PlainStores::transfer(core::Archive& archive) {
    for (const std::unique_ptr<PlainStore>& store : by_type_) {
        if (store) store->transfer(archive);
    }
}

Component attach(WorldState& state, Index object, ComponentType type, Index record) {
    const Index index = state.attachments.add({type, object, record, {}}, state.hierarchy.next_generation());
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
