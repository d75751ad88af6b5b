#include "colliders/records.h"
#include "core/atomic_file.h"
#include "files/limits.h"
#include "files/text_file.h"
#include "json/format.h"
#include "sabot/error.h"

namespace sabot {

void World::save(const std::filesystem::path& path) {
    // Also keeps a Unity scene from being overwritten with something that Unity cannot open.
    if (scene::lower_extension(path) != json::extension) {
        throw FileError(path, 0, "scenes are saved as JSON; give a name that ends in .json");
    }
    // A file that passes a limit could not be loaded again.
    const detail::WorldState& world = state();
    if (2 * world.hierarchy.objects.count() + world.bodies.count() + world.colliders.count() +
            world.attachments.count() >
        scene::max_items) {
        throw FileError(path, 0,
                        "the world has more than " + scene::item_limit_text() + "; take a snapshot instead");
    }
    sync_transforms();
    const std::string text = json::write_scene(*this);
    if (text.size() > core::max_file_bytes)
        throw FileError(path, 0, "the file would be larger than the limit of 1 GiB; take a snapshot instead");
    core::write_atomically(path, text);
}

}  // namespace sabot
