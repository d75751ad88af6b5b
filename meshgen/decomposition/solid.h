#pragma once

#include "decomposition/facet_tree.h"
#include "sabot/mesh.h"

namespace sabot::meshgen {

/// The solid that a mesh stands for, whatever its holes, overlaps and flipped triangles. A sealed cavity is
/// filled. An open surface that is double-sided encloses nothing.
class Solid {
public:
    /// The mesh must be welded, and have a triangle.
    explicit Solid(const Mesh& mesh);

    const FacetTree& surface() const { return surface_; }
    /// The longest side of its bounds.
    double size() const { return surface_.bounds().longest_side(); }
    /// Whether some of its boundary has no triangles.
    bool has_holes() const { return has_holes_; }
    /// A step that is short, but long enough to leave the surface.
    double nudge() const { return size() * 1e-4; }

    bool contains(Precise point) const { return surface_.winding_number(point) > 0.5; }
    /// The stretches of a segment that lie within, as shares of its length. Each ends just short of the
    /// surface.
    std::vector<std::array<double, 2>> stretches_within(Precise from, Precise to) const;

private:
    FacetTree surface_;
    bool has_holes_;
};

}  // namespace sabot::meshgen
