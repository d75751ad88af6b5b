#include "bullet/step/dynamics_world.h"

#include <algorithm>

#include "bullet/contacts/contact_editor.h"
#include "bullet/graph/edits.h"
#include "bullet/guests/contacts.h"
#include "bullet/joints/joints.h"
#include "bullet/links/links.h"
#include "bullet/step/continuous.h"
#include "bullet/step/events.h"
#include "links/rules.h"

namespace sabot::adapter::bullet {

DynamicsWorld::DynamicsWorld(Simulation& simulation, StepProfile& profile)
    : HostWorld(simulation), profile_(profile) {
    btContactSolverInfo& info = getSolverInfo();
    info.m_solverMode = SOLVER_USE_WARMSTARTING | SOLVER_USE_2_FRICTION_DIRECTIONS |
                        SOLVER_ENABLE_FRICTION_DIRECTION_CACHING |
                        SOLVER_INTERLEAVE_CONTACT_AND_FRICTION_CONSTRAINTS;
    // Every overlap is undone by a push that leaves no velocity behind. The manifolds say how far.
    info.m_erp2 = 1;
    info.m_splitImpulsePenetrationThreshold = 0;
    // The manifolds have applied the world's own.
    info.m_restitutionVelocityThreshold = 0;
}

DynamicsWorld::~DynamicsWorld() { simulation_.constraints.clear(); }

void DynamicsWorld::forget_last_step() {
    event_log_.begin_step();
    event_log_.end_step();
    broken_joints_.clear();
    moved_bodies_.clear();
}

void DynamicsWorld::settle() {
    StepProfile unused;
    contact_finder_.update_contacts(unused);
    grant_requests_to_sleep();
}

void DynamicsWorld::find_neighbours() {
    grant_requests_to_sleep();
    contact_finder_.find_pairs();
}

void DynamicsWorld::step(float delta_time) {
    stopwatch_ = {};
    forget_last_step();
    begin_guest_step(delta_time);
    const int substeps = simulation_.state.settings.substeps;
    for (int left = substeps; left > 0; --left) {
        simulation_.substeps_left = left;
        internalSingleStepSimulation(delta_time / static_cast<float>(substeps));
    }
    end_guest_step();
    prune_rosters(simulation_);
    event_log_.end_step();
    stopwatch_.lap(profile_.islands);
}

void DynamicsWorld::predictUnconstraintMotion(btScalar delta_time) {
    const State& state = simulation_.state;
    predict_guests(delta_time);
    grant_requests_to_sleep();
    for (const BodyId id : simulation_.active_bodies.in_order()) {
        const Body& body = state.bodies[id];
        if (body.target && *body.target != body.pose) wake_neighbours(simulation_, id);
    }
    for (const BodyId id : simulation_.active_bodies.in_order()) {
        const Body& body = state.bodies[id];
        if (body.awake &&
            (body.parameters.detection != Detection::Discrete || simulation_.bodies[id]->is_link()))
            look_ahead(simulation_, id, delta_time);
    }
    stopwatch_.lap(profile_.islands);
}

void DynamicsWorld::grant_requests_to_sleep() {
    State& state = simulation_.state;
    bool any = false;
    for (const BodyId id : simulation_.active_bodies.in_order()) {
        if (!state.bodies[id].asked_to_sleep) continue;
        any = true;
        if (!state.is_dynamic(id)) put_to_sleep(simulation_, id);
    }
    if (!any) return;
    islands_.find(simulation_);
    for (std::size_t i = 0; i < islands_.count(); ++i) {
        const std::span bodies = islands_[i].bodies;
        const bool agreed = islands_[i].guests.empty() && std::ranges::all_of(bodies, [&](BodyId id) {
                                return state.bodies[id].asked_to_sleep;
                            });
        for (const BodyId id : bodies) {
            state.bodies[id].asked_to_sleep = false;
            if (agreed) put_to_sleep(simulation_, id);
        }
    }
}

void DynamicsWorld::performDiscreteCollisionDetection() {
    contact_finder_.find_pairs();
    stopwatch_.lap(profile_.broad_phase);
    contact_finder_.update_contacts(profile_);
    apply_contact_edits(simulation_);
    if (simulation_.guests.expected) find_guest_bonds(simulation_);
    stopwatch_.lap(profile_.narrow_phase);
}

void DynamicsWorld::calculateSimulationIslands() {
    const State& state = simulation_.state;
    awake_bodies_.clear();
    for (const BodyId id : simulation_.active_bodies.in_order()) {
        if (state.bodies[id].awake) awake_bodies_.push_back(id);
    }
    profile_.awake_bodies = static_cast<int>(awake_bodies_.size());
    islands_.find(simulation_);
    stopwatch_.lap(profile_.islands);
}

void DynamicsWorld::solveConstraints(btContactSolverInfo& info) {
    const float delta_time = info.m_timeStep;
    for (const BodyId id : awake_bodies_)
        simulation_.bodies[id]->flight = predict_flight(simulation_, id, delta_time);
    blows_.pass_on(islands_, delta_time);
    for (const BodyId id : awake_bodies_) {
        BodyObject& body = *simulation_.bodies[id];
        body.rigid.setLinearVelocity(to_bullet(body.flight.end.linear));
        body.rigid.setAngularVelocity(to_bullet(body.flight.end.angular));
        body.rigid.setPushVelocity({0, 0, 0});
        body.rigid.setTurnVelocity({0, 0, 0});
    }
    prepare_joints(simulation_, delta_time);
    prepare_guests_for_solver();
    island_solver_.solve(islands_, info);
    simulation_.state.impulse_duration = delta_time;

    for (const BodyId id : awake_bodies_) {
        BodyObject& body = *simulation_.bodies[id];
        if (body.is_link()) continue;
        const Velocity velocity{from_bullet(body.rigid.getLinearVelocity()),
                                from_bullet(body.rigid.getAngularVelocity())};
        body.motion = {velocity, velocity};
        add_to(body.motion.mean_velocity,
               {from_bullet(body.rigid.getPushVelocity()), from_bullet(body.rigid.getTurnVelocity())});
    }
    finish_joints(simulation_, delta_time, broken_joints_);
    forget_edited_patches(simulation_);
    stopwatch_.lap(profile_.solver);
}

void DynamicsWorld::integrateTransforms(btScalar delta_time) {
    const State& state = simulation_.state;
    for (const BodyId id : awake_bodies_) {
        const Detection detection = state.bodies[id].parameters.detection;
        if (state.is_dynamic(id) &&
            (detection == Detection::Continuous || detection == Detection::ContinuousDynamic))
            clamp_motion(simulation_, id, delta_time);
    }
    for (const BodyId id : awake_bodies_) {
        if (state.is_dynamic(id)) guard(simulation_, id, delta_time);
    }
    stopwatch_.lap(profile_.narrow_phase);

    // Events tell of where the bodies met, so they come before the move.
    record_events(simulation_, event_log_);
    stopwatch_.lap(profile_.islands);

    moved_bodies_.clear();
    for (const BodyId id : awake_bodies_) move_body(id, delta_time);
    move_guests(delta_time);
    stopwatch_.lap(profile_.integration);
}

void DynamicsWorld::move_body(BodyId id, float delta_time) {
    Body& body = simulation_.state.bodies[id];
    Motion& motion = simulation_.bodies[id]->motion;
    const bool step_ends = simulation_.substeps_left == 1;
    if (body.parameters.kinematic && step_ends) {
        body.velocity = motion.velocity;
        body.pose = body.target.value_or(body.pose);
        body.center = body.pose * body.mass.center;
    } else if (simulation_.bodies[id]->is_link()) {
        body.velocity = motion.velocity;
        body.pose = solved_pose(simulation_, simulation_.bodies[id]->place);
        body.center = body.pose * body.mass.center;
    } else if (!apply_motion(body, motion, delta_time)) {
        motion = {};
    }
    body.queue = {step_ends ? Velocity{} : body.queue.acceleration, {}};
    show_motion(simulation_, id);
    moved_bodies_.push_back({body.pose, body.owner});

    for_shapes_of_body(simulation_, id, [&](ShapeId shape) {
        carry_shape(simulation_, shape);
        if (renew_bounds(simulation_, shape)) simulation_.announce_bounds(shape);
    });
}

void DynamicsWorld::updateActivationState(btScalar delta_time) {
    State& state = simulation_.state;
    const std::span guests = simulation_.guests.objects;
    const bool step_ends = simulation_.substeps_left == 1;
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const Articulation& articulation = state.articulations.at(id);
        if (!is_being_driven(articulation)) continue;
        for (const Link& link : articulation.links)
            restart_countdown(state.bodies[link.body], state.bodies[link.body].drift);
    }
    for (std::size_t i = 0; i < islands_.count(); ++i) {
        bool calm = true;
        for (const BodyId id : islands_[i].bodies) {
            const BodyObject& object = *simulation_.bodies[id];
            calm &= state.bodies[id].parameters.sleep_threshold > 0 &&
                    advance_countdown(state.bodies[id], state.bodies[id].drift, object.bond_count,
                                      object.motion.mean_velocity, delta_time);
        }
        for (const std::uint32_t index : islands_[i].guests) calm &= is_calm(*guests[index], delta_time);
        if (!calm || !step_ends) continue;
        for (const std::uint32_t index : islands_[i].guests) put_guest_to_sleep(*guests[index]);
        for (const BodyId id : islands_[i].bodies) put_to_sleep(simulation_, id);
    }
    for (const BodyId id : awake_bodies_) {
        if (step_ends && !state.is_dynamic(id) && !std::exchange(state.bodies[id].target, std::nullopt))
            put_to_sleep(simulation_, id);
    }
    stopwatch_.lap(profile_.islands);
}

}  // namespace sabot::adapter::bullet
