#include "shapes/pack_tree.h"

#include "shapes/static_tree.h"

namespace sabot::adapter {
namespace {

Bounds bounds_of_triangle(const TriangleMesh::Corners& corners) {
    return core::merged(core::merged({corners[0], corners[0]}, corners[1]), corners[2]);
}

/// Gives each triangle the free neighbour with which it is most compact. A pair's id is the edge that joins
/// it, as its first half has it.
std::vector<TreeLeaf> pair_up(const TriangleMesh& mesh, std::vector<bool>& is_paired) {
    std::vector<TreeLeaf> pairs;
    pairs.reserve(is_paired.size() * 5 / 8);
    for (std::uint32_t triangle = 0; triangle < is_paired.size(); ++triangle) {
        if (is_paired[triangle]) continue;
        const Bounds alone = bounds_of_triangle(mesh.corners(triangle));
        TreeLeaf best{alone, 3 * triangle};
        for (TriangleMesh::Edge edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            const TriangleMesh::Edge twin = mesh.twin(edge);
            if (twin == TriangleMesh::no_edge || twin / 3 <= triangle || is_paired[twin / 3]) continue;
            const Bounds both = core::merged(alone, mesh.start_of(TriangleMesh::previous(twin)));
            if (!is_paired[triangle] || half_area(both) < half_area(best.bounds)) best = {both, edge};
            is_paired[triangle] = true;
        }
        if (is_paired[triangle]) is_paired[mesh.twin(best.id) / 3] = true;
        pairs.push_back(best);
    }
    return pairs;
}

TrianglePack pack(const TriangleMesh& mesh, std::span<const TreeLeaf> pairs,
                  const std::vector<bool>& is_paired) {
    constexpr TriangleMesh::Edge no_edge = TriangleMesh::no_edge;
    TrianglePack pack;
    for (std::size_t lane = 0; lane < block_width; ++lane) {
        const bool is_spare = lane >= pairs.size();
        const TriangleMesh::Edge joint = pairs[is_spare ? 0 : lane].id;
        const TriangleMesh::Edge first = TriangleMesh::next(joint);
        const TriangleMesh::Edge second = is_spare || !is_paired[joint / 3] ? no_edge : mesh.twin(joint);
        pack.first_edges[0][lane] = is_spare ? no_edge : first;
        pack.first_edges[1][lane] = second;
        const std::array leaving{first, TriangleMesh::next(first), joint,
                                 second == no_edge ? first : TriangleMesh::previous(second)};
        for (std::size_t i = 0; i < leaving.size(); ++i) pack.corners[i].set(lane, mesh.start_of(leaving[i]));
    }
    return pack;
}

}  // namespace

PackTree build_pack_tree(const TriangleMesh& mesh, std::uint32_t triangle_count) {
    std::vector<bool> is_paired(triangle_count);
    std::vector<TreeLeaf> pairs = pair_up(mesh, is_paired);
    PackTree tree;
    tree.packs.reserve((pairs.size() + block_width - 1) / block_width);
    tree.nodes = build_static_tree(pairs, [&](std::span<const TreeLeaf> members) {
        tree.packs.push_back(pack(mesh, members, is_paired));
        return static_cast<std::uint32_t>(tree.packs.size() - 1);
    });
    return tree;
}

}  // namespace sabot::adapter
