#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Solves one island that has articulations, with Bullet's multibody solver.
class LinkSolver {
public:
    struct Island {
        std::span<const BodyId> bodies;
        std::span<const PairId> pairs;
        std::span<const JointId> joints;
        /// What a program's own objects bring. It goes to the solver as it is.
        std::span<btCollisionObject* const> guests;
        std::span<btPersistentManifold* const> guest_manifolds;
        std::span<btTypedConstraint* const> guest_constraints;
    };

    explicit LinkSolver(Simulation& simulation);
    LinkSolver(const LinkSolver&) = delete;
    LinkSolver& operator=(const LinkSolver&) = delete;
    ~LinkSolver();

    /// Moves the joints and gives each link its motion. Rigid bodies get their velocities as from any solver.
    /// It writes to nothing outside the island.
    void solve(const Island& island, btContactSolverInfo info);

private:
    class Solver;
    std::unique_ptr<Solver> solver_;
};

}  // namespace sabot::adapter::bullet
