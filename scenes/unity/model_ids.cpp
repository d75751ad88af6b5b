#include "unity/model_ids.h"

#include <xxhash.h>

#include <algorithm>

namespace sabot::unity {
namespace {

constexpr FileId ids_per_class = 100'000;

}  // namespace

ModelIds::ModelIds(Node importer)
    : counts_(importer["fileIDToRecycleName"]),
      hashes_paths_(importer["meshes"]["fileIdsGeneration"].integer().value_or(1) >= 2) {
    for (const Node entry : importer["fileIDToRecycleName"]) {
        const auto id = parse_integer(entry.key());
        if (!id) continue;
        listed_[{*id / ids_per_class, std::string(entry.text())}].push_back(*id);
        last_number_[*id / ids_per_class] = std::max(*id, last_number_[*id / ids_per_class]);
    }
    for (const Node entry : importer["internalIDToNameTable"]) {
        for (const Node id : entry["first"]) {
            const auto class_id = parse_integer(id.key());
            if (class_id && id.integer())
                listed_[{*class_id, std::string(entry["second"].text())}].push_back(*id.integer());
        }
    }
}

void ModelIds::number(const Class& type, const std::string& name) {
    if (!counts_ || listed_.contains({type.id, name})) return;
    FileId& last = last_number_.try_emplace(type.id, type.id * ids_per_class - 2).first->second;
    listed_[{type.id, name}].push_back(last += 2);
}

FileId ModelIds::of_part(const Class& type, const std::string& name, const std::string& path) {
    const std::string known_as = path.empty() ? std::string(root_name) : name;
    if (!hashes_paths_) return next(type, known_as, known_as);
    const std::string object = std::string(root_name) + "/root" + path;
    return next(type, known_as,
                type.role == Role::GameObject ? object : object + "/" + std::string(type.name));
}

FileId ModelIds::of_mesh(const std::string& name) { return next(*find_class("Mesh"), name, name); }

FileId ModelIds::next(const Class& type, const std::string& name, const std::string& hashed) {
    if (const auto entry = listed_.find({type.id, name}); entry != listed_.end() && !entry->second.empty()) {
        const FileId id = entry->second.front();
        entry->second.pop_front();
        return id;
    }
    std::string key = "Type:" + std::string(type.name) + "->" + hashed;
    key += std::to_string(uses_of_key_[key]++);
    return static_cast<FileId>(XXH64(key.data(), key.size(), 0));
}

}  // namespace sabot::unity
