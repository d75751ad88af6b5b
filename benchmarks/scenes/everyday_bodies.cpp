// Loose bodies, kinematic bodies and characters.

#include "scenes/drawn_parts.h"

namespace sabot::bench::scenes {
namespace {

float width_of(const Grid& grid) { return grid.pitch.x * static_cast<float>(grid.columns); }

/// Bodies of any of the scene's shapes, turned any way, from `lowest` upward.
void add_tumbled(Scene& scene, Random& random, const Grid& grid, int count, float lowest) {
    for (int i = 0; i < count; ++i) {
        scene.bodies.push_back({any_shape(random, scene),
                                grid[i] + Vector3{0, lowest, 0} + random.jitter(0.02F), random.rotation()});
    }
}

Grid square_for(int count, float pitch) { return {side_for(count), side_for(count), {pitch, pitch, pitch}}; }

}  // namespace

Scene hull_pile(Random& random, float size, HullKind kind) {
    const int count = scaled(random.whole(300, 700), size);
    const float vertices = random.across_scales(12, 128);
    const float reach = random.between(0.4F, 0.8F);
    const Grid grid = square_for(count / random.whole(6, 10) + 1, 2.1F * reach);
    Scene scene;
    for (int i = 0; i < 8; ++i)
        scene.shapes.push_back(
            draw_hull(random, kind, static_cast<int>(vertices), reach * random.between(0.8F, 1)));
    scene.walls = pit(width_of(grid));
    add_tumbled(scene, random, grid, count, 1.1F * reach);
    return scene;
}

Scene debris(Random& random, float size, Ground ground) {
    const float cell = random.across_scales(0.1F, 1);
    const float reach = random.between(0.3F, 0.7F);
    // Fewer where each lies on many triangles, so that every draw takes about as long.
    const int count = scaled(random.whole(500, 900), size * std::min(1.F, std::sqrt(cell / reach)));
    const Grid grid = square_for(count, 3 * reach);
    Scene scene;
    scene.shapes = draw_assortment(random, reach);
    add_rough_hills(scene, ground, width_of(grid) + 10, cell);
    add_tumbled(scene, random, grid, count, rough_hill_height + 1.1F * reach);
    return scene;
}

Scene large_bodies(Random& random, float size, Ground ground, bool dragged) {
    const float cell = random.across_scales(0.1F, 0.5F);
    const int count = scaled(random.whole(20, 40), size * std::sqrt(cell / 0.25F));
    const Grid grid = square_for(count, 8);
    const Vector3 velocity{dragged ? random.between(1, 3) : 0, 0, 0};
    Scene scene;
    add_rough_hills(scene, ground, width_of(grid) + (dragged ? 16.F : 4.F), cell);
    scene.dragged = dragged;
    for (int i = 0; i < count; ++i) {
        const float length = random.between(2, 6);
        const Shape shape =
            i % 4 == 3 ? draw_hull(random, HullKind::Slabs, 24, length / 2)
                       : box(Vector3{1, random.between(0.15F, 0.35F), random.between(0.4F, 0.85F)} * length);
        scene.bodies.push_back({add(scene.shapes, shape),
                                grid[i] + Vector3{0, rough_hill_height + 0.18F * length, 0}, draw_yaw(random),
                                velocity});
    }
    return scene;
}

Scene drum(Random& random, float size) {
    constexpr int staves = 12;
    const int side = random.whole(6, 8);
    const int count = scaled(random.whole(300, 600), size);
    const Grid grid{side, count / (side * side) + 1, {1.05F, 1.05F, 1.05F}};
    const float radius = 0.8F * width_of(grid);
    const float length = 1.05F * static_cast<float>(grid.rows);
    const Vector3 pivot{0, radius, 0};
    const Vector3 spin{0, 0, random.between(0.5F, 1.2F)};
    Scene scene;
    scene.shapes = draw_assortment(random, 0.5F);
    add_tumbled(scene, random, grid, count, radius - width_of(grid) / 2 + 0.5F);
    const int stave = add(scene.shapes, box({0.7F * radius, 1, length + 1}));
    for (int i = 0; i < staves; ++i) {
        const Quaternion turn = Quaternion::euler({0, 0, 360.F / staves * static_cast<float>(i)});
        const Body body{.shape = stave,
                        .position = pivot + turn * Vector3{0, radius + 0.5F, 0},
                        .rotation = turn,
                        .kinematic = true};
        scene.routes.push_back({add(scene.bodies, body), pivot, spin, {}});
    }
    for (const float z : {-length / 2 - 2, length / 2})
        scene.walls.push_back({{-2 * radius, -radius, z}, {2 * radius, 3 * radius, z + 2}});
    scene.floor_height = -1;
    return scene;
}

Scene kinematics(Random& random, float size, Company company) {
    const int count = scaled(random.whole(2000, 4000), company == Company::Riders ? size / 2 : size);
    const float width = random.between(2, 3);
    const float sway = random.between(0.5F, 1.5F);
    const Grid grid = square_for(count, 1.5F * width + 2 * sway);
    Scene scene;
    scene.shapes = {box({width, 0.4F, width}), draw_shape(random, Shape::Kind::Box, 0.5F)};
    for (int i = 0; i < count; ++i) {
        const Vector3 place = grid[i] + Vector3{0, 3, 0};
        const Body platform{.position = place, .rotation = draw_yaw(random), .kinematic = true};
        scene.routes.push_back(
            {add(scene.bodies, platform), place, {0, random.within(1), 0}, random.jitter(sway)});
        if (company == Company::Riders)
            scene.bodies.push_back(
                {1, place + Vector3{0, 0.2F + scene.shapes[1].size.y / 2, 0}, {}, scene.routes.back().sway});
        for (int j = 0; company == Company::Statics && j < 3; ++j)
            scene.props.push_back({1, place + random.jitter(width), random.rotation()});
    }
    return scene;
}

Scene free_flight(Random& random, float size) {
    const int count = scaled(random.whole(2500, 5000), size);
    const float speed = random.across_scales(2, 100);
    const int side = scaled(16, std::cbrt(size));
    Scene scene;
    scene.shapes = draw_assortment(random, 0.6F);
    scene.gravity = {};
    scene.floor_height = -1e4F;
    add_tumbled(scene, random, {side, side, {8, 8, 8}}, count, 0);
    for (Body& body : scene.bodies) body.velocity = body.rotation * Vector3{speed, 0, 0};
    return scene;
}

Scene few_movers(Random& random, float size) {
    const int count = scaled(random.whole(40'000, 60'000), size);
    const int movers = scaled(random.whole(100, 300), size);
    const float speed = random.across_scales(2, 20);
    const Grid grid = square_for(count, 4);
    Scene scene;
    scene.shapes = draw_assortment(random, 0.8F);
    scene.walls = {ground(width_of(grid) + 200, width_of(grid) + 200)};
    for (int i = 0; i < count; ++i)
        scene.props.push_back({any_shape(random, scene), grid[i] + Vector3{0, 0.3F, 0}, random.rotation()});
    for (int i = 0; i < movers; ++i) {
        scene.bodies.push_back({any_shape(random, scene), grid[count / movers * i] + Vector3{2, 1, 2},
                                random.rotation(), draw_yaw(random) * Vector3{speed, 0, 0}});
    }
    return scene;
}

Scene characters(Random& random, float size, Ground ground) {
    const int count = scaled(random.whole(200, 500), size);
    const Grid grid = square_for(count, random.between(3, 5));
    const float width = width_of(grid) + 30;
    Scene scene;
    if (ground == Ground::Props) {
        scene.walls = {scenes::ground(width, width)};
        for (int i = 0; i < count; ++i) {
            // Steps that they climb, and crates that they slide along, between where they start.
            const Vector3 extent{random.between(0.5F, 2), i % 2 == 0 ? random.between(0.1F, 0.25F) : 1.5F,
                                 random.between(0.5F, 2)};
            const Vector3 offset{grid.pitch.x / 2, extent.y / 2, grid.pitch.z / 2};
            scene.props.push_back({add(scene.shapes, box(extent)), grid[i] + offset, draw_yaw(random)});
        }
    } else {
        add_rough_hills(scene, ground, width, random.across_scales(0.25F, 1));
    }
    for (int i = 0; i < count; ++i) {
        const float floor = ground == Ground::Props ? 0 : rough_hill_at(grid[i].x, grid[i].z);
        scene.walkers.push_back({grid[i] + Vector3{0, floor + 1.3F, 0}, random.between(1.5F, 6),
                                 random.within(3.14F), random.within(1)});
    }
    return scene;
}

}  // namespace sabot::bench::scenes
