#pragma once

#include "adapter/saved_state.h"
#include "sabot/snapshot.h"
#include "world/records.h"

namespace sabot::detail {

struct SnapshotData {
    WorldRecords records;
    MaterialTable::Saved materials;
    adapter::SavedState simulation;
    std::uint64_t state_hash = 0;

    /// The world that it was taken from, if in this process.
    std::weak_ptr<WorldLink> origin;

    void transfer(auto& archive) { archive(records, materials, simulation, state_hash); }
};

/// Overwrites `data` if nobody else has it, and else replaces it.
void take_snapshot(WorldState& state, std::shared_ptr<SnapshotData>& data);

}  // namespace sabot::detail
