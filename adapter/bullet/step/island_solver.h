#pragma once

#include "bullet/solvers/link_solver.h"
#include "bullet/solvers/solvers.h"
#include "bullet/step/islands.h"

namespace sabot::adapter::bullet {

/// Hands islands to Bullet's solvers, one for each thread. Bullet's multithreaded world does the same, but it
/// has one scheduler for the whole process, and no multibodies or soft bodies.
class IslandSolver {
public:
    explicit IslandSolver(Simulation& simulation) : simulation_(simulation) {}

    /// Returns the calling thread's solver.
    btConstraintSolver& set_kind(const SolverKind& kind);
    void solve(const Islands& islands, const btContactSolverInfo& info);

private:
    /// One thread's solver, and the islands that go to it together.
    struct Worker {
        std::unique_ptr<btConstraintSolver> solver;
        /// Made for the first island with links.
        std::unique_ptr<LinkSolver> link_solver;
        btContactSolverInfo info;
        std::vector<btCollisionObject*> bodies;
        std::vector<btPersistentManifold*> manifolds;
        std::vector<btTypedConstraint*> constraints;
        std::vector<PairId> pairs;

        void clear();
    };

    int iterations_for(const Islands::Island& island) const;
    void add(Worker& worker, const Islands::Island& island) const;
    void add_guests(Worker& worker, const Islands::Island& island) const;
    void solve_with_links(Worker& worker, const Islands::Island& island) const;
    void flush(Worker& worker) const;

    Simulation& simulation_;
    const SolverKind* kind_ = nullptr;
    std::vector<Worker> workers_;
    /// The first island of each task, and then one past the last.
    std::vector<std::size_t> task_starts_;
};

}  // namespace sabot::adapter::bullet
