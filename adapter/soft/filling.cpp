#include "soft/filling.h"

#include <algorithm>
#include <numeric>

#include "core/precise.h"
#include "soft/delaunay.h"
#include "soft/nearest_point.h"

namespace sabot::adapter {
namespace {

/// The inner nodes are a lattice, as fine as the surface but with at most this many cells along any axis,
constexpr float most_cells_across = 64;
/// and about this many nodes.
constexpr double most_inner_nodes = 2000;
/// They keep this share of their spacing from the surface.
constexpr float surface_clearance = 0.45F;
/// A tetrahedron that is lower than this share of its shortest edge would only make the solid stiff.
constexpr double least_height = 0.01;

std::array<Vector3, 3> corners_of(const SoftTopology& topology, const Triangle& face) {
    const std::vector<Vector3>& at = topology.rest_positions;
    return {at[face[0]], at[face[1]], at[face[2]]};
}

Bounds box_around(std::span<const Vector3> points) {
    Bounds bounds = core::empty_bounds;
    for (const Vector3 point : points) bounds = core::merged(bounds, point);
    return bounds;
}

/// A box that is cut into equal cells.
struct Lattice {
    Bounds bounds;
    std::array<int, 3> counts{};

    int cell_along(int axis, float place) const {
        const auto count = static_cast<float>(counts[axis]);
        const float cell = (place - bounds.min[axis]) / bounds.size()[axis] * count;
        return static_cast<int>(core::clamped(cell, 0, count - 1));
    }
    std::size_t index(int x, int y, int z) const { return (z * counts[1] + y) * counts[0] + x; }
    std::size_t size() const { return index(0, 0, counts[2]); }
    Vector3 lowest_corner(int x, int y, int z) const {
        const auto share = [&](int cell, int axis) {
            return static_cast<float>(cell) / static_cast<float>(counts[axis]);
        };
        return bounds.min + scale(bounds.size(), {share(x, 0), share(y, 1), share(z, 2)});
    }

    template <class Visit>
    void for_cells(const Bounds& region, const Visit& visit) const {
        for (int z = cell_along(2, region.min.z); z <= cell_along(2, region.max.z); ++z) {
            for (int y = cell_along(1, region.min.y); y <= cell_along(1, region.max.y); ++y) {
                for (int x = cell_along(0, region.min.x); x <= cell_along(0, region.max.x); ++x)
                    visit(x, y, z);
            }
        }
    }
};

/// Tells inside from outside, by the faces that a ray along X crosses each way.
class Interior {
public:
    Interior(const SoftTopology& topology, const Bounds& bounds) : topology_(topology) {
        const int count = std::min(1 + static_cast<int>(std::sqrt(topology.faces.size()) / 2), 64);
        lattice_ = {bounds, {1, count, count}};
        columns_.resize(lattice_.size());
        for (const Triangle& face : topology.faces) {
            lattice_.for_cells(box_around(corners_of(topology, face)), [&](int x, int y, int z) {
                columns_[lattice_.index(x, y, z)].push_back(&face);
            });
        }
    }

    bool holds(Vector3 point) const {
        int winding = 0;
        const std::size_t column =
            lattice_.index(0, lattice_.cell_along(1, point.y), lattice_.cell_along(2, point.z));
        for (const Triangle* face : columns_[column]) {
            const auto [a, b, c] = corners_of(topology_, *face);
            const Precise u = widened(a) - widened(point);
            const Precise v = widened(b) - widened(point);
            const Precise w = widened(c) - widened(point);
            const int side = side_of(u, v);
            if (side == side_of(v, w) && side == side_of(w, u) && dot(u, cross(v, w)) * side > 0)
                winding += side;
        }
        return winding != 0;
    }

private:
    /// A ray through the edge itself passes on one side, the same for both of its faces.
    static int side_of(Precise from, Precise to) {
        for (const double sign : {cross(from, to).x, from.z - to.z, to.y - from.y}) {
            if (sign != 0) return sign > 0 ? 1 : -1;
        }
        return 0;
    }

    const SoftTopology& topology_;
    Lattice lattice_;
    std::vector<std::vector<const Triangle*>> columns_;
};

float inner_spacing(const SoftTopology& topology, const Bounds& bounds) {
    double area = 0;
    double volume = 0;
    for (const Triangle& face : topology.faces) {
        const auto [a, b, c] = corners_of(topology, face);
        const Precise normal = cross(widened(b - a), widened(c - a));
        area += magnitude(normal) / 2;
        volume += dot(widened(a - bounds.min), normal) / 6;
    }
    double spacing = std::max<double>(std::sqrt(2 * area / static_cast<double>(topology.faces.size())),
                                      core::largest(bounds.size()) / most_cells_across);
    while (std::abs(volume) > most_inner_nodes * spacing * spacing * spacing) spacing *= 1.05;
    return static_cast<float>(spacing);
}

std::vector<Vector3> inner_points(const SoftTopology& topology, const Interior& interior,
                                  const Bounds& bounds, float spacing) {
    Lattice lattice{bounds};
    for (int axis = 0; axis < 3; ++axis)
        lattice.counts[axis] = std::max(static_cast<int>(std::round(bounds.size()[axis] / spacing)), 1);

    std::vector<bool> crowded(lattice.size());
    for (const Triangle& face : topology.faces) {
        const std::array<Vector3, 3> corners = corners_of(topology, face);
        lattice.for_cells(core::padded(box_around(corners), spacing), [&](int x, int y, int z) {
            const Vector3 point = lattice.lowest_corner(x, y, z);
            if (magnitude(blend(corners, nearest_weights(point, corners)) - point) <
                surface_clearance * spacing)
                crowded[lattice.index(x, y, z)] = true;
        });
    }
    std::vector<Vector3> points;
    lattice.for_cells(bounds, [&](int x, int y, int z) {
        const Vector3 point = lattice.lowest_corner(x, y, z);
        if (!crowded[lattice.index(x, y, z)] && interior.holds(point)) points.push_back(point);
    });
    return points;
}

bool is_sliver(const std::array<Vector3, 4>& corners) {
    double shortest_edge = core::infinity;
    double largest_face = 0;
    double volume = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const auto arm = [&](std::size_t to) { return widened(corners[(i + to) % 4]) - widened(corners[i]); };
        shortest_edge = std::min({shortest_edge, magnitude(arm(1)), magnitude(arm(2))});
        largest_face = std::max(largest_face, magnitude(cross(arm(1), arm(2))));
        volume = std::abs(dot(arm(3), cross(arm(1), arm(2))));
    }
    return !(volume > least_height * shortest_edge * largest_face);
}

/// Drops the inner nodes that no tetrahedron has, which nothing would hold.
void drop_stray_nodes(SoftTopology& topology) {
    std::vector<Vector3>& positions = topology.rest_positions;
    std::vector<bool> used(positions.size());
    for (const Tetrahedron& corners : topology.tetrahedra) {
        for (const NodeId id : corners) used[id] = true;
    }
    std::vector<NodeId> new_ids(positions.size());
    NodeId count = 0;
    for (NodeId id = 0; id < positions.size(); ++id) {
        if (id < topology.surface_node_count || used[id]) positions[new_ids[id] = count++] = positions[id];
    }
    positions.resize(count);
    for (Tetrahedron& corners : topology.tetrahedra) {
        for (NodeId& id : corners) id = new_ids[id];
    }
}

/// Keeps only the springs between nodes that the tetrahedra do not join.
void drop_needless_springs(SoftTopology& topology) {
    std::vector<NodeId> pieces(topology.rest_positions.size());
    std::iota(pieces.begin(), pieces.end(), 0);
    const auto piece_of = [&](NodeId id) {
        while (pieces[id] != id) id = pieces[id] = pieces[pieces[id]];
        return id;
    };
    for (const Tetrahedron& corners : topology.tetrahedra) {
        for (const NodeId id : corners) pieces[piece_of(id)] = piece_of(corners[0]);
    }
    const auto is_joined = [&](NodePair ends) { return piece_of(ends[0]) == piece_of(ends[1]); };
    std::erase_if(topology.springs, is_joined);
    std::erase_if(topology.spans, is_joined);
}

}  // namespace

void fill_with_tetrahedra(SoftTopology& topology) {
    std::vector<Vector3>& positions = topology.rest_positions;
    const Bounds bounds = box_around(positions);
    if (!(core::smallest(bounds.size()) > 1e-9F)) return;
    const Interior interior(topology, bounds);
    const float spacing = inner_spacing(topology, bounds);
    for (const Vector3 point : inner_points(topology, interior, bounds, spacing)) positions.push_back(point);

    std::vector<float> spacings(positions.size(), spacing);
    for (const auto [a, b] : topology.edges) {
        for (const NodeId id : {a, b})
            spacings[id] = core::lesser(spacings[id], magnitude(positions[a] - positions[b]));
    }
    for (const auto& [a, b, c, d] : delaunay_tetrahedra(positions, spacings)) {
        if (!is_sliver({positions[a], positions[b], positions[c], positions[d]}) &&
            interior.holds((positions[a] + positions[b] + positions[c] + positions[d]) / 4))
            topology.tetrahedra.push_back({a, b, c, d});
    }
    drop_stray_nodes(topology);
    drop_needless_springs(topology);
}

}  // namespace sabot::adapter
