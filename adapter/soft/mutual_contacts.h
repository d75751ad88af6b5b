#pragma once

#include "soft/rigging.h"

namespace sabot::adapter {

/// Keeps the nodes of soft bodies off each other's faces, or off their own. Like SoftContacts, it lists what
/// is within a margin and looks again once anything has moved that far.
class MutualContacts {
public:
    struct Side {
        Fabric* fabric = nullptr;
        const Rigging* rigging = nullptr;
        const SoftBody* body = nullptr;
    };

    /// The two may be one body.
    void begin_step(const Side& nodes, const Side& faces, float substep);
    void solve();

private:
    struct Candidate {
        NodeId node;
        Triangle face;
    };

    float travel_since_search() const;
    void search();

    bool are_neighbours(NodeId node, const Triangle& face) const;
    std::array<Vector3, 3> last_corners(const Triangle& face) const;
    void solve(const Candidate& candidate) const;

    Side nodes_;
    Side faces_;
    /// From the origin of the faces to that of the nodes.
    Vector3 offset_;
    float thickness_ = 0;
    float substep_ = 0;

    float margin_ = 0;
    /// Of both sides, at the last search. Empty before the step's first.
    std::array<std::vector<Vector3>, 2> searched_positions_;
    std::vector<std::pair<float, NodeId>> sorted_nodes_;
    std::vector<Candidate> candidates_;
};

}  // namespace sabot::adapter
