#include <bit>

#include "core/atomic_file.h"
#include "core/geometry.h"
#include "formats/axes.h"
#include "formats/submeshes.h"
#include "formats/text.h"
#include "mesh_data.h"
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

    /// Returns the item's index.
    std::string add(const std::string& item) {
        (items_ += count_ > 0 ? "," : "") += item;
        return std::to_string(count_++);
    }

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
    void add_material(const Material& material) {
        const Color c = material.color;
        materials_.add("{\"name\":" + json_string(material.name) +
                       (c.a < 1 ? R"(,"alphaMode":"BLEND")" : "") +
                       R"(,"pbrMetallicRoughness":{"metallicFactor":0)" +
                       JsonArray{c.r, c.g, c.b, c.a}.as("baseColorFactor") + "}}");
    }

    void add_group(const Group& group) {
        if (group.mesh.triangles().empty()) return;
        const Mesh mesh = for_gltf(group.mesh).finish();
        const auto [low, high] = mesh.bounds();
        std::string attributes =
            "\"POSITION\":" + add_vectors(mesh.vertices(), JsonArray{low.x, low.y, low.z}.as("min") +
                                                               JsonArray{high.x, high.y, high.z}.as("max"));
        const auto add = [&](const std::string& name, const auto& values) {
            if (!values.empty()) attributes += ",\"" + name + "\":" + add_vectors(std::span(values), "");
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
        const std::string named = "{\"name\":" + json_string(group.name);
        roots_.add(
            nodes_.add(named + ",\"mesh\":" + meshes_.add(named + primitives.as("primitives") + "}") + "}"));
    }

    std::string finish() const {
        std::string json =
            R"({"asset":{"version":"2.0","generator":"Sabot"},"scene":0,"scenes":[{"name":"Scene")" +
            roots_.as("nodes") + "}]" + nodes_.as("nodes") + meshes_.as("meshes") +
            materials_.as("materials") + accessors_.as("accessors") + views_.as("bufferViews") +
            R"(,"buffers":[{"byteLength":)" + std::to_string(buffer_.size()) + "}]}";
        json.resize((json.size() + 3) / 4 * 4, ' ');
        constexpr std::size_t headers = 12 + 8 + 8;
        const std::size_t total = headers + json.size() + buffer_.size();
        if (total > no_index)
            throw InvalidValueError("save_glb: the model is larger than glTF's limit of 4 GiB");
        const auto word = [](std::size_t value) {
            return std::string(reinterpret_cast<const char*>(&value), 4);
        };
        return "glTF" + word(2) + word(total) + word(json.size()) + "JSON" + json + word(buffer_.size()) +
               "BIN" + '\0' + buffer_;
    }

private:
    static constexpr int vertex_target = 34962;
    static constexpr int index_target = 34963;

    template <class Value>
    std::string add_vectors(std::span<const Value> values, const std::string& members) {
        const std::string type =
            R"(,"componentType":5126,"type":"VEC)" + std::to_string(sizeof(Value) / 4) + "\"";
        return add_accessor(std::as_bytes(values), values.size(), vertex_target, type + members);
    }

    std::string add_accessor(std::span<const std::byte> bytes, std::size_t count, int target,
                             const std::string& members) {
        using std::to_string;
        const std::string view = views_.add(R"({"buffer":0,"byteOffset":)" + to_string(buffer_.size()) +
                                            ",\"byteLength\":" + to_string(bytes.size()) +
                                            ",\"target\":" + to_string(target) + "}");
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
};

}  // namespace

void save_glb(const Model& model, const std::filesystem::path& path) {
    check_saveable("save_glb", model);
    GlbWriter writer;
    for (const Material& material : model.materials) writer.add_material(material);
    for (const Group& group : model.groups) writer.add_group(group);
    core::write_atomically(path, writer.finish());
}

void save_glb(const Mesh& mesh, const std::filesystem::path& path) { save_glb(model_of(mesh, path), path); }

}  // namespace sabot::meshgen
