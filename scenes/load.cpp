#include "sabot/load.h"

#include "files/text_file.h"
#include "json/format.h"
#include "sabot/error.h"
#include "unity/importer.h"
#include "urdf/loading.h"

namespace sabot {

std::string LoadWarning::message() const {
    std::string text = scene::to_utf8(file);
    if (line > 0) text += ":" + std::to_string(line);
    if (!object.empty()) text += ": " + object;
    return text + ": " + reason;
}

LoadedScene load(const std::filesystem::path& path, const WorldOptions& options) {
    return load_together({path}, options);
}

LoadedScene load_together(const std::vector<std::filesystem::path>& paths, const WorldOptions& options) {
    if (paths.empty()) throw InvalidValueError("load: the list of scenes is empty");
    std::vector<std::filesystem::path> scenes;
    std::vector<std::filesystem::path> robots;
    for (const std::filesystem::path& path : paths) {
        const std::string extension = scene::lower_extension(path);
        if (extension == json::extension && paths.size() == 1) return json::read_scene(path, options);
        if (extension == json::extension) {
            throw InvalidValueError(scene::to_utf8(path) +
                                    " is a whole world, so it cannot be loaded together with other scenes");
        }
        (urdf::is_robot_file(path) ? robots : scenes).push_back(path);
    }
    LoadedScene loaded =
        scenes.empty() ? LoadedScene{World(options), {}, {}} : unity::import_scenes(scenes, options);
    for (const std::filesystem::path& path : robots) urdf::add_to_scene(loaded, path);
    return loaded;
}

LoadedScene load_level(const std::filesystem::path& path, const WorldOptions& options) {
    const bool is_unitys = scene::lower_extension(path) != json::extension && !urdf::is_robot_file(path);
    return is_unitys ? unity::import_level(path, options) : load(path, options);
}

}  // namespace sabot
