#pragma once

#include <cstdint>
#include <string_view>

#include "scene.h"

// Each family is a pure function of its seed.

namespace sabot::generated {

/// Chains, trees and loops of jointed Rigidbodies.
Scene draw_mechanism(std::uint64_t seed);
/// Stacks that must stand, loose piles, and balls that collide without gravity.
Scene draw_pile(std::uint64_t seed);
/// Stacks on kinematic platforms.
Scene draw_riders(std::uint64_t seed);
Scene draw_articulation(std::uint64_t seed);
/// Thin and tiny things that are dropped or thrown in a room with thin walls.
Scene draw_litter(std::uint64_t seed);
/// A body that slides or rolls over flush pieces of ground.
Scene draw_glider(std::uint64_t seed);

struct Family {
    std::string_view name;
    Scene (*draw)(std::uint64_t seed);
};

inline constexpr Family families[] = {{"mechanisms", draw_mechanism}, {"piles", draw_pile},
                                      {"riders", draw_riders},        {"articulations", draw_articulation},
                                      {"litter", draw_litter},        {"gliders", draw_glider}};

}  // namespace sabot::generated
