#include <algorithm>
#include <fstream>
#include <map>

#include "core/files.h"
#include "support.h"

namespace sabot::fuzz {
namespace {

namespace fs = std::filesystem;

struct ScratchFolder {
    ScratchFolder() {
        do {
            root = fs::temp_directory_path() / ("sabot-fuzz-" + std::to_string(std::random_device{}()));
        } while (!fs::create_directory(root));
    }
    ~ScratchFolder() {
        std::error_code ignored;
        fs::remove_all(root, ignored);
    }

    fs::path root;
    /// Most files of a project stay the same from one input to the next.
    std::map<std::string, std::string> contents;
};

ScratchFolder& scratch() {
    static ScratchFolder folder;
    return folder;
}

}  // namespace

fs::path scratch_path(const std::string& name) { return scratch().root / name; }

fs::path write_scratch(const std::string& name, std::string_view bytes) {
    fs::path path = scratch_path(name);
    const auto [known, is_new] = scratch().contents.try_emplace(name);
    if (is_new) fs::create_directories(path.parent_path());
    if (is_new || known->second != bytes) {
        // Some file systems flush a file that is cut short and written again.
        fs::remove(path);
        std::ofstream(path, std::ios::binary) << (known->second = bytes);
    }
    return path;
}

Inputs read_folder(const fs::path& folder) {
    std::error_code absent;
    std::vector<fs::path> paths(fs::directory_iterator(SABOT_FUZZ_FOLDER / folder, absent), {});
    std::ranges::sort(paths);
    Inputs inputs;
    for (const fs::path& path : paths) inputs.push_back(core::read_bytes(path, "input"));
    return inputs;
}

}  // namespace sabot::fuzz
