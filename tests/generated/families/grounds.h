#pragma once

#include "families/random.h"
#include "scene.h"

namespace sabot::generated {

/// What a flat surface is made of. The tiles are separate colliders.
enum class Ground {
    Box,
    Mesh,
    Terrain,
    BoxTiles,
    HullTiles,
    MeshTiles,
    SheetTiles,
    TerrainTiles,
    MixedTiles
};

const char* name_of(Ground ground);
Ground draw_ground(Random& random);

/// A surface of `columns` by `rows` squares along the parent's X and Z, centred on it and facing its Y.
struct Paving {
    Ground ground = Ground::Box;
    float square = 1;
    int columns = 1;
    int rows = 1;
    /// Of what is solid.
    float depth = 1;
};

void pave(World& world, Random& random, const GameObject& parent, const Paving& paving);

}  // namespace sabot::generated
