#pragma once

#include "simd/direct/newton_solver.h"

namespace sabot::adapter::simd {

/// Solves a system's core directly. When an articulation touches a pile that is too large for that, the rest
/// of the pile is swept one row at a time, and the two take turns.
class RowSolver {
public:
    /// Once the speeds and bonds are listed. The core is the first `core_count` bodies.
    void lay_out(RowSystem& system, std::size_t core_count);
    /// Starts from the present speeds and impulses.
    void solve();

    NewtonSolver& core() { return core_; }

private:
    void sweep(const Bond& bond);

    RowSystem* system_ = nullptr;
    NewtonSolver core_;
    std::size_t core_count_ = 0;
    std::vector<std::uint32_t> core_bonds_;
    std::vector<std::uint32_t> outer_bonds_;
};

}  // namespace sabot::adapter::simd
