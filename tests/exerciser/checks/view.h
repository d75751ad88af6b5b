#pragma once

#include "tables/notes.h"

namespace sabot::exerciser {

/// What to look at. The manual says what a stored world does not keep.
enum class Scope : std::uint8_t { Everything, DurablePart, SceneFile };

/// Reads every property and read-only value in scope.
Notes view_of(World& world, bool with_text, Scope scope = Scope::Everything);

/// Calls every method that only answers, and makes queries.
void question(World& world, std::uint64_t seed);

}  // namespace sabot::exerciser
