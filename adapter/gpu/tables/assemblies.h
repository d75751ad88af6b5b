#pragma once

#include "gpu/state/state.h"

namespace sabot::adapter::gpu {

/// An assembly is the joints that lead from one dynamic body to others. In a crowd, one work item solves each
/// exactly. Those that would take it too long are left out, and their joints are coloured like contacts.
struct Assemblies {
    explicit Assemblies(const State& state);

    std::vector<cl::Assembly> all;
    /// For each joint, whether it is in one. Then the joints of each in turn, with a body's close together.
    std::vector<cl::uint> members;
    /// Of the exact solver's workspace.
    std::uint32_t pages = 0;
};

}  // namespace sabot::adapter::gpu
