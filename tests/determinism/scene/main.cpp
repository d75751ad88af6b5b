#include <cinttypes>
#include <cstdio>
#include <fstream>

#include "busy_scene.h"
#include "sabot/meshgen.h"

namespace {

/// A flag, a balloon and a jelly among the busy scene's bodies.
void add_soft_bodies(sabot::World& world) {
    using sabot::SoftBody;
    const sabot::Mesh sheet =
        sabot::meshgen::plane({.width = 2, .length = 2, .width_segments = 4, .length_segments = 4});
    world.create_object("Flag", {.position = {0, 2, 3}})
        .add_component<SoftBody>({.mesh = sheet, .wind = {4, 0, 1}, .self_collision = true})
        .pin(std::array{0, 4});
    const sabot::Mesh ball = sabot::meshgen::icosphere({.subdivisions = 1});
    world.create_object("Balloon", {.position = {3, 4, 0}})
        .add_component<SoftBody>({.mesh = ball, .mass = 4, .stretch_stiffness = 300, .pressure = 250});
    world.create_object("Jelly", {.position = {3, 6, 0}})
        .add_component<SoftBody>({.mesh = ball,
                                  .mass = 5,
                                  .stretch_stiffness = 40,
                                  .shape_stiffness = 800,
                                  .volume_stiffness = 2e4F});
}

}  // namespace

/// With an argument, also writes the scene as it is after 50 steps to that file, as a snapshot.
int main(int argc, char** argv) {
    for (const std::string& solver : sabot::World::solver_names()) {
        sabot::World world({.solver = solver});
        sabot::build_busy_scene(world);
        for (int i = 0; i < 3000; ++i) {
            if (argc > 1 && i == 50 && solver == "substep") {
                const std::vector<std::byte> bytes = world.snapshot().to_bytes();
                std::ofstream(argv[1], std::ios::binary)
                    .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
            }
            sabot::step_busy_scene(world);
        }
        std::printf("%s %016" PRIx64 "\n", solver.c_str(), world.state_hash());
    }

    sabot::World world;
    sabot::build_busy_scene(world);
    add_soft_bodies(world);
    for (int i = 0; i < 3000; ++i) sabot::step_busy_scene(world);
    std::printf("soft %016" PRIx64 "\n", world.state_hash());
}
