#include "world/records.h"

namespace sabot::detail {

Subsystems::Subsystems(WorldRecords& all)
    : records(all),
      settings(all.settings),
      clock(all.clock),
      hierarchy(all.hierarchy),
      attachments(all.attachments),
      bodies(all.bodies),
      colliders(all.colliders),
      links(all.links),
      joints(all.joints),
      events(all.events),
      characters(all.characters),
      vehicles(all.vehicles),
      soft_bodies(all.soft_bodies) {}

WorldState::WorldState(std::unique_ptr<WorldStorage> owned)
    : Subsystems(owned->records), storage(std::move(owned)), materials(storage->materials) {
    link->state = this;
}

WorldState::~WorldState() { *link = {}; }

}  // namespace sabot::detail
