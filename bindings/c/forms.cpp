#include "forms.h"

namespace sabot::c {

sabot_hit Form<RaycastHit>::write(const RaycastHit& hit, sabot_handle world) {
    if (hit.collider.id() == 0) return {};
    const Vector2 uv = hit.triangle_index >= 0 ? hit.texture_coord() : Vector2{};
    return {world,
            hit.collider.id(),
            to_c(hit.point),
            to_c(hit.normal),
            hit.distance,
            hit.triangle_index,
            to_c(hit.barycentric_coordinate),
            uv.x,
            uv.y,
            0};
}

sabot_wheel_hit Form<WheelHit>::write(const WheelHit& hit, sabot_handle world) {
    return {world,
            hit.collider.id(),
            to_c(hit.point),
            to_c(hit.normal),
            to_c(hit.forward_dir),
            to_c(hit.sideways_dir),
            hit.force,
            hit.forward_slip,
            hit.sideways_slip,
            0};
}

}  // namespace sabot::c
