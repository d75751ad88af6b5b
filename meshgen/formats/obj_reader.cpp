#include <algorithm>
#include <utility>

#include "core/geometry.h"
#include "formats/axes.h"
#include "formats/mtl_reader.h"
#include "formats/triangulation.h"
#include "meshgen/checks.h"
#include "sabot/error.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

using Corner = ObjContent::Corner;

/// Makes a vertex of each distinct corner of a group, in the order of the file's positions.
class VertexTable {
public:
    explicit VertexTable(std::size_t positions) : heads_(positions, no_index) {}

    /// Returns the distinct corners, and sets `indices` to each corner's place among them.
    std::vector<Corner> build(std::span<const Corner> corners, std::vector<std::uint32_t>& indices) {
        entries_.clear();
        used_.clear();
        indices.resize(corners.size());
        std::ranges::transform(corners, indices.begin(), [&](Corner corner) { return find_or_add(corner); });

        std::ranges::sort(used_);
        std::vector<Corner> distinct;
        distinct.reserve(entries_.size());
        for (const std::uint32_t position : used_) {
            for (std::uint32_t i = std::exchange(heads_[position], no_index); i != no_index;
                 i = entries_[i].next) {
                entries_[i].place = static_cast<std::uint32_t>(distinct.size());
                distinct.push_back(entries_[i].corner);
            }
        }
        for (std::uint32_t& index : indices) index = entries_[index].place;
        return distinct;
    }

private:
    struct Entry {
        Corner corner;
        /// The previous entry with the same position.
        std::uint32_t next;
        std::uint32_t place = 0;
    };

    std::uint32_t find_or_add(Corner corner) {
        // The tip of a flat-shaded cone has a normal for every face. Repeating a vertex does no harm.
        constexpr int longest_search = 64;
        std::uint32_t& head = heads_[corner.position];
        if (head == no_index) used_.push_back(corner.position);
        int searched = 0;
        for (std::uint32_t i = head; i != no_index && searched < longest_search;
             i = entries_[i].next, ++searched) {
            if (entries_[i].corner == corner) return i;
        }
        entries_.push_back({corner, head});
        return head = static_cast<std::uint32_t>(entries_.size() - 1);
    }

    std::vector<std::uint32_t> heads_;
    std::vector<std::uint32_t> used_;
    std::vector<Entry> entries_;
};

/// Empty unless some corner has a value.
template <class Value>
std::vector<Value> gather(const std::vector<Value>& values, std::span<const Corner> corners,
                          std::uint32_t Corner::* index) {
    std::vector<Value> gathered;
    for (std::size_t i = 0; i < corners.size() && !values.empty(); ++i) {
        if (corners[i].*index == no_index) continue;
        gathered.resize(corners.size());
        gathered[i] = values[corners[i].*index];
    }
    return gathered;
}

/// Takes the faces' memory as it goes.
Mesh assemble(const ObjContent& content, ObjContent::Faces& faces, VertexTable& table,
              Triangulator& triangulator, Axes axes) {
    std::vector<std::uint32_t> indices;
    const std::vector<Corner> corners = table.build(std::exchange(faces.corners, {}), indices);
    MeshData mesh;
    mesh.vertices = gather(content.positions, corners, &Corner::position);
    mesh.attributes.colors = gather(content.colors, corners, &Corner::position);
    mesh.attributes.uvs = gather(content.uvs, corners, &Corner::uv);
    mesh.attributes.normals = gather(content.normals, corners, &Corner::normal);

    mesh.triangles.reserve(indices.size() - 2 * faces.sizes.size());
    std::span<const std::uint32_t> rest = indices;
    for (const std::uint32_t size : faces.sizes) {
        triangulator.cut(rest.first(size), mesh.vertices, mesh.triangles);
        rest = rest.subspan(size);
    }
    if (mirrors(axes)) mesh.reverse_winding();
    if (std::ranges::count(mesh.attributes.normals, Vector3{}) > 0) mesh.fill_normals();
    return mesh.finish();
}

/// Scanners write colours from 0 to 255.
void normalize_colors(std::vector<Color>& colors) {
    if (std::ranges::none_of(colors, [](Color c) { return std::max({c.r, c.g, c.b}) >= 2; })) return;
    for (Color& c : colors) c = {c.r / 255, c.g / 255, c.b / 255, c.a > 1 ? c.a / 255 : c.a};
}

Model read_obj(const std::filesystem::path& path, const ObjOptions& options, bool with_materials) {
    check_range("load_obj: scale", options.scale, 1e-9F, 1e9F);
    ObjContent content = parse_obj(path, options);
    for (Vector3& position : content.positions) {
        position = from_file(position, options.axes) * options.scale;
        if (!core::is_finite(position)) throw FileError(path, 0, "a vertex is too far away at this scale");
    }
    for (Vector3& normal : content.normals) normal = from_file(normal, options.axes);
    normalize_colors(content.colors);

    Model model;
    model.warnings = std::move(content.warnings);
    VertexTable table(content.positions.size());
    Triangulator triangulator;
    try {
        for (ObjContent::Faces& faces : content.groups) {
            model.groups.push_back({faces.group, assemble(content, faces, table, triangulator, options.axes),
                                    std::move(faces.runs)});
        }
    } catch (const InvalidValueError& error) {
        throw FileError(path, 0, error.what());
    }
    if (with_materials) read_materials(path, content, model);
    return model;
}

}  // namespace

Mesh Model::combined() const {
    std::vector<Mesh> meshes;
    for (const Group& group : groups) meshes.push_back(group.mesh);
    return combine(meshes);
}

Model load_obj_model(const std::filesystem::path& path, const ObjOptions& options) {
    return read_obj(path, options, true);
}

Mesh load_obj(const std::filesystem::path& path, const ObjOptions& options) {
    return read_obj(path, options, false).combined();
}

}  // namespace sabot::meshgen
