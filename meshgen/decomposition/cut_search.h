#pragma once

#include "decomposition/piece.h"

namespace sabot::meshgen {

enum class CutAim {
    /// The halves may be cut again, so a cut that only opens the way is worth making.
    Progress,
    /// The halves will be kept.
    LeastVolume,
};

/// Planes at which to cut a piece, the most promising first. `detail` is about how many points stand for it.
std::vector<HalfSpace> promising_cuts(const Solid& solid, const Piece& piece, CutAim aim, int detail);

}  // namespace sabot::meshgen
