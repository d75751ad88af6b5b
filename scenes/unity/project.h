#pragma once

#include <map>
#include <optional>

#include "unity/asset_file.h"

namespace sabot::unity {

/// The Unity project around a scene. It finds assets by GUID and reads each file once.
class Project {
public:
    explicit Project(const std::filesystem::path& scene);

    /// Throws FileError. The file lives as long as the project.
    const AssetFile& open(const std::filesystem::path& path);
    /// The asset whose .meta file has this GUID, or null if either is absent.
    const std::filesystem::path* find(std::string_view guid);
    /// The fields of a settings file such as "ProjectSettings/TimeManager.asset", or an absent node.
    Node settings(std::string_view path_in_project);
    /// Such as "6000.3.8f1", or empty.
    std::string editor_version() const;

private:
    void list_meta_files();

    /// Absent for a scene that lies in no project.
    std::optional<std::filesystem::path> root_;
    std::filesystem::path scene_folder_;
    std::map<std::filesystem::path, AssetFile> files_;
    std::map<std::string, std::filesystem::path, std::less<>> assets_;
    /// Read one by one until the wanted GUID turns up, since a large project has a hundred thousand.
    std::optional<std::vector<std::filesystem::path>> meta_files_;
    std::size_t meta_files_read_ = 0;
};

/// The value of the first "key: value" line in the asset's .meta file, or empty.
std::string read_meta_value(const std::filesystem::path& asset, std::string_view key);

}  // namespace sabot::unity
