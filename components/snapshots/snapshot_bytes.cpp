// A snapshot's bytes: a header, then its content as a core::Archive. docs/snapshots.md has the layout.

#include <algorithm>
#include <cstring>

#include "core/archive.h"
#include "core/hash.h"
#include "sabot/error.h"
#include "snapshots/audit.h"

namespace sabot {

using namespace detail;

/// Only which entries share a material. Its values are stored beside it.
void transfer(core::Archive& archive, PhysicsMaterial& material) {
    archive.shared(material, MaterialTable::identity_of(material), [] {});
}

namespace {

constexpr std::uint32_t snapshot_version = 1;
constexpr std::array<char, 12> snapshot_magic{'\x89', 'S', 'A', 'B', 'O',  'T',
                                              'S',    'N', 'A', 'P', '\r', '\n'};

struct SnapshotHeader {
    std::array<char, 12> magic = snapshot_magic;
    std::uint32_t version = snapshot_version;
    std::uint64_t content_size = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(SnapshotHeader) == 32);

std::span<const std::byte> checked_content(std::span<const std::byte> bytes) {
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
    return content;
}

}  // namespace

std::vector<std::byte> Snapshot::to_bytes() const {
    core::Archive archive;
    std::vector<std::byte>& bytes = archive.written();
    bytes.resize(sizeof(SnapshotHeader));
    // Writing changes nothing.
    archive.item(const_cast<SnapshotData&>(*data_));
    const std::span content = std::span(bytes).subspan(sizeof(SnapshotHeader));
    const SnapshotHeader header{.content_size = content.size(), .checksum = core::hash_of(content)};
    std::memcpy(bytes.data(), &header, sizeof header);
    return std::move(bytes);
}

Snapshot Snapshot::from_bytes(std::span<const std::byte> bytes) {
    core::Archive archive(checked_content(bytes));
    auto data = std::make_shared<SnapshotData>();
    archive.item(*data);
    if (!archive.at_end()) core::Archive::refuse();
    audit(*data);
    return Snapshot(std::move(data));
}

}  // namespace sabot
