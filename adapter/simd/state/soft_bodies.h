#pragma once

#include <memory>

#include "adapter/soft_body.h"
#include "containers/containers.h"

namespace sabot::adapter::simd {

struct SoftBody {
    /// Null unless the record is in use.
    std::shared_ptr<const SoftTopology> topology;
    SoftParameters parameters;
    /// In the order of their nodes, at most one for each.
    std::vector<SoftAnchor> anchors;
    SoftState state;

    bool takes_part() const { return parameters.enabled && !state.positions.empty(); }
};

/// What one step tells the next about a rigid body near soft ones.
struct SoftCoupling {
    BodyId body = static_body;
    std::uint32_t owner = 0;
    /// Where the soft bodies last saw its centre of mass, and how it was turned.
    core::Pose pose;
    /// The acceleration that they gave it.
    Velocity load;
    /// The acceleration that it has lately had from joints, and from contacts other than its supports.
    Velocity disturbance;
    /// The velocity that they saw it end with.
    std::optional<Velocity> expected;
};

}  // namespace sabot::adapter::simd
