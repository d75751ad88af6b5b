#pragma once

#include "adapter/soft_body.h"
#include "bodies/records.h"
#include "sabot/soft_body.h"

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

struct SoftScratch {
    /// By record. One may be left over from another mesh.
    std::vector<std::unique_ptr<adapter::SoftRig>> rigs;
    std::vector<adapter::SoftBody> bodies;
    std::vector<adapter::SoftAnchor> anchors;
    adapter::SoftSolver solver;
};

struct SoftBodies {
    Slots<SoftBodyRecord> records;
    /// Oldest first, as scene files keep them.
    std::vector<Index> order;
    std::vector<adapter::SoftCoupling> couplings;
    Unsaved<SoftScratch> scratch;

    bool idle() const { return order.empty() && couplings.empty(); }
};

void audit_soft_bodies(Audit& audit);

}  // namespace sabot::detail
