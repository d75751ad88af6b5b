#include <cinttypes>
#include <cstdio>
#include <fstream>

#include "busy_scene.h"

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

    for (const std::string backend : {"simd", "bullet"}) {
        sabot::World world({.backend = backend});
        sabot::build_busy_scene(world);
        sabot::add_soft_bodies(world);
        for (int i = 0; i < 3000; ++i) sabot::step_busy_scene(world);
        std::printf("soft on %s %016" PRIx64 "\n", backend.c_str(), world.state_hash());
    }
}
