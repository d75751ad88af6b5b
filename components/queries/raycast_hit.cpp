#include "sabot/queries.h"

namespace sabot {
namespace {

using CornerCoords = std::array<Vector2, 3>;

// The collider may have been given other triangles since the hit.

CornerCoords corner_coords(const Mesh& mesh, std::size_t triangle) {
    const std::vector<Vector2>& uvs = mesh.attributes().uvs;
    if (uvs.empty() || triangle >= mesh.triangles().size()) return {};
    const auto [a, b, c] = mesh.triangles()[triangle];
    return {uvs[a], uvs[b], uvs[c]};
}

CornerCoords corner_coords(const HeightField& field, int triangle) {
    if (field.empty()) return {};
    const int width = field.columns() - 1;
    const auto at = [&](int right, int ahead) {
        const int column = triangle / 2 % width + right;
        const int row = triangle / 2 / width + ahead;
        return Vector2{static_cast<float>(column) / static_cast<float>(width),
                       static_cast<float>(row) / static_cast<float>(field.rows() - 1)};
    };
    if (triangle % 2 == 0) return {at(0, 0), at(0, 1), at(1, 1)};
    return {at(0, 0), at(1, 1), at(1, 0)};
}

}  // namespace

Transform RaycastHit::transform() const {
    if (const std::optional<ArticulationBody> link = articulation_body()) return link->transform();
    const std::optional<Rigidbody> body = rigidbody();
    return body ? body->transform() : collider.transform();
}

Vector2 RaycastHit::texture_coord() const {
    if (triangle_index < 0) return {};
    CornerCoords corners;
    if (const auto mesh = collider.as<MeshCollider>()) corners = corner_coords(mesh->mesh(), triangle_index);
    if (const auto terrain = collider.as<TerrainCollider>())
        corners = corner_coords(terrain->height_field(), triangle_index);
    const auto [a, b, c] = corners;
    return {dot(barycentric_coordinate, {a.x, b.x, c.x}), dot(barycentric_coordinate, {a.y, b.y, c.y})};
}

}  // namespace sabot
