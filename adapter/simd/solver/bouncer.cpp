#include "simd/solver/bouncer.h"

#include <algorithm>
#include <numeric>

#include "simd/contacts/contact_rules.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// A point that is due a little after the step bounces in it, since the solver would start braking for it.
constexpr float steps_ahead = 1.25F;
constexpr int max_sweeps = 16;
/// Balls that rattle between each other could go on for ever. After this many waves, they are left to the
/// solver.
constexpr int max_waves = 256;
constexpr std::size_t blows_per_contact = 8;

bool is_held(const State& state, BodyId id) {
    return state.nodes[id].first_joint != none || state.link_place(id).articulation != none;
}

/// Such a body does not move off as a blow would have it, so it passes none on.
bool is_pinned(const State& state, BodyId id) {
    bool is_welded = false;
    for_joints_of_body(state, id, [&](JointId joint) {
        is_welded |= state.joints[joint].has_ball &&
                     state.joints[joint].definition.angular == std::array<Freedom, 3>{};
    });
    return is_welded || state.link_place(id).articulation != none;
}

/// A quick test, which spares most contacts the exact one.
bool may_be_closing_fast(const State& state, const AwakeContact& contact) {
    const Body& body = state.bodies[contact.bodies[0]];
    if (contact.bodies[1] != static_body || body.has_queue) return true;
    const Manifold& manifold = state.manifolds[contact.manifold];
    // Damping may take more of one part than of the other.
    const float falling = greater(dot(body.velocity.linear, manifold.normal), 0);
    const Vector3 turning = cross(manifold.normal, body.velocity.angular);
    return std::ranges::any_of(
        std::span(manifold.points).first(manifold.point_count), [&](const ContactPoint& point) {
            return falling + greater(dot(turning, point.position), 0) > state.settings.bounce_threshold;
        });
}

/// The speed to leave with at the end of the step, for a point that bounces after falling across `gap`. With
/// Unity's way of falling, a perfect bounce then rises to the height that it came from.
float parting_speed(float closing, float gap, float acceleration, float bounciness, float delta_time) {
    const float reach = closing * delta_time;
    const float end_gap = gap > reach ? gap - reach : bounciness * (reach - gap);
    const float squared = square(bounciness) * (square(closing) + 2 * acceleration * gap) +
                          2 * acceleration * (bounciness * reach - end_gap);
    return std::sqrt(greater(squared, 0));
}

}  // namespace

const Bouncer::Struck* Bouncer::struck(BodyId id) const {
    const std::uint32_t place = places_[state_->nodes[id].awake_index];
    return place < struck_.size() && struck_[place].id == id ? &struck_[place] : nullptr;
}

std::uint32_t Bouncer::strike(BodyId id) {
    std::uint32_t& place = places_[state_->nodes[id].awake_index];
    if (struck(id) != nullptr) return place;
    const Body& body = state_->bodies[id];
    const Velocity velocity = predict_flight(*state_, id, delta_time_).start;
    struck_.push_back({id, {&body, response_of(body), body.center, velocity}, velocity});
    return place = static_cast<std::uint32_t>(struck_.size() - 1);
}

std::optional<Bouncer::Blow> Bouncer::blow_at(const AwakeContact& contact, int wave) const {
    const State& state = *state_;
    const Manifold& manifold = state.manifolds[contact.manifold];
    std::array<Velocity, 2> velocities;
    float start = 0;
    for (int side = 0; side < 2; ++side) {
        const BodyId id = contact.bodies[side];
        if (id == static_body) continue;
        const Struck* known = wave > 0 && state.is_dynamic(id) ? struck(id) : nullptr;
        velocities[side] = known ? known->striker.velocity : predict_flight(state, id, delta_time_).start;
        if (known != nullptr) start = greater(start, known->time);
    }
    const auto& [a, b] = velocities;
    const Vector3 offset = state.bodies[contact.bodies[0]].center - state.bodies[contact.bodies[1]].center;

    Blow blow{.manifold = contact.manifold, .wave = wave, .time = infinity};
    for (int i = 0; i < manifold.point_count; ++i) {
        const auto [arm, separation] = manifold.points[i];
        const float closing = dot(
            a.linear + cross(a.angular, arm) - b.linear - cross(b.angular, arm + offset), manifold.normal);
        if (!(closing > state.settings.bounce_threshold)) continue;
        const float delay = greater(separation, 0) / closing;
        if (!(separation <
              steps_ahead * delta_time_ * (closing + magnitude(state.settings.gravity) * delta_time_)))
            continue;
        blow.closing_speeds[i] = closing;
        blow.time = lesser(blow.time, lesser(start + delay, delta_time_));
    }
    return blow.time == infinity ? std::nullopt : std::optional(blow);
}

void Bouncer::add_blow(const AwakeContact& contact, Blow blow) {
    for (int side = 0; side < 2; ++side) blow.bodies[side] = strike(contact.bodies[side]);
    blows_.push_back(blow);
}

std::array<StruckPoint, 2> Bouncer::points_at(const Blow& blow, Vector3 position) {
    Striker& a = struck_[blow.bodies[0]].striker;
    Striker& b = struck_[blow.bodies[1]].striker;
    return {StruckPoint(a, position), StruckPoint(b, position + (a.center - b.center))};
}

/// One sweep over its points. False once they have settled.
bool Bouncer::push(Blow& blow) {
    const Manifold& manifold = state_->manifolds[blow.manifold];
    bool unsettled = false;
    for (int i = 0; i < manifold.point_count; ++i) {
        const float closing = blow.closing_speeds[i];
        if (closing == 0) continue;
        const auto [a, b] = points_at(blow, manifold.points[i].position);
        const float yield = a.yield_along(manifold.normal) + b.yield_along(manifold.normal);
        if (!(yield > 1e-12F)) continue;
        const float shortfall =
            closing * manifold.bounciness - dot(b.velocity() - a.velocity(), manifold.normal);
        const float change = greater(shortfall / yield, -blow.impulses[i]);
        blow.impulses[i] += change;
        a.apply(manifold.normal * -change);
        b.apply(manifold.normal * change);
        unsettled |= std::abs(change) * yield > 1e-4F * closing;
    }
    return unsettled;
}

void Bouncer::rub(const Blow& blow) {
    const Manifold& manifold = state_->manifolds[blow.manifold];
    Vector3 moment;
    float load = 0;
    for (int i = 0; i < manifold.point_count; ++i) {
        moment += manifold.points[i].position * blow.impulses[i];
        load += blow.impulses[i];
    }
    if (!(load > 0)) return;
    const auto [a, b] = points_at(blow, moment / load);
    const Vector3 slip = project_on_plane(b.velocity() - a.velocity(), manifold.normal);
    const Vector3 direction = normalized(slip);
    const float yield = a.yield_along(direction) + b.yield_along(direction);
    if (!(yield > 1e-12F)) return;
    load *= friction_scale(state_->settings, manifold.point_count);
    const float needed = magnitude(slip) / yield;
    const float impulse =
        needed > manifold.static_friction * load ? manifold.dynamic_friction * load : needed;
    a.apply(direction * impulse);
    b.apply(direction * -impulse);
}

void Bouncer::note_timing(const Blow& blow) {
    const float load = std::accumulate(blow.impulses.begin(), blow.impulses.end(), 0.F);
    for (int side = 0; side < 2; ++side) {
        Struck& body = struck_[blow.bodies[side]];
        const float speed = (side == 0 ? -load : load) * body.striker.body->inverse_mass;
        body.time = greater(body.time, blow.time);
        body.head_start += state_->manifolds[blow.manifold].normal * (speed * blow.time);
    }
}

void Bouncer::find_first_wave(ThreadPool& threads, std::span<const AwakeContact> contacts) {
    first_blows_.reset(threads.size());
    threads.for_ranges(contacts.size(), 512, [&](std::size_t begin, std::size_t end, int worker) {
        for (std::size_t i = begin; i < end; ++i) {
            if (!contacts[i].bouncy || !may_be_closing_fast(*state_, contacts[i])) continue;
            if (const std::optional<Blow> blow = blow_at(contacts[i], 0))
                first_blows_[worker].emplace_back(i, *blow);
        }
    });
    auto& found = first_blows_.merged();
    std::ranges::sort(found, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [index, blow] : found) add_blow(contacts[index], blow);
}

void Bouncer::find_next_wave(std::size_t first_blow, int wave) {
    const State& state = *state_;
    candidates_.clear();
    for (const Blow& blow : std::span(blows_).subspan(first_blow)) {
        for (const std::uint32_t place : blow.bodies) {
            Struck& body = struck_[place];
            if (!state.is_dynamic(body.id) || std::exchange(body.last_wave, wave) == wave) continue;
            if (is_pinned(state, body.id)) continue;
            for_pairs_of_body(state, body.id, [&](PairId pair) {
                for (ManifoldId id = state.pairs[pair].first_manifold; id != none;
                     id = state.manifolds[id].next) {
                    if (state.manifolds[id].bounciness > 0)
                        candidates_.push_back(state.manifolds[id].awake_index);
                }
            });
        }
    }
    std::ranges::sort(candidates_);
    candidates_.erase(std::unique(candidates_.begin(), candidates_.end()), candidates_.end());
    for (const std::uint32_t index : candidates_) {
        const AwakeContact& contact = state.awake_contacts[index];
        if (const std::optional<Blow> blow = blow_at(contact, wave)) add_blow(contact, *blow);
    }
}

/// A blow that is found in overlap was due earlier. One that is passed on is taken to have fallen then, or
/// the overlap would be left to push the whole row apart.
void Bouncer::backdate(const Blow& blow) {
    const Manifold& manifold = state_->manifolds[blow.manifold];
    Struck& a = struck_[blow.bodies[0]];
    Struck& b = struck_[blow.bodies[1]];
    float lateness = greater(a.lateness, b.lateness);
    for (int i = 0; i < manifold.point_count && blow.wave == 0 && std::max(a.last_wave, b.last_wave) > 1;
         ++i) {
        if (blow.impulses[i] > 0)
            lateness =
                clamped(-manifold.points[i].separation / blow.closing_speeds[i], lateness, delta_time_);
    }
    const Vector3 moment =
        manifold.normal * (std::accumulate(blow.impulses.begin(), blow.impulses.end(), 0.F) * lateness);
    a.head_start += moment * a.striker.body->inverse_mass;
    b.head_start -= moment * b.striker.body->inverse_mass;
    for (Struck* body : {&a, &b}) body->lateness = state_->is_dynamic(body->id) ? lateness : 0;
}

void Bouncer::leave_target(const Blow& blow) {
    Manifold& manifold = state_->manifolds[blow.manifold];
    float acceleration = 0;
    for (int side = 0; side < 2; ++side) {
        const Struck& body = struck_[blow.bodies[side]];
        if (body.last_wave > 1) return;
        const auto [start, end] = predict_flight(*state_, body.id, delta_time_);
        acceleration +=
            dot(end.linear - start.linear, manifold.normal) / (side == 0 ? delta_time_ : -delta_time_);
    }
    manifold.rebound = infinity;
    for (int i = 0; i < manifold.point_count; ++i) {
        if (!(blow.impulses[i] > 0)) continue;
        const auto [position, separation] = manifold.points[i];
        const float closing = blow.closing_speeds[i];
        const auto [a, b] = points_at(blow, position);
        // What friction has taken from the rebound stays taken.
        const float kept =
            clamped(dot(b.velocity() - a.velocity(), manifold.normal) / closing, 0, manifold.bounciness);
        manifold.rebound = lesser(manifold.rebound, parting_speed(closing, greater(separation, 0),
                                                                  acceleration, kept, delta_time_));
    }
}

void Bouncer::bounce(State& state, ThreadPool& threads, std::span<const AwakeContact> contacts,
                     float delta_time) {
    state_ = &state;
    delta_time_ = delta_time;
    struck_.clear();
    blows_.clear();
    places_.resize(state.awake_bodies.size());
    find_first_wave(threads, contacts);

    std::size_t first_blow = 0;
    for (int wave = 1; first_blow < blows_.size(); ++wave) {
        const std::span<Blow> blows = std::span(blows_).subspan(first_blow);
        bool unsettled = true;
        for (int sweep = 0; sweep < max_sweeps && std::exchange(unsettled, false); ++sweep) {
            for (Blow& blow : blows) unsettled |= push(blow);
        }
        for (const Blow& blow : blows) {
            rub(blow);
            note_timing(blow);
        }
        const std::size_t end = blows_.size();
        find_next_wave(std::exchange(first_blow, end), wave);
        if (wave == max_waves || end > max_waves + blows_per_contact * contacts.size()) blows_.resize(end);
    }

    for (const Blow& blow : blows_) {
        // With no speed to part at, a mark still keeps a spring from adding to the bounce.
        Manifold& manifold = state.manifolds[blow.manifold];
        for (int i = 0; i < manifold.point_count; ++i)
            manifold.bouncing_points |= blow.impulses[i] > 0 ? 1 << i : 0;
        if (blow.wave == 0 && std::ranges::max(blow.impulses) > 0) leave_target(blow);
        backdate(blow);
    }
    for (const Struck& body : struck_) {
        if (!state.is_dynamic(body.id)) continue;
        const Velocity& velocity = body.striker.velocity;
        add_undamped_kick(
            state, body.id,
            {velocity.linear - body.first_velocity.linear, velocity.angular - body.first_velocity.angular},
            delta_time);
    }
}

void Bouncer::finish(State& state, std::span<Motion> motions, float delta_time) const {
    for (const Blow& blow : blows_) {
        Manifold& manifold = state.manifolds[blow.manifold];
        for (int i = 0; i < manifold.point_count; ++i) manifold.step_impulses[i] += blow.impulses[i];
        manifold.bouncing_points = 0;
        manifold.rebound = 0;
    }
    for (const Struck& body : struck_) {
        if (!state.is_dynamic(body.id) || is_held(state, body.id) || body.head_start == Vector3{}) continue;
        Vector3& mean = motions[state.nodes[body.id].awake_index].mean_velocity.linear;
        // A crate on the floor takes a blow from above and stays where it is.
        const Vector3 kick = body.striker.velocity.linear - body.first_velocity.linear;
        if (dot(mean - body.first_velocity.linear, kick) < sqr_magnitude(kick) / 8) continue;
        mean -= without_axes(body.head_start / delta_time, body.striker.body->parameters.frozen_position);
    }
}

}  // namespace sabot::adapter::simd
