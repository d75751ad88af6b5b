#include <algorithm>

#include "families/families.h"
#include "families/parts.h"

namespace sabot::generated {
namespace {

Scene standing(const char* kind, const Proportions& proportions, const std::vector<Part>& parts) {
    Scene scene = empty_scene(proportions.step, true);
    scene.kind = kind;
    scene.promises = {.gains_no_energy = true, .keeps_places = true, .sleeps = true};
    for (const Part& part : parts) {
        add_rigidbody(scene, part);
        scene.reach = std::max({scene.reach, part.shape.length(), part.pose.position.y});
    }
    add_floor(scene);
    return scene;
}

Scene column(Random& random, const Proportions& proportions) {
    const int count = random.integer(2, static_cast<int>(proportions.up_to(10, 50.5F)));
    const float side = proportions.scale;
    std::vector<Part> cubes(count,
                            {.shape = {ShapeKind::Box, {side, side, side}}, .mass = proportions.least_mass});
    stack_up(cubes);
    return standing("column", proportions, cubes);
}

/// Layers of three blocks, each across the last.
Scene jenga_tower(Random& random, const Proportions& proportions) {
    const int layers = random.integer(2, static_cast<int>(proportions.up_to(8, 18.5F)));
    const Vector3 size = Vector3{1, 0.2F, 0.32F} * proportions.scale;
    std::vector<Part> blocks;
    for (int layer = 0; layer < layers; ++layer) {
        const Quaternion rotation = Quaternion::angle_axis(layer % 2 == 0 ? 0.F : 90.F, y_axis);
        for (const float row : {-1.F, 0.F, 1.F}) {
            const Vector3 centre{0, (static_cast<float>(layer) + 0.5F) * size.y, row * size.x / 3};
            blocks.push_back({{ShapeKind::Box, size}, {rotation * centre, rotation}, proportions.least_mass});
        }
    }
    return standing("Jenga tower", proportions, blocks);
}

/// Boxes and discs of any size and mass.
Scene uneven_stack(Random& random, const Proportions& proportions) {
    std::vector<Part> parts(random.integer(1, 8));
    float narrowest = longest_length;
    for (Part& part : parts) {
        const ShapeKind kind = random.pick({ShapeKind::Box, ShapeKind::Box, ShapeKind::Disc});
        part.shape = proportions.draw_shape(random, kind, proportions.draw_length(random));
        part.mass = proportions.draw_mass(random);
        narrowest = std::min(narrowest, part.shape.size.z);
    }
    // Every centre is so near the axis that it lies well inside every face, whatever the masses.
    const float stray = random.pick({0.F, 0.07F}) * narrowest;
    for (Part& part : parts) {
        part.pose.position = {random.uniform(-stray, stray), 0, random.uniform(-stray, stray)};
        if (stray > 0) part.pose.rotation = random.rotation_about(y_axis);
    }
    stack_up(parts);

    const bool is_top_heavy = parts.size() > 1 && random.chance(0.5);
    if (is_top_heavy) {
        for (Part& part : parts) part.mass = proportions.least_mass;
        parts.back().mass *= proportions.mass_ratio;
    }
    return standing(is_top_heavy ? "heavy on light" : "stack", proportions, parts);
}

/// Bodies lie one above another, apart and tilted. The step is shortened until nothing can tunnel.
Scene loose_pile(Random& random, const Proportions& proportions) {
    Scene scene = empty_scene(proportions.step, true);
    scene.kind = "loose pile";
    scene.promises = {.gains_no_energy = true, .sleeps = true};
    const float bounciness = random.chance(0.3) ? random.uniform(0.2F, 0.8F) : 0;
    if (bounciness > 0) scene.kind += ", bouncy";
    const float friction = random.uniform(0.3F, 0.9F);
    set_material(scene,
                 {.dynamic_friction = friction, .static_friction = friction, .bounciness = bounciness});

    const int count = random.integer(1, 12);
    float top = 0;
    float travel = longest_length;
    for (int index = 0; index < count; ++index) {
        Part part{proportions.draw_shape(random), {}, proportions.draw_mass(random)};
        const float length = part.shape.length();
        const Quaternion tilt = random.rotation(std::max(5.F, 90 * part.shape.thickness() / length));
        part.pose.rotation = random.rotation_about(y_axis) * tilt;
        const float half_height = part.shape.half_height(part.pose.rotation);
        const float height = top + length * random.uniform(0.01F, 0.2F) + half_height;
        const float stray = 0.4F * proportions.scale;
        part.pose.position = {random.uniform(-stray, stray), height, random.uniform(-stray, stray)};

        // The tip of a toppling bar lands faster than a body that falls as far.
        travel = std::min(travel, safe_travel(part.shape));
        const float safe_step = travel / std::sqrt(3 * earth_gravity * (height + half_height));
        if (safe_step < shortest_step && index > 0) break;
        scene.world.set_fixed_delta_time(std::max(std::min(proportions.step, safe_step), shortest_step));

        const Rigidbody body = add_rigidbody(scene, part);
        // Nothing else stops what rolls, or spins on a point.
        if (part.shape.kind != ShapeKind::Box) body.set_angular_damping(3);
        top = height + half_height;
        scene.reach = std::max({scene.reach, top, length});
    }
    add_floor(scene);
    return scene;
}

/// A cue ball hits a row, as in Newton's cradle, or a triangle, as in pool.
Scene colliding_balls(Random& random, const Proportions& proportions) {
    Scene scene = empty_scene(proportions.step, false);
    isolate(scene);
    scene.promises.gains_no_energy = true;
    set_material(
        scene, {.dynamic_friction = 0, .static_friction = 0, .bounciness = random.pick({1.F, 0.95F, 0.6F})});
    if (random.chance(0.7)) scene.world.set_bounce_threshold(0);

    const float diameter = proportions.scale;
    const Shape ball{ShapeKind::Sphere, {diameter, diameter, diameter}};
    const bool is_even = random.chance(0.6);
    const auto add_ball = [&](Vector3 position) {
        const float mass = is_even ? proportions.least_mass : proportions.draw_mass(random);
        const Rigidbody body = add_rigidbody(scene, {ball, {position}, mass});
        body.set_angular_damping(0);
        return body;
    };

    const bool is_break = random.chance(0.5);
    scene.kind = is_break ? "pool break" : "cradle";
    const float pitch = diameter * (1 + random.log_uniform(1e-5F, 0.05F));
    const int rows = random.integer(1, 5);
    for (int row = 0; row < rows; ++row) {
        const auto depth = static_cast<float>(row);
        for (int place = 0; place <= (is_break ? row : 0); ++place) {
            const Vector3 in_rack{0.8661F * depth, 0, static_cast<float>(place) - depth / 2};
            add_ball((is_break ? in_rack : x_axis * depth) * pitch);
        }
    }

    // A light ball leaves a heavy one at twice its speed, and must not tunnel either.
    const float speed =
        std::min(safe_travel(ball) / (2 * proportions.step), 30.F) * random.log_uniform(0.1F, 1);
    const Vector3 start{-diameter - speed * random.uniform(0.05F, 0.3F), 0,
                        is_break ? diameter * random.uniform(-0.3F, 0.3F) : 0};
    add_ball(start).set_linear_velocity(x_axis * speed);
    scene.reach = magnitude(start) + pitch * static_cast<float>(rows);
    return scene;
}

}  // namespace

Scene draw_pile(std::uint64_t seed) {
    Random random(seed);
    const Proportions proportions(random);
    const auto draw = random.pick({column, jenga_tower, uneven_stack, uneven_stack, uneven_stack, loose_pile,
                                   loose_pile, loose_pile, colliding_balls, colliding_balls});
    return draw(random, proportions);
}

}  // namespace sabot::generated
