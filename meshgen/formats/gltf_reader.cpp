#include <algorithm>
#include <numeric>
#include <optional>

#include "formats/gltf_file.h"
#include "libraries/cgltf_build.h"
#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

Affine local_placement(const cgltf_node& node) {
    float m[16];
    cgltf_node_transform_local(&node, m);
    return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

cgltf_accessor* find_attribute(const cgltf_primitive& primitive, cgltf_attribute_type type) {
    for (const cgltf_attribute& attribute : std::span(primitive.attributes, primitive.attributes_count)) {
        if (attribute.type == type && attribute.index == 0) return attribute.data;
    }
    return nullptr;
}

Material material_of(const cgltf_material& material) {
    Material result{unescaped(material.name)};
    if (!material.has_pbr_metallic_roughness) return result;
    const float* factor = material.pbr_metallic_roughness.base_color_factor;
    if (std::isfinite(factor[0] + factor[1] + factor[2] + factor[3]))
        result.color = {factor[0], factor[1], factor[2], factor[3]};
    const cgltf_texture* texture = material.pbr_metallic_roughness.base_color_texture.texture;
    const char* uri = texture != nullptr && texture->image != nullptr ? texture->image->uri : nullptr;
    if (uri != nullptr && !std::string_view(uri).starts_with("data:")) result.texture = path_in_uri(uri);
    return result;
}

class GltfReader {
public:
    explicit GltfReader(ModelSource source)
        : path_(source.path), geometry_only_(source.geometry_only), file_(std::move(source)) {}

    ModelContent read() {
        // cgltf has made sure that no node has two parents and no root has one, so this ends.
        std::vector<std::pair<const cgltf_node*, Affine>> pending;
        const std::vector<const cgltf_node*> roots = find_roots();
        for (auto root = roots.rbegin(); root != roots.rend(); ++root) pending.emplace_back(*root, Affine{});
        while (!pending.empty()) {
            const cgltf_node& node = *pending.back().first;
            const Affine placement = pending.back().second * local_placement(node);
            pending.pop_back();
            if (node.mesh != nullptr) add_instances(node, placement);
            for (std::size_t i = node.children_count; i-- > 0;)
                pending.emplace_back(node.children[i], placement);
        }
        for (std::size_t i = 0; file_->nodes_count == 0 && i < file_->meshes_count; ++i)
            content_.instances.push_back({unescaped(file_->meshes[i].name), group_of(file_->meshes[i])});
        for (std::size_t i = 0; !geometry_only_ && i < file_->materials_count; ++i)
            content_.materials.push_back(material_of(file_->materials[i]));
        content_.meshes = assemble_leniently(polygons_);
        return std::move(content_);
    }

private:
    std::vector<const cgltf_node*> find_roots() const {
        const cgltf_scene* scene = file_->scene != nullptr ? file_->scene : file_->scenes;
        std::vector<bool> is_shown(file_->nodes_count, file_->scenes_count == 0);
        for (std::size_t i = 0; file_->scenes_count > 0 && i < scene->nodes_count; ++i)
            is_shown[scene->nodes[i] - file_->nodes] = true;
        std::vector<const cgltf_node*> roots;
        for (std::size_t i = 0; i < is_shown.size(); ++i) {
            if (is_shown[i] && file_->nodes[i].parent == nullptr) roots.push_back(&file_->nodes[i]);
        }
        return roots;
    }

    void add_instances(const cgltf_node& node, const Affine& placement) {
        const std::string name = unescaped(node.name != nullptr ? node.name : node.mesh->name);
        const std::size_t group = group_of(*node.mesh);
        const std::vector<cgltf_node> copies = copies_of(node);
        // Each instance repeats a name that the file holds once.
        constexpr std::uint64_t most_name_bytes = std::uint64_t{256} << 20;
        name_bytes_ += std::uint64_t{name.size()} * std::max<std::size_t>(copies.size(), 1);
        if (name_bytes_ > most_name_bytes)
            throw InvalidValueError("the names of the model's instances pass the limit of 256 MiB");
        for (const cgltf_node& copy : copies)
            content_.instances.push_back({name, group, placement * local_placement(copy)});
    }

    /// Those of EXT_mesh_gpu_instancing, or else one that changes nothing.
    std::vector<cgltf_node> copies_of(const cgltf_node& node) {
        constexpr std::size_t most_copies = 1'000'000;
        cgltf_node plain{};
        plain.rotation[3] = plain.scale[0] = plain.scale[1] = plain.scale[2] = 1;
        std::vector<cgltf_node> copies{plain};
        std::optional<std::size_t> count;
        const cgltf_mesh_gpu_instancing& instancing = node.mesh_gpu_instancing;
        for (const cgltf_attribute& attribute :
             std::span(instancing.attributes, instancing.attributes_count)) {
            const std::string_view name = attribute.name;
            if (name != "TRANSLATION" && name != "ROTATION" && name != "SCALE") continue;
            if (attribute.data->count > most_copies - std::min(content_.instances.size(), most_copies))
                throw InvalidValueError("the model has more than the limit of 1,000,000 instances");
            if (count && count != attribute.data->count)
                throw InvalidValueError("the file is damaged: a node's instance arrays differ in length");
            count = attribute.data->count;
            const std::size_t width = name == "ROTATION" ? 4 : 3;
            const std::vector<float> numbers = file_.floats(*attribute.data, width);
            copies.resize(attribute.data->count, plain);
            for (std::size_t i = 0; i < copies.size(); ++i) {
                cgltf_node& copy = copies[i];
                std::copy_n(&numbers[i * width], width,
                            width == 4        ? copy.rotation
                            : name == "SCALE" ? copy.scale
                                              : copy.translation);
            }
        }
        return copies;
    }

    std::size_t group_of(const cgltf_mesh& mesh) {
        const auto [entry, is_new] = groups_.try_emplace(&mesh, polygons_.groups.size());
        if (is_new) {
            polygons_.groups.emplace_back();
            for (const cgltf_primitive& primitive : std::span(mesh.primitives, mesh.primitives_count))
                add_faces(primitive, polygons_.groups.back());
        }
        return entry->second;
    }

    void add_faces(const cgltf_primitive& primitive, Polygons::Faces& faces) {
        const bool is_strip = primitive.type == cgltf_primitive_type_triangle_strip;
        const bool is_fan = primitive.type == cgltf_primitive_type_triangle_fan;
        if (!is_strip && !is_fan && primitive.type != cgltf_primitive_type_triangles)
            return content_.warn_once("lines and points are left out", path_);
        for (const cgltf_attribute& attribute : std::span(primitive.attributes, primitive.attributes_count)) {
            if (attribute.index != sabot_cgltf_dangling) continue;
            if (attribute.type == cgltf_attribute_type_position)
                throw InvalidValueError("the file is damaged: it lacks the accessor of a mesh's positions");
            if (!geometry_only_) content_.warn_once(damaged_looks_warning, path_);
        }
        cgltf_accessor* positions = find_attribute(primitive, cgltf_attribute_type_position);
        if (positions == nullptr) return;

        const Polygons::Corner first = add_vertices(primitive, *positions);
        std::vector<std::uint32_t> indices(primitive.indices != nullptr ? 0 : positions->count);
        std::iota(indices.begin(), indices.end(), 0);
        if (primitive.indices != nullptr) indices = file_.indices(*primitive.indices);
        const bool has_material = primitive.material != nullptr && !geometry_only_;
        const std::size_t step = is_strip || is_fan ? 1 : 3;
        if (indices.size() % step != 0) {
            throw InvalidValueError("the file is damaged: a list of triangles has " +
                                    std::to_string(indices.size()) + " corners, which is no multiple of 3");
        }
        check_mesh_size(triangle_count_ += indices.size() / step, "triangles");
        for (std::size_t i = 0; i + 2 < indices.size(); i += step) {
            faces.start_face(3, has_material ? static_cast<int>(primitive.material - file_->materials) : -1);
            // Every second triangle of a strip runs the other way.
            const std::size_t flip = is_strip ? i % 2 : 0;
            for (const std::uint32_t index :
                 {indices[is_fan ? 0 : i], indices[i + 1 + flip], indices[i + 2 - flip]}) {
                if (index >= positions->count) {
                    throw InvalidValueError("a face uses vertex " + std::to_string(index) +
                                            ", but its mesh has " + std::to_string(positions->count));
                }
                const auto from = [&](std::uint32_t start) {
                    return start == no_index ? start : start + index;
                };
                faces.corners.push_back({from(first.position), from(first.uv), from(first.normal)});
            }
        }
    }

    /// Returns where the primitive's vertices start in each array.
    Polygons::Corner add_vertices(const cgltf_primitive& primitive, cgltf_accessor& positions) {
        const auto vector = [](const float* v) { return Vector3{v[0], v[1], v[2]}; };
        const std::size_t known = polygons_.positions.size();
        Polygons::Corner first{append(positions, 3, polygons_.positions, vector)};
        if (geometry_only_) return first;

        const auto optional = [&](cgltf_attribute_type type, const auto& add) {
            cgltf_accessor* accessor = find_attribute(primitive, type);
            if (accessor == nullptr) return;
            try {
                accessor->count == positions.count ? add(*accessor)
                                                   : content_.warn_once(damaged_looks_warning, path_);
            } catch (const InvalidValueError&) {
                content_.warn_once(damaged_looks_warning, path_);
            }
        };
        optional(cgltf_attribute_type_normal, [&](cgltf_accessor& normals) {
            first.normal = append(normals, 3, polygons_.normals, vector);
        });
        optional(cgltf_attribute_type_texcoord, [&](cgltf_accessor& uvs) {
            // glTF counts V from the top.
            first.uv =
                append(uvs, 2, polygons_.uvs, [](const float* uv) { return Vector2{uv[0], 1 - uv[1]}; });
        });
        optional(cgltf_attribute_type_color, [&](cgltf_accessor& colors) {
            if (first.position < known) return;
            const std::size_t width = colors.type == cgltf_type_vec4 ? 4 : 3;
            const std::vector<float> c = file_.floats(colors, width);
            polygons_.colors.resize(first.position);
            for (std::size_t i = 0; i < c.size(); i += width)
                polygons_.colors.push_back({c[i], c[i + 1], c[i + 2], width == 4 ? c[i + 3] : 1});
        });
        return first;
    }

    /// Primitives often share their accessors, so each is added to an array once.
    template <class Value, class Convert>
    std::uint32_t append(cgltf_accessor& accessor, std::size_t width, std::vector<Value>& values,
                         const Convert& convert) {
        const std::pair<const void*, const void*> key(&accessor, &values);
        if (const auto entry = starts_.find(key); entry != starts_.end()) return entry->second;
        const std::vector<float> numbers = file_.floats(accessor, width);
        const auto start = static_cast<std::uint32_t>(values.size());
        check_mesh_size(start + accessor.count, "vertices");
        for (std::size_t i = 0; i < numbers.size(); i += width) values.push_back(convert(&numbers[i]));
        return starts_[key] = start;
    }

    const std::filesystem::path& path_;
    bool geometry_only_;
    GltfFile file_;
    std::map<const cgltf_mesh*, std::size_t> groups_;
    std::map<std::pair<const void*, const void*>, std::uint32_t> starts_;
    std::size_t triangle_count_ = 0;
    std::uint64_t name_bytes_ = 0;
    Polygons polygons_;
    ModelContent content_;
};

}  // namespace

ModelContent read_gltf(ModelSource source) { return GltfReader(std::move(source)).read(); }

}  // namespace sabot::meshgen
