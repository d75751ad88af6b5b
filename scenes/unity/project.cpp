#include "unity/project.h"

#include <algorithm>
#include <fstream>
#include <set>

#include "files/text_file.h"

namespace sabot::unity {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// The nearest folder above that has project settings or, failing that, holds the outermost "Assets".
std::optional<fs::path> find_root(fs::path folder) {
    std::optional<fs::path> above_assets;
    for (;; folder = folder.parent_path()) {
        if (is_folder(folder / "ProjectSettings")) return folder;
        if (folder.filename() == "Assets") above_assets = folder.parent_path();
        if (folder == folder.parent_path()) return above_assets;
    }
}

/// Unity ignores these files and folders.
bool is_hidden(const fs::path& path) {
    const std::string name = scene::to_utf8(path.filename());
    return name.starts_with('.') || name.ends_with('~');
}

bool describes_physics_asset(const fs::path& meta_file) {
    const std::string extension = scene::lower_extension(meta_file.stem());
    return extension == ".prefab" || extension.starts_with(".physic");
}

/// Lists the .meta files in `folders`, and in the folders below them if `descend` is set.
std::vector<fs::path> find_meta_files(std::vector<fs::path> folders, bool descend) {
    std::vector<fs::path> found;
    std::set<fs::path> visited;  // Unity follows symbolic links, which may form a loop.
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
    return found;
}

/// .meta and version files are searched as lines, so that damage in an unrelated one stops nothing.
std::string read_value(const fs::path& path, std::string_view key) {
    if (!is_file(path)) return {};
    const std::string label = std::string(key) + ":";
    std::ifstream stream(path, std::ios::binary);
    for (std::string word; stream >> word;) {
        if (word.starts_with("\xEF\xBB\xBF")) word.erase(0, 3);
        if (word == label && stream >> word) return word;
    }
    return {};
}

}  // namespace

Project::Project(const fs::path& scene) {
    std::error_code ignored;
    scene_folder_ = fs::absolute(scene, ignored).lexically_normal().parent_path();
    root_ = find_root(scene_folder_);
    // The scene may be named through a link from outside its project.
    if (!root_) root_ = find_root(fs::weakly_canonical(scene, ignored).parent_path());
}

const AssetFile& Project::open(const fs::path& path) {
    std::error_code error;
    const fs::path identity = fs::canonical(path, error);
    return files_.try_emplace(error ? path : identity, path).first->second;
}

void Project::list_meta_files() {
    meta_files_ =
        root_ ? find_meta_files({*root_ / "Assets", *root_ / "Packages", *root_ / "Library" / "PackageCache"},
                                true)
              : find_meta_files({scene_folder_}, false);
    std::stable_partition(meta_files_->begin(), meta_files_->end(), describes_physics_asset);
}

const fs::path* Project::find(std::string_view guid) {
    if (!meta_files_) list_meta_files();
    while (!assets_.contains(guid) && meta_files_read_ < meta_files_->size()) {
        const fs::path& meta_file = (*meta_files_)[meta_files_read_++];
        fs::path asset = fs::path(meta_file).replace_extension();
        if (is_file(asset)) assets_.try_emplace(read_value(meta_file, "guid"), std::move(asset));
    }
    const auto entry = assets_.find(guid);
    return guid.empty() || entry == assets_.end() ? nullptr : &entry->second;
}

Node Project::settings(std::string_view path_in_project) {
    if (!root_) return {};
    const fs::path path = *root_ / path_in_project;
    return is_file(path) ? open(path).objects().front().fields : Node{};
}

std::string Project::editor_version() const {
    return root_ ? read_value(*root_ / "ProjectSettings" / "ProjectVersion.txt", "m_EditorVersion") : "";
}

std::string read_meta_value(const fs::path& asset, std::string_view key) {
    return read_value(fs::path(asset) += ".meta", key);
}

}  // namespace sabot::unity
