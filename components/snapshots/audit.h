#pragma once

#include "snapshots/snapshot_data.h"

namespace sabot::detail {

/// Throws InvalidValueError unless records that were read from bytes agree with each other and with their
/// simulation, and hold only values that a setter would accept.
void audit(SnapshotData& data);

}  // namespace sabot::detail
