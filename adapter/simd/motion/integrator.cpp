#include "simd/motion/integrator.h"

#include <algorithm>

#include "lanes/prefetch.h"
#include "simd/motion/sleep_countdown.h"
#include "tunnelling/guard.h"

namespace sabot::adapter::simd {
namespace {

bool touches_dynamic(const BodyNode& node) {
    return node.colours << (colour::count - colour::first_fixed) != 0;
}

/// What a shape's travel in a step takes from the slack of its pairs. Under a body that rolls, an old contact
/// point would trail and so push it on, so such a shape uses up all that a touching pair can have. One that
/// will not come to rest may be rocking.
float travel_to_charge(const PlacedShape& shape, const BodyNode& node, float travel, float delta_time) {
    /// In m/s: well under the speed at which bodies sleep.
    constexpr float least_rolling_speed = 2e-3F;
    /// With more, a body is wedged.
    constexpr std::uint32_t most_bonds = 4;

    if (node.bond_count == 0 || node.bond_count > most_bonds) return travel;
    // Against what cannot move, points follow the body's centre, which is right for a ball or a capsule.
    const bool is_round = shape.type == ShapeType::Cylinder || shape.type == ShapeType::Cone ||
                          (shape.radius > 0 && touches_dynamic(node));
    const bool rolls = (is_round || node.is_lingering()) && travel > least_rolling_speed * delta_time;
    return rolls ? core::greater(travel, shape.contact_offset) : travel;
}

/// Returns the stride as it was, which stays an upper bound if the motion is cut short.
Stride guard_motion(const State& state, std::size_t awake_index, Motion& motion, float delta_time,
                    Integrator::Guard guard) {
    const BodyId id = state.awake_bodies[awake_index];
    const Stride stride{motion.mean_velocity.linear * delta_time,
                        magnitude(motion.mean_velocity.angular) * delta_time};
    if (!state.is_dynamic(id) || state.bodies[static_body].first_shape == none) return stride;
    const float distance = magnitude(stride.shift);
    for (ShapeId shape = state.bodies[id].first_shape; shape != none;
         shape = state.mounts[shape].in_body.next) {
        const Mount& mount = state.mounts[shape];
        const float travel = distance + stride.angle * mount.lever;
        if (is_hasty(travel, inner_radius(state.placed_shapes[shape])) &&
            guard(id, core::padded(mount.roomy_bounds, travel), motion))
            break;
    }
    return stride;
}

}  // namespace

void Integrator::move_bodies(State& state, ThreadPool& threads, std::span<Motion> motions,
                             std::span<const core::Pose> link_poses, float delta_time, Guard guard) {
    const std::size_t count = state.awake_bodies.size() - 1;
    link_poses_ = link_poses;
    moved_bodies_.resize(count);
    ready_to_sleep_.resize(count + 1);
    escaped_shapes_.reset(threads.size());
    overflowed_bodies_.reset(threads.size());
    threads.for_ranges(count, 128, [&](std::size_t begin, std::size_t end, int worker) {
        // A body's stages wait for each other, so each is done for a run of bodies, which the processor
        // overlaps.
        constexpr std::size_t run = 32;
        std::array<Stride, run> strides;
        for (std::size_t first = begin + 1; first <= end; first += run) {
            const std::size_t last = std::min(first + run, end + 1);
            for (std::size_t i = first; i < last; ++i)
                strides[i - first] = guard_motion(state, i, motions[i], delta_time, guard);
            for (std::size_t i = first; i < last; ++i) {
                if (i + run <= end) prefetch(std::as_const(state).bodies[state.awake_bodies[i + run]]);
                if (!move_body(state, i, motions[i], delta_time, worker)) strides[i - first] = {};
            }
            for (std::size_t i = first; i < last; ++i)
                carry_shapes(state, i, motions[i], strides[i - first], delta_time, worker);
        }
    });
}

bool Integrator::move_body(State& state, std::size_t awake_index, Motion& motion, float delta_time,
                           int worker) {
    const BodyId id = state.awake_bodies[awake_index];
    Body& body = state.bodies[id];
    const bool driven = body.has_target;
    if (body.first_shape != none && !touches_dynamic(state.nodes[id]))
        prefetch(std::as_const(state).shapes[body.first_shape].first_pair);
    // A link that a sweep has woken was not solved, and stays where it is.
    const core::Pose& link_pose = awake_index < link_poses_.size() ? link_poses_[awake_index] : body.pose;
    const bool is_finite = state.link_place(id).articulation == none
                               ? finish_flight(state, id, motion, delta_time)
                               : finish_link_flight(state, id, motion.velocity, link_pose);
    if (!is_finite) {
        overflowed_bodies_[worker].push_back(id);
        motion = {};
    }
    ready_to_sleep_[awake_index] =
        body.parameters.kinematic ? !driven
                                  : count_down_to_sleep(body, state.nodes[id], state.dynamics_of(id).drift,
                                                        motion.mean_velocity, delta_time);
    return is_finite;
}

void Integrator::carry_shapes(State& state, std::size_t awake_index, const Motion& motion,
                              const Stride& stride, float delta_time, int worker) {
    const BodyId id = state.awake_bodies[awake_index];
    const State& read_only = state;
    const Body& body = read_only.bodies[id];
    const BodyNode& node = read_only.nodes[id];
    moved_bodies_[awake_index - 1] = {body.pose, body.owner};
    // A link is placed by its joints, not by its motion. A body that lingers may be rocking.
    const bool can_share = state.link_place(id).articulation == none && !node.is_lingering();
    const Vector3 turn = motion.mean_velocity.angular * delta_time;
    state.last_moves[id] = {body.center, motion.mean_velocity.linear * delta_time, turn,
                            can_share ? magnitude(turn) : LastMove::unknown_angle};
    // In a pile, room ahead would only add pairs.
    const bool has_way = !touches_dynamic(node);
    const float distance = magnitude(stride.shift);
    for_shapes_of_body(state, id, [&](ShapeId shape) {
        const float travel = distance + stride.angle * read_only.mounts[shape].lever;
        state.shape_travel[shape] =
            travel_to_charge(read_only.placed_shapes[shape], node, travel, delta_time);
        if (carry_shape(state, shape, body, has_way ? stride : Stride{}))
            escaped_shapes_[worker].push_back(shape);
    });
}

std::span<const BodyId> Integrator::overflowed_bodies() {
    std::vector<BodyId>& bodies = overflowed_bodies_.merged();
    std::ranges::sort(bodies);
    return bodies;
}

}  // namespace sabot::adapter::simd
