// Scenes that use what games use: limits, compounds, spawning, events and sweeps.

#include "scenes/scene_parts.h"

namespace sabot::bench::scenes {
namespace {

/// In a standing figure. Every limb lies along Y.
struct Limb {
    int shape;
    Vector3 center;
    int parent;
    Vector3 joint;
};

std::vector<Limb> figure() {
    std::vector<Limb> limbs{
        {0, {0, 0, 0}, -1, {}}, {0, {0, 0.36F, 0}, 0, {0, 0.18F, 0}}, {1, {0, 0.7F, 0}, 1, {0, 0.56F, 0}}};
    for (const float side : {-1.F, 1.F}) {
        const int arm = static_cast<int>(limbs.size());
        limbs.insert(limbs.end(), {{2, {0.27F * side, 0.33F, 0}, 1, {0.27F * side, 0.48F, 0}},
                                   {2, {0.27F * side, 0.03F, 0}, arm, {0.27F * side, 0.18F, 0}},
                                   {3, {0.11F * side, -0.37F, 0}, 0, {0.11F * side, -0.16F, 0}},
                                   {3, {0.11F * side, -0.79F, 0}, arm + 2, {0.11F * side, -0.58F, 0}}});
    }
    return limbs;
}

/// The inside of a cube that stands on y = 0, in cells of 2 m.
Terrain room(int cells) {
    Terrain terrain;
    for (int wall = 0; wall < 6; ++wall) {
        const int axis = wall / 2;
        const float side = wall % 2 == 0 ? 1.F : -1.F;
        const auto first = static_cast<std::uint32_t>(terrain.vertices.size());
        for (int i = 0; i < (cells + 1) * (cells + 1); ++i) {
            Vector3 vertex;
            vertex[axis] = side * static_cast<float>(cells);
            vertex[(axis + 1) % 3] = side * centered(i % (cells + 1), cells + 1, 2);
            vertex[(axis + 2) % 3] = centered(i / (cells + 1), cells + 1, 2);
            terrain.vertices.push_back(vertex + Vector3{0, static_cast<float>(cells), 0});
        }
        add_cells(terrain, first, cells);
    }
    return terrain;
}

}  // namespace

Scene ragdolls(float size) {
    const int side = scaled_side(7, size);
    const Grid grid{side, side, {2.1F, 2.1F, 2.1F}};
    const std::vector<Limb> limbs = figure();
    Random random(seed);
    Scene scene;
    scene.shapes = {capsule(0.16F, 0.36F), capsule(0.11F, 0.26F), capsule(0.06F, 0.3F),
                    capsule(0.08F, 0.42F)};
    scene.walls = pit(2.1F * static_cast<float>(side) + 0.2F);
    for (int doll = 0; doll < scaled(500, size); ++doll) {
        const Vector3 place = grid[doll] + Vector3{0, 1.5F, 0};
        const Quaternion rotation = random.rotation();
        const int first = static_cast<int>(scene.bodies.size());
        for (const Limb& limb : limbs) {
            const int body = static_cast<int>(scene.bodies.size());
            scene.bodies.push_back({limb.shape, place + rotation * limb.center, rotation});
            if (limb.parent < 0) continue;
            scene.joints.push_back({body, limb.joint - limb.center, first + limb.parent,
                                    limb.joint - limbs[limb.parent].center, true});
        }
    }
    return scene;
}

Scene compounds(float size) {
    const int side = scaled_side(16, size);
    const Grid grid{side, side, {2.4F, 2.4F, 2.4F}};
    Random random(seed);
    Scene scene;
    scene.shapes = {cube(), sphere(), capsule(0.2F, 1.4F)};
    scene.parts = {{1, {-0.65F, 0, 0}}, {1, {0.65F, 0, 0}}, {2, {0, 0, -0.6F}}, {2, {0, 0, 0.6F}}};
    scene.walls = pit(2.4F * static_cast<float>(side));
    for (int i = 0; i < scaled(2000, size); ++i)
        scene.bodies.push_back({0, grid[i] + Vector3{0, 1.5F, 0}, random.rotation()});
    return scene;
}

Scene churn(float size) {
    const int side = scaled_side(50, size);
    const Grid grid{side, side, {1.5F, 1.1F, 1.5F}};
    Random random(seed);
    Scene scene;
    scene.shapes = {sphere(), cube()};
    scene.walls = pit(1.5F * static_cast<float>(side) + 2);
    // Each lands on the ground or on the one before it, and the two go together.
    for (int i = 0; i < 2 * side * side; ++i) {
        scene.bodies.push_back(
            {i / 2 % 2, grid[i / 2 + i % 2 * side * side] + Vector3{0, 0.6F, 0} + random.jitter(0.04F), {}});
    }
    scene.respawns_per_step = 2 * scaled(100, size);
    return scene;
}

Scene triggers(float size) {
    const int side = scaled_side(71, size);
    const float width = 2 * static_cast<float>(side);
    const Grid grid{side, side, {2, 2, 2}};
    Random random(seed);
    Scene scene;
    scene.shapes = {sphere()};
    scene.walls = pit(width);
    scene.bounciness = 0.9F;
    for (int i = 0; i < scaled(5000, size); ++i)
        scene.bodies.push_back(
            {0, grid[i] + Vector3{0, 0.5F, 0}, {}, {random.within(8), 0, random.within(8)}});
    for (int i = 0; i < scaled(500, size); ++i) {
        const Vector3 corner{random.within(width / 2), 0, random.within(width / 2)};
        scene.triggers.push_back({corner, corner + Vector3{3, 2, 3}});
    }
    return scene;
}

Scene bullets(float size) {
    const int cells = scaled(20, std::cbrt(size));
    Random random(seed);
    Scene scene;
    scene.shapes = {{.kind = Shape::Kind::Sphere, .radius = 0.1F},
                    {.kind = Shape::Kind::Box, .size = {0.2F, 0.2F, 0.2F}}};
    scene.terrain = room(cells);
    // PhysX ignores friction in a sweep. With any, its bodies would stay faster and cost it more.
    scene.friction = 0;
    scene.bounciness = 0.95F;
    scene.continuous = true;
    const auto half = static_cast<float>(cells);
    for (int i = 0; i < scaled(1000, size); ++i) {
        scene.bodies.push_back({i % 2, random.jitter(half - 1) + Vector3{0, half, 0}, random.rotation(),
                                random.rotation() * Vector3{100, 0, 0}});
    }
    return scene;
}

Scene small_game(float size) {
    const int side = scaled_side(5, size);
    const Grid grid{side, side, {2, 2.25F, 2}};
    Random random(seed);
    Scene scene;
    scene.shapes = assorted_shapes();
    scene.terrain = hills(2 * side + 54);
    scene.floor_height = -hill_height;
    scene.open_edge = scene.terrain.vertices.back().x;
    for (int i = 0; i < 4 * side * side; ++i)
        scene.bodies.push_back({i % 4, grid[i] + Vector3{0, 3, 0} + random.jitter(0.2F), random.rotation()});
    return scene;
}

}  // namespace sabot::bench::scenes
