#pragma once

#include "simd/direct/dense_matrix.h"
#include "simd/direct/row_system.h"

namespace sabot::adapter::simd {

/// Adds a system's gears to a step of Newton's. A gear holds up to four bodies, where the block matrix has
/// room for pairs, so each costs one more solve with that matrix (Woodbury's identity).
class GearSolver {
public:
    /// `matrix` is factored, and `step` is its solution without the gears.
    void add_to_step(const RowSystem& system, const BlockMatrix& matrix, std::span<Vector6> step);
    /// Those that go with the whole of that step.
    void store_impulses(RowSystem& system) const;
    /// After a fraction of the step: how hard the gears push along it, and how fast that falls.
    std::array<double, 2> push_at(const RowSystem& system, std::span<const Vector6> step,
                                  double fraction) const;

private:
    DenseMatrix matrix_;
    /// By gear and then by body.
    std::vector<Vector6> responses_;
    std::vector<double> impulses_;
};

}  // namespace sabot::adapter::simd
