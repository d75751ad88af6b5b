#include "links/rules.h"
#include "simd/state/audit.h"

namespace sabot::adapter::simd {

void StateAudit::audit_articulations() {
    constexpr const char* part = "articulations";
    auto places =
        std::ranges::count_if(state_.link_places, [](LinkPlace place) { return place.articulation != none; });
    for (const ArticulationId id : live_ids(state_.articulations, part)) {
        require(is_usable(state_.articulations[id]), part);
        const std::vector<Link>& links = state_.articulations[id].links;
        for (std::uint32_t i = 0; i < links.size(); ++i, --places) {
            const Link& link = links[i];
            const LinkPlace place = state_.link_place(link.body);
            require(bodies_.has(link.body) && state_.is_dynamic(link.body) && place.articulation == id &&
                        place.link == i &&
                        state_.nodes[link.body].island == state_.nodes[links[0].body].island,
                    part);
        }
    }
    require(places == 0 && state_.link_places.size() <= state_.bodies.extent(), part);
}

}  // namespace sabot::adapter::simd
