#pragma once

#include "core/bytes.h"
#include "sabot/world.h"

// A world's records as bytes, by two ways that must agree.

namespace sabot {

/// Through a snapshot, which copies only what it knows to have changed.
core::Bytes tracked_copy_of(const World& world);
/// Through a copy of every record.
core::Bytes whole_copy_of(const World& world);

}  // namespace sabot
