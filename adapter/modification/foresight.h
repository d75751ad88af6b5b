#pragma once

#include "adapter/backend.h"
#include "broadphase/broad_phase.h"

namespace sabot::adapter {

/// What `foresee_contacts` needs of a back end besides its interface.
struct Surroundings {
    const Backend& backend;
    const BroadPhase& broad_phase;
    /// At least those of the awake bodies.
    std::span<const ShapeId> awake_shapes;
    core::FunctionRef<bool(ShapeId, ShapeId)> may_collide;
};

/// `Backend::foresee_contacts` for any back end.
std::vector<ForeseenContact> foresee_contacts(const Surroundings& surroundings,
                                              std::span<const ShapeId> shapes, float delta_time);

}  // namespace sabot::adapter
