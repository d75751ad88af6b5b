#include "bullet/solvers/checked_warm_start.h"
#include "bullet/solvers/solvers.h"
#include "bullet/solvers/unity_contacts.h"
#include "bullet/solvers/unity_joints.h"

namespace sabot::adapter::bullet {

std::unique_ptr<btConstraintSolver> make_sequential_impulse_solver() {
    return std::make_unique<
        WithCheckedWarmStart<WithUnityContacts<WithUnityJoints<btSequentialImpulseConstraintSolver>>>>();
}

}  // namespace sabot::adapter::bullet
