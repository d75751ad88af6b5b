#include "sabot/load.h"

#include "files/text_file.h"
#include "json/format.h"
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
    return unity::import_scene(path, options);
}

LoadedScene load_level(const std::filesystem::path& path, const WorldOptions& options) {
    return scene::lower_extension(path) == json::extension ? load(path, options)
                                                           : unity::import_level(path, options);
}

}  // namespace sabot
