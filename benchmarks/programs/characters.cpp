// 500 characters on the terrain of mixed_on_mesh, against a step of that scene.

#include <algorithm>
#include <cstdio>
#include <vector>

#include "drivers/driver.h"
#include "sabot/sabot.h"
#include "scenes/random.h"
#include "scenes/scenes.h"
#include "suite/clocks.h"

namespace sabot::bench {
namespace {

constexpr int character_count = 500;
constexpr int timed_steps = 400;
constexpr float walking_speed = 4;
/// They walk to and fro within this many metres of the middle, so they meet often.
constexpr float range = 45;

struct Crowd {
    double seconds = 0;
    int blocked_moves = 0;
    int lost = 0;
};

Crowd time_characters(const Scene& scene) {
    World world({.threads = 1});
    std::vector<Triangle> triangles;
    const std::vector<std::uint32_t>& indices = scene.terrain.indices;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        triangles.push_back({indices[i], indices[i + 1], indices[i + 2]});
    world.create_object("Terrain").add_component<MeshCollider>(
        {.mesh = Mesh(scene.terrain.vertices, triangles)});

    Random random(1);
    const auto somewhere = [&] { return Vector3{random.within(range), 3, random.within(range)}; };
    std::vector<CharacterController> characters;
    std::vector<Vector3> goals;
    for (int i = 0; i < character_count; ++i) {
        characters.push_back(
            world.create_object("Character", {.position = somewhere()}).add_component<CharacterController>());
        goals.push_back(somewhere());
    }
    for (const CharacterController& character : characters) character.move({0, -10, 0});
    world.step();

    Crowd crowd;
    for (int step = 0; step < timed_steps; ++step) {
        const ScopeTimer timer(crowd.seconds, cpu_seconds);
        for (std::size_t i = 0; i < characters.size(); ++i) {
            const Vector3 way = scale(goals[i] - characters[i].transform().position(), {1, 0, 1});
            if (magnitude(way) < 1) goals[i] = somewhere();
            // Pressed down hard enough to follow every slope.
            const Vector3 velocity = normalized(way) * walking_speed - Vector3{0, walking_speed, 0};
            crowd.blocked_moves +=
                has_flag(characters[i].move(velocity * time_step), CollisionFlags::Sides) ? 1 : 0;
        }
        world.step();
    }
    crowd.lost = static_cast<int>(std::ranges::count(characters, false, &CharacterController::is_grounded));
    return crowd;
}

double time_bodies(const Scene& scene) {
    const std::unique_ptr<Driver> driver = create_sabot_driver(scene, {});
    double seconds = 0;
    for (int step = 0; step < timed_steps; ++step) {
        const ScopeTimer timer(seconds, cpu_seconds);
        driver->step();
    }
    return seconds;
}

}  // namespace
}  // namespace sabot::bench

int main() {
    using namespace sabot::bench;
    constexpr double to_milliseconds_a_step = 1000.0 / timed_steps;
    const Scene scene = scenes::mixed_on_mesh(1);
    const Crowd crowd = time_characters(scene);
    const double bodies = time_bodies(scene);
    std::printf("%d characters: %.2f ms a step, with %d moves blocked and %d off the ground at the end\n",
                character_count, crowd.seconds * to_milliseconds_a_step, crowd.blocked_moves, crowd.lost);
    std::printf("mixed_on_mesh: %.2f ms a step\n", bodies * to_milliseconds_a_step);
    return crowd.seconds < bodies && crowd.lost == 0 ? 0 : 1;
}
