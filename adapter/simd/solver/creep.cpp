#include "simd/solver/creep.h"

#include "core/rotation_vector.h"
#include "simd/contacts/contact_rules.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// In m/s and rad/s. A slower dynamic body is merely swaying, and holding on to it would keep it so.
constexpr float carrying_speed = 0.1F;
constexpr float carrying_spin = 0.05F;
/// A rider's own motion is under this share of its carrier's.
constexpr float fidgeting = 0.1F;

bool turn_together(const Velocity& a, const Velocity& b) {
    return sqr_magnitude(a.angular - b.angular) <
           square(fidgeting) * sqr_magnitude(b.angular) + square(2 * carrying_spin);
}

/// The manifold's new creep, if friction holds the first body on the second while that moves.
std::optional<Vector3> creep_after(const State& state, const AwakeContact& contact, const Motion& a,
                                   const Motion& b, float delta_time) {
    const Manifold& manifold = state.manifolds[contact.manifold];
    if (std::ranges::max(manifold.impulses) == 0 || manifold.static_friction == 0 || manifold.has_drive)
        return std::nullopt;
    const Vector3 arm_a = friction_center(manifold);
    const Vector3 arm_b =
        arm_a + (state.bodies[contact.bodies[0]].center - state.bodies[contact.bodies[1]].center);
    const auto across = [&](Vector3 v) { return v - manifold.normal * dot(v, manifold.normal); };

    const Vector3 carried = b.velocity.linear + cross(b.velocity.angular, arm_b);
    const Vector3 slip = across(a.velocity.linear + cross(a.velocity.angular, arm_a) - carried) +
                         manifold.creep * (creep_recovery / delta_time);
    // A carrier changes its speed by leaps, one in each step. A slip that takes longer to stop is a slide.
    const float fastest_slip = manifold.static_friction * gravity_of(state) * delta_time;
    if (magnitude(slip) > fastest_slip) return std::nullopt;

    const auto shift_of = [&](const Velocity& mean, Vector3 arm) {
        return mean.linear * delta_time + (rotation_by(mean.angular * delta_time) * arm - arm);
    };
    const Vector3 creep = rotation_by(b.mean_velocity.angular * delta_time) * manifold.creep +
                          (shift_of(a.mean_velocity, arm_a) - shift_of(b.mean_velocity, arm_b));
    return clamp_magnitude(across(creep), fastest_slip * delta_time / creep_recovery);
}

}  // namespace

void track_creep(State& state, AwakeContact& contact, std::span<const Motion> motions, float delta_time) {
    const Motion& a = motions[state.nodes[contact.bodies[0]].awake_index];
    const Motion& b = motions[state.nodes[contact.bodies[1]].awake_index];
    const float scale = state.is_dynamic(contact.bodies[1]) ? 1 : 0;
    const bool carries = (sqr_magnitude(b.velocity.linear) > square(scale * carrying_speed) ||
                          sqr_magnitude(b.velocity.angular) > square(scale * carrying_spin)) &&
                         turn_together(a.mean_velocity, b.mean_velocity);
    const std::optional<Vector3> creep =
        carries ? creep_after(state, contact, a, b, delta_time) : std::nullopt;
    if (!creep && !contact.creeps) return;
    Manifold& manifold = state.manifolds[contact.manifold];
    manifold.creeps = contact.creeps = creep && is_finite(*creep);
    manifold.creep = contact.creeps ? *creep : Vector3{};
}

}  // namespace sabot::adapter::simd
