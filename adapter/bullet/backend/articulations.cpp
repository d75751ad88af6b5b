#include "bullet/backend/bullet_backend.h"

namespace sabot::adapter::bullet {

void BulletBackend::require_articulations() const { refuse("articulations"); }
ArticulationId BulletBackend::create_articulation(Articulation) { refuse("articulations"); }
void BulletBackend::destroy_articulation(ArticulationId) { refuse("articulations"); }
const Articulation& BulletBackend::articulation(ArticulationId) const { refuse("articulations"); }
void BulletBackend::set_link_joint(ArticulationId, std::uint32_t, const LinkJoint&) {
    refuse("articulations");
}
void BulletBackend::set_link_force(ArticulationId, std::uint32_t, Vector3) { refuse("articulations"); }
void BulletBackend::move_articulation(ArticulationId, core::FunctionRef<void(Articulation&)>) {
    refuse("articulations");
}
std::vector<float> BulletBackend::jacobian(ArticulationId) const { refuse("articulations"); }
std::vector<float> BulletBackend::inverse_dynamics(ArticulationId, const InverseDynamicsTerms&) const {
    refuse("articulations");
}

}  // namespace sabot::adapter::bullet
