#pragma once

#include "unity/property_reader.h"

namespace sabot::unity {

/// Gives the world the project's physics, time and layer settings.
void apply_settings(Project& project, PropertyReader& reader, World& world, const Warn& warn);

}  // namespace sabot::unity
