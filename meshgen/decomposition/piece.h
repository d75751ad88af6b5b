#pragma once

#include "decomposition/probes.h"

namespace sabot::meshgen {

/// The part of a solid that lies within a convex region. Its polygons are the solid's facets, clipped, and
/// the stretches of the region's edges that run through the solid, with two corners each. Their corners have
/// the hull of that part, so no cut has to be capped and the mesh need not be closed.
struct Chunk {
    std::vector<HalfSpace> walls;
    std::vector<Precise> corners;
    /// Where each polygon's corners end.
    std::vector<std::uint32_t> ends;

    template <class Visit>
    void for_each_polygon(const Visit& visit) const {
        std::uint32_t start = 0;
        for (const std::uint32_t end : ends) {
            visit(std::span(corners).subspan(start, end - start));
            start = end;
        }
    }
};

/// Some of a solid, which will become a part unless it is cut or joined to another.
struct Piece {
    std::vector<Chunk> chunks;
    /// Those that stand on it.
    std::vector<Probe> probes;
    RoughHull hull;
    /// Left to whoever has all the probes.
    Misfit misfit{};

    std::vector<Precise> corners() const;
};

/// Points nearer to a plane than this count as on it.
inline double plane_thickness(const Solid& solid) { return solid.nudge() / 5; }

/// It has no probes yet.
Piece whole_piece(const Solid& solid);
/// What lies behind the plane, and what lies before it. One of them may have no chunks.
std::array<Piece, 2> cut(const Solid& solid, const Piece& piece, const HalfSpace& plane);

RoughHull joint_hull(const Piece& a, const Piece& b);
Piece joined(const Piece& a, const Piece& b);

}  // namespace sabot::meshgen
