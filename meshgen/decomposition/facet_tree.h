#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "decomposition/space.h"

namespace sabot::meshgen {

struct Facet {
    std::array<Precise, 3> corners;
    /// It has no inside, as a sail has none.
    bool is_sheet = false;

    Precise center() const { return (corners[0] + corners[1] + corners[2]) * (1.0 / 3); }
    /// Along the normal, and as long as the area.
    Precise area() const { return cross(corners[1] - corners[0], corners[2] - corners[0]) * 0.5; }
    Precise nearest(Precise point) const;
};

/// Answers questions about triangles without visiting most of them.
class FacetTree {
public:
    /// Needs at least one.
    explicit FacetTree(std::vector<Facet> facets);

    /// Neighbours in space tend to be neighbours here.
    std::span<const Facet> facets() const { return facets_; }
    const PreciseBounds& bounds() const { return nodes_[0].bounds; }

    /// Null if none is nearer than `limit`.
    const Facet* nearest(Precise point, double limit = endless) const;
    /// Where a segment passes through facets, in no order, as shares of its length.
    std::vector<double> crossings(Precise from, Precise to) const;
    /// How many times the facets wrap around the point: 1 inside a closed surface and 0 outside. Across a
    /// hole it passes smoothly from one to the other (Jacobson, Kavan and Sorkine-Hornung, 2013).
    double winding_number(Precise point) const { return winding_number(point, 0); }

private:
    struct Node {
        PreciseBounds bounds;
        /// From afar, its facets look like one of this area at this place.
        Precise area;
        Precise center;
        double squared_radius = 0;
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        /// The other child follows the node. Zero for a leaf.
        std::uint32_t second_child = 0;
    };
    struct Nearest {
        const Facet* facet;
        double squared_distance;
    };

    void build(std::uint32_t first, std::uint32_t last);
    void approach(Precise point, std::uint32_t node, Nearest& best) const;
    double winding_number(Precise point, std::uint32_t node) const;

    std::vector<Facet> facets_;
    std::vector<Node> nodes_;
};

}  // namespace sabot::meshgen
