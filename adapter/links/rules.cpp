#include "links/rules.h"

#include <algorithm>

#include "core/audit.h"

namespace sabot::adapter {
namespace {

using namespace core;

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

/// False for NaN too.
bool is_tame(Vector3 v) { return sqr_magnitude(v) < 1e24F; }

bool is_tame(const JointState& state) {
    return is_tame(state.position + state.velocity) &&
           is_finite(state.acceleration + state.drive_force + state.limit_force + state.friction_force +
                     state.reaction.force + state.reaction.torque);
}

bool is_usable(const Link& link) {
    const auto is_known = [](const LinkAxis& axis) {
        return axis.freedom <= Freedom::Free && axis.mode <= DriveMode::Velocity;
    };
    const LinkJoint& joint = link.joint;
    return is_sound(link.anchors, core::farthest_stored_position) && is_sound(link.state) &&
           is_sound(link.joint, core::infinity) && std::ranges::all_of(link.joint.axes, is_known) &&
           std::min({joint.max_speed, joint.dry_friction, joint.damping, joint.armature}) >= 0 &&
           !(link.joint.slides && link.joint.is_ball());
}

}  // namespace

JointRow as_drive(JointRow row, const LinkAxis& axis, float max_speed, float substep, float time_left) {
    row.kind = RowKind::Spring;
    row.error -= axis.target;
    row.max_impulse = axis.max_force * substep;
    row.min_impulse = -row.max_impulse;
    if (axis.mode >= DriveMode::Target) {
        const float speed = axis.mode == DriveMode::Target ? -row.error / time_left : axis.target_velocity;
        row.target_speed = clamped(speed, -max_speed, max_speed);
        return row;
    }
    const double resistance = std::max(axis.damping + double{substep} * axis.stiffness, 1e-12);
    row.rate = static_cast<float>(axis.stiffness / resistance);
    row.softness = static_cast<float>(1 / (substep * resistance));
    row.target_speed = static_cast<float>(axis.target_velocity * (axis.damping / resistance));
    row.per_mass = axis.mode == DriveMode::Acceleration;
    return row;
}

bool is_being_driven(const Articulation& articulation) {
    return std::ranges::any_of(articulation.links, [](const Link& link) {
        const JointState& state = link.state;
        return std::ranges::any_of(std::array{0, 1, 2}, [&](int i) {
            return is_being_driven(link.joint.axes[i], state.position[i], state.velocity[i], state.force[i]);
        });
    });
}

bool is_tame(const Articulation& articulation) {
    const Velocity& velocity = articulation.root_velocity;
    return is_tame(articulation.root_pose.position) && is_finite(articulation.root_pose.rotation) &&
           is_tame(velocity.linear + velocity.angular) && is_sound(articulation.couplings) &&
           std::ranges::all_of(articulation.links, [](const Link& link) { return is_tame(link.state); });
}

bool is_usable(const Articulation& articulation) {
    const auto& [links, immovable, pose, velocity, acceleration, couplings, self_collision] = articulation;
    const auto has_one_freedom = [&](std::uint32_t link) {
        return link < articulation.links.size() && articulation.links[link].joint.freedom_count() == 1;
    };
    for (const Coupling& coupling : couplings) {
        if (!is_sound(coupling) || !has_one_freedom(coupling.follower) || !has_one_freedom(coupling.leader))
            return false;
    }
    for (std::uint32_t i = 0; i < links.size(); ++i) {
        if (links[i].parent >= std::max(i, 1U) || !is_usable(links[i])) return false;
    }
    return !links.empty() && links[0].joint.freedom_count() == 0 &&
           is_sound(pose, farthest_stored_position) && is_sound(std::array{velocity, acceleration});
}

}  // namespace sabot::adapter
