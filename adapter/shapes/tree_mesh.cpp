#include <hwy/cache_control.h>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/hash.h"
#include "shapes/static_tree.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {
namespace {

/// One index for all vertices at one position: meshes for drawing repeat them along creases and seams.
std::vector<std::uint32_t> weld(std::span<const Vector3> vertices) {
    std::vector<std::uint32_t> order(vertices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::uint32_t i) { return std::tie(vertices[i].x, vertices[i].y, vertices[i].z); });
    std::vector<std::uint32_t> welded(vertices.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) {
        const bool repeats = i > 0 && vertices[order[i]] == vertices[order[i - 1]];
        welded[order[i]] = repeats ? welded[order[i - 1]] : i;
    }
    return welded;
}

std::uint64_t fingerprint_of(const Mesh& mesh) {
    core::Hash hash;
    for (const Vector3 vertex : mesh.vertices()) hash.add(vertex);
    for (const Triangle& triangle : mesh.triangles()) {
        for (const std::uint32_t index : triangle) hash.add(index);
    }
    return hash.value();
}

/// Any mesh, with a tree over its triangles.
class TreeMesh final : public TriangleMesh {
public:
    explicit TreeMesh(Mesh mesh)
        : TriangleMesh(mesh.bounds(), fingerprint_of(mesh)),
          mesh_(std::move(mesh)),
          vertices_(mesh_.vertices()),
          triangles_(mesh_.triangles()) {
        // First, so that what it needs for a while is not on top of all the rest.
        link_edges();
        corners_.reserve(triangles_.size());
        for (const auto [a, b, c] : triangles_)
            corners_.push_back({vertices_[a], vertices_[b], vertices_[c]});
        build_tree();
        smooth_.resize(triangles_.size());
        for (std::uint32_t i = 0; i < smooth_.size(); ++i)
            smooth_[i] = TriangleMesh::is_smooth(i, core::splat(1));
    }

    Source source() const override { return mesh_; }
    bool is_smooth(std::uint32_t triangle, Vector3 factors) const override {
        return core::absolute(factors) == core::splat(std::abs(factors.x))
                   ? smooth_[triangle]
                   : TriangleMesh::is_smooth(triangle, factors);
    }

    std::array<Vector3, 3> corners(std::uint32_t triangle) const override { return corners_[triangle]; }
    Edge twin(Edge edge) const override { return twins_[edge]; }
    void for_triangles_in(const Bounds& region, core::FunctionRef<void(std::uint32_t)> visit) const override {
        walk_overlapping(tree_, region, [&](std::uint32_t leaf) {
            prefetch_leaf(leaf);
            visit(leaf / 2);
            if (leaf % 2 != 0) visit(leaf / 2 + 1);
        });
    }
    void for_triangles_touching(const RoundedBox& region, Visitor visit) const override {
        // Leaves wait here while their corners come from memory.
        std::array<std::uint32_t, 32> waiting;
        std::size_t count = 0;
        const auto visit_waiting = [&] {
            for (const std::uint32_t leaf : std::span(waiting).first(std::exchange(count, 0))) {
                visit(leaf / 2, corners_[leaf / 2]);
                if (leaf % 2 != 0) visit(leaf / 2 + 1, corners_[leaf / 2 + 1]);
            }
        };
        for_leaves_in(tree_, region, [&](std::uint32_t leaf) {
            prefetch_leaf(leaf);
            waiting[count++] = leaf;
            if (count == waiting.size()) visit_waiting();
        });
        visit_waiting();
    }
    void for_triangles_along(const BoxCast& cast, AlongVisitor visit) const override {
        walk_along(tree_, Slabs(cast), cast.distance, [&](std::uint32_t leaf) {
            prefetch_leaf(leaf);
            const float distance = visit(leaf / 2, corners_[leaf / 2]);
            return leaf % 2 != 0 ? visit(leaf / 2 + 1, corners_[leaf / 2 + 1]) : distance;
        });
    }
    bool any_triangle_in(const RoundedBox& region, Predicate accepts) const override {
        return any_leaf_in(tree_, region, [&](std::span<const std::uint32_t> leaves) {
            for (const std::uint32_t leaf : leaves) prefetch_leaf(leaf);
            const auto offer = [&](std::uint32_t triangle) { return accepts(triangle, corners_[triangle]); };
            return std::ranges::any_of(leaves, [&](std::uint32_t leaf) {
                return offer(leaf / 2) || (leaf % 2 != 0 && offer(leaf / 2 + 1));
            });
        });
    }

private:
    HWY_INLINE void prefetch_leaf(std::uint32_t leaf) const {
        hwy::Prefetch(&corners_[leaf / 2]);
        hwy::Prefetch(&corners_[leaf / 2 + leaf % 2].back().z);
    }
    void build_tree();
    void link_edges();

    Mesh mesh_;
    std::span<const Vector3> vertices_;
    std::span<const Triangle> triangles_;
    /// A copy, because going through the indices costs a second cache miss for each triangle.
    std::vector<std::array<Vector3, 3>> corners_;
    std::vector<Edge> twins_;
    /// At any even scale.
    std::vector<bool> smooth_;
    /// A leaf's id is twice its triangle, plus one if it holds the next triangle too.
    std::vector<WideNode> tree_;
};

/// Most meshes list the halves of each quad in turn. One leaf for both halves the tree, which then stays in
/// cache.
void TreeMesh::build_tree() {
    const auto bounds_of_triangle = [&](std::size_t triangle) {
        const auto [a, b, c] = corners_[std::min(triangle, corners_.size() - 1)];
        return core::merged(core::merged({a, a}, b), c);
    };
    std::vector<TreeLeaf> leaves;
    leaves.reserve(corners_.size() / 2);
    for (std::uint32_t triangle = 0; triangle < corners_.size(); ++triangle) {
        const Bounds first = bounds_of_triangle(triangle);
        const Bounds second = bounds_of_triangle(triangle + 1);
        const Bounds both = core::merged(first, second);
        const bool pairs = triangle + 1 < corners_.size() && core::overlap(first, second) &&
                           half_area(both) <= 0.75F * (half_area(first) + half_area(second));
        leaves.push_back(pairs ? TreeLeaf{both, 2 * triangle + 1} : TreeLeaf{first, 2 * triangle});
        if (pairs) ++triangle;
    }
    tree_ = build_static_tree(std::move(leaves));
}

void TreeMesh::link_edges() {
    const std::vector<std::uint32_t> welded = weld(vertices_);
    const auto start = [&](Edge edge) { return welded[triangles_[edge / 3][edge % 3]]; };
    const auto end = [&](Edge edge) { return start(next(edge)); };
    const auto edge_count = static_cast<Edge>(3 * triangles_.size());

    // The edges that leave each vertex in turn, in the order of their ends.
    std::vector<Edge> leaving(edge_count);
    std::vector<std::uint32_t> firsts(vertices_.size() + 1);
    for (Edge edge = 0; edge < edge_count; ++edge) ++firsts[start(edge)];
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    for (Edge edge = edge_count; edge-- > 0;) leaving[--firsts[start(edge)]] = edge;
    const auto fan_of = [&](std::size_t vertex) {
        return std::span(leaving).subspan(firsts[vertex], firsts[vertex + 1] - firsts[vertex]);
    };
    for (std::size_t vertex = 0; vertex < vertices_.size(); ++vertex)
        std::ranges::sort(fan_of(vertex), {}, [&](Edge edge) { return std::pair(end(edge), edge); });

    twins_.assign(edge_count, no_edge);
    for (Edge edge = 0; edge < edge_count; ++edge) {
        const std::uint32_t from = start(edge);
        const std::uint32_t to = end(edge);
        const std::span fan = fan_of(to);
        auto other = std::ranges::lower_bound(fan, from, {}, end);
        // In a double-sided mesh one of the candidates is this triangle's own back.
        for (int tries = 0; tries < 4 && other != fan.end() && end(*other) == from; ++tries, ++other) {
            const Edge candidate = *other;
            const std::uint32_t wing = start(previous(candidate));
            if (wing == start(previous(edge)) || wing == from || wing == to) continue;
            twins_[edge] = candidate;
            break;
        }
    }
}

}  // namespace

std::shared_ptr<const TriangleMesh> make_tree_mesh(Mesh mesh) {
    return std::make_shared<TreeMesh>(std::move(mesh));
}

}  // namespace sabot::adapter
