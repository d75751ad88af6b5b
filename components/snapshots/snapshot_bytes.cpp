// A snapshot's bytes: a header, the durable part and the warm part. docs/file-formats.md has the layout.

#include "core/archive.h"
#include "core/hash.h"
#include "sabot/error.h"
#include "snapshots/durable.h"
#include "snapshots/header.h"
#include "snapshots/source_fingerprint.h"
#include "snapshots/version_1/migration.h"
#include "snapshots/warm.h"
#include "state/world_access.h"

namespace sabot {

using namespace detail;

namespace {

struct WarmHeader {
    std::uint64_t fingerprint = source_fingerprint;
    /// Ties it to its own durable part, which a build that reads this one has no need to read.
    std::uint64_t durable_checksum = 0;
};

/// Lets the warm part refer to the durable part's meshes and height fields.
void share_assets(core::Archive& archive, const Description& description) {
    for (Mesh mesh : description.meshes) archive.shared(mesh, mesh.vertices().data(), [] {});
    for (HeightField field : description.height_fields) archive.shared(field, field.heights().data(), [] {});
}

void append_part(core::Bytes& bytes, void (*append)(core::Bytes&, const Description&),
                 const Description& description) {
    core::Bytes part;
    append(part, description);
    core::append_block(bytes, part);
}

void read_part(std::span<const std::byte> part, void (*read)(core::ByteReader&, Description&),
               Description& description) {
    core::ByteReader reader(part);
    read(reader, description);
    if (!reader.at_end()) core::refuse_bytes();
}

std::shared_ptr<const SnapshotData> rebuilt(const Description& description) {
    const World world = rebuild(description, {.threads = 1});
    std::shared_ptr<SnapshotData> data;
    take_snapshot(WorldAccess::state(world), data);
    data->exact = false;
    return data;
}

}  // namespace

std::vector<std::byte> Snapshot::to_bytes() const {
    World world({.threads = 1});
    world.restore(*this);
    const Description description = describe(world);

    core::Archive archive;
    core::Bytes& bytes = archive.written();
    const auto content = [&] { return std::span(bytes).subspan(sizeof(SnapshotHeader)); };
    bytes.resize(sizeof(SnapshotHeader));
    append_part(bytes, append_assets, description);
    append_part(bytes, append_tables, description);

    const WarmHeader warm{.durable_checksum = core::hash_of(content())};
    core::append_raw(bytes, std::as_bytes(std::span(&warm, 1)));
    share_assets(archive, description);
    write_records(archive, *data_);
    seal(bytes, whole_snapshot);
    return std::move(bytes);
}

Snapshot Snapshot::from_bytes(std::span<const std::byte> bytes) {
    if (begins_as(bytes, relative_snapshot))
        throw InvalidValueError("These bytes hold only what differs from a base snapshot. Pass that too.");
    const SnapshotHeader header = checked_header(bytes, whole_snapshot);
    const std::span content = bytes.subspan(sizeof header);
    if (header.version == 1) return Snapshot(rebuilt(version_1::migrate(content)));

    core::ByteReader reader(content);
    Description description;
    read_part(reader.block(), read_assets, description);
    const std::span tables = reader.block();
    const std::span durable = content.first(content.size() - reader.unread().size());
    const std::optional<WarmHeader> warm =
        reader.at_end() ? std::nullopt : std::optional(reader.raw<WarmHeader>());
    if (!warm || warm->fingerprint != source_fingerprint) {
        read_part(tables, read_tables, description);
        return Snapshot(rebuilt(description));
    }

    if (warm->durable_checksum != core::hash_of(durable))
        throw InvalidValueError(
            "The snapshot is inconsistent: its durable and warm parts do not belong together.");
    core::Archive archive(reader.unread(), durable.size());
    share_assets(archive, description);
    return Snapshot(read_records(archive));
}

}  // namespace sabot
