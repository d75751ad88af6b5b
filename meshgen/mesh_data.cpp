#include "mesh_data.h"

#include <utility>

#include "core/geometry.h"

namespace sabot::meshgen {

MeshData copy_of(const Mesh& mesh) {
    return {{mesh.vertices().begin(), mesh.vertices().end()},
            {mesh.triangles().begin(), mesh.triangles().end()},
            mesh.attributes()};
}

void MeshData::select_vertices(std::span<const std::uint32_t> indices) {
    const auto select = [&]<class Value>(std::vector<Value>& values) {
        if (values.empty()) return;
        std::vector<Value> selected(indices.size());
        for (std::size_t i = 0; i < indices.size(); ++i) selected[i] = values[indices[i]];
        values = std::move(selected);
    };
    select(vertices);
    for_each_attribute([&](auto member) { select(attributes.*member); });
}

void MeshData::drop_unused_vertices() {
    std::vector<std::uint32_t> new_index(vertices.size(), no_index);
    for (const Triangle& triangle : triangles) {
        for (const std::uint32_t index : triangle) new_index[index] = 0;
    }
    std::vector<std::uint32_t> kept;
    for (std::uint32_t i = 0; i < vertices.size(); ++i) {
        if (new_index[i] == no_index) continue;
        new_index[i] = static_cast<std::uint32_t>(kept.size());
        kept.push_back(i);
    }
    for (Triangle& triangle : triangles) {
        for (std::uint32_t& index : triangle) index = new_index[index];
    }
    select_vertices(kept);
}

void MeshData::reverse_winding() {
    for (Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
}

void MeshData::fill_normals() {
    std::vector<Precise> sums(vertices.size());
    for (const Triangle& triangle : triangles) {
        const Precise facing = twice_area(vertices, triangle);
        for (const std::uint32_t index : triangle) sums[index] += facing;
    }
    attributes.normals.resize(vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        Vector3& normal = attributes.normals[i];
        if (normal == Vector3{}) normal = magnitude(sums[i]) > 0 ? rounded(unit(sums[i])) : Vector3{0, 1, 0};
    }
}

void MeshData::compute_tangents() {
    std::vector<Vector3> along_u(vertices.size());
    std::vector<Vector3> along_v(vertices.size());
    for (const auto& [a, b, c] : triangles) {
        const Precise ab = widened(vertices[b]) - widened(vertices[a]);
        const Precise ac = widened(vertices[c]) - widened(vertices[a]);
        const auto uv = [&](std::uint32_t i) { return Precise{attributes.uvs[i].x, attributes.uvs[i].y, 0}; };
        const Precise uv_ab = uv(b) - uv(a);
        const Precise uv_ac = uv(c) - uv(a);
        const double orientation = cross(uv_ab, uv_ac).z;
        const Vector3 u = rounded(unit((ab * uv_ac.y - ac * uv_ab.y) * orientation));
        const Vector3 v = rounded(unit((ac * uv_ab.x - ab * uv_ac.x) * orientation));
        for (const std::uint32_t index : {a, b, c}) {
            along_u[index] += u;
            along_v[index] += v;
        }
    }
    attributes.tangents.resize(vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Vector3 normal = attributes.normals[i];
        const Vector3 flat = along_u[i] - normal * dot(normal, along_u[i]);
        const Vector3 direction = magnitude(flat) > 1e-3F ? normalized(flat) : core::perpendicular(normal);
        attributes.tangents[i] = {direction, dot(cross(normal, direction), along_v[i]) < 0 ? -1.F : 1.F};
    }
}

}  // namespace sabot::meshgen
