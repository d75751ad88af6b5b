#pragma once

#include <mutex>

#include "adapter/saved_state.h"
#include "core/bytes.h"
#include "sabot/snapshot.h"
#include "world/records.h"

namespace sabot::detail {

/// What the bytes of other snapshots refer to when one is their base.
struct Dictionary {
    core::Bytes bytes;
    std::uint64_t checksum = 0;
};

struct SnapshotData {
    /// To read bytes into.
    SnapshotData() = default;
    /// Its arrays are frozen, and share what has not changed with other snapshots.
    explicit SnapshotData(const WorldRecords& source) : records(source) {}

    WorldRecords records;
    MaterialTable::Saved materials;
    adapter::SavedState simulation;

    /// The world that it was taken from, if in this process.
    std::weak_ptr<WorldLink> origin;
    bool exact = true;
    /// Empty until this is first used as a base.
    mutable Dictionary dictionary;
    mutable std::mutex dictionary_mutex;

    void transfer(auto& archive) { archive(records, materials, simulation); }
};

/// Overwrites `data` if nobody else has it, and else replaces it.
void take_snapshot(WorldState& state, std::shared_ptr<SnapshotData>& data);

}  // namespace sabot::detail
