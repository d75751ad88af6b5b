#include "articulation/link_motion.h"

#include <algorithm>

#include "world/islands.h"
#include "world/motion.h"

namespace sabot::adapter {
namespace {

/// A slow motor, or a drive on its last degree, would otherwise pass for rest.
bool is_being_driven(const Link& link) {
    /// In m/s or rad/s: just above what rounding leaves in a joint at rest.
    constexpr float least_speed = 1e-4F;

    for (int i = 0; i < 3; ++i) {
        const LinkAxis& axis = link.joint.axes[i];
        const float speed = link.state.velocity[i];
        const bool seeks_position =
            axis.mode == DriveMode::Target || (axis.mode != DriveMode::Velocity && axis.stiffness > 0);
        if (axis.is_driven() && axis.target_velocity != 0 && !seeks_position) return true;
        if (axis.is_driven() && seeks_position && std::abs(speed) > least_speed &&
            speed * (axis.target - link.state.position[i]) > 0)
            return true;
        const float force = link.state.force[i];
        if (axis.moves() && force * speed > 0 && std::abs(speed) > least_speed / 10) return true;
    }
    return false;
}

}  // namespace

void place_links(Scene& scene, Kinematics& kinematics, std::span<MovedBody> moved_bodies) {
    State& state = scene.state;
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const std::vector<Link>& links = state.articulations[id].links;
        if (links.empty() || !state.is_awake(links[0].body)) continue;
        kinematics.update(state, state.articulations[id]);
        for (std::size_t i = 0; i < links.size(); ++i) {
            Body& body = state.bodies[links[i].body];
            body.pose = kinematics.world_pose(i);
            body.center = body.pose * body.mass.center;
            moved_bodies[state.nodes[links[i].body].awake_index - 1].pose = body.pose;
            for_shapes_of_body(state, links[i].body, [&](ShapeId shape) {
                if (carry_shape(state, shape, body)) scene.announce_drift(shape);
            });
        }
        if (std::ranges::any_of(links, is_being_driven)) {
            for (const Link& link : links) wake(state, link.body);
        }
    }
}

}  // namespace sabot::adapter
