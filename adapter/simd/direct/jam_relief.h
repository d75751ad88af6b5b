#pragma once

#include "simd/direct/laws.h"
#include "simd/direct/row_solver.h"

// A jam is a demand that no motion meets: a kinematic body presses a crate into a wall, or a shelf is too low
// for what stands under it. Rigid rows would answer with boundless impulses, and the slightest wedge would
// turn those into boundless speeds.

namespace sabot::adapter::simd {

/// An upper bound on the length of the scaled speeds that meet the rows' targets, if no lever is involved.
double demand_of(const RowSystem& system, const Bulk& bulk);

/// The impulse that a row needs at the most to meet such a demand.
inline double impulse_for(double demand, const Row& row, const Bulk& bulk) {
    return demand * std::sqrt(bulk.against(row));
}

class JamRelief {
public:
    /// The rows that may give way do so, if they would need many times what it takes to move the whole group.
    void solve(RowSolver& solver, RowSystem& system, const Bulk& bulk);

private:
    struct Kept {
        double impulse = 0;
        double min_impulse = 0;
        double max_impulse = 0;
    };

    std::vector<Kept> rows_;
    std::vector<Vector6> speeds_;
    std::vector<Vector6> free_speeds_;
};

}  // namespace sabot::adapter::simd
