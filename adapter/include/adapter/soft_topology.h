#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sabot/mesh.h"

namespace sabot::adapter {

using NodeId = std::uint32_t;
using NodePair = std::array<NodeId, 2>;
using Tetrahedron = std::array<NodeId, 4>;

/// How a mesh hangs together as a soft body. Vertices at one position are one node, so seams do not tear.
/// A mesh without triangles is a rope through its vertices.
struct SoftTopology {
    /// `solid` fills a closed mesh with tetrahedra. The nodes of the surface are the same either way.
    SoftTopology(Mesh source, bool solid);

    bool is_rope() const { return mesh.triangles().empty(); }
    bool is_closed() const { return !faces.empty() && open_edges == 0; }
    /// One for each vertex of the mesh. Edges that the mesh's own normals make sharp stay so.
    std::vector<Vector3> vertex_normals(std::span<const Vector3> node_positions) const;

    /// By node, at this scale: its part of the area, or of a rope's length.
    std::vector<float> extents(Vector3 factors) const;
    /// By node, at this scale: its part of the mass.
    std::vector<float> mass_shares(Vector3 factors) const;
    /// Given positions or velocities for the nodes of the surface, adds those that the inner nodes would have
    /// if the whole were stretched and turned evenly.
    void extend_inward(std::vector<Vector3>& values) const;

    Mesh mesh;
    bool is_solid;
    std::vector<NodeId> node_of_vertex;
    /// By node, in the mesh's frame. The inner nodes of a solid follow those of the surface.
    std::vector<Vector3> rest_positions;
    std::size_t surface_node_count = 0;
    std::vector<Tetrahedron> tetrahedra;
    /// The front and the back of a double-sided mesh count once.
    std::vector<Triangle> faces;
    std::vector<NodePair> edges;
    /// The edges, but for those whose ends are joined by tetrahedra. The same goes for the spans.
    std::vector<NodePair> springs;
    /// The far corners of two faces that share an edge, or the ends of two segments of a rope.
    std::vector<NodePair> spans;
    /// Those that do not have as many faces running one way along them as the other.
    std::size_t open_edges = 0;
    /// For each vertex, the first one that shares both its node and its normal.
    std::vector<std::uint32_t> shaded_like;
};

}  // namespace sabot::adapter
