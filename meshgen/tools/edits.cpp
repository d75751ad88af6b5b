#include "core/geometry.h"
#include "meshgen/checks.h"
#include "sabot/error.h"
#include "sabot/mesh_tools.h"
#include "tools/topology.h"

namespace sabot::meshgen {
namespace {

/// Sets of corners that lie at one position and are joined across smooth edges.
DisjointSets smooth_fans(const Mesh& mesh, const std::vector<Precise>& normals, float smoothing_angle) {
    // Rounding must not split some edges of a hexagonal prism and leave others.
    const float limit = smoothing_angle + 0.01F;
    // More sides than a double-sided edge has are a tangle, which would take quadratic time.
    constexpr std::size_t window = 4;
    DisjointSets fans(3 * normals.size());
    for_each_edge(mesh, [&](std::span<const HalfEdge> sides) {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            for (std::size_t j = i + 1; j < std::min(sides.size(), i + window); ++j) {
                const Precise a = normals[sides[i].triangle()];
                const Precise b = normals[sides[j].triangle()];
                const bool have_area = magnitude(a) > 0 && magnitude(b) > 0;
                const bool back_to_back = dot(a, b) < -1 + 1e-9;
                if (sides[i].rises() == sides[j].rises() || !have_area || back_to_back) continue;
                if (angle_between(a, b) > limit) continue;
                fans.join(sides[i].low_corner, sides[j].low_corner);
                fans.join(sides[i].high_corner, sides[j].high_corner);
            }
        }
    });
    return fans;
}

}  // namespace

Mesh weld(const Mesh& mesh, float tolerance) {
    check_range("weld: tolerance", tolerance, 0, 1e6);
    const std::vector<std::uint32_t> firsts = first_nearby(mesh.vertices(), tolerance);
    MeshData welded{
        {mesh.vertices().begin(), mesh.vertices().end()}, {}, {.colors = mesh.attributes().colors}};
    for (const auto& [a, b, c] : mesh.triangles()) {
        const Triangle triangle{firsts[a], firsts[b], firsts[c]};
        if (!is_collapsed(triangle)) welded.triangles.push_back(triangle);
    }
    welded.drop_unused_vertices();
    return welded.finish();
}

Mesh recompute_normals(const Mesh& mesh, float smoothing_angle) {
    check_range("recompute_normals: smoothing_angle", smoothing_angle, 0, 180);
    const std::vector<Precise> normals = face_normals(mesh);
    DisjointSets fans = smooth_fans(mesh, normals, smoothing_angle);
    MeshData result = copy_of(mesh);
    const auto corners = static_cast<std::uint32_t>(3 * normals.size());

    // Weighting by the corner's angle makes the result independent of how a face is triangulated.
    std::vector<Vector3> sums(corners);
    for (std::uint32_t corner = 0; corner < corners; ++corner) {
        const auto at = [&](std::uint32_t step) {
            return widened(result.vertices[result.triangles[corner / 3][(corner + step) % 3]]);
        };
        sums[fans.root(corner)] += rounded(normals[corner / 3]) * angle_between(at(1) - at(0), at(2) - at(0));
    }

    // A vertex gets one copy for each fan that uses it.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> uses(corners);
    for (std::uint32_t corner = 0; corner < corners; ++corner) {
        uses[corner] = {std::uint64_t{result.triangles[corner / 3][corner % 3]} << 32 | fans.root(corner),
                        corner};
    }
    std::ranges::sort(uses);
    std::vector<std::uint32_t> sources;
    std::vector<Vector3> vertex_normals;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const auto [vertex_and_fan, corner] = uses[i];
        if (i == 0 || vertex_and_fan != uses[i - 1].first) {
            sources.push_back(static_cast<std::uint32_t>(vertex_and_fan >> 32));
            vertex_normals.push_back(normalized(sums[fans.root(corner)]));
        }
        result.triangles[corner / 3][corner % 3] = static_cast<std::uint32_t>(sources.size() - 1);
    }
    result.attributes.tangents.clear();
    result.select_vertices(sources);
    result.attributes.normals = std::move(vertex_normals);
    result.fill_normals();
    if (!result.attributes.uvs.empty()) result.compute_tangents();
    return result.finish();
}

Mesh double_sided(const Mesh& mesh) {
    MeshData back = copy_of(mesh);
    back.reverse_winding();
    for (Vector3& normal : back.attributes.normals) normal = -normal;
    for (Tangent& tangent : back.attributes.tangents) tangent.sign = -tangent.sign;
    return combine(std::array{mesh, back.finish()});
}

Mesh transformed(const Mesh& mesh, Vector3 position, Quaternion rotation, Vector3 scale) {
    if (!core::is_finite(position) || !core::is_finite(rotation) || !core::is_finite(scale)) {
        throw InvalidValueError("transformed: the position, rotation and scale must be finite");
    }
    const core::Matrix3 turn = core::to_matrix(normalized(rotation));
    const float handedness = ((scale.x < 0) != (scale.y < 0)) != (scale.z < 0) ? -1 : 1;
    const auto direction = [&](Vector3 v, Precise by) {
        return turn * rounded(unit({v.x * by.x, v.y * by.y, v.z * by.z}));
    };
    const Precise stretch = widened(scale);
    const Precise cofactors =
        Precise{stretch.y * stretch.z, stretch.z * stretch.x, stretch.x * stretch.y} * handedness;

    MeshData moved = copy_of(mesh);
    for (Vector3& vertex : moved.vertices) vertex = turn * sabot::scale(vertex, scale) + position;
    for (Vector3& normal : moved.attributes.normals) normal = direction(normal, cofactors);
    for (Tangent& tangent : moved.attributes.tangents) {
        tangent = {direction(tangent.direction, stretch), tangent.sign * handedness};
    }
    if (handedness < 0) moved.reverse_winding();
    return moved.finish();
}

Mesh combine(std::span<const Mesh> meshes) {
    if (meshes.size() == 1) return meshes[0];
    MeshData all;
    for (const Mesh& mesh : meshes) {
        const auto first = static_cast<std::uint32_t>(all.vertices.size());
        all.vertices.insert(all.vertices.end(), mesh.vertices().begin(), mesh.vertices().end());
        for (const auto& [a, b, c] : mesh.triangles())
            all.triangles.push_back({first + a, first + b, first + c});
    }
    const auto some_lack = [&](auto member) {
        return !(all.attributes.*member).empty() && std::ranges::any_of(meshes, [&](const Mesh& mesh) {
            return !mesh.empty() && (mesh.attributes().*member).empty();
        });
    };
    for_each_attribute([&](auto member) {
        std::size_t first = 0;
        for (const Mesh& mesh : meshes) {
            if (const auto& values = mesh.attributes().*member; !values.empty()) {
                (all.attributes.*member).resize(all.vertices.size());
                std::ranges::copy(values, (all.attributes.*member).data() + first);
            }
            first += mesh.vertices().size();
        }
    });
    const bool lacks_tangents = some_lack(&VertexAttributes::tangents);
    if (lacks_tangents || some_lack(&VertexAttributes::normals)) all.fill_normals();
    if (lacks_tangents) {
        all.attributes.uvs.resize(all.vertices.size());
        all.compute_tangents();
    }
    return all.finish();
}

}  // namespace sabot::meshgen
