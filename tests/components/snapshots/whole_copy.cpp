#include "whole_copy.h"

#include "snapshots/warm.h"
#include "state/world_access.h"

namespace sabot {

using namespace detail;

// A restore never takes the last generation back, so both ways leave it out.

core::Bytes tracked_copy_of(const World& world) {
    std::shared_ptr<SnapshotData> data;
    take_snapshot(WorldAccess::state(world), data);
    data->records.hierarchy.last_generation = 0;
    return records_as_bytes(*data);
}

core::Bytes whole_copy_of(const World& world) {
    // Records that were read from bytes are not frozen, and so take every item when they are assigned.
    core::Archive empty;
    adapter::SavedState saved;
    WorldAccess::state(World({.threads = 1, .backend = world.backend()})).backend->save(saved);
    saved.transfer(empty);
    SnapshotData data;
    core::Archive reader(empty.written());
    data.simulation.transfer(reader);

    const WorldState& state = WorldAccess::state(world);
    data.records = state.records;
    state.materials.save(data.materials);
    state.backend->save(data.simulation);
    data.records.hierarchy.last_generation = 0;
    return records_as_bytes(data);
}

}  // namespace sabot
