#pragma once

#include "core/bytes.h"

// Bytes as pieces of others that the reader already has. docs/file-formats.md has the encoding.

namespace sabot::core {

void append_delta(Bytes& delta, std::span<const std::byte> base, std::span<const std::byte> target);
/// Gives the target. Throws InvalidValueError for a delta that `append_delta` could not have written.
Bytes apply_delta(std::span<const std::byte> base, std::span<const std::byte> delta);

}  // namespace sabot::core
