#include "families/grounds.h"

#include <sabot/meshgen.h>

namespace sabot::generated {
namespace {

/// One collider, whose top has its middle at `middle`.
void add_slab(World& world, const GameObject& parent, Vector3 middle, const Paving& paving) {
    const GameObject slab = world.create_object("Ground", {.parent = parent.transform()});
    const auto place = [&](Vector3 offset) {
        slab.transform().set_local_position(middle + offset);
        slab.transform().set_local_rotation({});
    };
    const Vector3 size{paving.square * static_cast<float>(paving.columns), paving.depth,
                       paving.square * static_cast<float>(paving.rows)};
    // A terrain cannot be turned, so a mesh stands in for it.
    const bool is_turned = parent.transform().rotation() != Quaternion{};
    const bool is_terrain = paving.ground == Ground::Terrain || paving.ground == Ground::TerrainTiles;
    switch (is_terrain && is_turned ? Ground::Mesh : paving.ground) {
        case Ground::Terrain:
        case Ground::TerrainTiles: {
            place({-size.x / 2, 0, -size.z / 2});
            const std::vector<float> heights(static_cast<std::size_t>(paving.columns + 1) *
                                             (paving.rows + 1));
            slab.add_component<TerrainCollider>(
                {.height_field = HeightField(paving.columns + 1, paving.rows + 1, heights),
                 .heightmap_scale = {paving.square, 1, paving.square}});
            break;
        }
        case Ground::Mesh:
        case Ground::SheetTiles:
            place({});
            slab.add_component<MeshCollider>(
                {.mesh = meshgen::plane({size.x, size.z, paving.columns, paving.rows})});
            break;
        case Ground::HullTiles:
        case Ground::MeshTiles:
            place({0, -size.y / 2, 0});
            slab.add_component<MeshCollider>(
                {.mesh = meshgen::box({.size = size}), .convex = paving.ground == Ground::HullTiles});
            break;
        default:
            place({0, -size.y / 2, 0});
            slab.add_component<BoxCollider>({.size = size});
    }
}

}  // namespace

const char* name_of(Ground ground) {
    constexpr const char* names[] = {"a box",      "a mesh",      "a terrain",     "box tiles",  "hull tiles",
                                     "mesh tiles", "sheet tiles", "terrain tiles", "mixed tiles"};
    return names[static_cast<int>(ground)];
}

Ground draw_ground(Random& random) {
    return static_cast<Ground>(random.integer(0, static_cast<int>(Ground::MixedTiles)));
}

void pave(World& world, Random& random, const GameObject& parent, const Paving& paving) {
    if (paving.ground < Ground::BoxTiles) return add_slab(world, parent, {}, paving);
    for (int column = 0; column < paving.columns; ++column) {
        for (int row = 0; row < paving.rows; ++row) {
            const Vector3 place{static_cast<float>(2 * column + 1 - paving.columns), 0,
                                static_cast<float>(2 * row + 1 - paving.rows)};
            const Ground ground = paving.ground == Ground::MixedTiles ? draw_ground(random) : paving.ground;
            add_slab(world, parent, place * (paving.square / 2), {ground, paving.square, 1, 1, paving.depth});
        }
    }
}

}  // namespace sabot::generated
