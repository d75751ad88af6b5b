// A snapshot's bytes as their difference from a base. docs/file-formats.md has the layout.

#include "core/byte_delta.h"
#include "core/hash.h"
#include "sabot/error.h"
#include "snapshots/header.h"
#include "snapshots/source_fingerprint.h"
#include "snapshots/warm.h"
#include "state/world_access.h"

namespace sabot {

using namespace detail;

namespace {

struct RelativeHeader {
    std::uint64_t fingerprint = source_fingerprint;
    std::uint64_t dictionary_checksum = 0;
};

/// The base's records, without what peers with one level differ in: which events they ask for, what they have
/// looked at, how many edits built it, and how their frames drive their steps.
Dictionary make_dictionary(const Snapshot& base) {
    World world({.threads = 1});
    world.restore(base);
    world.set_reported_events(EventFlags::None);
    for (const GameObject& object : world.objects(true)) object.set_reported_events(EventFlags::None);

    // Until its first step, a level is not in the simulation as later snapshots will have it.
    WorldState& state = WorldAccess::state(world);
    if (world.step_count() == 0 || !state.colliders.queued.empty()) world.step();
    state.hierarchy.walk(none, [&](Index object) {
        state.hierarchy.frame(object);
        return true;
    });

    std::shared_ptr<SnapshotData> data;
    take_snapshot(state, data);
    data->records.settings = {};
    data->records.clock = {};
    data->records.hierarchy.edit_stamp = 1;
    core::Bytes bytes = records_as_bytes(*data);
    const std::uint64_t checksum = core::hash_of(bytes);
    return {std::move(bytes), checksum};
}

const Dictionary& dictionary_of(const Snapshot& base, const SnapshotData& data) {
    std::unique_lock lock(data.dictionary_mutex);
    if (!data.dictionary.bytes.empty()) return data.dictionary;
    // Not under the lock, which the child of a fork would find taken for ever.
    lock.unlock();
    Dictionary made = make_dictionary(base);
    lock.lock();
    if (data.dictionary.bytes.empty()) data.dictionary = std::move(made);
    return data.dictionary;
}

}  // namespace

std::vector<std::byte> Snapshot::to_bytes(const Snapshot& base) const {
    const Dictionary& dictionary = dictionary_of(base, *base.data_);
    const RelativeHeader header{.dictionary_checksum = dictionary.checksum};
    core::Bytes bytes(sizeof(SnapshotHeader) + sizeof header);
    std::memcpy(&bytes[sizeof(SnapshotHeader)], &header, sizeof header);
    core::append_delta(bytes, dictionary.bytes, records_as_bytes(*data_));
    seal(bytes, relative_snapshot);
    return bytes;
}

Snapshot Snapshot::from_bytes(std::span<const std::byte> bytes, const Snapshot& base) {
    if (!begins_as(bytes, relative_snapshot)) return from_bytes(bytes);
    checked_header(bytes, relative_snapshot);
    core::ByteReader reader(bytes.subspan(sizeof(SnapshotHeader)));
    const auto header = reader.raw<RelativeHeader>();
    if (header.fingerprint != source_fingerprint) {
        throw InvalidValueError(
            "The snapshot is relative to a base, and was written by another release of Sabot. Ask for one "
            "without a base.");
    }
    const Dictionary& dictionary = dictionary_of(base, *base.data_);
    if (header.dictionary_checksum != dictionary.checksum)
        throw InvalidValueError("The snapshot is relative to another base than the one given.");

    const core::Bytes records = core::apply_delta(dictionary.bytes, reader.unread());
    core::Archive archive(records);
    return Snapshot(read_records(archive));
}

}  // namespace sabot
