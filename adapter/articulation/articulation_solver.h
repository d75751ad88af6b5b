#pragma once

#include <memory>

#include "solver/solver.h"

namespace sabot::adapter {

/// Takes the articulations, and what touches them, off the hands of the world's solver.
class ArticulationSolver {
public:
    ArticulationSolver();
    ~ArticulationSolver();

    /// Runs `solver` on all else.
    void solve(Scene& scene, Solver& solver, float delta_time, std::span<Motion> motions);
    /// After the bodies have moved: puts the links exactly where their joints have them.
    void place_links(Scene& scene, std::span<MovedBody> moved_bodies);

private:
    struct Workings;
    std::unique_ptr<Workings> workings_;
};

}  // namespace sabot::adapter
