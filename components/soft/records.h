#pragma once

#include "adapter/soft_body.h"
#include "sabot/soft_body.h"
#include "state/slots.h"

namespace sabot::detail {

struct PinRecord {
    int vertex = 0;
    adapter::NodeId node = 0;
    /// Nothing for the soft body's own Transform.
    Id body = 0;
    /// In the body's frame, or else in the object's scaled frame.
    Vector3 point;
};

struct SoftBodyRecord {
    SoftBodyProperties settings;
    Index object = none;
    /// In the order of their nodes.
    std::vector<PinRecord> pins;
    adapter::SoftState motion;
};

struct SoftBodies {
    Slots<SoftBodyRecord> records;
    /// Oldest first, as scene files keep them.
    std::vector<Index> order;
    std::vector<adapter::SoftCoupling> couplings;

    bool idle() const { return order.empty() && couplings.empty(); }
};

struct SoftScratch {
    /// By record. One may be left over from another mesh.
    std::vector<std::unique_ptr<adapter::SoftRig>> rigs;
    std::vector<adapter::SoftBody> bodies;
    std::vector<adapter::SoftAnchor> anchors;
    adapter::SoftSolver solver;
};

}  // namespace sabot::detail
