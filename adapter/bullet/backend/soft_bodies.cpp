#include "bullet/backend/bullet_backend.h"

namespace sabot::adapter::bullet {

SoftBodyId BulletBackend::create_soft_body(std::shared_ptr<const SoftTopology>) { refuse("soft bodies"); }
void BulletBackend::update_soft_body(SoftBodyId, const SoftParameters&, std::span<const SoftAnchor>) {
    refuse("soft bodies");
}
void BulletBackend::destroy_soft_body(SoftBodyId) { refuse("soft bodies"); }
const SoftTopology& BulletBackend::soft_topology(SoftBodyId) const { refuse("soft bodies"); }
void BulletBackend::set_soft_topology(SoftBodyId, std::shared_ptr<const SoftTopology>) {
    refuse("soft bodies");
}
const SoftState& BulletBackend::soft_state(SoftBodyId) const { refuse("soft bodies"); }
void BulletBackend::set_soft_state(SoftBodyId, SoftState) { refuse("soft bodies"); }
void BulletBackend::queue_soft_motion(SoftBodyId, Vector3, Vector3) { refuse("soft bodies"); }
void BulletBackend::wake_soft_body(SoftBodyId) { refuse("soft bodies"); }
std::optional<Velocity> BulletBackend::soft_load(BodyId) const { return std::nullopt; }

}  // namespace sabot::adapter::bullet
