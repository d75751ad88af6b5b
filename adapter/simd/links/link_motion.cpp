#include "simd/links/link_motion.h"

#include <algorithm>

#include "simd/graph/islands.h"
#include "simd/motion/motion.h"

namespace sabot::adapter::simd {
namespace {

/// A slow motor, or a drive on its last degree, would otherwise pass for rest.
bool is_being_driven(const LinkAxis& axis, float position, float speed, float force) {
    /// In m/s or rad/s: above what the solver leaves in a joint at rest under a load, and without one.
    constexpr float least_loaded_speed = 2e-3F;
    constexpr float least_speed = 1e-5F;

    if (axis.moves() && force * speed > 0 && std::abs(speed) > least_speed) return true;
    if (!axis.is_driven()) return false;
    const bool seeks_position =
        axis.mode == DriveMode::Target || (axis.mode != DriveMode::Velocity && axis.stiffness > 0);
    if (!seeks_position) return axis.target_velocity != 0;
    const float error = axis.target - position;
    const bool only_its_damping_resists =
        axis.mode < DriveMode::Target &&
        4 * axis.damping * std::abs(speed) > axis.stiffness * std::abs(error);
    return speed * error > 0 &&
           std::abs(speed) > (only_its_damping_resists ? 10 * least_speed : least_loaded_speed);
}

bool has_driven_axis(const Link& link) {
    const JointState& state = link.state;
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int i) {
        return is_being_driven(link.joint.axes[i], state.position[i], state.velocity[i], state.force[i]);
    });
}

}  // namespace

void place_links(Simulation& simulation, Kinematics& kinematics, std::span<MovedBody> moved_bodies) {
    State& state = simulation.state;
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
                if (carry_shape(state, shape, body)) simulation.announce_drift(shape);
            });
        }
        if (std::ranges::any_of(links, has_driven_axis)) {
            for (const Link& link : links) wake(state, link.body);
        }
    }
}

}  // namespace sabot::adapter::simd
