#include "simd/links/link_motion.h"

#include "links/rules.h"
#include "simd/graph/islands.h"
#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

void place_links(Simulation& simulation, Kinematics& kinematics, std::span<MovedBody> moved_bodies) {
    State& state = simulation.state;
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const std::vector<Link>& links = state.articulations[id].links;
        if (links.empty() || !state.is_awake(links[0].body)) continue;
        kinematics.update(state, state.articulations[id]);
        for (std::size_t i = 0; i < links.size(); ++i) {
            Body& body = state.bodies[links[i].body];
            body.pose = kinematics.world_pose(i);
            body.center = body.pose * body.mass.center;
            moved_bodies[state.nodes[links[i].body].awake_index - 1].pose = body.pose;
            for_shapes_of_body(state, links[i].body, [&](ShapeId shape) {
                if (carry_shape(state, shape, body)) simulation.announce_drift(shape);
            });
        }
        if (is_being_driven(state.articulations[id])) {
            for (const Link& link : links) wake(state, link.body);
        }
    }
}

}  // namespace sabot::adapter::simd
