#include <string>

#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"
#include "bullet/links/links.h"
#include "links/joint_space.h"
#include "links/rules.h"
#include "sabot/error.h"

namespace sabot::adapter::bullet {
namespace {

/// Every pair of links has one that is not the root.
void refilter_links(Simulation& simulation, const Articulation& articulation) {
    for (const Link& link : std::span(articulation.links).subspan(1)) {
        for (const ShapeId shape : shapes_in_order(simulation, link.body)) refilter_shape(simulation, shape);
    }
}

void wake_links(Simulation& simulation, const Articulation& articulation) {
    for (const Link& link : articulation.links) wake(simulation, link.body);
}

}  // namespace

ArticulationId BulletBackend::create_articulation(Articulation articulation) {
    if (articulation.links.size() > max_links) {
        throw InvalidOperationError("An articulation has " + std::to_string(articulation.links.size()) +
                                    " links, and the back end 'bullet' takes at most " +
                                    std::to_string(max_links) + "; remove some, or use 'simd'.");
    }
    State& state = simulation_.state;
    wake_links(simulation_, articulation);
    const ArticulationId id = state.articulations.allocate();
    state.articulations[id] = std::move(articulation);
    build_articulation(simulation_, id);
    pose_links(simulation_, id);
    refilter_links(simulation_, state.articulations[id]);
    return id;
}

void BulletBackend::destroy_articulation(ArticulationId id) {
    wake_links(simulation_, articulation(id));
    drop_articulation(simulation_, id);
    refilter_links(simulation_, articulation(id));
    simulation_.state.articulations.release(id);
}

const Articulation& BulletBackend::articulation(ArticulationId id) const {
    return simulation_.state.articulations[id];
}

void BulletBackend::set_link_joint(ArticulationId id, std::uint32_t link, const LinkJoint& joint) {
    Link& edited = simulation_.state.articulations[id].links[link];
    if (std::exchange(edited.joint, joint) != joint) wake(simulation_, edited.body);
}

void BulletBackend::set_link_force(ArticulationId id, std::uint32_t link, Vector3 force) {
    Link& edited = simulation_.state.articulations[id].links[link];
    if (std::exchange(edited.state.force, force) != force) wake(simulation_, edited.body);
}

void BulletBackend::move_articulation(ArticulationId id, core::FunctionRef<void(Articulation&)> edit) {
    Articulation& articulation = simulation_.state.articulations[id];
    edit(articulation);
    // What the joints were doing says nothing of what they will do now.
    articulation.root_acceleration = {};
    for (Link& link : articulation.links) link.state.forget_last_substep();
    wake_links(simulation_, articulation);
    pose_links(simulation_, id);
}

std::vector<float> BulletBackend::jacobian(ArticulationId id) const {
    Kinematics kinematics;
    kinematics.update(simulation_.state, articulation(id));
    return jacobian_of(articulation(id), kinematics);
}

std::vector<float> BulletBackend::inverse_dynamics(ArticulationId id,
                                                   const InverseDynamicsTerms& terms) const {
    const State& state = simulation_.state;
    return inverse_dynamics_of(
        articulation(id), terms,
        [&](BodyId body) -> const MassProperties& { return state.bodies[body].mass; },
        [&](BodyId body) {
            return OutsidePull{gravity_on_link(state.bodies[body], state.settings.gravity),
                               state.bodies[body].queue.acceleration};
        });
}

}  // namespace sabot::adapter::bullet
