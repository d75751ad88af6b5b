#pragma once

#include "sabot/sabot.h"

namespace sabot {

/// Every shape, joint and mode of detection, a character and a car, in a drum whose paddle keeps them moving.
void build_busy_scene(World& world);
/// A flag, a balloon and a jelly among the busy scene's bodies.
void add_soft_bodies(World& world);
/// Gives the step's inputs and takes it. It finds its objects anew, so it works on any copy of the world.
void step_busy_scene(World& world);

}  // namespace sabot
