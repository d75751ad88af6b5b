#include <algorithm>
#include <fstream>
#include <set>
#include <utility>

#include "core/atomic_file.h"
#include "core/files.h"
#include "core/geometry.h"
#include "formats/axes.h"
#include "formats/submeshes.h"
#include "formats/text.h"
#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

constexpr std::string_view obj_header = "# Written by Sabot";

void append_statement(std::string& text, const char* keyword, std::initializer_list<float> numbers) {
    text += keyword;
    for (const float number : numbers) append_number(text += ' ', number);
    text += '\n';
}

std::string on_one_line(std::string_view name) {
    std::string line = as_utf8(trimmed(name));
    std::ranges::replace_if(line, is_control, '_');
    if (line.empty() || line.ends_with('\\')) line += '_';
    return line;
}

/// Readers merge the groups or materials that share a name.
template <class Named>
std::vector<std::string> distinct_names(const std::vector<Named>& items) {
    std::set<std::string> taken;
    std::vector<std::string> names;
    for (const Named& item : items) {
        std::string name = on_one_line(item.name);
        while (!taken.insert(name).second) name += "_" + std::to_string(names.size());
        names.push_back(name);
    }
    return names;
}

/// Beside the OBJ file and named after it, unless that would replace a richer one from a modelling program.
std::filesystem::path library_path(std::filesystem::path path) {
    path.replace_extension(".mtl");
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return path;
    std::string first_line;
    std::getline(std::ifstream(path), first_line);
    return first_line.starts_with(obj_header) ? path : path.replace_extension(".sabot.mtl");
}

std::string library_text(const std::vector<Material>& materials, const std::vector<std::string>& names) {
    std::string text = std::string(obj_header) + "\n";
    for (std::size_t i = 0; i < materials.size(); ++i) {
        const auto& [name, color, texture] = materials[i];
        text += "\nnewmtl " + names[i] + "\n";
        append_statement(text, "Kd", {color.r, color.g, color.b});
        append_statement(text, "d", {color.a});
        if (!texture.empty()) text += "map_Kd " + on_one_line(texture) + "\n";
    }
    return text;
}

class ObjWriter {
public:
    ObjWriter(const ObjOptions& options, std::vector<std::string> materials)
        : options_(options), materials_(std::move(materials)) {}

    void add_group(std::string& text, const Group& group) {
        const VertexAttributes none;
        const VertexAttributes& attributes = options_.geometry_only ? none : group.mesh.attributes();
        add_vertices(text, group.mesh.vertices(), attributes);
        for (const auto& [triangles, material] : submeshes(group)) {
            if (!materials_.empty() && material != std::exchange(material_, material)) {
                text += material < 0 ? "usemtl (null)\n" : "usemtl " + materials_[material] + "\n";
            }
            for (const auto& [a, b, c] : triangles) {
                add_face(text, mirrors(options_.axes) ? Triangle{a, c, b} : Triangle{a, b, c}, attributes);
            }
        }
        first_position_ += group.mesh.vertices().size();
        first_uv_ += attributes.uvs.size();
        first_normal_ += attributes.normals.size();
    }

private:
    void add_vertices(std::string& text, std::span<const Vector3> vertices,
                      const VertexAttributes& attributes) const {
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const Vector3 p = to_file(vertices[i], options_.axes) / options_.scale;
            if (!core::is_finite(p))
                throw InvalidValueError("save_obj: a vertex is too far away at this scale");
            if (attributes.colors.empty()) {
                append_statement(text, "v", {p.x, p.y, p.z});
            } else {
                const Color color = attributes.colors[i];
                append_statement(text, "v", {p.x, p.y, p.z, color.r, color.g, color.b});
            }
        }
        for (const Vector2 uv : attributes.uvs) append_statement(text, "vt", {uv.x, uv.y});
        for (const Vector3 normal : attributes.normals) {
            const Vector3 n = to_file(normal, options_.axes);
            append_statement(text, "vn", {n.x, n.y, n.z});
        }
    }

    void add_face(std::string& text, const Triangle& triangle, const VertexAttributes& attributes) const {
        text += 'f';
        for (const std::uint32_t index : triangle) {
            (text += ' ') += std::to_string(first_position_ + index);
            if (!attributes.uvs.empty()) (text += '/') += std::to_string(first_uv_ + index);
            if (attributes.normals.empty()) continue;
            (text += attributes.uvs.empty() ? "//" : "/") += std::to_string(first_normal_ + index);
        }
        text += '\n';
    }

    const ObjOptions& options_;
    std::vector<std::string> materials_;
    int material_ = -1;
    std::size_t first_position_ = 1;
    std::size_t first_uv_ = 1;
    std::size_t first_normal_ = 1;
};

}  // namespace

void save_obj(const Model& model, const std::filesystem::path& path, const ObjOptions& options) {
    check_range("save_obj: scale", options.scale, 1e-9F, 1e9F);
    check_saveable("save_obj", model);
    const auto materials =
        options.geometry_only ? std::vector<std::string>{} : distinct_names(model.materials);
    const std::filesystem::path library = library_path(path);
    std::string text = std::string(obj_header) + "\n";
    if (!materials.empty()) text += "mtllib " + on_one_line(core::to_utf8(library.filename())) + "\n";

    ObjWriter writer(options, materials);
    const std::vector<std::string> names = distinct_names(model.groups);
    for (std::size_t i = 0; i < names.size(); ++i) {
        // Blender splits a file by `o`, and Unity by `g`.
        text += "o " + names[i] + "\ng " + names[i] + "\n";
        writer.add_group(text, model.groups[i]);
    }
    if (!materials.empty()) core::require_replaceable(library);
    core::write_atomically(path, text);
    if (!materials.empty()) core::write_atomically(library, library_text(model.materials, materials));
}

void save_obj(const Mesh& mesh, const std::filesystem::path& path, const ObjOptions& options) {
    save_obj(model_of(mesh, path), path, options);
}

}  // namespace sabot::meshgen
