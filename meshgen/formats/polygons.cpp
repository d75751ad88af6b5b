#include "formats/polygons.h"

#include <algorithm>
#include <utility>

#include "formats/triangulation.h"

namespace sabot::meshgen {
namespace {

using Corner = Polygons::Corner;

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

/// Empty unless some corner has a value. An index that is out of range gives none.
template <class Value>
std::vector<Value> gather(const std::vector<Value>& values, std::span<const Corner> corners,
                          std::uint32_t Corner::* index) {
    std::vector<Value> gathered;
    for (std::size_t i = 0; i < corners.size() && !values.empty(); ++i) {
        if (corners[i].*index >= values.size()) continue;
        gathered.resize(corners.size());
        gathered[i] = values[corners[i].*index];
    }
    return gathered;
}

/// Takes the faces' memory as it goes.
Mesh mesh_of(const Polygons& content, Polygons::Faces& faces, VertexTable& table, Triangulator& triangulator,
             bool reverse) {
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
    if (reverse) mesh.reverse_winding();
    if (std::ranges::count(mesh.attributes.normals, Vector3{}) > 0) mesh.fill_normals();
    return mesh.finish();
}

}  // namespace

void Polygons::Faces::start_face(std::uint32_t size, int material) {
    if (material != (runs.empty() ? -1 : runs.back().material)) {
        runs.push_back({static_cast<std::uint32_t>(corners.size() - 2 * sizes.size()), material});
    }
    sizes.push_back(size);
}

std::vector<Group> assemble(Polygons& polygons, bool reverse) {
    std::vector<Group> groups;
    VertexTable table(polygons.positions.size());
    Triangulator triangulator;
    for (Polygons::Faces& faces : polygons.groups) {
        groups.push_back(
            {faces.group, mesh_of(polygons, faces, table, triangulator, reverse), std::move(faces.runs)});
    }
    return groups;
}

}  // namespace sabot::meshgen
