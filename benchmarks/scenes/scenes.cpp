// Scenes that each stress one stage.

#include "scenes/scene_parts.h"

namespace sabot::bench::scenes {
namespace {

int side_of_mixed_grid(float size) { return scaled_side(32, size); }

}  // namespace

Scene spheres(float size) {
    const int side = scaled_side(20, size);
    const Grid grid{side, side, {1.1F, 1.1F, 1.1F}};
    Random random(seed);
    Scene scene;
    scene.shapes = {sphere()};
    scene.walls = pit(1.2F * static_cast<float>(side));
    for (int i = 0; i < side * side * 20; ++i) {
        scene.bodies.push_back({0, grid[i] + Vector3{0, 1, 0} + random.jitter(0.04F), {}});
    }
    return scene;
}

Scene boxes(float size) {
    const int side = scaled_side(20, size);
    const Grid grid{side, side, {1.8F, 1.8F, 1.8F}};
    Random random(seed);
    Scene scene;
    scene.shapes = {cube()};
    scene.walls = pit(2 * static_cast<float>(side));
    for (int i = 0; i < side * side * 20; ++i) {
        scene.bodies.push_back({0, grid[i] + Vector3{0, 1.5F, 0} + random.jitter(0.03F), random.rotation()});
    }
    return scene;
}

Scene pyramids(float size) {
    constexpr int base = 20;
    constexpr float spacing = 4;
    const int count = scaled(20, size);
    Scene scene;
    scene.shapes = {cube()};
    scene.walls = {ground(100, spacing * static_cast<float>(count) + 20)};
    for (int pyramid = 0; pyramid < count; ++pyramid) {
        for (int row = 0; row < base; ++row) {
            for (int i = 0; i < base - row; ++i) {
                const Vector3 position{centered(i, base - row, 1.05F), 0.5F + static_cast<float>(row),
                                       centered(pyramid, count, spacing)};
                scene.bodies.push_back({0, position, {}});
            }
        }
        scene.top_bodies.push_back(static_cast<int>(scene.bodies.size()) - 1);
    }
    return scene;
}

Scene mixed_on_mesh(float size) {
    constexpr int rim = 16;
    const int side = side_of_mixed_grid(size);
    const Grid grid{side, side, {3, 2.25F, 3}};
    Random random(seed);
    Scene scene;
    scene.shapes = assorted_shapes();
    scene.terrain = hills(3 * side + 2 * rim);
    scene.floor_height = -hill_height;
    scene.open_edge = scene.terrain.vertices.back().x;
    for (int i = 0; i < 4000 * side * side / (32 * 32); ++i) {
        scene.bodies.push_back({i % 4, grid[i] + Vector3{0, 3, 0} + random.jitter(0.2F), random.rotation()});
    }
    return scene;
}

Scene chains(float size) {
    constexpr int links = 10;
    constexpr float degrees_per_radian = 180 / std::numbers::pi_v<float>;
    constexpr Vector3 tip{0, 0.5F, 0};
    const int side = scaled_side(20, size);
    const Grid grid{side, side, {22, 0, 2}};
    Random random(seed);
    Scene scene;
    scene.shapes = {capsule(0.15F, 1)};
    for (int chain = 0; chain < side * side; ++chain) {
        const Vector3 anchor = grid[chain] + Vector3{0, 2 * links, 0};
        const Quaternion rotation = Quaternion::euler({0, random.within(0.03F) * degrees_per_radian, -90});
        for (int link = 0; link < links; ++link) {
            const int body = static_cast<int>(scene.bodies.size());
            scene.bodies.push_back({0, anchor + rotation * tip * static_cast<float>(2 * link + 1), rotation});
            scene.joints.push_back(link == 0 ? Pin{body, -tip, std::nullopt, anchor}
                                             : Pin{body, -tip, body - 1, tip});
        }
    }
    return scene;
}

Scene mostly_asleep(float size) {
    const Grid grid{scaled_side(200, size), scaled_side(100, size), {2, 0, 2}};
    Scene scene;
    scene.shapes = {cube()};
    scene.walls = {ground(2 * static_cast<float>(grid.columns) + 20, 2 * static_cast<float>(grid.rows) + 20)};
    scene.allow_sleep = true;
    // Bullet lets nothing sleep in the first two seconds.
    scene.untimed_steps = 130;
    scene.impulse = {0, 0.1F, 0};
    for (int i = 0; i < grid.columns * grid.rows; ++i) {
        scene.bodies.push_back({0, grid[i] + Vector3{0, 0.5F, 0}, {}});
        if (i % 100 == 0) scene.pushed_bodies.push_back(i);
    }
    return scene;
}

Scene rays(float size) {
    const float reach = 1.5F * static_cast<float>(side_of_mixed_grid(size)) + 2;
    Random random(seed + 1);
    Scene scene = mixed_on_mesh(size);
    scene.rays.resize(scaled(100'000, size));
    for (Ray& ray : scene.rays) {
        ray.origin = {random.within(reach), 20, random.within(reach)};
        ray.direction = normalized(Vector3{random.within(10), -20, random.within(10)});
    }
    return scene;
}

}  // namespace sabot::bench::scenes
