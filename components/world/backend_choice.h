#pragma once

#include "reflection/validation.h"
#include "state/world_state.h"

// Which back end and which solver a world's settings stand for. A name that is refused changes nothing.

namespace sabot::detail {

/// The first choice for an empty name.
std::string chosen(const Rule& rule, const std::string& name, const std::vector<std::string>& choices);
/// The default for an empty name.
std::string chosen_backend(const std::string& name);
/// `preferred` if it has that solver, and else the one that does.
std::string backend_with_solver(const std::string& solver, const std::string& preferred);

/// Gives the world an empty back end of another kind, for a snapshot with that many colliders to fill. A
/// broad phase that was the old one's default becomes the new one's.
void replace_backend(WorldState& state, const std::string& name, const std::string& solver,
                     std::size_t colliders);
/// For a snapshot with that many colliders.
void require_room(std::size_t room, const std::string& broadphase, std::size_t colliders);

}  // namespace sabot::detail
