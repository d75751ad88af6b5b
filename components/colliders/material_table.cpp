#include "colliders/material_table.h"

#include <algorithm>

namespace sabot::detail {
namespace {

adapter::Combine ranked(PhysicsMaterialCombine mode) {
    switch (mode) {
        case PhysicsMaterialCombine::Multiply:
            return adapter::Combine::Multiply;
        case PhysicsMaterialCombine::Minimum:
            return adapter::Combine::Minimum;
        case PhysicsMaterialCombine::Maximum:
            return adapter::Combine::Maximum;
        case PhysicsMaterialCombine::Average:
            break;
    }
    return adapter::Combine::Average;
}

adapter::Surface surface_of(const PhysicsMaterialProperties& values) {
    return {.static_friction = values.static_friction,
            .dynamic_friction = values.dynamic_friction,
            .bounciness = values.bounciness,
            .rolling_friction = values.rolling_friction,
            .friction_combine = ranked(values.friction_combine),
            .bounce_combine = ranked(values.bounce_combine)};
}

#define SABOT_SAME_VALUE(Type, name, ...) same = same && material.name() == values.name;
#define SABOT_SET_VALUE(Type, name, ...) material.set_##name(values.name);

bool has_values(const PhysicsMaterial& material, const PhysicsMaterialProperties& values) {
    bool same = true;
    SABOT_PHYSICS_MATERIAL_STORED(SABOT_SAME_VALUE)
    return same;
}

void set_values(const PhysicsMaterial& material, const PhysicsMaterialProperties& values) {
    SABOT_PHYSICS_MATERIAL_STORED(SABOT_SET_VALUE)
}

}  // namespace

MaterialTable::MaterialTable() { read(entries_.add({})); }

MaterialTable::~MaterialTable() {
    for (Index entry = 0; entry < entries_.end(); ++entry) unsubscribe(entry);
}

void MaterialTable::add_user(Slots<ColliderRecord>& colliders, Index collider,
                             const std::optional<PhysicsMaterial>& material) {
    Index entry = material ? find(*material) : default_entry;
    if (entry == none) {
        entry = entries_.add({material, {}, {}});
        subscribe(entry);
        read(entry);
    }
    colliders[collider].material = entry;
    entries_[entry].users.append(colliders, collider);
}

void MaterialTable::remove_user(Slots<ColliderRecord>& colliders, Index collider) {
    const Index entry = colliders[collider].material;
    entries_[entry].users.remove(colliders, collider);
    if (entry != default_entry && entries_[entry].users.empty()) {
        unsubscribe(entry);
        entries_.remove(entry);
    }
}

void MaterialTable::set_default(const std::optional<PhysicsMaterial>& material) {
    unsubscribe(default_entry);
    entries_[default_entry].material = material;
    subscribe(default_entry);
    report_edit(default_entry);
}

void MaterialTable::save(Saved& saved) const {
    saved.entries = entries_;
    saved.values.assign(entries_.end(), {});
    for (Index entry = 0; entry < entries_.end(); ++entry) {
        if (!entries_[entry].material) continue;
        SharedMaterial& shared = *entries_[entry].material->shared_;
        const std::lock_guard lock(shared.mutex);
        saved.values[entry] = shared.values;
    }
}

void MaterialTable::restore(const Saved& saved, bool own_materials) {
    for (Index entry = 0; entry < entries_.end(); ++entry) unsubscribe(entry);
    const Slots<Entry> old = std::exchange(entries_, saved.entries);
    {
        const std::lock_guard lock(mutex_);
        reported_.clear();
    }
    for (Index entry = 0; entry < entries_.end(); ++entry) {
        std::optional<PhysicsMaterial>& material = entries_[entry].material;
        const PhysicsMaterialProperties& values = saved.values[entry];
        if (material && own_materials) {
            if (!has_values(*material, values)) set_values(*material, values);
        } else if (material && entry != default_entry && material == saved.entries[default_entry].material) {
            material = entries_[default_entry].material;
        } else if (material) {
            const bool keeps =
                entry < old.end() && old[entry].material && has_values(*old[entry].material, values);
            material = keeps ? *old[entry].material : PhysicsMaterial(values);
        }
        subscribe(entry);
        if (entries_[entry].surface != surface_of(values)) report_edit(entry);
    }
}

const std::vector<Index>& MaterialTable::collect_edits() {
    collected_.clear();
    {
        const std::lock_guard lock(mutex_);
        collected_.swap(reported_);
    }
    std::sort(collected_.begin(), collected_.end());
    for (const Index entry : collected_) read(entry);
    return collected_;
}

std::vector<Index> MaterialTable::unseen_edits() const {
    Saved now;
    save(now);
    std::vector<Index> edited;
    for (Index entry = 0; entry < entries_.end(); ++entry) {
        if (entries_[entry].surface != surface_of(now.values[entry])) edited.push_back(entry);
    }
    return edited;
}

void MaterialTable::report_edit(Index entry) {
    const std::lock_guard lock(mutex_);
    reported_.push_back(entry);
}

Index MaterialTable::find(const PhysicsMaterial& material) const {
    const std::lock_guard lock(material.shared_->mutex);
    for (const SharedMaterial::Subscriber& subscriber : material.shared_->subscribers) {
        if (subscriber.table == this && subscriber.entry != default_entry) return subscriber.entry;
    }
    return none;
}

void MaterialTable::subscribe(Index entry) {
    if (!entries_[entry].material) return;
    SharedMaterial& shared = *entries_[entry].material->shared_;
    const std::lock_guard lock(shared.mutex);
    shared.subscribers.push_back({this, entry});
}

void MaterialTable::unsubscribe(Index entry) {
    if (!entries_[entry].material) return;
    SharedMaterial& shared = *entries_[entry].material->shared_;
    const std::lock_guard lock(shared.mutex);
    std::erase_if(shared.subscribers, [&](const SharedMaterial::Subscriber& subscriber) {
        return subscriber.table == this && subscriber.entry == entry;
    });
}

void MaterialTable::read(Index entry) {
    if (!entries_[entry].material) {
        entries_[entry].surface = surface_of({});
        return;
    }
    SharedMaterial& shared = *entries_[entry].material->shared_;
    const std::lock_guard lock(shared.mutex);
    entries_[entry].surface = surface_of(shared.values);
    for (SharedMaterial::Subscriber& subscriber : shared.subscribers) {
        if (subscriber.table == this && subscriber.entry == entry) subscriber.told = false;
    }
}

}  // namespace sabot::detail
