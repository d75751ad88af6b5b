#include "simd/state/audit.h"

namespace sabot::adapter::simd {
namespace {

bool is_usable(const Link& link) {
    const auto is_known = [](const LinkAxis& axis) {
        return axis.freedom <= Freedom::Free && axis.mode <= DriveMode::Velocity;
    };
    return is_sound(link.anchors, core::farthest_stored_position) && is_sound(link.state) &&
           is_sound(link.joint, core::infinity) && std::ranges::all_of(link.joint.axes, is_known) &&
           link.joint.max_speed >= 0 && !(link.joint.slides && link.joint.is_ball());
}

}  // namespace

void StateAudit::audit_articulations() {
    constexpr const char* part = "articulations";
    auto places =
        std::ranges::count_if(state_.link_places, [](LinkPlace place) { return place.articulation != none; });
    for (const ArticulationId id : live_ids(state_.articulations, part)) {
        const auto& [links, immovable, pose, velocity, acceleration] = state_.articulations[id];
        require(!links.empty() && links[0].joint.freedom_count() == 0 &&
                    is_sound(pose, core::farthest_stored_position) &&
                    is_sound(std::array{velocity, acceleration}),
                part);
        for (std::uint32_t i = 0; i < links.size(); ++i, --places) {
            const Link& link = links[i];
            const LinkPlace place = state_.link_place(link.body);
            require(bodies_.has(link.body) && state_.is_dynamic(link.body) && place.articulation == id &&
                        place.link == i &&
                        state_.nodes[link.body].island == state_.nodes[links[0].body].island &&
                        link.parent < std::max(i, 1U) && is_usable(link),
                    part);
        }
    }
    require(places == 0 && state_.link_places.size() <= state_.bodies.extent(), part);
}

}  // namespace sabot::adapter::simd
