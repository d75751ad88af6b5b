#include "links/joint_space.h"
#include "links/rules.h"
#include "simd/backend/simd_backend.h"
#include "simd/graph/edits.h"
#include "simd/links/link_edits.h"

namespace sabot::adapter::simd {
namespace {

/// Every pair of links has one that is not the root.
void refilter_links(Simulation& simulation, const Articulation& articulation) {
    for (const Link& link : std::span(articulation.links).subspan(1))
        for_shapes_of_body(simulation.state, link.body,
                           [&](ShapeId shape) { refilter_shape(simulation, shape); });
}

void wake_links(State& state, const Articulation& articulation) {
    for (const Link& link : articulation.links) wake(state, link.body);
}

}  // namespace

const Articulation& SimdBackend::articulation(ArticulationId id) const {
    return simulation_.state.articulations[id];
}

ArticulationId SimdBackend::create_articulation(Articulation articulation) {
    State& state = simulation_.state;
    const ArticulationId id = state.articulations.allocate();
    state.link_places.resize(state.bodies.extent());
    wake_links(state, articulation);
    for (std::uint32_t i = 0; i < articulation.links.size(); ++i) {
        state.link_places[articulation.links[i].body] = {id, i};
        merge_islands(state, articulation.links[0].body, articulation.links[i].body);
    }
    state.articulations[id] = std::move(articulation);
    pose_links(simulation_, id);
    refilter_links(simulation_, state.articulations[id]);
    return id;
}

void SimdBackend::destroy_articulation(ArticulationId id) {
    State& state = simulation_.state;
    const Articulation& articulation = state.articulations[id];
    wake_links(state, articulation);
    state.islands[state.nodes[articulation.links[0].body].island].may_have_parted = true;
    for (const Link& link : articulation.links) state.link_places[link.body] = {};
    refilter_links(simulation_, articulation);
    state.articulations.release(id);
}

void SimdBackend::set_link_joint(ArticulationId id, std::uint32_t link, const LinkJoint& joint) {
    Link& edited = simulation_.state.articulations[id].links[link];
    if (std::exchange(edited.joint, joint) != joint) wake(simulation_.state, edited.body);
}

void SimdBackend::set_link_force(ArticulationId id, std::uint32_t link, Vector3 force) {
    Link& edited = simulation_.state.articulations[id].links[link];
    if (std::exchange(edited.state.force, force) != force) wake(simulation_.state, edited.body);
}

void SimdBackend::move_articulation(ArticulationId id, core::FunctionRef<void(Articulation&)> edit) {
    Articulation& articulation = simulation_.state.articulations[id];
    edit(articulation);
    // What the joints were doing says nothing of what they will do now.
    articulation.root_acceleration = {};
    for (Link& link : articulation.links) link.state.forget_last_substep();
    wake_links(simulation_.state, articulation);
    pose_links(simulation_, id);
}

std::vector<float> SimdBackend::jacobian(ArticulationId id) const {
    Kinematics kinematics;
    kinematics.update(simulation_.state, articulation(id));
    return jacobian_of(articulation(id), kinematics);
}

std::vector<float> SimdBackend::inverse_dynamics(ArticulationId id, const InverseDynamicsTerms& terms) const {
    const State& state = simulation_.state;
    return inverse_dynamics_of(
        articulation(id), terms,
        [&](BodyId body) -> const MassProperties& { return state.bodies[body].mass; },
        [&](BodyId body) {
            return OutsidePull{gravity_on_link(state.bodies[body], state.settings.gravity),
                               state.queue_of(body).acceleration};
        });
}

}  // namespace sabot::adapter::simd
