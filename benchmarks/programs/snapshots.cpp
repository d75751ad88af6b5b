// Times snapshots, restores and their bytes. It fails if recording or rewinding among 50,000 statics or
// sleepers costs over twice what it does among 500.

#include <algorithm>
#include <cstdio>

#include "sabot/sabot.h"
#include "suite/clocks.h"

namespace {

using namespace sabot;

/// The middle one, so that another program's turn on the processor does not count.
class Timings {
public:
    void add(const auto& work) {
        const bench::ScopeTimer timer(seconds_.emplace_back());
        work();
    }
    double microseconds() {
        std::ranges::sort(seconds_);
        return seconds_[seconds_.size() / 2] * 1e6;
    }

private:
    std::vector<double> seconds_;
};

GameObject add_cube(World& world, Vector3 position) {
    const GameObject cube = world.create_object("Cube", {.position = position});
    cube.add_component<BoxCollider>();
    return cube;
}

void add_floor(World& world) {
    world.create_object("Floor", {.position = {0, -0.5F, 0}})
        .add_component<BoxCollider>({.size = {999, 1, 999}});
}

Vector3 grid_cell(int number, int columns, int rows) {
    const int row = number / columns % rows;
    const int layer = number / columns / rows;
    return {static_cast<float>(number % columns), static_cast<float>(layer), static_cast<float>(row)};
}

void time_awake_cubes() {
    World world({.sleep_threshold = 0, .threads = 1});
    add_floor(world);
    for (int i = 0; i < 1000; ++i) {
        const Vector3 cell = grid_cell(i, 20, 10);
        add_cube(world, scale(cell, {1.05F, 1, 1.05F}) + Vector3{0.2F * cell.y, 0.5F, 0})
            .add_component<Rigidbody>();
    }
    world.step(20);

    Timings step;
    Timings snapshot;
    Timings restore;
    for (int i = 0; i < 300; ++i) {
        std::optional<Snapshot> saved;
        snapshot.add([&] { saved = world.snapshot(); });
        step.add([&] { world.step(); });
        restore.add([&] { world.restore(*saved); });
        world.step();
    }
    std::printf("1,000 awake cubes, %d contacts: step %.0f us, snapshot %.0f us, restore %.0f us\n",
                world.last_step().contacts, step.microseconds(), snapshot.microseconds(),
                restore.microseconds());

    const Snapshot saved = world.snapshot();
    std::vector<std::byte> bytes;
    Timings writing;
    Timings reading;
    for (int i = 0; i < 20; ++i) {
        writing.add([&] { bytes = saved.to_bytes(); });
        reading.add([&] { Snapshot::from_bytes(bytes); });
    }
    std::printf("%zu kB: to_bytes %.0f us, from_bytes %.0f us\n\n", bytes.size() / 1000,
                writing.microseconds(), reading.microseconds());
}

/// 100 cubes that never sleep. Their ids are spread evenly among the others', which is the dearest case.
World level_with(const std::string& backend, int others, bool sleepers) {
    World world({.threads = 1, .backend = backend});
    add_floor(world);
    for (int i = 0; i < others; ++i) {
        const GameObject cube = add_cube(world, grid_cell(i, 250, 250) * 1.5F + Vector3{0, 0.5F, 0});
        if (sleepers) cube.add_component<Rigidbody>();
        if (i % (others / 100) != 0) continue;
        add_cube(world, grid_cell(i / (others / 100), 10, 10) * -1.5F + Vector3{-5, 0.5F, 0})
            .add_component<Rigidbody>()
            .set_sleep_threshold(0);
    }
    return world;
}

class RollbackTimer {
public:
    RollbackTimer(const std::string& backend, int others, bool sleepers)
        : world_(level_with(backend, others, sleepers)), others_(others), sleepers_(sleepers) {
        for (int i = 0; i < 30; ++i) buffer_.step();
    }

    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            for (int i = 0; i <= window; ++i) {
                step_.add([&] { world_.step(); });
                record_.add([&] { buffer_.record(); });
            }
            rewind_.add([&] { buffer_.rewind(window); });
        }
    }

    double record() { return record_.microseconds(); }
    double rewind() { return rewind_.microseconds(); }
    void print() {
        std::printf("%-6s %3d awake among %5d %-8s  step %7.1f us, record %7.1f us, rewind %7.1f us\n",
                    world_.backend().c_str(), world_.last_step().awake_bodies, others_,
                    sleepers_ ? "sleepers" : "statics", step_.microseconds(), record(), rewind());
    }

private:
    static constexpr int window = 8;

    World world_;
    RollbackBuffer buffer_{world_, window};
    int others_;
    bool sleepers_;
    Timings step_;
    Timings record_;
    Timings rewind_;
};

/// Returns the larger of the two ratios.
double compare_rollback(const std::string& backend, bool sleepers) {
    RollbackTimer few(backend, 500, sleepers);
    RollbackTimer many(backend, 50000, sleepers);
    // They take turns, so that both meet the same load on the machine.
    for (int turn = 0; turn < 20; ++turn) {
        few.run(8);
        many.run(8);
    }
    few.print();
    many.print();
    const double record = many.record() / few.record();
    const double rewind = many.rewind() / few.rewind();
    std::printf("       record %.2f times, rewind %.2f times\n\n", record, rewind);
    return std::max(record, rewind);
}

void time_relative_bytes(int statics) {
    World world = level_with("simd", statics, false);
    const Snapshot level = world.snapshot();
    world.step(30);
    const Snapshot now = world.snapshot();
    std::vector<std::byte> bytes;
    Timings writing;
    Timings reading;
    for (int i = 0; i < 3; ++i) {
        writing.add([&] { bytes = now.to_bytes(level); });
        reading.add([&] { Snapshot::from_bytes(bytes, level); });
    }
    std::printf(
        "Among %5d statics: %zu kB whole, %zu kB from the level: to_bytes %.1f ms, from_bytes %.1f ms\n",
        statics, now.to_bytes().size() / 1000, bytes.size() / 1000, writing.microseconds() / 1000,
        reading.microseconds() / 1000);
}

}  // namespace

int main() {
    time_awake_cubes();
    double worst = 0;
    for (const char* backend : {"simd", "bullet"}) {
        for (const bool sleepers : {false, true})
            worst = std::max(worst, compare_rollback(backend, sleepers));
    }
    for (const int statics : {500, 50000}) time_relative_bytes(statics);
    return worst <= 2 ? 0 : 1;
}
