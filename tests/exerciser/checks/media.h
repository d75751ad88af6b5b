// Ways to get another world from one.
#pragma once

#include <filesystem>

#include "sabot/sabot.h"

namespace sabot::exerciser {

World restored(const Snapshot& snapshot);
/// As pickling does.
World through_bytes(const World& world);
World through_durable_part(const World& world);
World through_scene_file(World& world);

/// A file of this process's own, which is removed at exit.
const std::filesystem::path& scratch_scene();

}  // namespace sabot::exerciser
