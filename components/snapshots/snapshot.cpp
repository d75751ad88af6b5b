#include <algorithm>
#include <mutex>

#include "events/event_routes.h"
#include "joints/joints.h"
#include "sabot/error.h"
#include "snapshots/snapshot_data.h"
#include "world/backend_choice.h"

namespace sabot {

using namespace detail;

/// The memory of the last snapshot that was dropped. Fresh pages cost several times as much as the copy
/// itself.
struct detail::SpareSnapshot {
    std::mutex mutex;
    std::unique_ptr<SnapshotData> data;

    std::unique_ptr<SnapshotData> exchange(std::unique_ptr<SnapshotData> other) {
        const std::lock_guard lock(mutex);
        return std::exchange(data, std::move(other));
    }
};

namespace {

std::shared_ptr<SnapshotData> allocate_snapshot(WorldState& state) {
    if (!state.spare_snapshot) state.spare_snapshot = std::make_shared<SpareSnapshot>();
    std::unique_ptr<SnapshotData> data = state.spare_snapshot->exchange(nullptr);
    if (!data) data = std::make_unique<SnapshotData>(state.records);
    return {data.release(), [home = std::weak_ptr(state.spare_snapshot)](SnapshotData* dropped) {
                std::unique_ptr<SnapshotData> owned(dropped);
                if (const auto place = home.lock()) place->exchange(std::move(owned));
            }};
}

}  // namespace

void detail::take_snapshot(WorldState& state, std::shared_ptr<SnapshotData>& data) {
    if (data.use_count() != 1) {
        data = allocate_snapshot(state);
        data->origin = state.link;
        state.events.listeners.watch(
            std::shared_ptr<const Slots<ObjectRecord>>(data, &data->records.hierarchy.objects));
    }
    state.hierarchy.catch_up();
    data->records = state.records;
    data->exact = true;
    data->dictionary = Dictionary();
    state.materials.save(data->materials);
    state.backend->save(data->simulation);
    state.events.listeners.drop_unwatched();
}

std::int64_t Snapshot::step_count() const { return data_->records.clock.step_count; }
double Snapshot::time() const { return data_->records.clock.time; }
std::uint64_t Snapshot::state_hash() const { return data_->simulation.records->state_hash(); }
bool Snapshot::is_exact() const { return data_->exact; }

Snapshot World::snapshot() const {
    std::shared_ptr<SnapshotData> data;
    take_snapshot(state(), data);
    return Snapshot(std::move(data));
}

void World::restore(const Snapshot& snapshot) {
    WorldState& world = state();
    const SnapshotData& data = *snapshot.data_;
    if (world.loop.stepping)
        throw InvalidOperationError(
            "World.restore cannot be called from a handler or a hook of the same World.");
    const std::string backend(data.simulation.records->backend_name());
    const std::string solver =
        chosen(Rules<World>::solver, data.records.settings.solver, solver_names(backend));
    const std::size_t colliders = data.records.colliders.count();
    if (backend != world.backend_name) {
        replace_backend(world, backend, solver, colliders);
    } else {
        require_room(world.backend->room_for_shapes() + world.colliders.simulated_count,
                     world.machine.broadphase, colliders);
        if (solver != world.settings.solver) world.backend->set_solver(solver);
    }

    world.hierarchy.postpone(nullptr);
    world.loop.has_nested_bodies.reset();
    const Slots<ObjectRecord>& objects = data.records.hierarchy.objects;
    Handlers removed;
    std::vector<Index>& restored = world.events.restored_objects;
    restored.clear();
    world.hierarchy.objects.for_differences(objects, [&](Index object) {
        if (object < objects.end()) restored.push_back(object);
        if (object >= world.hierarchy.objects.end()) return;
        const Id id = world.hierarchy.objects.id(object);
        if (!objects.holds(id)) world.events.listeners.remove_all_of(id, removed);
    });

    // Generations never go back, so a handle that was made after the snapshot stays dead.
    const std::uint32_t last_generation =
        std::max(world.hierarchy.last_generation, data.records.hierarchy.last_generation);
    world.records = data.records;
    world.hierarchy.last_generation = last_generation;
    world.materials.restore(data.materials, data.origin.lock() == world.link);
    world.backend->restore(data.simulation);

    world.events.listeners.reinstate(world);
    for (const Index object : restored) {
        if (std::as_const(world.hierarchy)[object].handled_events !=
                world.events.listeners.kinds_of(object) &&
            world.hierarchy.objects.generation(object) != 0)
            refresh_reports_of_object(world, object);
    }
    destroy_broken_joints(world);
    world.joints.breaks.clear();
    world.events.log.pairs.clear();
    world.events.log.contacts.clear();
    world.events.contact_changes.clear();
    world.query_gate.note(QueryGate::ComponentEdits);
    world.query_gate.note(QueryGate::TransformEdits);
}

World World::clone() const {
    World copy({.threads = threads(),
                .broadphase = broadphase(),
                .simd_target = simd_target(),
                .backend = backend()});
    copy.restore(snapshot());
    return copy;
}

}  // namespace sabot
