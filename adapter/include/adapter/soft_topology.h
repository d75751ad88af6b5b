#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sabot/mesh.h"

namespace sabot::adapter {

using NodeId = std::uint32_t;
using NodePair = std::array<NodeId, 2>;

/// How a mesh hangs together as a soft body. Vertices at one position are one node, so seams do not tear.
/// A mesh without triangles is a rope through its vertices.
struct SoftTopology {
    explicit SoftTopology(Mesh source);

    bool is_rope() const { return mesh.triangles().empty(); }
    bool is_closed() const { return !faces.empty() && open_edges == 0; }
    /// One for each vertex of the mesh. Edges that the mesh's own normals make sharp stay so.
    std::vector<Vector3> vertex_normals(std::span<const Vector3> node_positions) const;

    /// By node, at this scale: its part of the area, or of a rope's length.
    std::vector<float> extents(Vector3 factors) const;
    /// By node, at this scale: its part of the mass.
    std::vector<float> mass_shares(Vector3 factors) const;

    Mesh mesh;
    std::vector<NodeId> node_of_vertex;
    /// By node, in the mesh's frame.
    std::vector<Vector3> rest_positions;
    /// The front and the back of a double-sided mesh count once.
    std::vector<Triangle> faces;
    std::vector<NodePair> edges;
    /// The far corners of two faces that share an edge, or the ends of two segments of a rope.
    std::vector<NodePair> spans;
    /// Those that do not have as many faces running one way along them as the other.
    std::size_t open_edges = 0;
    /// For each vertex, the first one that shares both its node and its normal.
    std::vector<std::uint32_t> shaded_like;
};

}  // namespace sabot::adapter
