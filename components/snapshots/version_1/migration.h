#pragma once

#include "state/description.h"

// All that Sabot knows of snapshot format 1, which was the records of release 0.1.0 field by field. Nothing
// in this folder depends on today's records.

namespace sabot::detail::version_1 {

/// `content` is what follows the header. Throws InvalidValueError.
Description migrate(std::span<const std::byte> content);

}  // namespace sabot::detail::version_1
