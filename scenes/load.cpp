#include "sabot/load.h"

#include "files/text_file.h"
#include "json/format.h"
#include "sabot/error.h"
#include "unity/importer.h"

namespace sabot {

std::string LoadWarning::message() const {
    std::string text = scene::to_utf8(file);
    if (line > 0) text += ":" + std::to_string(line);
    if (!object.empty()) text += ": " + object;
    return text + ": " + reason;
}

LoadedScene load(const std::filesystem::path& path, const WorldOptions& options) {
    if (scene::lower_extension(path) == json::extension) return json::read_scene(path, options);
    return unity::import_scenes({path}, options);
}

LoadedScene load_together(const std::vector<std::filesystem::path>& paths, const WorldOptions& options) {
    if (paths.empty()) throw InvalidValueError("load: the list of scenes is empty");
    if (paths.size() == 1) return load(paths.front(), options);
    for (const std::filesystem::path& path : paths) {
        if (scene::lower_extension(path) != json::extension) continue;
        throw InvalidValueError(scene::to_utf8(path) +
                                " is a whole world, so it cannot be loaded together with other scenes");
    }
    return unity::import_scenes(paths, options);
}

LoadedScene load_level(const std::filesystem::path& path, const WorldOptions& options) {
    return scene::lower_extension(path) == json::extension ? load(path, options)
                                                           : unity::import_level(path, options);
}

}  // namespace sabot
