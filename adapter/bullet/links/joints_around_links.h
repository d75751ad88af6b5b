#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Chooses which of an island's joints are solved with its links.
///
/// A load reaches a link through whatever it hangs from. So while there is room, the joints of the bodies
/// that are joined to links count as the links' own, and so on outward.
class JointsAroundLinks {
public:
    void divide(const Simulation& simulation, std::span<const JointId> joints);

    /// All those of a link are among these.
    std::span<const JointId> inner() const { return inner_; }
    std::span<const JointId> outer() const { return outer_; }

private:
    std::vector<JointId> inner_;
    std::vector<JointId> outer_;
    /// The dynamic bodies of the inner joints, sorted.
    std::vector<BodyId> reached_;
};

}  // namespace sabot::adapter::bullet
