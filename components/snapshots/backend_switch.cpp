// The settings that may move a running world to another back end, by way of a snapshot's durable part.

#include "sabot/error.h"
#include "snapshots/durable.h"
#include "snapshots/snapshot_data.h"
#include "state/world_access.h"
#include "world/backend_choice.h"

namespace sabot {

using namespace detail;

void World::set_backend(const std::string& value) {
    WorldState& world = state();
    const std::string name = chosen_backend(value);
    if (name == world.backend_name) return;
    if (world.loop.stepping)
        throw InvalidOperationError(
            "World.backend cannot be changed from a handler or a hook of the same World.");

    // Whatever the other back end refuses, it refuses in the copy.
    const World copy = rebuild_on(name, describe(*this));
    std::shared_ptr<SnapshotData> data;
    take_snapshot(copy.state(), data);
    // The copy has this world's own materials.
    data->origin = world.link;
    restore(Snapshot(std::move(data)));
}

void World::set_solver(const std::string& value) {
    set_backend(backend_with_solver(value, backend()));
    const std::string name = value.empty() ? solver_names(backend()).front() : value;
    state().backend->set_solver(name);
    state().settings.solver = name;
}

}  // namespace sabot
