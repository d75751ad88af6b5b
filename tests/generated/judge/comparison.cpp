#include "judge/comparison.h"

#include <algorithm>

#include "judge/measures.h"

namespace sabot::generated {
namespace {

constexpr double longest_seconds = 1;
/// As shares of a body's length plus the way that it has come.
constexpr double same_on_one_back_end = 0.02;
constexpr double same_on_both = 0.1;

/// A scene, with the step split in so many parts.
struct Run {
    Run(Scene drawn, int split) : scene(std::move(drawn)), parts(split) {
        scene.world.set_fixed_delta_time(scene.world.fixed_delta_time() / static_cast<float>(parts));
    }

    void step() {
        for (int part = 0; part < parts; ++part) {
            if (scene.mover) {
                const Pose pose = scene.mover->path(static_cast<float>(scene.world.time()) +
                                                    scene.world.fixed_delta_time());
                scene.mover->body.move(pose.position, pose.rotation);
            }
            scene.world.step();
        }
        now = measure(scene);
    }

    Scene scene;
    int parts;
    Measures start = measure(scene);
    Measures now = start;
};

double difference(const Run& a, const Run& b) {
    constexpr double radians_per_degree = 0.017453292519943295;
    double worst = 0;
    for (std::size_t index = 0; index < a.now.bodies.size(); ++index) {
        const Frame& frame = a.now.bodies[index].frame;
        const Frame twin = frame.local(b.now.bodies[index].frame);
        const double length = a.scene.bodies[index].shape.length();
        const double apart =
            twin.position.length() + twin.rotation.degrees().length() * radians_per_degree * length / 2;
        const double share =
            apart / (length + (frame.position - a.start.bodies[index].frame.position).length());
        worst = share <= worst ? worst : share;
    }
    return worst;
}

}  // namespace

Comparison compare_back_ends(const std::function<Scene(const char* backend)>& draw) {
    Run runs[]{{draw("simd"), 1}, {draw("simd"), 2}, {draw("bullet"), 1}, {draw("bullet"), 2}};
    const auto& [simd, finer_simd, bullet, finer_bullet] = runs;
    Comparison result;
    while (result.seconds < longest_seconds) {
        for (Run& run : runs) run.step();
        if (std::max(difference(simd, finer_simd), difference(bullet, finer_bullet)) > same_on_one_back_end)
            break;
        result.seconds = simd.scene.world.time();
        const double share = difference(finer_simd, finer_bullet) / same_on_both;
        result.difference = share <= result.difference ? result.difference : share;
    }
    return result;
}

}  // namespace sabot::generated
