#include "snapshots/header.h"

#include <algorithm>
#include <string>

#include "core/hash.h"
#include "sabot/error.h"

namespace sabot::detail {

bool begins_as(std::span<const std::byte> bytes, const SnapshotFormat& format) {
    return bytes.size() >= format.magic.size() &&
           std::memcmp(bytes.data(), format.magic.data(), format.magic.size()) == 0;
}

SnapshotHeader checked_header(std::span<const std::byte> bytes, const SnapshotFormat& format) {
    using std::to_string;
    SnapshotHeader header{format};
    if (!bytes.empty())
        std::memcpy(static_cast<void*>(&header), bytes.data(), std::min(bytes.size(), sizeof header));
    if (std::string_view(header.magic.data(), header.magic.size()) == "version http")
        throw InvalidValueError(
            "These bytes are a Git LFS pointer, not a Sabot snapshot; run `git lfs pull`.");
    if (bytes.empty() || header.magic != format.magic)
        throw InvalidValueError("These bytes are not a Sabot snapshot.");
    if (bytes.size() < sizeof header)
        throw InvalidValueError("The snapshot is truncated: it ends within its header.");
    if (header.version > format.version) {
        throw InvalidValueError("The snapshot has format version " + to_string(header.version) +
                                ", and this Sabot reads up to " + to_string(format.version) +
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

void seal(core::Bytes& bytes, const SnapshotFormat& format) {
    const std::span content = std::span(bytes).subspan(sizeof(SnapshotHeader));
    const SnapshotHeader header{format, content.size(), core::hash_of(content)};
    std::memcpy(bytes.data(), &header, sizeof header);
}

}  // namespace sabot::detail
