#include "simd/links/link_motion.h"

#include "links/rules.h"
#include "simd/graph/islands.h"

namespace sabot::adapter::simd {

void keep_driven_links_awake(State& state) {
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const Articulation& articulation = std::as_const(state).articulations[id];
        if (articulation.links.empty() || !state.is_awake(articulation.links[0].body) ||
            !is_being_driven(articulation))
            continue;
        for (const Link& link : articulation.links) wake(state, link.body);
    }
}

}  // namespace sabot::adapter::simd
