#pragma once

#include <cstdint>

namespace sabot::detail {

/// The same for all builds of the same engine, on any platform, and for no others. cmake/Fingerprint.cmake
/// works it out.
extern const std::uint64_t source_fingerprint;

}  // namespace sabot::detail
