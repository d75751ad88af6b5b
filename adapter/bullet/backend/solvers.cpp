#include "bullet/backend/bullet_backend.h"
#include "bullet/solvers/unity_contacts.h"

namespace sabot::adapter::bullet {

void BulletBackend::set_solver(std::string_view) {
    world_.set_solver(std::make_unique<WithUnityContacts<btSequentialImpulseConstraintSolver>>());
}

}  // namespace sabot::adapter::bullet
