#include "simd/state/audit.h"

namespace sabot::adapter::simd {

void StateAudit::audit_islands() const {
    constexpr const char* part = "islands";
    std::size_t members = 0;
    for (const IslandId id : islands_) {
        const Island& island = state_.islands[id];
        const std::size_t length = audit_list(island.first_body, part, [&](BodyId body) {
            const bool belongs = bodies_.has(body) && state_.nodes[body].island == id &&
                                 state_.is_awake(body) == state_.is_awake(island.first_body);
            return belongs ? &state_.nodes[body].in_island : nullptr;
        });
        require(length > 0 && length == island.body_count, part);
        members += length;
    }
    for (const BodyId id : bodies_) members -= state_.is_dynamic(id) ? 1 : 0;
    require(members == 0, part);
}

}  // namespace sabot::adapter::simd
