#pragma once

#include "adapter/saved_state.h"
#include "core/audit.h"
#include "objects/attachments.h"
#include "reflection/validation.h"

// An audit checks records that were read from bytes, before anything follows their indices. Each subsystem
// has its own, and may rely on those of the folders below it. All throw InvalidValueError.

namespace sabot::detail {

using core::Claims;
using core::is_sound;
using core::LiveIds;
using core::require;

template <class T>
LiveIds live_ids(Slots<T>& slots, const char* part) {
    LiveIds live;
    core::inspect(slots, [&](auto& items, const auto& generations, const auto& free) {
        require(generations.size() == items.size(), part);
        live = LiveIds(items, free, part);
        for (Index index = 0; index < items.size(); ++index)
            require(live.has(index) == (generations[index] != 0), part);
    });
    return live;
}

/// Checks the lists that share out some items by their member `owner`, which may be `none`.
template <class T>
class ListAudit {
public:
    ListAudit(const Slots<T>& items, const LiveIds& live, Index T::* owner, const char* part)
        : items_(items), live_(live), owner_(owner), part_(part) {}

    void follow(const auto& list, Index owner) {
        Index previous = none;
        for (Index at = list.first(); at != none;
             previous = std::exchange(at, list.links_of(items_[at]).next)) {
            require(live_.has(at) && items_[at].*owner_ == owner, part_);
            require(
                previous == none || (at != list.first() && list.links_of(items_[at]).previous == previous),
                part_);
            ++listed_;
        }
        require(list.empty() || list.links_of(items_[list.first()]).previous == previous, part_);
    }

    void require_all_listed() const { require(listed_ == live_.size(), part_); }
    void require_all_owned_listed() const {
        const auto is_owned = [&](Index index) { return items_[index].*owner_ != none; };
        require(std::cmp_equal(listed_, std::ranges::count_if(live_, is_owned)), part_);
    }

private:
    const Slots<T>& items_;
    const LiveIds& live_;
    Index T::* owner_;
    const char* part_;
    std::size_t listed_ = 0;
};

bool is_placed(const auto& value) { return is_sound(value, core::farthest_stored_position); }

/// Checks the field of `given` that one row of a property table declares.
#define SABOT_AUDIT_ROW(Type, name, initial, range, ...) checked({"Snapshot", #name, range}, given.name);

/// What the audits of one snapshot share.
struct Audit {
    Audit(WorldRecords& records, adapter::Inventory inventory);

    Subsystems world;
    /// Each is filled by its own subsystem's audit.
    LiveIds objects;
    LiveIds attachments;
    LiveIds bodies;
    LiveIds colliders;

    /// All that the simulation holds must be claimed by exactly one record.
    const adapter::Inventory simulated;
    Claims simulated_bodies;
    Claims simulated_shapes;
    Claims simulated_joints;
};

/// Sees that the attachments of some types have one of the `records` each, and calls `check` with their
/// indices.
template <class Check>
void claim_attached(const Audit& audit, TypeFilter includes, const LiveIds& records, const char* part,
                    const Check& check) {
    Claims claims(records, part);
    for (const Index index : audit.attachments) {
        const AttachmentRecord& attachment = audit.world.attachments[index];
        if (!includes(attachment.type)) continue;
        claims.claim(attachment.record);
        check(index);
    }
    claims.require_all_claimed();
}

/// The hierarchy, the attachments and the plain components.
void audit_objects(Audit& audit);

/// On what a back end holds by id.
template <class Entry>
Claims claims_on(const std::vector<std::optional<Entry>>& entries, const char* part) {
    std::vector<bool> live;
    for (const std::optional<Entry>& entry : entries) live.push_back(entry.has_value());
    return {std::move(live), part};
}

}  // namespace sabot::detail
