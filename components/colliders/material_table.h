#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "colliders/records.h"

namespace sabot::detail {

/// The materials that one world uses. A material reports its edits to the tables that hold it, so a step
/// never has to look for them.
class MaterialTable {
public:
    /// Stands for colliders without a material.
    static constexpr Index default_entry = 0;

    struct Entry {
        std::optional<PhysicsMaterial> material;
        /// The material's values as this world last saw them.
        adapter::Surface surface;
        List<&ColliderRecord::on_material> users;
    };

    /// The table in a snapshot, with what its materials' values were.
    struct Saved {
        Slots<Entry> entries;
        std::vector<PhysicsMaterialProperties> values;

        bool is_whole() const { return entries.end() > 0 && values.size() == entries.end(); }
    };

    MaterialTable();
    MaterialTable(const MaterialTable&) = delete;
    MaterialTable& operator=(const MaterialTable&) = delete;
    ~MaterialTable();

    const Entry& operator[](Index entry) const { return entries_[entry]; }

    void add_user(Slots<ColliderRecord>& colliders, Index collider,
                  const std::optional<PhysicsMaterial>& material);
    void remove_user(Slots<ColliderRecord>& colliders, Index collider);
    void set_default(const std::optional<PhysicsMaterial>& material);

    void save(Saved& saved) const;
    /// With `own_materials`, sets the saved materials back to their values. Otherwise they belong to another
    /// world, and this one gets copies, or keeps its own where they are equal.
    void restore(const Saved& saved, bool own_materials);
    static const void* identity_of(const PhysicsMaterial& material) { return material.shared_.get(); }

    /// Reads the materials that have been edited, and returns their entries in order.
    const std::vector<Index>& collect_edits();
    /// The entries that `collect_edits` would change.
    std::vector<Index> unseen_edits() const;
    /// Called by an edited material, on any thread.
    void report_edit(Index entry);

private:
    Index find(const PhysicsMaterial& material) const;
    void subscribe(Index entry);
    void unsubscribe(Index entry);
    void read(Index entry);

    Slots<Entry> entries_;
    std::vector<Index> collected_;
    /// Guards `reported_`. Taken after a material's own lock, never before.
    std::mutex mutex_;
    std::vector<Index> reported_;
};

/// What the copies of a PhysicsMaterial share.
struct SharedMaterial {
    struct Subscriber {
        MaterialTable* table;
        Index entry;
        /// Has been told of an edit and has yet to read it.
        bool told = false;
    };

    std::mutex mutex;
    PhysicsMaterialProperties values;
    std::vector<Subscriber> subscribers;
};

/// After `audit_colliders`.
void audit_materials(Audit& audit, MaterialTable::Saved& materials);

}  // namespace sabot::detail
