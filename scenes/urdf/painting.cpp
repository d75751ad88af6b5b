#include "urdf/painting.h"

#include <algorithm>

#include "sabot/mesh_tools.h"

namespace sabot::urdf {
namespace {

constexpr Color unpainted{0.8F, 0.8F, 0.8F};

/// Gathers triangles, and repeats a vertex for each run of them that uses it.
class PaintedMesh {
public:
    void add(const meshgen::Group& group, std::span<const meshgen::Material> materials) {
        const Mesh& mesh = group.mesh;
        // Where each vertex went. An index from before the run's first counts as nowhere.
        std::vector<std::int64_t> places(mesh.vertices().size(), -1);
        auto run = group.runs.begin();
        auto first = static_cast<std::int64_t>(vertices_.size());
        Color color = unpainted;
        for (std::uint32_t i = 0; i < mesh.triangles().size(); ++i) {
            for (; run != group.runs.end() && run->first_triangle == i; ++run) {
                first = static_cast<std::int64_t>(vertices_.size());
                color = run->material >= 0 ? materials[run->material].color : unpainted;
            }
            Triangle triangle = mesh.triangles()[i];
            for (std::uint32_t& corner : triangle) {
                if (places[corner] < first) places[corner] = add_vertex(mesh, corner, color);
                corner = static_cast<std::uint32_t>(places[corner]);
            }
            triangles_.push_back(triangle);
        }
    }

    Mesh finish(const std::optional<Color>& color) {
        std::vector<Color>& colors = attributes_.colors;
        if (color && std::ranges::adjacent_find(colors, std::not_equal_to()) == colors.end())
            std::ranges::fill(colors, *color);
        const bool lacks_normals = attributes_.normals.size() != vertices_.size();
        if (lacks_normals) attributes_.normals.clear();
        const Mesh mesh(std::move(vertices_), std::move(triangles_), std::move(attributes_));
        constexpr float crease_degrees = 30;
        return lacks_normals ? meshgen::recompute_normals(mesh, crease_degrees) : mesh;
    }

private:
    std::int64_t add_vertex(const Mesh& mesh, std::uint32_t vertex, Color color) {
        const VertexAttributes& given = mesh.attributes();
        if (!given.normals.empty()) attributes_.normals.push_back(given.normals[vertex]);
        attributes_.colors.push_back(given.colors.empty() ? color : given.colors[vertex]);
        vertices_.push_back(mesh.vertices()[vertex]);
        return static_cast<std::int64_t>(vertices_.size()) - 1;
    }

    std::vector<Vector3> vertices_;
    std::vector<Triangle> triangles_;
    VertexAttributes attributes_;
};

}  // namespace

Mesh painted(const meshgen::Model& model, const std::optional<Color>& color) {
    PaintedMesh mesh;
    for (const meshgen::Group& group : model.groups) mesh.add(group, model.materials);
    return mesh.finish(color);
}

}  // namespace sabot::urdf
