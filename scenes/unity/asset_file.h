#pragma once

#include <span>
#include <unordered_map>

#include "core/function_ref.h"
#include "unity/classes.h"
#include "unity/yaml_tree.h"

namespace sabot::unity {

/// Names an object within one file. Zero is the null reference.
using FileId = std::int64_t;

/// A "{fileID: 1, guid: ...}" value. Without a GUID it points into the file that holds it.
struct Reference {
    FileId id = 0;
    std::string_view guid;
};

/// An absent node is the null reference. Throws FileError if the node is not a reference.
Reference read_reference(Node node);

/// One "--- !u!" document.
struct Object {
    FileId id = 0;
    /// Null if the class is not read, and then there are no fields.
    const Class* type = nullptr;
    /// A stripped object only gives a local id to a part of a prefab instance.
    bool stripped = false;
    int line = 0;
    Node fields;
    /// Of its document, in bytes.
    std::size_t size = 0;

    bool is(Role role) const { return type != nullptr && type->role == role; }
};

/// One of Unity's files, text or binary: a scene, prefab, material or settings asset.
class AssetFile {
public:
    /// Throws FileError.
    explicit AssetFile(const std::filesystem::path& path);
    /// For a file of another format, whose objects `convert` makes.
    AssetFile(const std::filesystem::path& path, core::FunctionRef<std::vector<Object>(YamlTree&)> convert);

    const std::filesystem::path& path() const { return tree_.path(); }
    std::span<const Object> objects() const { return objects_; }
    const Object* find(FileId id) const;

private:
    void read_text(std::string_view text);
    void read_object(std::string_view text, int line, bool is_last);
    void add(const Object& object);

    YamlTree tree_;
    std::vector<Object> objects_;
    std::unordered_map<FileId, std::size_t> index_of_id_;
};

/// Throws the FileError for a file that Unity cannot have written.
[[noreturn]] void throw_damaged(const std::filesystem::path& file, int line, const std::string& problem);

}  // namespace sabot::unity
