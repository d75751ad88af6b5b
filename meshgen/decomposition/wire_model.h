#pragma once

#include "decomposition/piece.h"

namespace sabot::meshgen {

/// The edges of a piece, which are enough to tell the hulls that a cut would leave.
class WireModel {
public:
    /// A piece with many more than `detail` corners is made coarser.
    WireModel(const Solid& solid, const Piece& piece, int detail);

    /// How much less its two hulls would hold than its one does.
    double volume_saved(const HalfSpace& plane);

private:
    double thickness_;
    double volume_;
    std::vector<Precise> points_;
    std::vector<std::array<std::uint32_t, 2>> wires_;

    // Memory that is kept between calls.
    std::vector<double> heights_;
    std::array<std::vector<Precise>, 2> sides_;
};

}  // namespace sabot::meshgen
