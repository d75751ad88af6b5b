#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <utility>

#include "adapter/soft_topology.h"
#include "core/geometry.h"
#include "core/precise.h"
#include "soft/filling.h"

namespace sabot::adapter {
namespace {

void weld_vertices(SoftTopology& topology) {
    constexpr float same_normal = 0.999F;
    const std::vector<Vector3>& normals = topology.mesh.attributes().normals;
    std::map<std::array<float, 3>, NodeId> nodes;
    std::vector<std::vector<std::uint32_t>> shadings;
    for (const Vector3 position : topology.mesh.vertices()) {
        const auto vertex = static_cast<std::uint32_t>(topology.node_of_vertex.size());
        const auto [place, is_new] =
            nodes.try_emplace({position.x, position.y, position.z}, static_cast<NodeId>(shadings.size()));
        if (is_new) {
            topology.rest_positions.push_back(position);
            shadings.emplace_back();
        }
        topology.node_of_vertex.push_back(place->second);

        std::vector<std::uint32_t>& known = shadings[place->second];
        const auto alike = std::ranges::find_if(known, [&](std::uint32_t other) {
            return normals.empty() ||
                   dot(normalized(normals[other]), normalized(normals[vertex])) > same_normal;
        });
        topology.shaded_like.push_back(alike != known.end() ? *alike : known.emplace_back(vertex));
    }
}

void link_rope(SoftTopology& topology) {
    std::vector<NodeId> path = topology.node_of_vertex;
    path.erase(std::unique(path.begin(), path.end()), path.end());
    for (std::size_t i = 1; i < path.size(); ++i) {
        topology.edges.push_back({path[i - 1], path[i]});
        if (i > 1 && path[i - 2] != path[i]) topology.spans.push_back({path[i - 2], path[i]});
    }
}

void link_surface(SoftTopology& topology) {
    struct Sides {
        NodeId last_far_corner;
        int balance = 0;
    };
    std::set<Triangle> seen;
    std::map<NodePair, Sides> edges;
    for (const auto& [i, j, k] : topology.mesh.triangles()) {
        const Triangle face{topology.node_of_vertex[i], topology.node_of_vertex[j],
                            topology.node_of_vertex[k]};
        Triangle sorted = face;
        std::ranges::sort(sorted);
        if (sorted[0] == sorted[1] || sorted[1] == sorted[2] || !seen.insert(sorted).second) continue;
        topology.faces.push_back(face);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const NodeId from = face[corner];
            const NodeId to = face[(corner + 1) % 3];
            const NodeId opposite = face[(corner + 2) % 3];
            const auto [place, is_new] =
                edges.try_emplace({std::min(from, to), std::max(from, to)}, Sides{opposite});
            place->second.balance += from < to ? 1 : -1;
            if (!is_new)
                topology.spans.push_back({std::exchange(place->second.last_far_corner, opposite), opposite});
        }
    }
    for (const auto& [ends, sides] : edges) {
        topology.edges.push_back(ends);
        topology.open_edges += sides.balance != 0 ? 1 : 0;
    }
}

/// Puts links that share no node next to each other, so that the processor overlaps their work.
void interleave(std::vector<NodePair>& links, std::size_t node_count) {
    std::vector<std::uint64_t> taken(node_count);
    std::array<std::vector<NodePair>, 64> colours;
    for (const auto [a, b] : links) {
        const int colour = std::min(std::countr_one(taken[a] | taken[b]), 63);
        for (const NodeId node : {a, b}) taken[node] |= std::uint64_t{1} << colour;
        colours[colour].push_back({a, b});
    }
    links.clear();
    for (const std::vector<NodePair>& colour : colours)
        links.insert(links.end(), colour.begin(), colour.end());
}

Vector3 direction_or(Vector3 v, Vector3 fallback) {
    const float length = magnitude(v);
    return length > 1e-18F && length < core::infinity ? v / length : fallback;
}

/// At right angles to the rope, and twisting as little as they can.
std::vector<Vector3> rope_normals(std::span<const NodeId> path, std::span<const Vector3> positions) {
    std::vector<Vector3> normals;
    Vector3 normal{0, 1, 0};
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vector3 along = direction_or(
            positions[path[std::min(i + 1, path.size() - 1)]] - positions[path[i > 0 ? i - 1 : 0]],
            {1, 0, 0});
        const Vector3 across = normal - along * dot(normal, along);
        normal = sqr_magnitude(across) > 1e-4F ? normalized(across) : core::perpendicular(along);
        normals.push_back(normal);
    }
    return normals;
}

/// By node, at this scale.
std::vector<float> node_volumes(const SoftTopology& topology, Vector3 factors) {
    const auto at = [&](NodeId id) { return scale(topology.rest_positions[id], factors); };
    std::vector<float> parts(topology.rest_positions.size());
    for (const auto& [a, b, c, d] : topology.tetrahedra) {
        const float volume = std::abs(dot(at(b) - at(a), cross(at(c) - at(a), at(d) - at(a)))) / 6;
        for (const NodeId id : {a, b, c, d}) parts[id] += volume / 4;
    }
    return parts;
}

}  // namespace

SoftTopology::SoftTopology(Mesh source, bool solid) : mesh(std::move(source)), is_solid(solid) {
    weld_vertices(*this);
    is_rope() ? link_rope(*this) : link_surface(*this);
    interleave(edges, rest_positions.size());
    interleave(spans, rest_positions.size());
    springs = edges;
    surface_node_count = rest_positions.size();
    if (solid && is_closed()) fill_with_tetrahedra(*this);
}

std::vector<Vector3> SoftTopology::vertex_normals(std::span<const Vector3> node_positions) const {
    if (is_rope()) return rope_normals(node_of_vertex, node_positions);
    const auto at = [&](std::uint32_t vertex) { return node_positions[node_of_vertex[vertex]]; };
    std::vector<Vector3> normals(node_of_vertex.size());
    for (const auto& [a, b, c] : mesh.triangles()) {
        const Vector3 area = cross(at(b) - at(a), at(c) - at(a));
        for (const std::uint32_t vertex : {a, b, c}) normals[shaded_like[vertex]] += area;
    }
    for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
        const std::uint32_t first = shaded_like[vertex];
        normals[vertex] = first == vertex ? direction_or(normals[vertex], {0, 1, 0}) : normals[first];
    }
    return normals;
}

std::vector<float> SoftTopology::extents(Vector3 factors) const {
    const auto at = [&](NodeId id) { return scale(rest_positions[id], factors); };
    std::vector<float> parts(rest_positions.size());
    for (const auto& [a, b, c] : faces) {
        const float area = magnitude(cross(at(b) - at(a), at(c) - at(a))) / 2;
        for (const NodeId id : {a, b, c}) parts[id] += area / 3;
    }
    if (is_rope()) {
        for (const auto [a, b] : edges) {
            for (const NodeId id : {a, b}) parts[id] += magnitude(at(a) - at(b)) / 2;
        }
    }
    return parts;
}

std::vector<float> SoftTopology::mass_shares(Vector3 factors) const {
    // A node of a sliver gets at least this part of the mean mass, or its links could carry nothing.
    const float least_mass_share = tetrahedra.empty() ? 0.3F : 0.1F;

    std::vector<float> shares = tetrahedra.empty() ? extents(factors) : node_volumes(*this, factors);
    double mean = 0;
    for (const float extent : shares) mean += extent / static_cast<double>(shares.size());
    const bool measured = mean > 0 && std::isfinite(mean);
    double total = 0;
    for (float& share : shares) {
        share = measured ? core::greater(static_cast<float>(share / mean), least_mass_share) : 1;
        total += share;
    }
    for (float& share : shares) share = static_cast<float>(share / total);
    return shares;
}

/// The affine map that fits the surface best, by least squares.
void SoftTopology::extend_inward(std::vector<Vector3>& values) const {
    const double share = 1 / static_cast<double>(surface_node_count);
    Precise center;
    Precise mean;
    for (NodeId id = 0; id < surface_node_count; ++id) {
        center += widened(rest_positions[id]) * share;
        mean += widened(values[id]) * share;
    }
    std::array<Precise, 3> spread;
    std::array<Precise, 3> trend;
    for (NodeId id = 0; id < surface_node_count; ++id) {
        const Precise arm = widened(rest_positions[id]) - center;
        for (int axis = 0; axis < 3; ++axis) {
            spread[axis] += arm * arm[axis];
            trend[axis] += (widened(values[id]) - mean) * arm[axis];
        }
    }
    const double determinant = dot(spread[0], cross(spread[1], spread[2]));
    for (const Vector3 position : std::span(rest_positions).subspan(surface_node_count)) {
        Precise value = mean;
        for (int axis = 0; axis < 3 && determinant > 0; ++axis) {
            const Precise cofactor = cross(spread[(axis + 1) % 3], spread[(axis + 2) % 3]);
            value += trend[axis] * (dot(cofactor, widened(position) - center) / determinant);
        }
        values.push_back(rounded(value));
    }
}

}  // namespace sabot::adapter
