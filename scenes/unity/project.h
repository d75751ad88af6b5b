#pragma once

#include <exception>
#include <map>
#include <optional>

#include "unity/model_asset.h"

namespace sabot::unity {

/// The Unity project around some scenes. It finds assets by GUID and reads each file once.
class Project {
public:
    /// The settings are those of the first one.
    explicit Project(std::vector<std::filesystem::path> scenes);

    /// Throws FileError. The file lives as long as the project.
    const AssetFile& open(const std::filesystem::path& path);
    /// The same for a model. One that cannot be read is tried only once.
    const ModelAsset& open_model(const std::filesystem::path& path);
    /// The asset whose .meta file has this GUID, or null if either is absent.
    const std::filesystem::path* find(std::string_view guid);
    /// The fields of a settings file such as "ProjectSettings/TimeManager.asset", or an absent node.
    Node settings(std::string_view path_in_project);
    /// Such as "6000.3.8f1", or empty.
    std::string editor_version() const;

private:
    std::vector<std::filesystem::path> scenes_;
    /// Absent for a scene that lies in no project.
    std::optional<std::filesystem::path> root_;
    std::map<std::filesystem::path, AssetFile> files_;
    std::map<std::filesystem::path, ModelAsset> models_;
    std::map<std::filesystem::path, std::exception_ptr> unreadable_models_;
    std::map<std::string, std::filesystem::path, std::less<>> assets_;
    /// Read one by one until the wanted GUID turns up, since a large project has a hundred thousand.
    std::optional<std::vector<std::filesystem::path>> meta_files_;
    std::size_t meta_files_read_ = 0;
};

/// The value of the first "key: value" line in the asset's .meta file, or empty.
std::string read_meta_value(const std::filesystem::path& asset, std::string_view key);

}  // namespace sabot::unity
