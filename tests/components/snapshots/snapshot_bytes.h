#pragma once

#include <array>

#include "core/bytes.h"
#include "core/hash.h"

// For tests that take a snapshot's bytes apart, by the layout in docs/file-formats.md.

namespace sabot {

constexpr std::size_t snapshot_header_size = 32;

/// Makes the header match the content.
inline core::Bytes resealed(core::Bytes bytes) {
    const std::span content = std::span(bytes).subspan(snapshot_header_size);
    const std::array<std::uint64_t, 2> size_and_checksum{content.size(), core::hash_of(content)};
    std::memcpy(&bytes[16], &size_and_checksum, sizeof size_and_checksum);
    return bytes;
}

inline std::size_t start_of_warm_part(std::span<const std::byte> bytes) {
    core::ByteReader reader(bytes.subspan(snapshot_header_size));
    reader.block();
    reader.block();
    return bytes.size() - reader.unread().size();
}

inline core::Bytes without_warm_part(core::Bytes bytes) {
    bytes.resize(start_of_warm_part(bytes));
    return resealed(std::move(bytes));
}

}  // namespace sabot
