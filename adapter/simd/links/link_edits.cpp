#include "simd/links/link_edits.h"

#include "links/coordinates.h"
#include "links/kinematics.h"
#include "simd/graph/edits.h"

namespace sabot::adapter::simd {

void pose_links(Simulation& simulation, ArticulationId id) {
    State& state = simulation.state;
    Articulation& articulation = state.articulations[id];
    normalize_coordinates(articulation);
    Kinematics kinematics;
    kinematics.update(state, articulation);
    for (std::size_t i = 0; i < articulation.links.size(); ++i) {
        teleport_body(simulation, articulation.links[i].body, kinematics.world_pose(i));
        state.bodies[articulation.links[i].body].velocity = kinematics[i].velocity;
    }
}

}  // namespace sabot::adapter::simd
