#include "unity/asset_folders.h"

#include <algorithm>
#include <array>
#include <set>

#include "files/text_file.h"
#include "json/document.h"
#include "sabot/error.h"

namespace sabot::unity {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// The scene's own first. It may be named through a link from outside, so those of its real place follow.
std::array<std::vector<fs::path>, 2> folders_above(const fs::path& scene) {
    std::error_code ignored;
    std::array<std::vector<fs::path>, 2> chains{
        {{fs::absolute(scene, ignored).lexically_normal().parent_path()},
         {fs::weakly_canonical(scene, ignored).parent_path()}}};
    for (std::vector<fs::path>& chain : chains) {
        while (chain.back() != chain.back().parent_path()) chain.push_back(chain.back().parent_path());
    }
    return chains;
}

/// Unity ignores these files and folders.
bool is_hidden(const fs::path& path) {
    const std::string name = scene::to_utf8(path.filename());
    return name.starts_with('.') || name.ends_with('~');
}

/// The package that holds the scene, and the hidden folders on the way there, such as "Samples~".
std::vector<fs::path> own_package(const fs::path& scene) {
    for (const std::vector<fs::path>& chain : folders_above(scene)) {
        std::vector<fs::path> folders;
        for (const fs::path& folder : chain) {
            // npm's packages have this file too, but no .meta file for it.
            if (is_file(folder / "package.json") &&
                (is_file(folder / "package.json.meta") || !folders.empty())) {
                folders.push_back(folder);
                return folders;
            }
            if (is_folder(folder / "ProjectSettings")) break;
            if (scene::to_utf8(folder.filename()).ends_with('~')) folders.push_back(folder);
        }
    }
    return {};
}

/// Those that the project's manifest names as "file:../Somewhere".
std::vector<fs::path> local_packages(const fs::path& root) {
    constexpr std::string_view scheme = "file:";
    const fs::path manifest = root / "Packages" / "manifest.json";
    if (!is_file(manifest)) return {};
    std::vector<fs::path> folders;
    try {
        const json::Document document(manifest, scene::read_text_file(manifest));
        for (const json::Node& package : document.root().require("dependencies").members()) {
            const std::string_view place = package.string();
            if (place.starts_with(scheme))
                folders.push_back(root / "Packages" /
                                  std::u8string(place.begin() + scheme.size(), place.end()));
        }
    } catch (const FileError&) {
        // Each asset that is then missing gets its own warning.
        return {};
    }
    return folders;
}

void add_meta_files(const fs::path& top, bool descend, std::set<fs::path>& visited,
                    std::vector<fs::path>& found) {
    std::vector<fs::path> folders{top};
    for (std::size_t i = 0; i < folders.size(); ++i) {
        std::error_code error;
        if (!visited.insert(fs::canonical(folders[i], error)).second) continue;
        std::vector<fs::directory_entry> entries;
        for (fs::directory_iterator entry(folders[i], error); !error && entry != fs::directory_iterator{};
             entry.increment(error)) {
            if (!is_hidden(entry->path())) entries.push_back(*entry);
        }
        std::sort(entries.begin(), entries.end());
        for (const fs::directory_entry& entry : entries) {
            if (scene::lower_extension(entry.path()) == ".meta") found.push_back(entry.path());
            if (descend && entry.is_directory(error)) folders.push_back(entry.path());
        }
    }
}

}  // namespace

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::optional<fs::path> find_project_root(const fs::path& scene) {
    for (const std::vector<fs::path>& chain : folders_above(scene)) {
        std::optional<fs::path> above_assets;
        for (const fs::path& folder : chain) {
            if (is_folder(folder / "ProjectSettings")) return folder;
            if (folder.filename() == "Assets") above_assets = folder.parent_path();
        }
        if (above_assets) return above_assets;
    }
    return std::nullopt;
}

std::vector<fs::path> find_meta_files(const std::vector<fs::path>& scenes) {
    std::vector<fs::path> found;
    std::set<fs::path> visited;  // Unity follows symbolic links, which may form a loop.
    std::vector<fs::path> lone_scenes;
    for (const fs::path& scene : scenes) {
        std::vector<fs::path> folders = own_package(scene);
        if (const std::optional<fs::path> root = find_project_root(scene)) {
            folders.insert(folders.end(),
                           {*root / "Assets", *root / "Packages", *root / "Library/PackageCache"});
            std::ranges::copy(local_packages(*root), std::back_inserter(folders));
        }
        if (folders.empty()) lone_scenes.push_back(scene);
        for (const fs::path& folder : folders) add_meta_files(folder, true, visited, found);
    }
    for (const fs::path& scene : lone_scenes)
        add_meta_files(folders_above(scene)[0][0], false, visited, found);
    return found;
}

}  // namespace sabot::unity
