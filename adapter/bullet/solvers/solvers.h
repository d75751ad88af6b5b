#pragma once

#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>

#include <memory>

// Each is one of Bullet's, as a `WithUnityContacts` and a `WithUnityJoints`.

namespace sabot::adapter::bullet {

std::unique_ptr<btConstraintSolver> make_sequential_impulse_solver();
std::unique_ptr<btConstraintSolver> make_nncg_solver();
std::unique_ptr<btConstraintSolver> make_dantzig_solver();

}  // namespace sabot::adapter::bullet
