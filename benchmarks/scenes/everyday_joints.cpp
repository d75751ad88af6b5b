// Cars, ropes and bridges.

#include <utility>

#include "scenes/drawn_parts.h"

namespace sabot::bench::scenes {

Scene cars(Random& random, float size) {
    const int count = scaled(random.whole(150, 300), size);
    const Vector3 half{random.between(0.7F, 1), 0.25F, random.between(1.5F, 2.2F)};
    const float radius = random.between(0.35F, 0.5F);
    const float mass = random.across_scales(100, 1000);
    const float wheel_mass = mass / random.between(10, 25);
    const Grid grid{side_for(count), side_for(count), {5, 0, 12}};
    Scene scene;
    scene.shapes = {box(half * 2), {.kind = Shape::Kind::Sphere, .radius = radius}};
    scene.walls = {
        ground(5 * static_cast<float>(grid.columns) + 100, 12 * static_cast<float>(grid.rows) + 100)};
    for (int i = 0; i < count; ++i) {
        const Vector3 place = grid[i] + Vector3{0, radius, 0};
        const int chassis = add(scene.bodies, {0, place, {}, {}, mass});
        const float speed = random.between(5, 20);
        for (const float x : {-1.F, 1.F}) {
            for (const float z : {-0.8F, 0.8F}) {
                const Vector3 hub{x * (half.x + radius / 2), 0, z * half.z};
                scene.joints.push_back({.body = add(scene.bodies, {1, place + hub, {}, {}, wheel_mass}),
                                        .anchor = {},
                                        .other = chassis,
                                        .other_anchor = hub,
                                        .hinged = true,
                                        .motor_speed = z < 0 ? speed : 0});
            }
        }
    }
    return scene;
}

Scene ropes(Random& random, float size) {
    const int links = random.whole(10, 30);
    const int count = scaled(random.whole(1500, 3000) / links, size);
    const float length = random.between(0.25F, 0.6F);
    const float weight = random.between(1, 3);
    const Vector3 tip{0, length / 2, 0};
    const Quaternion lean = Quaternion::euler({0, 0, 180 + random.between(20, 45)});
    Scene scene;
    scene.shapes = {capsule(length * random.between(0.2F, 0.3F), length)};
    for (int rope = 0; rope < count; ++rope) {
        const Vector3 anchor{0, 30, centered(rope, count, 1)};
        for (int link = 0; link < links; ++link) {
            const int body = add(scene.bodies, {0,
                                                anchor + lean * tip * static_cast<float>(2 * link + 1),
                                                lean,
                                                {},
                                                link == links - 1 ? weight : 1});
            scene.joints.push_back(link == 0 ? Pin{body, -tip, std::nullopt, anchor}
                                             : Pin{body, -tip, body - 1, tip});
        }
    }
    return scene;
}

Scene bridges(Random& random, float size) {
    const int planks = random.whole(10, 20);
    const int count = scaled(random.whole(600, 1200) / planks, size);
    const float pitch = random.between(0.4F, 0.7F);
    const float load = random.between(5, 15);
    // In degrees, at the ends.
    const float sag = random.between(20, 35);
    const Vector3 edge{0, 0, pitch / 2};
    Scene scene;
    scene.shapes = {box({2, 0.12F, 0.9F * pitch}), draw_shape(random, Shape::Kind::Box, 0.6F)};
    scene.walls = {ground(4 * static_cast<float>(count) + 50, 100)};
    std::vector<Body> crates;
    for (int bridge = 0; bridge < count; ++bridge) {
        Vector3 end{centered(bridge, count, 4), 10, -pitch * static_cast<float>(planks) / 2};
        for (int i = 0; i < planks; ++i) {
            const Quaternion slope =
                Quaternion::euler({-centered(i, planks, 2 * sag / static_cast<float>(planks)), 0, 0});
            const Vector3 start = std::exchange(end, end + slope * edge * 2);
            const int plank = add(scene.bodies, {0, (start + end) / 2, slope, {}, 5});
            if (i % 4 == 2)
                crates.push_back({1, (start + end) / 2 + Vector3{0, 0.8F, 0}, draw_yaw(random), {}, load});
            const auto hinge = [&](Vector3 anchor, std::optional<int> other, Vector3 other_anchor) {
                scene.joints.push_back({.body = plank,
                                        .anchor = anchor,
                                        .other = other,
                                        .other_anchor = other_anchor,
                                        .hinged = true});
            };
            if (i == 0) hinge(-edge, std::nullopt, start);
            if (i > 0) hinge(-edge, plank - 1, edge);
            if (i == planks - 1) hinge(edge, std::nullopt, end);
        }
    }
    scene.bodies.insert(scene.bodies.end(), crates.begin(), crates.end());
    return scene;
}

}  // namespace sabot::bench::scenes
