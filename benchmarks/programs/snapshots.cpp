// Times a snapshot, a restore and their bytes against a step, on 1,000 awake cubes in contact.

#include <cstdio>

#include "sabot/sabot.h"
#include "suite/clocks.h"

int main() {
    using namespace sabot;
    constexpr int rounds = 500;

    World world({.sleep_threshold = 0, .threads = 1});
    world.create_object("Floor", {.position = {0, -0.5F, 0}})
        .add_component<BoxCollider>({.size = {99, 1, 99}});
    for (int i = 0; i < 1000; ++i) {
        const int layer = i / 200;
        const int row = i / 20 % 10;
        const Vector3 cell{static_cast<float>(i % 20), static_cast<float>(layer), static_cast<float>(row)};
        const GameObject cube = world.create_object(
            "Cube", {.position = scale(cell, {1.05F, 1, 1.05F}) + Vector3{0.2F * cell.y, 0.5F, 0}});
        cube.add_component<BoxCollider>();
        cube.add_component<Rigidbody>();
    }
    world.step(20);

    const auto timed = [](double& total, const auto& work) {
        const bench::ScopeTimer timer(total);
        work();
    };
    double step = 0;
    double snapshot = 0;
    double restore = 0;
    for (int i = 0; i < rounds; ++i) {
        std::optional<Snapshot> saved;
        timed(snapshot, [&] { saved = world.snapshot(); });
        timed(step, [&] { world.step(); });
        timed(restore, [&] { world.restore(*saved); });
        world.step();
    }
    std::printf("%d contacts: step %.3f ms, snapshot %.3f ms, restore %.3f ms\n", world.last_step().contacts,
                step * 1e3 / rounds, snapshot * 1e3 / rounds, restore * 1e3 / rounds);

    const Snapshot saved = world.snapshot();
    std::vector<std::byte> bytes;
    double writing = 0;
    double reading = 0;
    for (int i = 0; i < rounds; ++i) {
        timed(writing, [&] { bytes = saved.to_bytes(); });
        timed(reading, [&] { Snapshot::from_bytes(bytes); });
    }
    std::printf("%zu kB: to_bytes %.3f ms, from_bytes %.3f ms\n", bytes.size() / 1000, writing * 1e3 / rounds,
                reading * 1e3 / rounds);
}
