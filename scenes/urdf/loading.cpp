#include "urdf/loading.h"

#include "core/files.h"
#include "files/limits.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "urdf/builder.h"
#include "urdf/completion.h"
#include "urdf/reader.h"

namespace sabot {
namespace {

urdf::Robot prepare(const std::filesystem::path& path, const UrdfOptions& options) {
    using namespace detail;
    checked({"World.load_urdf", "position", within(max_position)}, options.position);
    checked({"World.load_urdf", "rotation"}, options.rotation);
    checked({"World.load_urdf", "scale", between(1 / max_scale, max_scale)}, options.scale);
    checked({"World.load_urdf", "layer", between(0, World::layer_count - 1)}, options.layer);
    urdf::Robot robot = urdf::read_robot(path, options);
    try {
        urdf::complete(robot, options);
    } catch (const InvalidValueError& error) {
        throw FileError(path, 0, error.what());
    }
    for (const LoadWarning& warning : robot.warnings) {
        if (options.on_warning) options.on_warning(warning);
    }
    return robot;
}

/// At most: objects, their Transforms and their other components.
std::uint64_t item_count(const urdf::Robot& robot) {
    std::uint64_t count = 0;
    for (const urdf::Part& part : robot.parts) count += 5 + 3 * part.link.shapes.size();
    return count;
}

}  // namespace

std::vector<ArticulationBody> load_urdf_copies(World& world, const std::filesystem::path& path,
                                               std::span<const Vector3> positions, const UrdfOptions& options,
                                               bool keep_apart) {
    for (const Vector3 position : positions)
        detail::checked({"load_urdf_copies", "positions", detail::within(detail::max_position)}, position);
    const urdf::Robot robot = prepare(path, options);
    if (item_count(robot) * positions.size() > scene::max_items)
        throw InvalidValueError(core::to_utf8(path) + ": what is to be added passes " +
                                scene::item_limit_text());
    std::vector<ArticulationBody> roots;
    try {
        for (const Vector3 position : positions) {
            const int group = keep_apart ? static_cast<int>(roots.size()) + 1 : 0;
            roots.push_back(urdf::build(world, robot, options, options.position + position, group));
        }
    } catch (...) {
        for (const ArticulationBody& root : roots) root.game_object().destroy();
        throw;
    }
    return roots;
}

ArticulationBody World::load_urdf(const std::filesystem::path& path) { return load_urdf(path, {}); }

ArticulationBody World::load_urdf(const std::filesystem::path& path, const UrdfOptions& options) {
    return load_urdf_copies(*this, path, std::array{Vector3{}}, options, false).front();
}

bool urdf::is_robot_file(const std::filesystem::path& path) {
    const std::string extension = core::lower_extension(path);
    return extension == ".urdf" || extension == ".xacro";
}

void urdf::add_to_scene(LoadedScene& scene, const std::filesystem::path& path) {
    const Robot robot = prepare(path, {});
    build(scene.world, robot, {}, {}, 0);
    scene.warnings.insert(scene.warnings.end(), robot.warnings.begin(), robot.warnings.end());
    scene.summary.lost_colliders += robot.lost_colliders;
}

}  // namespace sabot
