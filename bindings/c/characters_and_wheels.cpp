#include "forms.h"

using namespace sabot;
using namespace sabot::c;

namespace {

/// Collects the hits of an object's moves for as long as it lives.
class HitRecorder {
public:
    HitRecorder(const GameObject& object, std::vector<sabot_controller_hit>& hits)
        : listener_(object.on_controller_collider_hit([&hits](const ControllerColliderHit& hit) {
              hits.push_back({hit.collider.id(), to_c(hit.point), to_c(hit.normal), to_c(hit.move_direction),
                              hit.move_length});
          })) {
        hits.clear();
    }
    HitRecorder(const HitRecorder&) = delete;
    HitRecorder& operator=(const HitRecorder&) = delete;
    ~HitRecorder() { listener_.remove(); }

private:
    Listener listener_;
};

}  // namespace

sabot_status sabot_character_move(sabot_handle world, sabot_id controller, const sabot_vector3* motion,
                                  const float* delta_time, int32_t simple, int32_t* collision_flags) {
    return with_world(world, [&](HostedWorld& host) {
        int32_t& flags = SABOT_REQUIRED(collision_flags);
        const CharacterController character = SABOT_COMPONENT(CharacterController, host, controller);
        const auto seconds = delta_time != nullptr ? std::optional(*delta_time) : std::nullopt;
        const HitRecorder recorder(character.game_object(), host.controller_hits);
        if (simple != 0) {
            character.simple_move(SABOT_IN(motion), seconds);
        } else {
            character.move(SABOT_IN(motion), seconds);
        }
        flags = static_cast<int32_t>(character.collision_flags());
    });
}

sabot_status sabot_character_hits(sabot_handle world, sabot_controller_hit* hits, int32_t capacity,
                                  int32_t* count) {
    return with_world(world,
                      [&](HostedWorld& host) { Output(hits, capacity, count).copy(host.controller_hits); });
}

sabot_status sabot_wheel_ground_hit(sabot_handle world, sabot_id wheel, sabot_wheel_hit* hit) {
    return with_world(world, [&](HostedWorld& host) {
        const std::optional<WheelHit> ground = SABOT_COMPONENT(WheelCollider, host, wheel).get_ground_hit();
        SABOT_REQUIRED(hit) = ground ? Form<WheelHit>::write(*ground, world) : sabot_wheel_hit{};
    });
}

sabot_status sabot_wheel_world_pose(sabot_handle world, sabot_id wheel, sabot_pose* pose) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_REQUIRED(pose) =
            Form<WheelPose>::write(SABOT_COMPONENT(WheelCollider, host, wheel).get_world_pose(), world);
    });
}

sabot_status sabot_wheel_reset_sprung_masses(sabot_handle world, sabot_id wheel) {
    return with_world(
        world, [&](HostedWorld& host) { SABOT_COMPONENT(WheelCollider, host, wheel).reset_sprung_masses(); });
}
