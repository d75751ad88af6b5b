#pragma once

#include "meshgen/normals.h"
#include "sabot/mesh.h"

namespace sabot::meshgen {

constexpr std::uint32_t no_index = ~std::uint32_t{0};

/// A mesh that is still being made.
struct MeshData {
    std::vector<Vector3> vertices;
    std::vector<Triangle> triangles;
    VertexAttributes attributes;

    /// Keeps the listed vertices, with their attributes, in that order. The triangles are left as they are.
    void select_vertices(std::span<const std::uint32_t> indices);
    void drop_unused_vertices();
    void reverse_winding();
    /// Gives each vertex whose normal is absent or zero the mean of its triangles' normals.
    void fill_normals();
    /// Needs normals and UVs.
    void compute_tangents();

    Mesh finish() { return {std::move(vertices), std::move(triangles), std::move(attributes)}; }
};

MeshData copy_of(const Mesh& mesh);

/// Calls `visit` with a pointer to each member of VertexAttributes.
template <class Visit>
void for_each_attribute(const Visit& visit) {
    visit(&VertexAttributes::normals);
    visit(&VertexAttributes::tangents);
    visit(&VertexAttributes::uvs);
    visit(&VertexAttributes::colors);
}

inline Precise twice_area(std::span<const Vector3> vertices, Triangle t) {
    return twice_area(vertices[t[0]], vertices[t[1]], vertices[t[2]]);
}

}  // namespace sabot::meshgen
