#include "simd/solver/pinches.h"

#include <numeric>

#include "threads/any_of.h"

namespace sabot::adapter::simd {
namespace {

/// How many times faster than the kinematic body's surface a wedge may send a body, and in m/s on top of
/// that.
constexpr float gain_of_wedge = 4;
constexpr float harmless_speed = 1;
/// The cosine between the normals of a pinch is below this.
constexpr float opposed = -0.7F;

float impulse_of(const Manifold& manifold) {
    return std::accumulate(manifold.step_impulses.begin(), manifold.step_impulses.end(), 0.F);
}

/// Whether something immovable pushes back against `pressing` with at least this impulse.
bool is_held_against(const State& state, BodyId body, const Manifold& pressing, float impulse) {
    bool is_held = false;
    for_pairs_of_body(state, body, [&](PairId pair) {
        const auto [first, second] = state.bodies_of(state.pairs[pair]);
        if (first != body || state.is_dynamic(second)) return;
        for (ManifoldId id = state.pairs[pair].first_manifold; id != none; id = state.manifolds[id].next) {
            const Manifold& manifold = state.manifolds[id];
            is_held |= dot(manifold.normal, pressing.normal) < opposed && impulse_of(manifold) >= impulse;
        }
    });
    return is_held;
}

/// The share of its velocity that the contact's first body may keep.
float share_allowed(const State& state, const AwakeContact& contact, std::span<const Motion> motions) {
    const auto [id, presser] = contact.bodies;
    if (presser == static_body || !colour::is_fixed(contact.colour) || !state.is_awake(presser)) return 1;
    const Body& body = state.bodies[id];
    const Manifold& manifold = state.manifolds[contact.manifold];
    const Vector3 arm = body.center + manifold.points[0].position - state.bodies[presser].center;
    const float pressing_speed =
        magnitude(motion_at(motions[state.nodes[presser].awake_index].velocity, arm));

    const Vector3 velocity = motions[state.nodes[id].awake_index].velocity.linear;
    const float speed = magnitude(velocity);
    const float kept = dot(body.velocity.linear, normalized(velocity));
    const float limit = core::greater(kept, gain_of_wedge * pressing_speed) + harmless_speed;
    const float surplus = (speed - limit) * body.mass.mass;
    // A joint's other end would be left behind.
    if (!(surplus > 0) || state.nodes[id].first_joint != none || state.link_place(id).articulation != none ||
        impulse_of(manifold) < surplus || !is_held_against(state, id, manifold, surplus))
        return 1;
    return limit / speed;
}

}  // namespace

void slow_pinched_bodies(const State& state, ThreadPool& threads, std::span<Motion> motions) {
    const std::span contacts(state.awake_contacts);
    if (!any_of(threads, contacts.size(),
                [&](std::size_t i) { return share_allowed(state, contacts[i], motions) < 1; }))
        return;
    for (const AwakeContact& contact : contacts) {
        const float share = share_allowed(state, contact, motions);
        if (!(share < 1)) continue;
        Motion& motion = motions[state.nodes[contact.bodies[0]].awake_index];
        for (Velocity* velocity : {&motion.velocity, &motion.mean_velocity})
            *velocity = {velocity->linear * share, velocity->angular * share};
    }
}

}  // namespace sabot::adapter::simd
