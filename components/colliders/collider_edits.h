#pragma once

#include "colliders/upkeep.h"
#include "reflection/validation.h"

// What the classes of collider are defined with.

namespace sabot::detail {

/// Tries the change on a copy, so that a refusal leaves the collider as it was.
template <class Change>
void edit_collider(const Collider& handle, Change change) {
    const Resolved self = Access::resolve(handle);
    ColliderRecord changed = self.collider();
    change(changed);
    require_supported(self.state, changed);
    self.collider() = std::move(changed);
    note_collider_edit(self.state, self.index);
}

template <class Class>
Class add_shape(const Resolved& object, Shape shape, const typename Class::Properties& given) {
    using Checks = Rules<Class>;
    ColliderRecord record;
    record.object = object.index;
    record.shape = std::move(shape);
    ColliderSettings& stored = record.settings;
    stored.contact_offset = object.state.settings.default_contact_offset;
    SABOT_COLLIDER_STORED(SABOT_STORE_FIELD)

    const Index index = add_collider(object.state, std::move(record), given.material);
    return *Access::collider(object.state, index).as<Class>();
}

}  // namespace sabot::detail

#define SABOT_SHAPE_ACCESSORS(Class, Stored, Type, name)                                                \
    Type Class::name() const { return std::get<Stored>(Access::resolve(*this).collider().shape).name; } \
    void Class::set_##name(const Type& value) const {                                                   \
        edit_collider(*this, [&](ColliderRecord& record) {                                              \
            std::get<Stored>(record.shape).name = checked(Rules<Class>::name, value);                   \
        });                                                                                             \
    }
