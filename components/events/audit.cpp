#include "objects/audit.h"
#include "events/records.h"

namespace sabot::detail {

void audit_events(Audit& audit) {
    const Subsystems& world = audit.world;
    checked(Rules<World>::reported_events, world.events.reported);
    for (const auto& [side, order] : world.events.backlog.departures) {
        require(world.colliders.holds(side.collider)
                    ? side.type == world.colliders[index_in(side.collider)].type()
                    : Collider::includes(side.type),
                "events");
    }
}

}  // namespace sabot::detail
