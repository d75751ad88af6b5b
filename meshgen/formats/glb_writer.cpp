#include <algorithm>
#include <bit>
#include <map>

#include "core/atomic_file.h"
#include "core/geometry.h"
#include "formats/axes.h"
#include "formats/submeshes.h"
#include "formats/text.h"
#include "mesh_data.h"
#include "meshgen/animation.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's buffers are copied from memory");

std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (const char letter : as_utf8(text)) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += is_control(letter) ? ' ' : letter;
    }
    return json + "\"";
}

class JsonArray {
public:
    JsonArray() = default;
    JsonArray(std::initializer_list<float> numbers) {
        for (const float number : numbers) append_number(items_ += count_++ > 0 ? "," : "", number);
    }
    explicit JsonArray(Vector3 v) : JsonArray{v.x, v.y, v.z} {}
    explicit JsonArray(Quaternion q) : JsonArray{q.x, q.y, q.z, q.w} {}

    /// Returns the item's index.
    std::string add(const std::string& item) {
        (items_ += count_ > 0 ? "," : "") += item;
        return std::to_string(count_++);
    }

    int size() const { return count_; }

    /// A further member for an object. glTF forbids empty arrays.
    std::string as(const std::string& key) const {
        return count_ > 0 ? ",\"" + key + "\":[" + items_ + "]" : "";
    }

private:
    std::string items_;
    int count_ = 0;
};

/// In glTF's axes, with V running down, and within the ranges that it demands.
MeshData for_gltf(const Mesh& mesh) {
    MeshData data = copy_of(mesh);
    VertexAttributes& attributes = data.attributes;
    const auto direction = [](Vector3 v) { return rounded(unit(widened(to_file(v, Axes::YUp)))); };
    data.reverse_winding();
    for (Vector3& vertex : data.vertices) vertex = to_file(vertex, Axes::YUp);
    for (Vector3& normal : attributes.normals) normal = direction(normal);
    if (!attributes.normals.empty()) data.fill_normals();
    for (Tangent& tangent : attributes.tangents)
        tangent = {direction(tangent.direction), tangent.sign < 0 ? 1.F : -1.F};
    for (Vector2& uv : attributes.uvs) uv.y = 1 - uv.y;
    const auto channel = [](float value) { return core::clamped(value, 0, 1); };
    for (Color& c : attributes.colors) c = {channel(c.r), channel(c.g), channel(c.b), channel(c.a)};
    return data;
}

class GlbWriter {
public:
    explicit GlbWriter(const Model& model) {
        for (const Material& material : model.materials) add_material(material);
    }

    /// Returns its index. The group must have triangles.
    std::string add_mesh(const Group& group) {
        const Mesh mesh = for_gltf(group.mesh).finish();
        const auto [low, high] = mesh.bounds();
        std::string attributes =
            "\"POSITION\":" +
            add_floats(mesh.vertices(), vertex_target, JsonArray(low).as("min") + JsonArray(high).as("max"));
        const auto add = [&](const std::string& name, const auto& values) {
            if (!values.empty())
                attributes += ",\"" + name + "\":" + add_floats(std::span(values), vertex_target);
        };
        add("NORMAL", mesh.attributes().normals);
        add("TANGENT", mesh.attributes().tangents);
        add("TEXCOORD_0", mesh.attributes().uvs);
        add("COLOR_0", mesh.attributes().colors);

        JsonArray primitives;
        for (const auto& [triangles, material] : submeshes({group.name, mesh, group.runs})) {
            const std::string indices =
                add_accessor(std::as_bytes(triangles), 3 * triangles.size(), index_target,
                             R"(,"componentType":5125,"type":"SCALAR")");
            primitives.add("{\"attributes\":{" + attributes + "},\"indices\":" + indices +
                           (material < 0 ? "" : ",\"material\":" + std::to_string(material)) + "}");
        }
        return meshes_.add(named(group.name, primitives.as("primitives")));
    }

    void add_still_node(const std::string& name, const std::string& mesh) {
        roots_.add(nodes_.add(named(name, ",\"mesh\":" + mesh)));
    }

    /// `times` are those of the node's keys.
    void add_animated_node(const AnimatedNode& node, const std::string& mesh, std::span<const float> times) {
        const std::string placement =
            JsonArray(to_file(node.offset, Axes::YUp)).as("translation") + JsonArray(node.scale).as("scale");
        JsonArray children;
        children.add(nodes_.add(named(node.name + " shape", ",\"mesh\":" + mesh + placement)));

        std::vector<Vector3> positions;
        std::vector<Quaternion> rotations;
        std::vector<Vector3> scales;
        for (const auto& [position, q, scale] : node.keys) {
            positions.push_back(to_file(position, Axes::YUp));
            rotations.push_back({q.x, 0 - q.y, 0 - q.z, q.w});
            scales.push_back({scale, scale, scale});
        }
        std::string members = children.as("children");
        members += animate_next_node("translation", "LINEAR", times, positions);
        members += animate_next_node("rotation", "LINEAR", times, rotations);
        members += animate_next_node("scale", "STEP", times, scales);
        roots_.add(nodes_.add(named(node.name, members)));
    }

    std::string finish() const {
        JsonArray animations;
        if (channels_.size() > 0)
            animations.add(named("Run", samplers_.as("samplers") + channels_.as("channels")));
        JsonArray buffers;
        if (!buffer_.empty()) buffers.add("{\"byteLength\":" + std::to_string(buffer_.size()) + "}");
        std::string json = R"({"asset":{"version":"2.0","generator":"Sabot"},"scene":0,"scenes":[)" +
                           named("Scene", roots_.as("nodes")) + "]" + nodes_.as("nodes") +
                           meshes_.as("meshes") + materials_.as("materials") + animations.as("animations") +
                           accessors_.as("accessors") + views_.as("bufferViews") + buffers.as("buffers") +
                           "}";
        json.resize((json.size() + 3) / 4 * 4, ' ');
        constexpr std::size_t file_header = 12;
        constexpr std::size_t chunk_header = 8;
        const std::size_t total =
            file_header + chunk_header + json.size() + (buffer_.empty() ? 0 : chunk_header + buffer_.size());
        if (total > no_index)
            throw InvalidValueError("save_glb: the model is larger than glTF's limit of 4 GiB");
        const auto word = [](std::size_t value) {
            return std::string(reinterpret_cast<const char*>(&value), 4);
        };
        std::string file = "glTF" + word(2) + word(total) + word(json.size()) + "JSON" + json;
        if (!buffer_.empty()) file.append(word(buffer_.size()) + "BIN" + '\0').append(buffer_);
        return file;
    }

private:
    static constexpr const char* vertex_target = R"(,"target":34962)";
    static constexpr const char* index_target = R"(,"target":34963)";
    static constexpr const char* no_target = "";

    static std::string named(const std::string& name, const std::string& members) {
        return "{\"name\":" + json_string(name) + members + "}";
    }

    void add_material(const Material& material) {
        const Color c = material.color;
        const std::string shading = R"(,"pbrMetallicRoughness":{"metallicFactor":0)" +
                                    JsonArray{c.r, c.g, c.b, c.a}.as("baseColorFactor") + "}";
        materials_.add(named(material.name, (c.a < 1 ? R"(,"alphaMode":"BLEND")" : "") + shading));
    }

    /// Adds a channel if the values differ. Returns the node's member that holds the first.
    template <class Value>
    std::string animate_next_node(const std::string& property, const std::string& interpolation,
                                  std::span<const float> times, const std::vector<Value>& values) {
        if (std::ranges::any_of(values, [&](const Value& value) { return value != values.front(); })) {
            const std::string input = add_times(times);
            const std::string output = add_floats(std::span(values), no_target);
            const std::string sampler =
                samplers_.add("{\"input\":" + input + ",\"output\":" + output +
                              ",\"interpolation\":" + json_string(interpolation) + "}");
            channels_.add("{\"sampler\":" + sampler + R"(,"target":{"node":)" +
                          std::to_string(nodes_.size()) + ",\"path\":" + json_string(property) + "}}");
        }
        return JsonArray(values.front()).as(property);
    }

    /// Nodes whose keys span the same times share them.
    std::string add_times(std::span<const float> times) {
        std::string& accessor = time_accessors_[{times.front(), times.size()}];
        if (accessor.empty()) {
            accessor = add_floats(times, no_target,
                                  JsonArray{times.front()}.as("min") + JsonArray{times.back()}.as("max"));
        }
        return accessor;
    }

    template <class Value>
    std::string add_floats(std::span<const Value> values, const char* target,
                           const std::string& members = {}) {
        const std::string type = sizeof(Value) == 4 ? "SCALAR" : "VEC" + std::to_string(sizeof(Value) / 4);
        return add_accessor(std::as_bytes(values), values.size(), target,
                            R"(,"componentType":5126,"type":)" + json_string(type) + members);
    }

    std::string add_accessor(std::span<const std::byte> bytes, std::size_t count, const char* target,
                             const std::string& members) {
        using std::to_string;
        const std::string view = views_.add(R"({"buffer":0,"byteOffset":)" + to_string(buffer_.size()) +
                                            ",\"byteLength\":" + to_string(bytes.size()) + target + "}");
        buffer_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        return accessors_.add("{\"bufferView\":" + view + ",\"count\":" + to_string(count) + members + "}");
    }

    std::string buffer_;
    JsonArray views_;
    JsonArray accessors_;
    JsonArray materials_;
    JsonArray meshes_;
    JsonArray nodes_;
    JsonArray roots_;
    JsonArray samplers_;
    JsonArray channels_;
    /// By the first time and the number of times.
    std::map<std::pair<float, std::size_t>, std::string> time_accessors_;
};

}  // namespace

void save_glb(const Model& model, const std::filesystem::path& path) {
    check_saveable("save_glb", model);
    GlbWriter writer(model);
    for (const Group& group : model.groups) {
        if (!group.mesh.triangles().empty()) writer.add_still_node(group.name, writer.add_mesh(group));
    }
    core::write_atomically(path, writer.finish());
}

void save_glb(const Mesh& mesh, const std::filesystem::path& path) { save_glb(model_of(mesh, path), path); }

void save_animated_glb(const Model& model, std::span<const float> times, std::span<const AnimatedNode> nodes,
                       const std::filesystem::path& path) {
    GlbWriter writer(model);
    std::vector<std::string> meshes(model.groups.size());
    for (const AnimatedNode& node : nodes) {
        if (node.group >= meshes.size() || node.keys.empty() || node.first_time > times.size() ||
            node.keys.size() > times.size() - node.first_time) {
            throw InvalidValueError("the node " + excerpt(node.name) + " lacks a group, keys or their times");
        }
        std::string& mesh = meshes[node.group];
        if (mesh.empty()) mesh = writer.add_mesh(model.groups[node.group]);
        writer.add_animated_node(node, mesh, times.subspan(node.first_time, node.keys.size()));
    }
    core::write_atomically(path, writer.finish());
}

}  // namespace sabot::meshgen
