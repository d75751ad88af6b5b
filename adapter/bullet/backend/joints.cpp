#include "bullet/backend/bullet_backend.h"

namespace sabot::adapter::bullet {

JointId BulletBackend::create_joint(const JointDefinition&) { refuse("joints"); }
void BulletBackend::update_joint(JointId, const JointDefinition&) { refuse("joints"); }
void BulletBackend::destroy_joint(JointId) { refuse("joints"); }
const JointDefinition& BulletBackend::joint(JointId) const { refuse("joints"); }
JointLoad BulletBackend::joint_load(JointId) const { refuse("joints"); }
float BulletBackend::joint_twist(JointId) const { refuse("joints"); }
bool BulletBackend::joint_forbids_collision(BodyId, BodyId) const { return false; }

}  // namespace sabot::adapter::bullet
