#pragma once

#include <vector>

#include "broadphase/wide_node.h"
#include "lanes/lanes.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {

/// Eight pairs of triangles, to be tested side by side. A pair shares an edge: its first half has the corners
/// 0, 1 and 2, and its second 0, 2 and 3.
struct alignas(64) TrianglePack {
    /// Spare lanes, and the last corner of a lone triangle, repeat a corner that is in use.
    std::array<Lanes3, 4> corners;
    /// Of each half, the edge that leaves corner 0, or `no_edge` if there is no such triangle.
    std::array<std::array<TriangleMesh::Edge, block_width>, 2> first_edges;
};

/// The walks of a `TriangleMesh`, over a tree whose leaves are packs.
struct PackTree {
    void for_triangles_in(const Bounds& region, core::FunctionRef<void(std::uint32_t)> visit) const;
    void for_triangles_touching(const RoundedBox& region, TriangleMesh::Visitor visit) const;
    void for_triangles_along(const BoxCast& cast, TriangleMesh::AlongVisitor visit) const;
    void for_triangles_pierced(const SightLine& line, TriangleMesh::AlongVisitor visit) const;
    /// Works roughly from the middle outward.
    bool any_triangle_in(const RoundedBox& region, TriangleMesh::Predicate accepts) const;

    std::vector<WideNode> nodes;
    std::vector<TrianglePack> packs;
};

/// Reads only the corners and the twins of the mesh's triangles.
PackTree build_pack_tree(const TriangleMesh& mesh, std::uint32_t triangle_count);

}  // namespace sabot::adapter
