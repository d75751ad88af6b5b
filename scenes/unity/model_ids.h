#pragma once

#include <deque>
#include <map>

#include "unity/asset_file.h"

namespace sabot::unity {

/// Gives the parts of a model the ids by which scenes know them. Unity has had three schemes:
///
/// - Up to 2018 it numbered the parts, and listed numbers and names in the .meta file. A listed id stays.
/// - Early in 2019 it hashed a part's class and name.
/// - Since then (`fileIdsGeneration: 2`) it hashes the class and the path. A mesh still goes by its name.
class ModelIds {
public:
    static constexpr std::string_view root_name = "//RootNode";

    /// From the ModelImporter of a .meta file.
    explicit ModelIds(Node importer);

    /// Under the oldest scheme, gives the next free number to a part that the .meta file has yet to list.
    /// Call it for every part first, in the order of their names.
    void number(const Class& type, const std::string& name);
    /// Of an object or of one of its components. `path` is empty for the root, and else like "/Hips/Spine".
    /// Parts of one name get their ids in the order of the calls.
    FileId of_part(const Class& type, const std::string& name, const std::string& path);
    FileId of_mesh(const std::string& name);

private:
    FileId next(const Class& type, const std::string& name, const std::string& hashed);

    bool counts_;
    bool hashes_paths_;
    /// By class.
    std::map<std::int64_t, FileId> last_number_;
    std::map<std::pair<std::int64_t, std::string>, std::deque<FileId>> listed_;
    std::map<std::string, int> uses_of_key_;
};

}  // namespace sabot::unity
