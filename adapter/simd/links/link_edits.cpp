#include "simd/links/link_edits.h"

#include <numbers>

#include "adapter/simulation.h"
#include "links/coordinates.h"
#include "simd/graph/edits.h"
#include "simd/graph/islands.h"
#include "simd/links/kinematics.h"

namespace sabot::adapter {
namespace {

/// Parent and child do not collide.
void refilter_links(Scene& scene, const Articulation& articulation) {
    for (const Link& link : std::span(articulation.links).subspan(1))
        for_shapes_of_body(scene.state, link.body, [&](ShapeId shape) { refilter_shape(scene, shape); });
}

void wake_links(State& state, const Articulation& articulation) {
    for (const Link& link : articulation.links) wake(state, link.body);
}

}  // namespace

void pose_links(Scene& scene, ArticulationId id) {
    State& state = scene.state;
    Articulation& articulation = state.articulations[id];
    if (articulation.immovable) articulation.root_velocity = {};
    for (Link& link : articulation.links) {
        // A ball's rates have no meaning at a full turn.
        if (link.joint.is_ball() && magnitude(link.state.position) > std::numbers::pi_v<float>)
            link.state.position = advanced(link.joint, link.state.position, {}, 0);
    }
    Kinematics kinematics;
    kinematics.update(state, articulation);
    for (std::size_t i = 0; i < articulation.links.size(); ++i) {
        teleport_body(scene, articulation.links[i].body, kinematics.world_pose(i));
        state.bodies[articulation.links[i].body].velocity = kinematics[i].velocity;
    }
}

Articulations::Articulations(Simulation& simulation) : scene_(*simulation.scene_) {}

const Articulation& Articulations::operator[](ArticulationId id) const {
    return scene_.state.articulations[id];
}

ArticulationId Articulations::create(Articulation articulation) {
    State& state = scene_.state;
    const ArticulationId id = state.articulations.allocate();
    state.link_places.resize(state.bodies.extent());
    wake_links(state, articulation);
    for (std::uint32_t i = 0; i < articulation.links.size(); ++i) {
        state.link_places[articulation.links[i].body] = {id, i};
        merge_islands(state, articulation.links[0].body, articulation.links[i].body);
    }
    state.articulations[id] = std::move(articulation);
    pose_links(scene_, id);
    refilter_links(scene_, state.articulations[id]);
    return id;
}

void Articulations::destroy(ArticulationId id) {
    State& state = scene_.state;
    const Articulation& articulation = state.articulations[id];
    wake_links(state, articulation);
    state.islands[state.nodes[articulation.links[0].body].island].may_have_parted = true;
    for (const Link& link : articulation.links) state.link_places[link.body] = {};
    refilter_links(scene_, articulation);
    state.articulations.release(id);
}

void Articulations::set_joint(ArticulationId id, std::uint32_t link, const LinkJoint& joint) {
    Link& edited = scene_.state.articulations[id].links[link];
    if (std::exchange(edited.joint, joint) != joint) wake(scene_.state, edited.body);
}

void Articulations::set_force(ArticulationId id, std::uint32_t link, Vector3 force) {
    Link& edited = scene_.state.articulations[id].links[link];
    if (std::exchange(edited.state.force, force) != force) wake(scene_.state, edited.body);
}

void Articulations::move(ArticulationId id, core::FunctionRef<void(Articulation&)> edit) {
    Articulation& articulation = scene_.state.articulations[id];
    edit(articulation);
    // What the joints were doing says nothing of what they will do now.
    articulation.root_acceleration = {};
    for (Link& link : articulation.links) link.state.forget_last_substep();
    wake_links(scene_.state, articulation);
    pose_links(scene_, id);
}

}  // namespace sabot::adapter
