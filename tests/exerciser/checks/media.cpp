#include "checks/media.h"

#include <random>

#include "components/snapshots/snapshot_bytes.h"

namespace sabot::exerciser {

World restored(const Snapshot& snapshot) {
    World world({.threads = 1});
    world.restore(snapshot);
    return world;
}

World through_bytes(const World& world) {
    return restored(Snapshot::from_bytes(world.snapshot().to_bytes()));
}

World through_durable_part(const World& world) {
    return restored(Snapshot::from_bytes(without_warm_part(world.snapshot().to_bytes())));
}

World through_scene_file(World& world) {
    world.save(scratch_scene());
    return load(scratch_scene(), {.threads = 1}).world;
}

const std::filesystem::path& scratch_scene() {
    static const struct Scratch {
        std::filesystem::path path = std::filesystem::temp_directory_path() /
                                     ("sabot-exerciser-" + std::to_string(std::random_device()()) + ".json");
        ~Scratch() {
            std::error_code ignored;
            std::filesystem::remove(path, ignored);
        }
    } scratch;
    return scratch.path;
}

}  // namespace sabot::exerciser
