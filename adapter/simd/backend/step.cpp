#include "modification/foresight.h"
#include "simd/backend/simd_backend.h"
#include "simd/continuous/guard.h"
#include "simd/graph/edits.h"
#include "simd/graph/filter.h"
#include "simd/graph/joint_graph.h"
#include "simd/links/link_motion.h"
#include "threads/float_mode.h"
#include "threads/stopwatch.h"

namespace sabot::adapter::simd {

void SimdBackend::destroy_soft_body(SoftBodyId id) {
    simulation_.state.soft_bodies.destroy(id);
    soft_solver_.free_memory_of(id);
}

void SimdBackend::find_neighbours() {
    const ScopedFloatMode float_mode;
    const RestAfterwards rest{simulation_.threads};
    sleeper_.grant_requests(simulation_.state);
    contact_finder_.find_pairs(simulation_);
}

std::vector<ForeseenContact> SimdBackend::foresee_contacts(std::span<const ShapeId> shapes,
                                                           float delta_time) {
    const State& state = simulation_.state;
    std::vector<ShapeId> awake;
    for (const BodyId body : std::span(state.awake_bodies).subspan(1))
        for_shapes_of_body(state, body, [&](ShapeId id) { awake.push_back(id); });
    const auto filter = [&](ShapeId a, ShapeId b) { return may_collide(state, a, b); };
    return adapter::foresee_contacts({*this, *simulation_.broad_phase, awake, filter}, shapes, delta_time);
}

void SimdBackend::step(float delta_time) {
    const ScopedFloatMode float_mode;
    const RestAfterwards rest{simulation_.threads};
    State& state = simulation_.state;
    Stopwatch stopwatch;
    profile_ = {};
    broken_joints_.clear();
    event_recorder_.begin_step();

    // Wheels and soft bodies go first. What they do to rigid bodies is queued like any other force.
    vehicle_solver_.drive(*this, simulation_.threads, state.wheels, delta_time);
    soft_solver_.step(simulation_.threads, delta_time);
    stopwatch.lap(profile_.wheels_and_soft_bodies);

    const float substep = delta_time / static_cast<float>(state.settings.substeps);
    for (int left = state.settings.substeps; left > 0; --left) {
        // Settle who is awake.
        state.substeps_left = left;
        sleeper_.grant_requests(state);
        ++state.step_count;
        wake_around_driven_bodies(state);
        stopwatch.lap(profile_.islands);

        // Find the shapes that are near each other, and where they touch.
        speculator_.widen(simulation_, substep);
        contact_finder_.find_pairs(simulation_);
        stopwatch.lap(profile_.broad_phase);
        contact_finder_.update_manifolds(simulation_, true);
        contact_editor_.apply(simulation_);
        speculator_.restore(state);
        stopwatch.lap(profile_.narrow_phase);
        profile_.awake_bodies = static_cast<int>(state.awake_bodies.size() - 1);
        profile_.pairs = static_cast<int>(state.awake_pairs.size());
        profile_.contacts = static_cast<int>(state.awake_contacts.size());

        // Turn forces, joints and contacts into motions, and cut short those that would tunnel.
        motions_.resize(state.awake_bodies.size());
        dispatcher_.solve(simulation_, substep, motions_);
        stopwatch.lap(profile_.solver);
        sweeper_.sweep(simulation_, substep, motions_);
        for (const BodyId id : contact_finder_.sunk_bodies()) {
            if (state.is_awake(id)) guard(simulation_, id, substep, motions_[state.nodes[id].awake_index]);
        }
        const auto guard_hasty = [&](BodyId id, const Bounds& range, Motion& motion) {
            if (sweeper_.has_cleared(state, id)) return true;
            if (!has_static_shapes_in(simulation_, range)) return false;
            guard(simulation_, id, substep, motion);
            return true;
        };
        stopwatch.lap(profile_.narrow_phase);

        // Events tell of where the bodies met, so they come before the move.
        event_recorder_.record(state, simulation_.threads, motions_, sweeper_.impacts());
        stopwatch.lap(profile_.islands);

        // Move. Impulses that overflowed would poison the next step too.
        integrator_.move_bodies(state, simulation_.threads, motions_, dispatcher_.link_poses(), substep,
                                guard_hasty);
        keep_driven_links_awake(state);
        for (const BodyId id : integrator_.overflowed_bodies()) forget_impulses(state, id);
        break_overloaded_joints(simulation_, broken_joints_);
        contact_editor_.undo(state);
        stopwatch.lap(profile_.integration);
        for (const ShapeId id : integrator_.escaped_shapes()) simulation_.announce_drift(id);
        stopwatch.lap(profile_.broad_phase);
    }

    simulation_.edited_pairs.clear();
    sleeper_.put_calm_islands_to_sleep(state, integrator_.ready_to_sleep());
    event_recorder_.end_step();
    stopwatch.lap(profile_.islands);

    // Wheels and soft bodies learn how the rigid bodies really moved.
    vehicle_solver_.finish_step(*this);
    soft_solver_.finish_step();
    stopwatch.lap(profile_.wheels_and_soft_bodies);
}

}  // namespace sabot::adapter::simd
