// Times the import of a million triangles against tinyobjloader's bare parse of the same file.

#include <sys/resource.h>
#include <sys/wait.h>
#include <tiny_obj_loader.h>
#include <unistd.h>

#include <cstdio>
#include <functional>

#include "sabot/meshgen.h"
#include "suite/clocks.h"

namespace sabot::bench {
namespace {

constexpr int repeats = 5;
constexpr std::size_t triangles = 1'000'000;

struct Cost {
    double seconds = 1e9;
    double megabytes = 0;
};

/// In a fork, so that the peak memory is the work's own and the heap is cold.
Cost cost_of(const std::function<bool()>& work) {
    const double start = wall_seconds();
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    int status = 1;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        std::fputs("sabot_obj_bench: a run failed\n", stderr);
        std::exit(1);
    }
#ifdef __APPLE__
    constexpr double megabytes_per_unit = 1e-6;
#else
    constexpr double megabytes_per_unit = 1024e-6;
#endif
    return {wall_seconds() - start, static_cast<double>(usage.ru_maxrss) * megabytes_per_unit};
}

bool parse_bare(const std::filesystem::path& file) {
    tinyobj::attrib_t attributes;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string problems;
    return tinyobj::LoadObj(&attributes, &shapes, &materials, &problems, &problems, file.c_str(), nullptr,
                            false, false) &&
           shapes.at(0).mesh.indices.size() == 3 * triangles;
}

void compare(const char* content, bool geometry_only) {
    const auto file =
        std::filesystem::temp_directory_path() / ("sabot_bench_" + std::to_string(getpid()) + ".obj");
    cost_of([&] {
        const Mesh ring = meshgen::torus({.segments = 1000, .rings = 500});
        meshgen::save_obj(ring, file, {.geometry_only = geometry_only});
        return true;
    });
    const auto keep_faster = [](Cost& best, Cost cost) { best = cost.seconds < best.seconds ? cost : best; };
    Cost bare;
    Cost ours;
    for (int i = 0; i < repeats; ++i) {
        keep_faster(bare, cost_of([&] { return parse_bare(file); }));
        keep_faster(ours, cost_of([&] { return meshgen::load_obj(file).triangles().size() == triangles; }));
    }
    std::printf("| %s | %.0f MB | %.2f s, %.0f MB | %.2f s, %.0f MB | %.2f |\n", content,
                static_cast<double>(std::filesystem::file_size(file)) / 1e6, bare.seconds, bare.megabytes,
                ours.seconds, ours.megabytes, ours.seconds / bare.seconds);
    std::filesystem::remove(file);
}

}  // namespace
}  // namespace sabot::bench

int main() {
    std::puts("| Content | File | Bare parse | load_obj | Ratio of times |\n|---|---|---|---|---|");
    std::fflush(stdout);
    sabot::bench::compare("Positions", true);
    sabot::bench::compare("Positions, UVs and normals", false);
}
