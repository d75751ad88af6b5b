#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>

#include "sabot/error.h"
#include "sabot/world.h"

namespace sabot {

/// What a test program should exit with if the back end cannot run here: CTest's code for a skip, or a
/// failure where SABOT_REQUIRE_OPENCL is set.
inline std::optional<int> exit_code_without(const std::string& backend) {
    try {
        World({.backend = backend}).step();
        return std::nullopt;
    } catch (const InvalidOperationError& error) {
        std::puts(error.what());
        return std::getenv("SABOT_REQUIRE_OPENCL") != nullptr ? 1 : 77;
    }
}

}  // namespace sabot
