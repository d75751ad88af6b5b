#pragma once

#include <vector>

#include "adapter/layers.h"
#include "core/function_ref.h"

namespace sabot::adapter {

class Backend;

/// The owner of the kinematic body that carries a character's shape. Triggers notice only shapes on bodies.
constexpr std::uint32_t character_carrier = ~0U;

/// An upright capsule that walks. Y is up.
struct Character {
    Vector3 center;
    float radius = 0;
    float half_segment = 0;
    /// The gap that it keeps from everything.
    float skin = 0;
    float step_offset = 0;
    /// The cosine of the steepest slope that it can climb.
    float slope_cosine = 0;
    float min_distance = 0;
    bool recovers = true;
    Identity identity;
};

/// Flags, with Unity's numbers.
enum Side : std::uint8_t { SideWall = 1, SideAbove = 2, SideBelow = 4 };

struct CharacterHit {
    Owner owner = 0;
    Vector3 point;
    Vector3 normal;
    /// Of the sweep that hit, and how far that got.
    Vector3 direction;
    float distance = 0;
    Side side = SideWall;
};

/// Where the character ends up, with what it hit on the way. It passes through its own shapes.
Vector3 walk(const Backend& backend, const Character& character, Vector3 motion,
             core::FunctionRef<bool(Owner)> is_own, std::vector<CharacterHit>& hits);

}  // namespace sabot::adapter
