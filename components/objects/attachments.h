#pragma once

#include <memory>
#include <vector>

#include "objects/hierarchy.h"
#include "reflection/component_class.h"

// An attachment is any component but a Transform, a Rigidbody or a collider. Its handle, its place on its
// object and its lifetime are kept here. Its data is in a record of its subsystem's, or, for a plain
// component (see plain_component.h), in a store that is kept here too.

namespace sabot::core {
class Archive;
}

namespace sabot::detail {

struct AttachmentRecord {
    ComponentType type{};
    Index object = none;
    /// Among the records of that type.
    Index record = none;
    Links on_object;
};

struct Audit;

/// The records of one type of plain component.
class PlainStore {
public:
    virtual ~PlainStore() = default;
    virtual std::unique_ptr<PlainStore> clone() const = 0;
    /// `other` is of the same type.
    virtual void assign(const PlainStore& other) = 0;
    virtual void transfer(core::Archive& archive) = 0;
    virtual void audit(Audit& audit) = 0;
};

/// One for each type that has a `make_store` hook.
class PlainStores {
public:
    PlainStores();
    PlainStores(const PlainStores& other);
    PlainStores& operator=(const PlainStores& other);

    /// Null for any other type.
    PlainStore* operator[](ComponentType type) const {
        return by_type_[static_cast<std::size_t>(type)].get();
    }
    void transfer(core::Archive& archive);

private:
    std::vector<std::unique_ptr<PlainStore>> by_type_;
};

class Attachments : public Slots<AttachmentRecord> {
public:
    PlainStores plain;

    void transfer(auto& archive) { archive(static_cast<Slots&>(*this), plain); }
};

inline AttachmentRecord& Resolved::attachment() const { return state.attachments[index]; }

/// Calls the type's `refresh` hook for the first time.
Component attach(WorldState& state, Index object, ComponentType type, Index record);
void refresh_attachments(WorldState& state, Index object);
void destroy_attachment(WorldState& state, Index index);

}  // namespace sabot::detail
