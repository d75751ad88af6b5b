#pragma once

#include <array>

#include "core/bytes.h"

// The first 32 bytes of a snapshot, which say what the rest is and guard it against damage.

namespace sabot::detail {

struct SnapshotFormat {
    std::array<char, 12> magic{};
    std::uint32_t version = 0;
};

constexpr SnapshotFormat whole_snapshot{{'\x89', 'S', 'A', 'B', 'O', 'T', 'S', 'N', 'A', 'P', '\r', '\n'}, 2};
constexpr SnapshotFormat relative_snapshot{{'\x89', 'S', 'A', 'B', 'O', 'T', 'D', 'I', 'F', 'F', '\r', '\n'},
                                           1};

struct SnapshotHeader : SnapshotFormat {
    std::uint64_t content_size = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(SnapshotHeader) == 32);

bool begins_as(std::span<const std::byte> bytes, const SnapshotFormat& format);
/// Throws InvalidValueError unless the bytes are whole, and of that format or an earlier version of it.
SnapshotHeader checked_header(std::span<const std::byte> bytes, const SnapshotFormat& format);
/// Fills in the header, for which `bytes` has left room.
void seal(core::Bytes& bytes, const SnapshotFormat& format);

}  // namespace sabot::detail
