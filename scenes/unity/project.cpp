#include "unity/project.h"

#include <algorithm>
#include <fstream>

#include "files/text_file.h"
#include "sabot/error.h"
#include "unity/asset_folders.h"

namespace sabot::unity {
namespace {

namespace fs = std::filesystem;

bool describes_physics_asset(const fs::path& meta_file) {
    const std::string extension = scene::lower_extension(meta_file.stem());
    return extension == ".prefab" || extension == ".asset" || extension.starts_with(".physic") ||
           is_readable_model(meta_file.stem());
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

Project::Project(std::vector<fs::path> scenes)
    : scenes_(std::move(scenes)), root_(find_project_root(scenes_.front())) {}

const AssetFile& Project::open(const fs::path& path) {
    std::error_code error;
    const fs::path identity = fs::canonical(path, error);
    return files_.try_emplace(error ? path : identity, path).first->second;
}

const ModelAsset& Project::open_model(const fs::path& path) {
    if (unreadable_models_.contains(path)) std::rethrow_exception(unreadable_models_[path]);
    try {
        return models_.try_emplace(path, path).first->second;
    } catch (const FileError&) {
        unreadable_models_[path] = std::current_exception();
        throw;
    }
}

const fs::path* Project::find(std::string_view guid) {
    if (!meta_files_) {
        meta_files_ = find_meta_files(scenes_);
        std::stable_partition(meta_files_->begin(), meta_files_->end(), describes_physics_asset);
    }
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
