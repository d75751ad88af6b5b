#include "simd/links/link_edits.h"

#include <numbers>

#include "links/coordinates.h"
#include "simd/graph/edits.h"
#include "simd/links/kinematics.h"

namespace sabot::adapter::simd {

void pose_links(Simulation& simulation, ArticulationId id) {
    State& state = simulation.state;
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
        teleport_body(simulation, articulation.links[i].body, kinematics.world_pose(i));
        state.bodies[articulation.links[i].body].velocity = kinematics[i].velocity;
    }
}

}  // namespace sabot::adapter::simd
