#include "simd/backend/simd_backend.h"

#include <algorithm>
#include <chrono>

#include "lanes/prefetch.h"
#include "simd/graph/joint_graph.h"
#include "simd/graph/pairs.h"
#include "simd/links/link_motion.h"
#include "threads/float_mode.h"

namespace sabot::adapter {
namespace {

/// Charges the time since the last lap to one stage after another.
class Stopwatch {
public:
    void lap(double& seconds) {
        const Clock::time_point now = Clock::now();
        seconds += std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_ = Clock::now();
};

}  // namespace

DynamicsWorld::DynamicsWorld(Scene& scene)
    : btDiscreteDynamicsWorld(nullptr, nullptr, nullptr, nullptr), scene_(scene) {}

void DynamicsWorld::set_solver(std::unique_ptr<Solver> solver) {
    dispatcher_.set_solver(std::move(solver));
    scene_.state.graph_changed = true;
    scene_.state.joint_graph_changed = true;
}

void DynamicsWorld::forget_last_step() {
    moved_bodies_.clear();
    broken_joints_.clear();
    event_recorder_.begin_step();
    event_recorder_.end_step();
}

int DynamicsWorld::stepSimulation(btScalar time_step, int substeps, btScalar /*fixed_step*/) {
    const ScopedFloatMode float_mode;
    profile_ = {};
    broken_joints_.clear();
    try {
        event_recorder_.begin_step();
        for (int left = substeps; left > 0; --left) {
            scene_.state.substeps_left = left;
            internalSingleStepSimulation(time_step / static_cast<float>(substeps));
        }
        event_recorder_.end_step();
    } catch (...) {
        scene_.threads.rest();
        throw;
    }
    scene_.threads.rest();
    return 1;
}

void DynamicsWorld::internalSingleStepSimulation(btScalar time_step) {
    State& state = scene_.state;
    Stopwatch stopwatch;

    sleeper_.grant_requests(state);
    ++state.step_count;
    saveKinematicState(time_step);
    stopwatch.lap(profile_.islands);

    speculator_.widen(scene_, time_step);
    computeOverlappingPairs();
    stopwatch.lap(profile_.broad_phase);

    performDiscreteCollisionDetection();
    speculator_.restore(state);
    stopwatch.lap(profile_.narrow_phase);
    profile_.awake_bodies = static_cast<int>(state.awake_bodies.size() - 1);
    profile_.pairs = static_cast<int>(state.awake_pairs.size());
    profile_.contacts = static_cast<int>(state.awake_contacts.size());

    getSolverInfo().m_timeStep = time_step;
    solveConstraints(getSolverInfo());
    stopwatch.lap(profile_.solver);

    sweeper_.sweep(scene_, time_step, motions_);
    stopwatch.lap(profile_.narrow_phase);

    event_recorder_.record(state, motions_, sweeper_.impacts());
    stopwatch.lap(profile_.islands);

    integrateTransforms(time_step);
    break_overloaded_joints(scene_, broken_joints_);
    stopwatch.lap(profile_.integration);

    updateAabbs();
    stopwatch.lap(profile_.broad_phase);

    if (state.substeps_left == 1) updateActivationState(time_step);
    stopwatch.lap(profile_.islands);
}

/// Kinematic bodies that are about to move wake what rests on them.
void DynamicsWorld::saveKinematicState(btScalar /*time_step*/) {
    State& state = scene_.state;
    for (const BodyId id : state.driven_bodies) {
        if (!state.bodies[id].has_target || state.requests[id].target == state.bodies[id].pose) continue;
        wake_jointed(state, id);
        for_pairs_of_body(state, id, [&](PairId pair) { wake_if_touching(state, pair); });
    }
    state.driven_bodies.clear();
}

void DynamicsWorld::computeOverlappingPairs() { contact_finder_.find_pairs(scene_); }

void DynamicsWorld::performDiscreteCollisionDetection() {
    contact_finder_.update_manifolds(scene_, dispatcher_.tracks_separations());
}

void DynamicsWorld::solveConstraints(btContactSolverInfo& info) {
    motions_.resize(scene_.state.awake_bodies.size());
    dispatcher_.solve(scene_, info.m_timeStep, motions_);
}

void DynamicsWorld::integrateTransforms(btScalar time_step) {
    State& state = scene_.state;
    const std::size_t count = state.awake_bodies.size() - 1;
    moved_bodies_.resize(count);
    ready_to_sleep_.resize(count + 1);
    escaped_shapes_.reset(scene_.threads.size());
    broken_bodies_.reset(scene_.threads.size());
    scene_.threads.for_ranges(count, 128, [&](std::size_t begin, std::size_t end, int worker) {
        for (std::size_t i = begin; i < end; ++i) {
            if (i + 4 < end) prefetch(state.bodies[state.awake_bodies[i + 5]]);
            move_body(i + 1, time_step, worker);
        }
    });

    place_links(scene_, kinematics_, moved_bodies_);

    // Impulses that overflowed would poison the next step too.
    std::vector<BodyId>& broken = broken_bodies_.merged();
    std::ranges::sort(broken);
    for (const BodyId id : broken) {
        for_joints_of_body(state, id, [&](JointId joint) { state.joints[joint].forget_impulses(); });
        for_pairs_of_body(state, id, [&](PairId pair) {
            set_manifolds(state, pair, {});
            invalidate_pair(state, pair);
        });
    }
}

void DynamicsWorld::move_body(std::size_t awake_index, float time_step, int worker) {
    State& state = scene_.state;
    const BodyId id = state.awake_bodies[awake_index];
    Body& body = state.bodies[id];
    Motion& motion = motions_[awake_index];
    const bool driven = body.has_target;
    if (!finish_flight(state, id, motion, time_step)) {
        broken_bodies_[worker].push_back(id);
        motion = {};
    }
    moved_bodies_[awake_index - 1] = {body.pose, body.owner};
    ready_to_sleep_[awake_index] =
        body.parameters.kinematic
            ? !driven
            : count_down_to_sleep(body, state.nodes[id], motion.mean_velocity, time_step);

    const float distance = magnitude(motion.mean_velocity.linear) * time_step;
    const float angle = magnitude(motion.mean_velocity.angular) * time_step;
    for_shapes_of_body(state, id, [&](ShapeId shape) {
        const float travel = distance + angle * state.mounts[shape].lever;
        state.shape_travel[shape] =
            travel_to_charge(state.placed_shapes[shape], state.nodes[id], travel, time_step);
        if (carry_shape(state, shape, body)) escaped_shapes_[worker].push_back(shape);
    });
}

void DynamicsWorld::updateAabbs() {
    for (const ShapeId id : escaped_shapes_.merged()) scene_.announce_drift(id);
}

void DynamicsWorld::updateActivationState(btScalar /*time_step*/) {
    sleeper_.put_calm_islands_to_sleep(scene_.state, ready_to_sleep_);
}

}  // namespace sabot::adapter
