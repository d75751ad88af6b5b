#include "simd/motion/integrator.h"

#include <algorithm>

#include "lanes/prefetch.h"
#include "simd/motion/sleep_countdown.h"
#include "tunnelling/guard.h"

namespace sabot::adapter::simd {
namespace {

/// What a shape's travel in a step takes from the slack of its pairs. Under a body that rolls, an old contact
/// point would trail and so push it on, so such a shape uses up all that a touching pair can have. One that
/// will not come to rest may be rocking.
float travel_to_charge(const PlacedShape& shape, const BodyNode& node, float travel, float delta_time) {
    /// In m/s: well under the speed at which bodies sleep.
    constexpr float least_rolling_speed = 2e-3F;
    /// With more, a body is wedged.
    constexpr std::uint32_t most_bonds = 4;

    // Against what cannot move, points follow the body's centre, which is right for a ball or a capsule.
    const bool touches_dynamic = node.colours << (colour::count - colour::first_fixed) != 0;
    const bool is_round = shape.type == ShapeType::Cylinder || shape.type == ShapeType::Cone ||
                          (shape.radius > 0 && touches_dynamic);
    const bool rolls = (is_round || node.is_lingering()) && node.bond_count - 1 < most_bonds &&
                       travel > least_rolling_speed * delta_time;
    return rolls ? core::greater(travel, shape.contact_offset) : travel;
}

}  // namespace

void Integrator::move_bodies(State& state, ThreadPool& threads, std::span<Motion> motions, float delta_time,
                             Guard guard) {
    const std::size_t count = state.awake_bodies.size() - 1;
    moved_bodies_.resize(count);
    ready_to_sleep_.resize(count + 1);
    escaped_shapes_.reset(threads.size());
    overflowed_bodies_.reset(threads.size());
    threads.for_ranges(count, 128, [&](std::size_t begin, std::size_t end, int worker) {
        for (std::size_t i = begin; i < end; ++i) {
            if (i + 4 < end) prefetch(state.bodies[state.awake_bodies[i + 5]]);
            move_body(state, i + 1, motions[i + 1], delta_time, guard, worker);
        }
    });
}

void Integrator::move_body(State& state, std::size_t awake_index, Motion& motion, float delta_time,
                           Guard guard, int worker) {
    const BodyId id = state.awake_bodies[awake_index];
    Body& body = state.bodies[id];
    const bool driven = body.has_target;
    // These stay as upper bounds if the motion is cut short.
    float distance = magnitude(motion.mean_velocity.linear) * delta_time;
    float angle = magnitude(motion.mean_velocity.angular) * delta_time;
    for (ShapeId shape = body.first_shape; shape != none; shape = state.mounts[shape].in_body.next) {
        const Mount& mount = state.mounts[shape];
        const float travel = distance + angle * mount.lever;
        if (is_hasty(travel, inner_radius(state.placed_shapes[shape])) &&
            guard(id, core::padded(mount.roomy_bounds, travel), motion))
            break;
    }

    if (!finish_flight(state, id, motion, delta_time)) {
        overflowed_bodies_[worker].push_back(id);
        motion = {};
        distance = angle = 0;
    }
    moved_bodies_[awake_index - 1] = {body.pose, body.owner};
    ready_to_sleep_[awake_index] =
        body.parameters.kinematic
            ? !driven
            : count_down_to_sleep(body, state.nodes[id], motion.mean_velocity, delta_time);

    for_shapes_of_body(state, id, [&](ShapeId shape) {
        const float travel = distance + angle * state.mounts[shape].lever;
        state.shape_travel[shape] =
            travel_to_charge(state.placed_shapes[shape], state.nodes[id], travel, delta_time);
        if (carry_shape(state, shape, body)) escaped_shapes_[worker].push_back(shape);
    });
}

std::span<const BodyId> Integrator::overflowed_bodies() {
    std::vector<BodyId>& bodies = overflowed_bodies_.merged();
    std::ranges::sort(bodies);
    return bodies;
}

}  // namespace sabot::adapter::simd
