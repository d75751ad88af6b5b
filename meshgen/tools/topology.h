#pragma once

#include <algorithm>

#include "mesh_data.h"

namespace sabot::meshgen {

/// For each point, the first point within `tolerance` that was not itself merged into an earlier one.
std::vector<std::uint32_t> first_nearby(std::span<const Vector3> points, float tolerance = 0);

constexpr bool is_collapsed(const Triangle& t) { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0]; }

/// One side of one triangle. Corners are numbered three to a triangle.
struct HalfEdge {
    /// The first vertices at its two positions, the lower in the upper bits.
    std::uint64_t ends;
    /// The triangle's corners at the lower and the higher of those vertices.
    std::uint32_t low_corner;
    std::uint32_t high_corner;

    std::uint32_t triangle() const { return low_corner / 3; }
    /// Whether the triangle's winding runs from low to high.
    bool rises() const { return (low_corner + 1) % 3 == high_corner % 3; }
};

/// Sorted by edge, then by triangle. Triangles with two corners at one position have none.
std::vector<HalfEdge> half_edges(const Mesh& mesh);

/// Calls `visit` with the half edges of each edge.
template <class Visit>
void for_each_edge(const Mesh& mesh, const Visit& visit) {
    const std::vector<HalfEdge> all = half_edges(mesh);
    for (auto first = all.begin(); first != all.end();) {
        const auto last =
            std::find_if(first, all.end(), [&](const HalfEdge& h) { return h.ends != first->ends; });
        visit(std::span(first, last));
        first = last;
    }
}

/// Of unit length, or zero for a triangle without area.
std::vector<Precise> face_normals(const Mesh& mesh);
/// In degrees.
float angle_between(Precise a, Precise b);

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) {
        parents_.reserve(count);
        for (std::uint32_t i = 0; i < count; ++i) parents_.push_back(i);
    }

    /// The lowest member of the set.
    std::uint32_t root(std::uint32_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = root(a);
        b = root(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> parents_;
};

}  // namespace sabot::meshgen
