#pragma once

#include "core/archive.h"
#include "snapshots/snapshot_data.h"

// A snapshot's own records as bytes, which only a build of the same sources can read.

namespace sabot::detail {

void write_records(core::Archive& archive, const SnapshotData& data);
/// With their meshes.
core::Bytes records_as_bytes(const SnapshotData& data);
/// Reads to the end. Throws InvalidValueError for records that no world could have.
std::shared_ptr<const SnapshotData> read_records(core::Archive& archive);

}  // namespace sabot::detail
