#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/hash.h"
#include "shapes/pack_tree.h"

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
        tree_ = build_pack_tree(*this, static_cast<std::uint32_t>(triangles_.size()));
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

    std::array<Vector3, 3> corners(std::uint32_t triangle) const override {
        const auto [a, b, c] = triangles_[triangle];
        return {vertices_[a], vertices_[b], vertices_[c]};
    }
    Vector3 start_of(Edge edge) const override { return vertices_[triangles_[edge / 3][edge % 3]]; }
    Edge twin(Edge edge) const override { return twins_[edge]; }

    void for_triangles_in(const Bounds& region, core::FunctionRef<void(std::uint32_t)> visit) const override {
        tree_.for_triangles_in(region, visit);
    }
    void for_triangles_touching(const RoundedBox& region, Visitor visit) const override {
        tree_.for_triangles_touching(region, visit);
    }
    void for_triangles_along(const BoxCast& cast, AlongVisitor visit) const override {
        tree_.for_triangles_along(cast, visit);
    }
    void for_triangles_pierced(const SightLine& line, AlongVisitor visit) const override {
        tree_.for_triangles_pierced(line, visit);
    }
    bool any_triangle_in(const RoundedBox& region, Predicate accepts) const override {
        return tree_.any_triangle_in(region, accepts);
    }

private:
    void link_edges();

    Mesh mesh_;
    std::span<const Vector3> vertices_;
    std::span<const Triangle> triangles_;
    std::vector<Edge> twins_;
    /// At any even scale.
    std::vector<bool> smooth_;
    PackTree tree_;
};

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
