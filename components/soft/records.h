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
    adapter::SoftBodyId simulated = none;
};

struct SoftScratch {
    std::vector<adapter::SoftAnchor> anchors;
};

struct SoftBodies {
    Slots<SoftBodyRecord> records;
    /// Oldest first, as scene files keep them.
    std::vector<Index> order;
    Unsaved<SoftScratch> scratch;
};

void audit_soft_bodies(Audit& audit);

}  // namespace sabot::detail
