#pragma once

#include "sabot/sabot.h"

namespace sabot {

/// Something for every kernel: all shapes on a mesh, a terrain and tiles, a crowd with a chain in it, joints,
/// a rider, a bullet and triggers.
class BusyScene {
public:
    explicit BusyScene(const std::string& backend = "gpu");

    /// Also moves the platform of a world that has the same objects.
    static void step(World& world, int count);
    void step(int count) { step(world, count); }

    World world;
};

}  // namespace sabot
