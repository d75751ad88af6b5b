#include "bullet/links/links.h"

#include "bullet/graph/edits.h"
#include "bullet/links/multibody.h"
#include "links/coordinates.h"
#include "links/rules.h"

namespace sabot::adapter::bullet {

void build_articulation(Simulation& simulation, ArticulationId id) {
    const Articulation& articulation = simulation.state.articulations[id];
    if (id >= simulation.multibodies.size()) simulation.multibodies.resize(id + 1);
    simulation.multibodies[id] = std::make_unique<MultiBody>(simulation.state, articulation);
    MultiBody& multibody = multibody_of(simulation, id);
    simulation.world->addMultiBody(&multibody);
    for (std::uint32_t i = 0; i < articulation.links.size(); ++i) {
        const BodyId body = articulation.links[i].body;
        simulation.bodies[body]->place = {id, i};
        represent_body(simulation, body, multibody.collider(i));
    }
}

void drop_articulation(Simulation& simulation, ArticulationId id) {
    for (const Link& link : simulation.state.articulations[id].links) {
        simulation.bodies[link.body]->place = {};
        represent_body(simulation, link.body, simulation.rigid_body(link.body));
    }
    simulation.world->removeMultiBody(simulation.multibodies[id].get());
    simulation.multibodies[id].reset();
}

void refit_articulation(Simulation& simulation, ArticulationId id) {
    multibody_of(simulation, id).fit(simulation.state, simulation.state.articulations[id]);
}

void pose_links(Simulation& simulation, ArticulationId id) {
    State& state = simulation.state;
    Articulation& articulation = state.articulations[id];
    MultiBody& multibody = multibody_of(simulation, id);
    normalize_coordinates(articulation);
    multibody.show(state, articulation);
    for (std::size_t i = 0; i < articulation.links.size(); ++i) {
        const BodyId body = articulation.links[i].body;
        teleport_body(simulation, body, multibody.kinematics().world_pose(i));
        state.bodies[body].velocity = multibody.kinematics()[i].velocity;
        show_motion(simulation, body);
    }
}

core::Pose solved_pose(const Simulation& simulation, LinkPlace place) {
    return multibody_of(simulation, place.articulation).kinematics().world_pose(place.link);
}

void shift_articulations(Simulation& simulation, Vector3 origin) {
    for (ArticulationId id = 0; id < simulation.multibodies.size(); ++id) {
        if (!simulation.multibodies[id]) continue;
        simulation.state.articulations[id].root_pose.position -= origin;
        multibody_of(simulation, id).show(simulation.state, simulation.state.articulations[id]);
    }
}

void audit_articulations(State& state, const core::LiveIds& bodies) {
    constexpr const char* part = "articulations";
    std::vector<bool> taken(state.bodies.extent());
    const core::LiveIds articulations = live_ids(state.articulations, part);
    for (const ArticulationId id : articulations) {
        const Articulation& articulation = state.articulations[id];
        core::require(is_usable(articulation) && articulation.links.size() <= max_links, part);
        for (const Link& link : articulation.links) {
            core::require(bodies.has(link.body) && state.is_dynamic(link.body) && !taken[link.body] &&
                              state.bodies[link.body].awake == state.bodies[articulation.links[0].body].awake,
                          part);
            taken[link.body] = true;
        }
    }
}

}  // namespace sabot::adapter::bullet
