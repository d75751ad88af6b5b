#include "sabot/mesh.h"

#include <string>
#include <utility>

#include "core/geometry.h"
#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot {
namespace {

using core::is_finite;
bool is_finite(Vector2 v) { return is_finite(Vector3{v.x, v.y, 0}); }
bool is_finite(Tangent t) { return is_finite(t.direction) && std::isfinite(t.sign); }
bool is_finite(Color c) { return is_finite(Vector3{c.r, c.g, c.b}) && std::isfinite(c.a); }

template <class Value>
void check_per_vertex(const std::string& name, const std::vector<Value>& values, std::size_t vertex_count) {
    if (!values.empty() && values.size() != vertex_count) {
        throw InvalidValueError(name + " has " + std::to_string(values.size()) + " entries for " +
                                std::to_string(vertex_count) + " vertices");
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!is_finite(values[i]))
            throw InvalidValueError(name + "[" + std::to_string(i) + "] is not finite");
    }
}

}  // namespace

struct Mesh::Data {
    std::vector<Vector3> vertices;
    std::vector<Triangle> triangles;
    VertexAttributes attributes;
    Bounds bounds;
};

Mesh::Mesh(std::vector<Vector3> vertices, std::vector<Triangle> triangles, VertexAttributes attributes) {
    meshgen::check_mesh_size(vertices.size(), "vertices");
    meshgen::check_mesh_size(triangles.size(), "triangles");
    check_per_vertex("Mesh.vertices", vertices, vertices.size());
    check_per_vertex("Mesh.normals", attributes.normals, vertices.size());
    check_per_vertex("Mesh.tangents", attributes.tangents, vertices.size());
    check_per_vertex("Mesh.uvs", attributes.uvs, vertices.size());
    check_per_vertex("Mesh.colors", attributes.colors, vertices.size());
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        for (const std::uint32_t index : triangles[i]) {
            if (index < vertices.size()) continue;
            throw InvalidValueError("Mesh.triangles[" + std::to_string(i) + "] uses vertex " +
                                    std::to_string(index) + ", but there are only " +
                                    std::to_string(vertices.size()));
        }
    }
    if (vertices.empty()) return;
    Bounds box = core::empty_bounds;
    for (const Vector3 vertex : vertices) box = core::merged(box, vertex);
    data_ = std::make_shared<const Data>(
        Data{std::move(vertices), std::move(triangles), std::move(attributes), box});
}

std::span<const Vector3> Mesh::vertices() const {
    return data_ ? data_->vertices : std::span<const Vector3>{};
}

std::span<const Triangle> Mesh::triangles() const {
    return data_ ? data_->triangles : std::span<const Triangle>{};
}

const VertexAttributes& Mesh::attributes() const {
    static const VertexAttributes none;
    return data_ ? data_->attributes : none;
}

Bounds Mesh::bounds() const { return data_ ? data_->bounds : Bounds{}; }

}  // namespace sabot
