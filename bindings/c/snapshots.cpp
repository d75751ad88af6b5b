#include "handles.h"

namespace sabot::c {
namespace {

struct HostedRollback {
    RollbackBuffer buffer;
    sabot_handle world;
};

void forget_late_movers(HostedWorld& host) { host.late_movers.clear(); }

}  // namespace

template <>
inline constexpr std::string_view kind_name<Snapshot> = "Snapshot";
template <>
inline constexpr std::string_view kind_name<HostedRollback> = "RollbackBuffer";

namespace {

/// Keeps the world alive too.
sabot_status with_rollback(sabot_handle rollback,
                           core::FunctionRef<void(RollbackBuffer&, HostedWorld&)> work) {
    return guarded([&] {
        const Pinned hosted = open<HostedRollback>(rollback);
        work(hosted->buffer, *open<HostedWorld>(hosted->world));
    });
}

}  // namespace
}  // namespace sabot::c

using namespace sabot;
using namespace sabot::c;

sabot_status sabot_world_clone(sabot_handle world, sabot_handle* copy) {
    return create(copy, [&] { return HostedWorld(open<HostedWorld>(world)->world.clone()); });
}

sabot_status sabot_world_diff(sabot_handle world, sabot_handle other, char* text, int32_t capacity,
                              int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        std::string parts;
        if (const std::optional found = host.world.diff(open<HostedWorld>(other)->world)) {
            parts = found->object + '\0' + found->component + '\0' + found->property + '\0' + found->value +
                    '\0' + found->other_value;
        }
        Output(text, capacity, count).copy(parts);
    });
}

sabot_status sabot_snapshot_take(sabot_handle world, sabot_handle* snapshot) {
    return create(snapshot, [&] { return open<HostedWorld>(world)->world.snapshot(); });
}

sabot_status sabot_snapshot_restore(sabot_handle snapshot, sabot_handle world) {
    return with_world(world, [&](HostedWorld& host) {
        host.world.restore(*open<Snapshot>(snapshot));
        forget_late_movers(host);
    });
}

sabot_status sabot_snapshot_read(sabot_handle snapshot, sabot_snapshot_info* info) {
    return guarded([&] {
        const Snapshot read = *open<Snapshot>(snapshot);
        SABOT_REQUIRED(info) = {read.time(), read.step_count(), read.state_hash()};
    });
}

sabot_status sabot_snapshot_to_bytes(sabot_handle snapshot, uint8_t* bytes, int32_t capacity,
                                     int32_t* count) {
    return guarded([&] { Output(bytes, capacity, count).copy(open<Snapshot>(snapshot)->to_bytes()); });
}

sabot_status sabot_snapshot_from_bytes(const uint8_t* bytes, int32_t count, sabot_handle* snapshot) {
    return create(snapshot, [&] { return Snapshot::from_bytes(std::as_bytes(SABOT_ITEMS(bytes, count))); });
}

sabot_status sabot_snapshot_to_relative_bytes(sabot_handle snapshot, sabot_handle base_snapshot,
                                              uint8_t* bytes, int32_t capacity, int32_t* count) {
    return guarded([&] {
        Output(bytes, capacity, count)
            .copy(open<Snapshot>(snapshot)->to_bytes(*open<Snapshot>(base_snapshot)));
    });
}

sabot_status sabot_snapshot_from_relative_bytes(const uint8_t* bytes, int32_t count,
                                                sabot_handle base_snapshot, sabot_handle* snapshot) {
    return create(snapshot, [&] {
        return Snapshot::from_bytes(std::as_bytes(SABOT_ITEMS(bytes, count)), *open<Snapshot>(base_snapshot));
    });
}

sabot_status sabot_snapshot_is_exact(sabot_handle snapshot, int32_t* exact) {
    return guarded([&] { SABOT_REQUIRED(exact) = open<Snapshot>(snapshot)->is_exact() ? 1 : 0; });
}

sabot_status sabot_rollback_create(sabot_handle world, int32_t capacity, sabot_handle* rollback) {
    return create(rollback, [&] {
        return HostedRollback{RollbackBuffer(open<HostedWorld>(world)->world, capacity), world};
    });
}

sabot_status sabot_rollback_record(sabot_handle rollback) {
    return with_rollback(rollback, [](RollbackBuffer& buffer, HostedWorld&) { buffer.record(); });
}

sabot_status sabot_rollback_rewind(sabot_handle rollback, int32_t steps) {
    return with_rollback(rollback, [&](RollbackBuffer& buffer, HostedWorld& host) {
        buffer.rewind(steps);
        forget_late_movers(host);
    });
}

sabot_status sabot_rollback_depth(sabot_handle rollback, int32_t* depth) {
    return with_rollback(
        rollback, [&](RollbackBuffer& buffer, HostedWorld&) { SABOT_REQUIRED(depth) = buffer.depth(); });
}

sabot_status sabot_rollback_at(sabot_handle rollback, int64_t step_count, sabot_handle* snapshot) {
    return with_rollback(rollback, [&](RollbackBuffer& buffer, HostedWorld&) {
        sabot_handle& place = SABOT_REQUIRED(snapshot);
        place = make_handle(buffer.at(step_count));
    });
}
