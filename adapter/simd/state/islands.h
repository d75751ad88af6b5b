#pragma once

#include "simd/state/bodies.h"

namespace sabot::adapter::simd {

/// The most energy that an island should have, unless something drives it.
struct EnergyCeiling {
    double total = 0;
    /// Zero until the ceiling is known.
    double most_kinetic = 0;
    /// The steps in which it was last looked at, and is to be next.
    std::uint64_t last_step = 0;
    std::uint64_t next_step = 0;
};

/// Dynamic bodies that sleep and wake together. Touching merges islands at once; parting splits them only
/// when that might let some of the bodies sleep.
struct Island {
    BodyId first_body = none;
    std::uint32_t body_count = 0;
    bool may_have_parted = false;
    /// The last step in which one of its bodies was not ready to sleep.
    std::uint64_t restless_in_step = 0;
    std::uint64_t next_split_step = 0;
    EnergyCeiling energy{};
};

}  // namespace sabot::adapter::simd
