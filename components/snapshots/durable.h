#pragma once

#include "sabot/world.h"
#include "state/description.h"

// Between a world and its Description, and between that and bytes. All but the writing throws
// InvalidValueError for what no world could have given.

namespace sabot::detail {

Description describe(const World& world);
/// Every object and component gets its old id. Of the options, only those of the machine count.
World rebuild(const Description& description, const WorldOptions& options);
/// The same on another back end, with its default solver. Throws InvalidOperationError for what that lacks.
World rebuild_on(const std::string& backend, const Description& description);

/// These are apart from the tables, because the warm part needs them too.
void append_assets(core::Bytes& bytes, const Description& description);
void read_assets(core::ByteReader& reader, Description& description);
void append_tables(core::Bytes& bytes, const Description& description);
void read_tables(core::ByteReader& reader, Description& description);

}  // namespace sabot::detail
