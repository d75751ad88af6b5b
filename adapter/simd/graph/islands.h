#pragma once

#include <span>

#include "simd/state/state.h"

// Which bodies are awake, and the islands that decide it.

namespace sabot::adapter::simd {

/// Makes an awake body dynamic, on an island of its own.
void create_island(State& state, BodyId body);
/// The reverse, for a body that has no pairs.
void leave_island(State& state, BodyId body);
/// Both bodies must be dynamic and awake.
void merge_islands(State& state, BodyId a, BodyId b);

/// Wakes the body with all its island, and restarts its countdown.
void wake(State& state, BodyId body);
/// Kinematic bodies that are about to move wake what rests on them or is jointed to them.
void wake_around_driven_bodies(State& state);
/// Stops the body and takes it off the awake lists. Its island must follow, if it has one.
void put_to_sleep(State& state, BodyId body);

/// Puts islands to sleep, splitting them first where they may have come apart.
class Sleeper {
public:
    /// Before a step: grants the user's requests where a whole island has made them.
    void grant_requests(State& state);
    /// After a step. `ready` has an entry for each awake body.
    void put_calm_islands_to_sleep(State& state, std::span<const std::uint8_t> ready);

private:
    template <class IsReady>
    void settle(State& state, IslandId island, const IsReady& is_ready);
    void split(State& state, IslandId island);

    std::vector<BodyId> candidates_;
    std::vector<BodyId> members_;
    std::vector<BodyId> frontier_;
    std::vector<IslandId> parts_;
};

}  // namespace sabot::adapter::simd
