#pragma once

#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>

#include <memory>
#include <string_view>

// Each is one of Bullet's, as a `WithUnityContacts` and a `WithUnityJoints`.

namespace sabot::adapter::bullet {

struct SolverKind {
    std::string_view name;
    std::unique_ptr<btConstraintSolver> (*make)();
    /// Whether islands would affect each other if it took several at once.
    bool couples_islands;
    /// Then a joint that opens is not short of iterations.
    bool is_direct = false;
};

std::unique_ptr<btConstraintSolver> make_sequential_impulse_solver();
std::unique_ptr<btConstraintSolver> make_nncg_solver();
std::unique_ptr<btConstraintSolver> make_dantzig_solver();

}  // namespace sabot::adapter::bullet
