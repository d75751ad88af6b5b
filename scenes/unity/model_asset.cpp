#include "unity/model_asset.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "files/limits.h"
#include "files/text_file.h"
#include "meshgen/model_tree.h"
#include "sabot/error.h"
#include "unity/model_ids.h"

namespace sabot::unity {
namespace {

using meshgen::ModelNode;
using meshgen::ModelTree;

bool is_obj(const std::filesystem::path& path) { return scene::lower_extension(path) == ".obj"; }

/// Without its options, neither a model's size nor its colliders are known.
Node read_importer(YamlTree& meta) {
    const Node importer = meta.parse(scene::read_text_file(meta.path()), 1)["ModelImporter"];
    // Files that other tools write may leave options out. Unity's own have these after those of the meshes.
    const bool is_cut = importer["serializedVersion"] && !importer["animationType"] && !importer["userData"];
    if (!importer.has_children() || is_cut)
        throw_damaged(meta.path(), importer.line(), "the model's import settings are absent or incomplete");
    const Node scale = importer["meshes"]["globalScale"];
    if (scale && !std::isnormal(scale.number().value_or(0)))
        throw FileError(meta.path(), scale.line(), "globalScale must be a finite number other than 0");
    return importer;
}

/// The options of a .meta file, with Unity's values for those that it lacks.
class ImporterOptions {
public:
    explicit ImporterOptions(Node importer) : importer_(importer), meshes_(importer["meshes"]) {}

    meshgen::ImportSettings placement() const {
        // Before Unity 5 the scale factor was all there was.
        return {meshes_["globalScale"].number().value_or(1), flag("useFileScale", !meshes_["globalScale"]),
                flag("bakeAxisConversion", false), has_rig() && importer_["importAnimation"].integer() != 0};
    }
    bool generates_colliders() const { return flag("addColliders", false); }
    bool preserves_hierarchy() const { return flag("preserveHierarchy", false); }
    bool sorts_by_name() const { return flag("sortHierarchyByName", true); }
    bool shows(const ModelNode& node) const { return node.visible || !flag("importVisibility", false); }
    /// Such a node gets a SkinnedMeshRenderer, and neither a MeshFilter nor a collider.
    bool deforms(const ModelNode& node) const {
        return (node.has_skin && has_rig()) || (node.has_blend_shapes && flag("importBlendShapes", true));
    }

private:
    bool has_rig() const { return importer_["animationType"].integer() != 0; }
    bool flag(std::string_view name, bool absent) const {
        const Node field = meshes_[name];
        if (field && !field.integer())
            throw_damaged(field.file(), field.line(), std::string(name) + " is neither 0 nor 1");
        return field.integer().value_or(absent) != 0;
    }

    Node importer_;
    Node meshes_;
};

ModelTree import_obj(const std::filesystem::path& path, float scale) {
    ModelTree tree;
    tree.meshes =
        meshgen::load_obj_model(path, {.scale = scale, .geometry_only = true, .split_objects = false}).groups;
    for (const meshgen::Group& group : tree.meshes)
        tree.nodes.push_back({.name = group.name, .mesh = static_cast<int>(tree.nodes.size())});
    return tree;
}

/// Unity's order of names, which ignores case and puts "Bone 9" before "Bone 10".
bool comes_before(std::string_view a, std::string_view b) {
    const auto digits_in = [](std::string_view text) {
        return std::min(text.find_first_not_of("0123456789"), text.size());
    };
    const auto lower = [](unsigned char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter | 0x20 : letter;
    };
    // The next letter, or the next number by its length and then its digits.
    const auto take = [&](std::string_view& text) {
        const std::size_t length = digits_in(text);
        std::string_view number = text.substr(0, length);
        number.remove_prefix(std::min(number.find_first_not_of('0'), length));
        const std::tuple key(length > 0 ? '0' : lower(text.front()), number.size(), number);
        text.remove_prefix(std::max<std::size_t>(length, 1));
        return key;
    };
    while (!a.empty() && !b.empty()) {
        const auto first = take(a);
        const auto second = take(b);
        if (first != second) return first < second;
    }
    return !b.empty();
}

/// Writes a model's nodes as the objects of a prefab.
class PrefabWriter {
public:
    PrefabWriter(const std::filesystem::path& path, Node importer, YamlTree& fields)
        : options_(importer),
          ids_(importer),
          model_(is_obj(path) ? import_obj(path, options_.placement().scale)
                              : meshgen::import_fbx(path, options_.placement())),
          fields_(fields),
          children_(model_.nodes.size()) {
        std::vector<int> top;
        for (int i = 0; i < std::ssize(model_.nodes); ++i) {
            const int parent = model_.nodes[i].parent;
            (parent == ModelNode::none ? top : children_[parent]).push_back(i);
        }
        // A lone top node becomes the root itself.
        if (top.size() == 1 && !options_.preserves_hierarchy() && !is_obj(path)) {
            root_ = top.front();
        } else {
            root_ = static_cast<int>(model_.nodes.size());
            model_.nodes.emplace_back();
            children_.push_back(std::move(top));
        }
        model_.nodes[root_].name = scene::to_utf8(path.stem());
        for (std::vector<int>& siblings : children_) name_and_sort(siblings);
        number_parts();
    }

    std::vector<Object> write(std::map<FileId, Mesh>& meshes) {
        for (const meshgen::Group& group : model_.meshes) {
            mesh_ids_.push_back(ids_.of_mesh(group.name));
            meshes.emplace(mesh_ids_.back(), group.mesh);
        }
        write_node(root_, "", 0, 0);
        return std::move(objects_);
    }

private:
    void write_node(int index, const std::string& path, FileId parent, int place) {
        const ModelNode& node = model_.nodes[index];
        FileId owner = 0;
        const auto write_object = [&](std::string_view class_name, const auto& write_fields) {
            const Class* type = find_class(class_name);
            const Node fields = fields_.add(class_name);
            if (owner != 0) write_reference("m_GameObject", owner);
            write_fields();
            fields_.close(fields);
            const FileId id = ids_.of_part(*type, node.name, path);
            objects_.push_back({id, type, false, 0, fields, node.name.size()});
            return id;
        };
        // Each id hashes a whole path.
        path_bytes_ += path.size();
        if (objects_.size() > scene::max_items || path_bytes_ > scene::max_file_bytes / 4)
            throw InvalidValueError("its nodes are too many or their paths too long; split the model");

        owner = write_object("GameObject", [&] { fields_.add("m_Name", node.name); });
        const FileId transform = write_object("Transform", [&] {
            const auto [x, y, z, w] = node.rotation;
            write_numbers("m_LocalRotation", {x, y, z, w});
            write_numbers("m_LocalPosition", {node.position.x, node.position.y, node.position.z});
            write_numbers("m_LocalScale", {node.scale.x, node.scale.y, node.scale.z});
            write_reference("m_Father", parent);
            fields_.add("m_RootOrder", std::to_string(place));
        });
        if (has_mesh_filter(node)) {
            const auto write_mesh = [&] { write_reference("m_Mesh", mesh_ids_[node.mesh]); };
            write_object("MeshFilter", write_mesh);
            write_object("MeshRenderer", [&] { fields_.add("m_Enabled", options_.shows(node) ? "1" : "0"); });
            if (options_.generates_colliders()) write_object("MeshCollider", write_mesh);
        }
        int child_place = 0;
        for (const int child : children_[index])
            write_node(child, path + "/" + model_.nodes[child].name, transform, child_place++);
    }

    bool has_mesh_filter(const ModelNode& node) const {
        return node.mesh != ModelNode::none && !options_.deforms(node);
    }

    void sort_by_name(std::vector<int>& nodes) const {
        std::ranges::stable_sort(nodes, comes_before,
                                 [&](int i) -> const std::string& { return model_.nodes[i].name; });
    }

    /// Siblings that share a name are told apart by a number.
    void name_and_sort(std::vector<int>& siblings) {
        std::map<std::string, int> uses;
        for (const int sibling : siblings) {
            std::string& name = model_.nodes[sibling].name;
            if (const int earlier = uses[name]++) name += " " + std::to_string(earlier);
        }
        if (options_.sorts_by_name()) sort_by_name(siblings);
    }

    void number_parts() {
        std::vector<int> nodes(model_.nodes.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        sort_by_name(nodes);
        for (const int i : nodes) {
            const std::string name(i == root_ ? ModelIds::root_name : model_.nodes[i].name);
            for (const char* type : {"GameObject", "Transform"}) ids_.number(*find_class(type), name);
            if (!has_mesh_filter(model_.nodes[i])) continue;
            for (const char* type : {"MeshFilter", "MeshRenderer", "MeshCollider"})
                ids_.number(*find_class(type), name);
        }
        for (const meshgen::Group& group : model_.meshes) ids_.number(*find_class("Mesh"), group.name);
    }

    void write_reference(std::string_view key, FileId id) {
        const Node reference = fields_.add(key);
        fields_.add("fileID", std::to_string(id));
        fields_.close(reference);
    }

    void write_numbers(std::string_view key, std::initializer_list<float> numbers) {
        const Node vector = fields_.add(key);
        const char* axis = "xyzw";
        for (const float number : numbers) fields_.add({axis++, 1}, to_text(number));
        fields_.close(vector);
    }

    ImporterOptions options_;
    ModelIds ids_;
    ModelTree model_;
    YamlTree& fields_;
    std::vector<std::vector<int>> children_;
    int root_ = 0;
    std::vector<FileId> mesh_ids_;
    std::uint64_t path_bytes_ = 0;
    std::vector<Object> objects_;
};

}  // namespace

bool is_readable_model(const std::filesystem::path& path) {
    return is_obj(path) || scene::lower_extension(path) == ".fbx";
}

ModelAsset::ModelAsset(const std::filesystem::path& path)
    : prefab_(path, [&](YamlTree& fields) {
          YamlTree meta(std::filesystem::path(path) += ".meta");
          const Node importer = read_importer(meta);
          try {
              return PrefabWriter(path, importer, fields).write(meshes_);
          } catch (const InvalidValueError& error) {
              throw FileError(path, 0, error.what());
          }
      }) {}

const Mesh* ModelAsset::find_mesh(FileId id) const {
    if (const auto entry = meshes_.find(id); entry != meshes_.end()) return &entry->second;
    // The name that Unity gives a lone group has changed between versions.
    return is_obj(prefab_.path()) && meshes_.size() == 1 ? &meshes_.begin()->second : nullptr;
}

}  // namespace sabot::unity
