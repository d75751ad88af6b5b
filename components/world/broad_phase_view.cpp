#include "sabot/world.h"
#include "state/world_state.h"

namespace sabot {

BroadPhaseView World::inspect_broadphase() {
    sync_transforms();
    adapter::BroadPhaseContents contents = state().backend->broad_phase_contents();
    BroadPhaseView view{{}, std::move(contents.boxes), std::move(contents.pairs)};
    for (const adapter::Owner owner : contents.owners) view.colliders.push_back(find_collider(owner).value());
    return view;
}

}  // namespace sabot
