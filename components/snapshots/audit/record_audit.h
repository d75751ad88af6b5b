#pragma once

#include "core/audit.h"
#include "snapshots/audit/settings.h"
#include "snapshots/snapshot_data.h"

// The invariants of WorldRecords, and what ties them to the simulation.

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
template <class T, Links T::* links>
class ListAudit {
public:
    ListAudit(const Slots<T>& items, const LiveIds& live, Index T::* owner, const char* part)
        : items_(items), live_(live), owner_(owner), part_(part) {}

    void follow(const List<T, links>& list, Index owner) {
        Index previous = none;
        for (Index at = list.first(); at != none; previous = std::exchange(at, (items_[at].*links).next)) {
            require(live_.has(at) && items_[at].*owner_ == owner, part_);
            require(previous == none || (at != list.first() && (items_[at].*links).previous == previous),
                    part_);
            ++listed_;
        }
        require(list.empty() || (items_[list.first()].*links).previous == previous, part_);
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

template <class Entry>
Claims claims_on(const std::vector<std::optional<Entry>>& entries, const char* part) {
    std::vector<bool> live;
    for (const std::optional<Entry>& entry : entries) live.push_back(entry.has_value());
    return {std::move(live), part};
}

bool is_placed(const auto& value) { return is_sound(value, core::farthest_stored_position); }

class RecordAudit {
public:
    explicit RecordAudit(SnapshotData& data)
        : world_(data.records), materials_(data.materials), simulated_(data.simulation.inventory()) {}

    void run();

private:
    // objects.cpp
    void audit_world();
    void audit_hierarchy();
    void audit_objects();
    ObjectRecord parent_of(const ObjectRecord& object) const;
    void audit_bodies();
    void audit_interpolations();
    adapter::BodyId id_of(Index body) const;

    // colliders.cpp
    void audit_materials();
    void audit_colliders();
    void audit_shape_of(Index index);
    void audit_vehicles();
    void audit_backlog() const;

    // attachments.cpp
    void audit_attachments();
    void audit_joints();
    void audit_soft_bodies();

    // links.cpp
    void audit_links();

    WorldRecords& world_;
    MaterialTable::Saved& materials_;
    const LiveIds objects_ = live_ids(world_.hierarchy.objects, "objects");
    const LiveIds bodies_ = live_ids(world_.bodies, "rigidbodies");
    const LiveIds colliders_ = live_ids(world_.colliders, "colliders");
    const LiveIds soft_bodies_ = live_ids(world_.soft_bodies.records, "soft bodies");
    const LiveIds joints_ = live_ids(world_.joints.records, "joints");

    const adapter::Inventory simulated_;
    Claims simulated_bodies_ = claims_on(simulated_.bodies, "rigidbodies");
    Claims simulated_shapes_ = claims_on(simulated_.shapes, "colliders");
    Claims simulated_joints_ = claims_on(simulated_.joints, "joints");
};

}  // namespace sabot::detail
