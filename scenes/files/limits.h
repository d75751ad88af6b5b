#pragma once

#include <cstdint>
#include <string>

// What one scene may hold. docs/limits.md lists these with the limits of files and meshes.

namespace sabot::scene {

/// Objects and components, counting each object's Transform as one of them.
constexpr std::size_t max_items = 5'000'000;

inline std::string item_limit_text() {
    return "the limit of " + std::to_string(max_items) + " objects and components";
}

}  // namespace sabot::scene
