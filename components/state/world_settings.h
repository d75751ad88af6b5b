#pragma once

#include <array>
#include <string>

#include "sabot/world.h"

namespace sabot::detail {

/// Declares the field of one row of a property table.
#define SABOT_STORED_FIELD(Type, name, ...) Type name{};

struct WorldSettings {
    SABOT_WORLD_STORED(SABOT_STORED_FIELD)
    std::string solver;
    std::array<std::string, World::layer_count> layer_names{"Default", "TransparentFX", "Ignore Raycast",
                                                            "",        "Water",         "UI"};
};

/// The choices that change no result, and so are in no snapshot.
struct MachineSettings {
    int threads = 1;
    std::string broadphase;
    std::string simd_target;
};

inline constexpr std::array<std::string_view, 3> machine_setting_names{"threads", "broadphase",
                                                                       "simd_target"};

struct WorldClock {
    double time = 0;
    std::int64_t step_count = 0;
    /// Game time that `advance` has not yet spent on steps.
    double unspent_time = 0;
    double frame_length = 0;
};

}  // namespace sabot::detail
