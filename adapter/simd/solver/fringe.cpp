#include "simd/solver/fringe.h"

#include "simd/contacts/contact_rules.h"

namespace sabot::adapter::simd {
namespace {

bool is_link(const State& state, BodyId id) { return state.link_place(id).articulation != none; }
bool holds_link(const State& state, const AwakeContact& contact) {
    return is_link(state, contact.bodies[0]) || is_link(state, contact.bodies[1]);
}

Velocity difference(const Velocity& a, const Velocity& b) {
    return {a.linear - b.linear, a.angular - b.angular};
}

}  // namespace

void shift_separations(State& state, const AwakeContact& contact, int side, const Velocity& velocity,
                       float time) {
    const State& known = state;
    Manifold& manifold = state.manifolds[contact.manifold];
    const Vector3 offset = known.bodies[contact.bodies[0]].center - known.bodies[contact.bodies[side]].center;
    for (auto& [arm, separation] : std::span(manifold.points).first(manifold.point_count)) {
        const float speed = dot(velocity.linear + cross(velocity.angular, arm + offset), manifold.normal);
        separation += (side == 0 ? -speed : speed) * time;
    }
}

/// The other impulses are the manifold's, times `factor`.
void Fringe::add_pushes(const State& state, const AwakeContact& contact,
                        std::span<const float> normal_impulses, float normal_factor, float factor) {
    const Manifold& manifold = state.manifolds[contact.manifold];
    Vector3 impulse = manifold.friction_impulse * factor;
    Vector3 moment = cross(friction_center(manifold), impulse) +
                     (manifold.normal * manifold.twist_impulse + manifold.rolling_impulse) * factor;
    for (int i = 0; i < manifold.point_count; ++i) {
        const Vector3 own = manifold.normal * (normal_impulses[i] * normal_factor);
        impulse += own;
        moment += cross(manifold.points[i].position, own);
    }
    for (int side = 0; side < 2; ++side) {
        const BodyId id = contact.bodies[side];
        if (!state.is_dynamic(id) || is_link(state, id)) continue;
        const Body& body = state.bodies[id];
        const float sign = side == 0 ? -1.F : 1.F;
        const Quaternion axes = inertia_axes(body);
        const Vector3 turning =
            inverse(axes) * (moment + cross(state.bodies[contact.bodies[0]].center - body.center, impulse));
        add_to(pushes_[state.nodes[id].awake_index],
               {without_axes(impulse * (sign * body.inverse_mass), body.parameters.frozen_position),
                axes * scale(scale(turning, body.root_inverse_inertia), body.root_inverse_inertia) * sign});
    }
}

bool Fringe::is_link_contact(const State& state, const AwakeContact& contact) const {
    return !groups_.empty() && holds_link(state, contact);
}

void Fringe::begin(const State& state, std::span<const Group> groups, float delta_time,
                   float old_impulse_duration) {
    delta_time_ = delta_time;
    groups_.clear();
    for (const Group& group : groups) {
        if (group.is_cut) groups_.push_back(&group);
    }
    pushes_.assign(groups_.empty() ? 0 : state.awake_bodies.size(), {});
    const float factor = old_impulse_duration > 0 ? delta_time / old_impulse_duration : 0;
    for (const Group* group : groups_) {
        for (const AwakeContact& contact : group->contacts) {
            if (holds_link(state, contact))
                add_pushes(state, contact, state.manifolds[contact.manifold].impulses, factor, factor);
        }
    }
}

// The crowd gave a body all that it gained, but for the impulses of the contacts that are solved again.
void Fringe::hand_over(State& state, std::span<const Motion> motions) {
    first_motions_.resize(pushes_.size());
    for (const Group* group : groups_) {
        for (const AwakeContact& contact : group->contacts) {
            if (holds_link(state, contact)) continue;
            add_pushes(state, contact, state.manifolds[contact.manifold].step_impulses, 1,
                       delta_time_ / state.impulse_duration);
            for (int side = 0; side < 2; ++side) {
                const Motion& motion = motions[state.nodes[contact.bodies[side]].awake_index];
                shift_separations(state, contact, side, motion.mean_velocity, -delta_time_);
            }
        }
        for (const BodyId id : group->bodies) {
            const std::uint32_t index = state.nodes[id].awake_index;
            const Velocity gain =
                difference(motions[index].velocity, predict_flight(state, id, delta_time_).end);
            pushes_[index] = difference(gain, pushes_[index]);
            first_motions_[index] = motions[index].mean_velocity;
        }
    }
}

void Fringe::finish(State& state, std::span<const Motion> motions) {
    pushes_.clear();
    for (const Group* group : groups_) {
        for (const auto& [contact, side] : group->rim) {
            const std::uint32_t index = state.nodes[contact.bodies[side]].awake_index;
            shift_separations(state, contact, side,
                              difference(motions[index].mean_velocity, first_motions_[index]), delta_time_);
        }
    }
}

}  // namespace sabot::adapter::simd
