#pragma once

#include "sabot/sabot.h"
#include "targets.h"

namespace sabot::fuzz {

/// Throws std::logic_error, which no target catches.
void expect(bool holds, const std::string& otherwise);

/// Puts a file into this process's own temporary folder.
std::filesystem::path write_scratch(const std::string& name, std::string_view bytes);
std::filesystem::path scratch_path(const std::string& name);

/// Steps, queries, reads and edits a world, as its user would.
void exercise(World& world);
/// For a world that only Sabot's own calls have shaped: its bodies are finite and its snapshot is accepted.
void expect_healthy(World& world);

/// For each type of component, a small world in which it acts. They are made from the property tables, so
/// new types are included.
std::vector<World> sample_worlds();

/// Loads a scene file and exercises it. False if it was refused.
bool run_scene(const std::filesystem::path& path);

bool run_unity(std::string_view input);
Inputs unity_seeds();
bool run_calls(std::string_view input);
Inputs call_seeds();

}  // namespace sabot::fuzz
