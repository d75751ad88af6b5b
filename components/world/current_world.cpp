#include <mutex>

#include "sabot/error.h"
#include "state/world_state.h"

namespace sabot {

namespace {

/// The library's only global state.
struct CurrentWorld {
    std::mutex mutex;
    /// Its `world` is null once that is destroyed.
    std::shared_ptr<detail::WorldLink> link;
    std::unique_ptr<World> made;

    World* world() const { return link ? link->world : nullptr; }
};

CurrentWorld& current_world() {
    // Never destroyed: joining a world's threads while a plug-in unloads would hang its host.
    static auto* const current = new CurrentWorld();
    return *current;
}

}  // namespace

World& World::current() {
    CurrentWorld& current = current_world();
    const std::lock_guard lock(current.mutex);
    if (current.world() == nullptr) {
        // Assigning to the world that was made here replaces its link.
        if (!current.made || !current.made->state_) current.made = std::make_unique<World>();
        current.link = current.made->state().link;
    }
    return *current.world();
}

void World::make_current() {
    CurrentWorld& current = current_world();
    const std::lock_guard lock(current.mutex);
    if (current.world() != nullptr && current.world() != this) {
        throw InvalidOperationError(
            "Another World is already current. Call World.clear_current first, or use this World without "
            "making it current.");
    }
    current.link = state().link;
}

void World::clear_current() {
    CurrentWorld& current = current_world();
    // Destroyed after the lock is released, since that frees the caller's handlers.
    std::unique_ptr<World> made;
    const std::lock_guard lock(current.mutex);
    current.link.reset();
    made.swap(current.made);
}

}  // namespace sabot
