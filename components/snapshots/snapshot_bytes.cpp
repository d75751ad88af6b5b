// A snapshot's bytes: a header, the durable part and the warm part. docs/file-formats.md has the layout.

#include <algorithm>
#include <cstring>

#include "core/archive.h"
#include "core/hash.h"
#include "sabot/error.h"
#include "snapshots/audit.h"
#include "snapshots/durable.h"
#include "snapshots/source_fingerprint.h"
#include "snapshots/version_1/migration.h"

namespace sabot {

using namespace detail;

/// Only which entries share a material. Its values are stored beside it.
void transfer(core::Archive& archive, PhysicsMaterial& material) {
    archive.shared(material, MaterialTable::identity_of(material), [] {});
}

namespace {

constexpr std::uint32_t snapshot_version = 2;
constexpr std::array<char, 12> snapshot_magic{'\x89', 'S', 'A', 'B', 'O',  'T',
                                              'S',    'N', 'A', 'P', '\r', '\n'};

struct SnapshotHeader {
    std::array<char, 12> magic = snapshot_magic;
    std::uint32_t version = snapshot_version;
    std::uint64_t content_size = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(SnapshotHeader) == 32);

struct WarmHeader {
    std::uint64_t fingerprint = source_fingerprint;
    /// Ties it to its own durable part, which a build that reads this one has no need to read.
    std::uint64_t durable_checksum = 0;
};

SnapshotHeader checked_header(std::span<const std::byte> bytes) {
    using std::to_string;
    SnapshotHeader header;
    if (!bytes.empty())
        std::memcpy(static_cast<void*>(&header), bytes.data(), std::min(bytes.size(), sizeof header));
    if (std::string_view(header.magic.data(), header.magic.size()) == "version http")
        throw InvalidValueError(
            "These bytes are a Git LFS pointer, not a Sabot snapshot; run `git lfs pull`.");
    if (bytes.empty() || header.magic != snapshot_magic)
        throw InvalidValueError("These bytes are not a Sabot snapshot.");
    if (bytes.size() < sizeof header)
        throw InvalidValueError("The snapshot is truncated: it ends within its header.");
    if (header.version > snapshot_version) {
        throw InvalidValueError("The snapshot has format version " + to_string(header.version) +
                                ", and this Sabot reads up to " + to_string(snapshot_version) +
                                ". Use a newer Sabot.");
    }

    const std::span content = bytes.subspan(sizeof header);
    if (content.size() != header.content_size) {
        throw InvalidValueError(std::string("The snapshot is ") +
                                (content.size() < header.content_size ? "truncated" : "corrupted") +
                                ": it has " + to_string(content.size()) + " bytes of content instead of " +
                                to_string(header.content_size) + ".");
    }
    if (header.version == 0 || core::hash_of(content) != header.checksum)
        throw InvalidValueError("The snapshot is corrupted: its checksum does not match.");
    return header;
}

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

Snapshot rebuilt(const Description& description) { return rebuild(description, {.threads = 1}).snapshot(); }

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
    // Writing changes nothing.
    archive.item(const_cast<SnapshotData&>(*data_));

    const SnapshotHeader header{.content_size = content().size(), .checksum = core::hash_of(content())};
    std::memcpy(bytes.data(), &header, sizeof header);
    return std::move(bytes);
}

Snapshot Snapshot::from_bytes(std::span<const std::byte> bytes) {
    const SnapshotHeader header = checked_header(bytes);
    const std::span content = bytes.subspan(sizeof header);
    if (header.version == 1) return rebuilt(version_1::migrate(content));

    core::ByteReader reader(content);
    Description description;
    read_part(reader.block(), read_assets, description);
    const std::span tables = reader.block();
    const std::span durable = content.first(content.size() - reader.unread().size());
    const std::optional<WarmHeader> warm =
        reader.at_end() ? std::nullopt : std::optional(reader.raw<WarmHeader>());
    if (!warm || warm->fingerprint != source_fingerprint) {
        read_part(tables, read_tables, description);
        return rebuilt(description);
    }

    if (warm->durable_checksum != core::hash_of(durable))
        throw InvalidValueError(
            "The snapshot is inconsistent: its durable and warm parts do not belong together.");
    core::Archive archive(reader.unread(), durable.size());
    share_assets(archive, description);
    auto data = std::make_shared<SnapshotData>();
    archive.item(*data);
    if (!archive.at_end()) core::refuse_bytes();
    audit(*data);
    return Snapshot(std::move(data));
}

}  // namespace sabot
