// How an articulation enters the direct solver as free bodies, and leaves it as joint coordinates.

#include "links/coordinates.h"
#include "links/momentum.h"
#include "links/rules.h"
#include "simd/direct/direct_solver.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

FreeFlight flight_of_link(const State& state, BodyId id, float delta_time) {
    return link_flight(state.bodies[id], state.queue_of(id), state.settings.gravity, delta_time);
}

}  // namespace

void DirectSolver::add_links(Articulation& articulation) {
    const State& state = *work_.state;
    kinematics_.update(state, articulation);
    for (std::size_t i = 0; i < articulation.links.size(); ++i) {
        const BodyId id = articulation.links[i].body;
        const auto place = static_cast<std::uint32_t>(work_.movers.size());
        work_.mover_places[state.nodes[id].awake_index] = place;
        const bool moves = i > 0 || !articulation.immovable;
        const FreeFlight flight = flight_of_link(state, id, work_.delta_time);
        Mover& mover = moves ? work_.movers.emplace_back(state.bodies[id], flight, work_.delta_time,
                                                         first_speeds_.size())
                             : work_.movers.emplace_back(state.bodies[id], Velocity{}, work_.fixed_index);
        mover.become_link(widened(articulation.root_pose.position) + widened(kinematics_[i].center),
                          kinematics_[i].pose.rotation);
        if (moves) first_speeds_.push_back(mover.speeds_for(flight.start));
        first_states_.push_back(articulation.links[i].state);
    }
}

/// What the links will have at the end of the step if nothing outside them acts but forces.
Precise DirectSolver::free_angular_momentum(const Articulation& articulation) {
    const State& state = *work_.state;
    kinematics_.update(state, articulation);
    return momentum_of(kinematics_,
                       [&](std::size_t link) {
                           return flight_of_link(state, articulation.links[link].body, work_.delta_time).end;
                       })
        .angular;
}

/// The joints close exactly, and the root makes up for that, so that the whole keeps its course.
void DirectSolver::place_root(Articulation& articulation, std::span<const Mover> movers,
                              std::optional<Precise> angular_momentum) {
    const State& state = *work_.state;
    const Velocity first_velocity = articulation.root_velocity;
    Velocity& velocity = articulation.root_velocity;
    articulation.root_pose.rotation = movers[0].now.rotation;
    velocity = velocity_of(movers[0]);
    kinematics_.update(state, articulation);
    const Momentum closed =
        momentum_of(kinematics_, [&](std::size_t link) { return kinematics_[link].velocity; });

    Precise moment;
    Precise momentum;
    for (const Mover& mover : movers) {
        moment += mover.now.center * mover.body().mass.mass;
        momentum += widened(velocity_of(mover).linear) * mover.body().mass.mass;
    }
    articulation.root_pose.position = rounded(moment * (1 / closed.mass) - closed.center);
    velocity.linear += rounded((momentum - closed.linear) * (1 / closed.mass));
    if (angular_momentum) {
        const Vector3 spin = spin_for(closed, *angular_momentum - closed.angular);
        velocity = {velocity.linear + cross(spin, kinematics_[0].center - rounded(closed.center)),
                    velocity.angular + spin};
    }

    cap_root(articulation, movers[0].body().parameters, first_velocity, work_.delta_time);
}

/// An articulation whose numbers have overflowed stops where it was.
void DirectSolver::finish_links(Articulation& articulation, std::optional<Precise> angular_momentum,
                                const GroupStep& step) {
    const State& state = *work_.state;
    const std::span<Link> links = articulation.links;
    const std::span<const Mover> movers =
        std::span(work_.movers).subspan(work_.mover_of(links[0].body), links.size());
    const Pose first_pose = articulation.root_pose;
    if (!articulation.immovable) place_root(articulation, movers, angular_momentum);

    const bool tame = is_tame(articulation);
    for (std::size_t i = 0; i < links.size() && !tame; ++i) {
        articulation.root_pose = first_pose;
        links[i].state = first_states_[work_.mover_of(links[i].body)];
        stop_link(articulation, i);
    }
    drop_whole_turns(articulation);
    kinematics_.update(state, articulation);
    for (std::size_t i = 0; i < links.size(); ++i) {
        const std::uint32_t index = state.nodes[links[i].body].awake_index;
        step.link_poses[index] = kinematics_.world_pose(i);
        step.motions[index] = {kinematics_[i].velocity,
                               velocity_toward(movers[i].body(), step.link_poses[index], work_.delta_time)};
    }
}

}  // namespace sabot::adapter::simd
