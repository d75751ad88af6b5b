#include "simd/continuous/sweeper.h"

#include <algorithm>
#include <tuple>

#include "queries/shape_queries.h"
#include "simd/graph/filter.h"
#include "simd/graph/islands.h"
#include "simd/graph/pairs.h"
#include "simd/motion/impact.h"
#include "tunnelling/guard.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// A body that is still hitting things after this many rounds waits out the step where it is.
constexpr int max_rounds = 8;

bool sweeps(const Body& body) {
    return body.parameters.detection == Detection::Continuous ||
           body.parameters.detection == Detection::ContinuousDynamic;
}

bool sweep_each_other(const Body& a, const Body& b) {
    return sweeps(a) && sweeps(b) &&
           std::max(a.parameters.detection, b.parameters.detection) == Detection::ContinuousDynamic;
}

/// A continuous link is speculative, and has no track. It is taken to stand still until it is struck.
bool is_swept_link(const State& state, const Body& body, BodyId target) {
    return body.parameters.detection == Detection::ContinuousDynamic &&
           state.bodies[target].parameters.detection == Detection::Speculative &&
           state.link_place(target).articulation != none;
}

/// How deep a shape may sink into what it is swept along.
float slop_of(const PlacedShape& shape) { return lesser(shape.contact_offset, inner_radius(shape) / 4); }

/// Whether it moves so far that contacts found at the next step could push it out of the wrong side.
bool is_fast(const State& state, BodyId body, float distance) {
    bool fast = false;
    for_shapes_of_body(state, body, [&](ShapeId shape) {
        fast |= is_hasty(distance, inner_radius(state.placed_shapes[shape]));
    });
    return fast && state.is_dynamic(body);
}

bool touch(const State& state, BodyId a, BodyId b) {
    bool found = false;
    for_pairs_of_body(state, a, [&](PairId id) {
        const Pair& pair = state.pairs[id];
        found |= pair.first_manifold != none && std::ranges::count(state.bodies_of(pair), b) > 0;
    });
    return found;
}

/// Whether a shift with no turn would take the shape toward something that it touches.
bool leads_into_contact(const State& state, ShapeId shape, Vector3 shift) {
    const float slop = slop_of(state.placed_shapes[shape]);
    bool found = false;
    for_pairs_of_shape(state, shape, [&](PairId id) {
        const Pair& pair = state.pairs[id];
        const Vector3 own_shift = pair.shapes[0] == shape ? shift : -shift;
        for (ManifoldId next = pair.first_manifold; next != none; next = state.manifolds[next].next)
            found |= dot(own_shift, state.manifolds[next].normal) > slop / 2;
    });
    return found;
}

/// Between faces a sweep reports any point, and a blow there would send the target spinning.
std::optional<Vector3> middle_of_contact(const std::array<PlacedShape, 2>& shapes, Vector3 normal) {
    if (shapes[0].type == ShapeType::Sphere) return std::nullopt;
    Collision collision;
    collide(shapes[0], shapes[1], shapes[0].contact_offset, collision);
    for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
        if (dot(patch.normal, normal) < 0.99F) continue;
        Vector3 sum;
        for (int i = 0; i < patch.count; ++i) sum += patch.points[i].position;
        return shapes[0].position + sum / static_cast<float>(patch.count);
    }
    return std::nullopt;
}

}  // namespace

void Sweeper::sweep(Simulation& simulation, float delta_time, std::vector<Motion>& motions) {
    const State& state = simulation.state;
    impacts_.clear();
    track_indices_.clear();
    if (state.continuous_body_count == 0) return;
    simulation_ = &simulation;
    motions_ = &motions;
    duration_ = delta_time;
    tracks_.clear();
    active_.clear();
    tracks_meet_ = false;
    track_indices_.assign(motions.size(), none);
    for (const BodyId body : state.awake_bodies) {
        if (!sweeps(state.bodies[body])) continue;
        const float distance =
            magnitude(motions[state.nodes[body].awake_index].mean_velocity.linear) * delta_time;
        // Motion that is not finite is about to be stopped.
        if (!(distance < 1e9F)) continue;
        const std::uint32_t track = add_track(body);
        if (tracks_[track].is_fast) active_.push_back(track);
    }

    for (int round = 0; round < max_rounds && !active_.empty(); ++round) {
        if (tracks_meet_) publish_paths(round);
        simulation.threads.for_ranges(active_.size(), 16, [&](std::size_t begin, std::size_t end, int) {
            for (std::size_t i = begin; i < end; ++i) find_next_hit(tracks_[active_[i]]);
        });
        resolve_hits(round);
        std::swap(active_, next_active_);
    }
    for (const std::uint32_t unfinished : active_) tracks_[unfinished].velocity = {};

    for (const Track& track : tracks_) {
        if (!state.is_dynamic(track.body) || (track.struck_in_round < 0 && track.velocity != Vector3{}))
            continue;
        Velocity& mean = motions[state.nodes[track.body].awake_index].mean_velocity;
        mean.linear = track.offset_at(delta_time) / delta_time;
        // The sweeps did not turn the shapes, and turning them now could put them inside what they hit.
        for_shapes_of_body(state, track.body, [&](ShapeId shape) {
            if (track.struck_in_round >= 0 && state.mounts[shape].lever > 0) mean.angular = {};
        });
    }
}

std::uint32_t Sweeper::add_track(BodyId body) {
    const std::uint32_t index = simulation_->state.nodes[body].awake_index;
    tracks_meet_ |= simulation_->state.bodies[body].parameters.detection == Detection::ContinuousDynamic;
    const State& state = simulation_->state;
    const Velocity& mean = (*motions_)[index].mean_velocity;
    const float angle = magnitude(mean.angular) * duration_;
    const float distance = magnitude(mean.linear) * duration_;
    Track track{.body = body, .velocity = mean.linear};
    const bool is_in_touch = state.nodes[body].bond_count > 0;
    bool swings_far = false;
    for_shapes_of_body(state, body, [&](ShapeId id) {
        const PlacedShape& shape = state.placed_shapes[id];
        const float swing = angle * state.mounts[id].lever;
        track.is_fast |= is_hasty(distance, inner_radius(shape));
        track.pivots |= is_in_touch && swing > slop_of(shape) / 2 &&
                        leads_into_contact(state, id, mean.linear * duration_);
        // A stout shape has no end to swing through anything.
        swings_far |=
            is_hasty(swing, inner_radius(shape)) && state.mounts[id].lever > 2 * inner_radius(shape);
    });
    track.is_fast &= state.is_dynamic(body);
    track.is_cleared = track.is_fast && !track.pivots && !swings_far;
    tracks_.push_back(track);
    return track_indices_[index] = static_cast<std::uint32_t>(tracks_.size() - 1);
}

Sweeper::Track Sweeper::track_of(BodyId body) const {
    const std::uint32_t index = track_indices_[simulation_->state.nodes[body].awake_index];
    return index == none ? Track{.body = body} : tracks_[index];
}

Bounds Sweeper::swept_bounds(const Track& track, ShapeId shape) const {
    const Bounds& start = simulation_->state.mounts[shape].roomy_bounds;
    const Vector3 end = track.offset_at(duration_);
    return {start.min + lesser(track.offset, end), start.max + greater(track.offset, end)};
}

void Sweeper::publish_paths(int round) {
    while (path_count_ > tracks_.size()) paths_->remove(--path_count_);
    for (std::uint32_t i = 0; i < tracks_.size(); ++i) {
        // In the first round, that is all of them.
        if (tracks_[i].struck_in_round != round - 1) continue;
        const Vector3 center = simulation_->state.bodies[tracks_[i].body].center;
        Bounds path{center, center};
        for_shapes_of_body(simulation_->state, tracks_[i].body,
                           [&](ShapeId shape) { path = merged(path, swept_bounds(tracks_[i], shape)); });
        i < path_count_ ? paths_->move(i, path) : paths_->insert(path_count_++, path, false);
    }
}

void Sweeper::find_next_hit(Track& track) const {
    const State& state = simulation_->state;
    const Body& body = state.bodies[track.body];
    track.next_hit = {};
    for_shapes_of_body(state, track.body, [&](ShapeId own) {
        const Bounds path = swept_bounds(track, own);
        simulation_->broad_phase->query(path, [&](ShapeId other) {
            if (other == own) return;
            const BodyId target = state.placed_shapes[other].body;
            const bool still = target == static_body || is_swept_link(state, body, target) ||
                               (!state.is_awake(target) && sweep_each_other(body, state.bodies[target]));
            if (still && overlap(path, state.mounts[other].roomy_bounds)) try_pair(track, own, other);
        });
        if (!tracks_meet_) return;
        paths_->query(path, [&](std::uint32_t index) {
            const BodyId target = tracks_[index].body;
            if (target == track.body || !sweep_each_other(body, state.bodies[target])) return;
            for_shapes_of_body(state, target, [&](ShapeId other) {
                if (come_near(track, own, tracks_[index], other)) try_pair(track, own, other);
            });
        });
    });
}

/// Paths that cross are seldom at the crossing together. This tells by the shapes' bounding spheres.
bool Sweeper::come_near(const Track& a, ShapeId shape_a, const Track& b, ShapeId shape_b) const {
    const PlacedShape& first = simulation_->state.placed_shapes[shape_a];
    const PlacedShape& second = simulation_->state.placed_shapes[shape_b];
    const float start = greater(a.time, b.time);
    const Vector3 offset = (second.position + b.offset_at(start)) - (first.position + a.offset_at(start));
    const Vector3 velocity = b.velocity - a.velocity;
    const float delay =
        clamped(-dot(offset, velocity) / greater(sqr_magnitude(velocity), 1e-20F), 0, duration_ - start);
    return magnitude(offset + velocity * delay) <=
           bounding_radius(first) + bounding_radius(second) + first.contact_offset;
}

void Sweeper::try_pair(Track& track, ShapeId own, ShapeId other) const {
    const State& state = simulation_->state;
    if (!may_collide(state, own, other) || involves_trigger(state, own, other) ||
        simulation_->edited_pairs.give_way(own, other))
        return;
    // Its contacts and the guard see to a body that topples or rolls.
    const BodyId other_body = state.placed_shapes[other].body;
    if (track.pivots && (other_body == static_body || touch(state, track.body, other_body))) return;
    PlacedShape moving = state.placed_shapes[own];
    PlacedShape target = state.placed_shapes[other];
    // Other workers are writing the next hits, so only the course is read.
    const std::uint32_t index = track_indices_[state.nodes[target.body].awake_index];
    const float start = index == none ? track.time : greater(track.time, tracks_[index].time);
    const Vector3 drift = index == none ? Vector3{} : tracks_[index].velocity;
    moving.position += track.offset_at(start);
    if (index != none) target.position += tracks_[index].offset_at(start);
    const float speed = magnitude(track.velocity - drift);
    if (!(speed * (duration_ - start) > 1e-6F)) return;

    const Sweep move{.direction = (track.velocity - drift) / speed,
                     .distance = speed * (duration_ - start),
                     .slop = slop_of(moving),
                     .may_escape = true};
    const std::optional<ShapeHit> found = adapter::sweep(moving, move, target);
    if (!found) return;
    const float delay = found->distance / speed;
    const Hit hit{start + delay, {own, other}, found->point + drift * delay, -found->normal};
    if (std::tie(hit.time, hit.shapes) < std::tie(track.next_hit.time, track.next_hit.shapes))
        track.next_hit = hit;
}

void Sweeper::resolve_hits(int round) {
    std::erase_if(active_, [&](std::uint32_t i) { return tracks_[i].next_hit.shapes[0] == none; });
    std::ranges::sort(active_, {}, [&](std::uint32_t i) { return std::pair(tracks_[i].next_hit.time, i); });
    next_active_ = active_;
    for (const std::uint32_t i : active_) {
        if (tracks_[i].struck_in_round == round) continue;
        const Hit hit = tracks_[i].next_hit;
        if (track_of(simulation_->state.placed_shapes[hit.shapes[1]].body).struck_in_round < round)
            resolve(hit, round);
    }
    std::ranges::sort(next_active_);
    next_active_.erase(std::unique(next_active_.begin(), next_active_.end()), next_active_.end());
}

PairId Sweeper::pair_of(ShapeId a, ShapeId b) const {
    State& state = simulation_->state;
    const PairId found = find_pair(state, a, b);
    return found != none ? found : create_pair(state, a, b);
}

void Sweeper::resolve(const Hit& hit, int round) {
    State& state = simulation_->state;
    std::array shapes{state.placed_shapes[hit.shapes[0]], state.placed_shapes[hit.shapes[1]]};
    const BodyId target = shapes[1].body;
    if (state.is_dynamic(target) && track_indices_[state.nodes[target].awake_index] == none) {
        wake(state, target);
        motions_->resize(state.awake_bodies.size());
        track_indices_.resize(state.awake_bodies.size(), none);
        add_track(target);
    }

    std::array<Striker, 2> strikers;
    for (int side = 0; side < 2; ++side) {
        const BodyId body = shapes[side].body;
        const Vector3 offset = track_of(body).offset_at(hit.time);
        shapes[side].position += offset;
        const Velocity& velocity = (*motions_)[state.nodes[body].awake_index].velocity;
        // A swept body cannot turn aside, so spin would not save it from the next blow. PhysX gives it none
        // either.
        const bool swept = side == 0 || is_fast(state, body, magnitude(velocity.linear) * duration_);
        strikers[side] = {&state.bodies[body], response_of(state.bodies[body]),
                          state.bodies[body].center + offset, velocity,
                          !swept || state.mounts[hit.shapes[side]].lever == 0};
    }

    const PairId pair = pair_of(hit.shapes[0], hit.shapes[1]);
    Manifold surface{.normal = hit.normal, .points = {}};
    combine_surfaces(state, state.pairs[pair], surface);
    if (const EditedPair* edits = simulation_->edited_pairs.find(hit.shapes[0], hit.shapes[1]))
        set_surface(surface, edits->surface_at(hit.point, surface_of(state, state.pairs[pair])));
    const bool point_matters = target != static_body && strikers[1].turns;
    const Vector3 point =
        point_matters ? middle_of_contact(shapes, hit.normal).value_or(hit.point) : hit.point;
    const float impulse =
        resolve_impact(strikers[0], strikers[1], point, surface, state.settings.bounce_threshold);
    const float side_of_pair = state.pairs[pair].shapes[0] == hit.shapes[0] ? 1.F : -1.F;
    impacts_.push_back({pair, {hit.point, hit.normal * side_of_pair, 0, impulse}});

    // A target that was hit off centre turns away rather than moving off. Its path stays in the way.
    std::array courses{strikers[0].velocity.linear, strikers[1].velocity.linear};
    // A link feels the blow only in the next step.
    if (state.link_place(target).articulation != none) courses[1] = {};
    const Vector3 closing = hit.normal * greater(dot(courses[0] - courses[1], hit.normal), 0);
    courses[0] -= without_axes(closing, strikers[0].body->parameters.frozen_position);
    for (int side = 0; side < 2; ++side) {
        if (!state.is_dynamic(shapes[side].body)) continue;
        const std::uint32_t index = state.nodes[shapes[side].body].awake_index;
        Track& track = tracks_[track_indices_[index]];
        (*motions_)[index].velocity = strikers[side].velocity;
        track = {.body = track.body,
                 .time = hit.time,
                 .offset = track.offset_at(hit.time),
                 .velocity = is_finite(courses[side]) ? courses[side] : Vector3{},
                 .struck_in_round = round,
                 // It will not turn in this step.
                 .is_cleared = track.struck_in_round < 0 ? track.is_fast && !track.pivots : track.is_cleared};
        next_active_.push_back(track_indices_[index]);
    }
}

}  // namespace sabot::adapter::simd
