#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace sabot::adapter {
struct Motion;
}  // namespace sabot::adapter

namespace sabot::adapter::simd {

struct HingeOpenings;
struct JointContext;
struct SolverContext;
struct State;

enum class Pass : std::uint8_t {
    /// Fills the blocks and applies last step's impulses.
    Prepare,
    /// Solves for velocities that undo deep overlaps, on a context whose bodies start at rest.
    Nudge,
    /// Solves for the velocities to move by, which also correct errors of position.
    Push,
    /// Takes that correction back out of the velocities, and solves friction.
    Relax,
    /// Relaxes, and writes out the results.
    Finish,
};

/// The solver's passes, compiled for one instruction set. All sets give the same bits.
struct Kernels {
    std::string_view name;
    /// All work on blocks, or bundles of them, that share no dynamic body. With `fixed`, their second bodies
    /// are only read.
    void (*solve_contacts)(Pass pass, const SolverContext& context, std::size_t begin, std::size_t end,
                           bool fixed) = nullptr;
    void (*solve_joints)(Pass pass, const JointContext& context, std::size_t begin,
                         std::size_t end) = nullptr;
    void (*solve_strands)(Pass pass, const JointContext& context, std::size_t begin,
                          std::size_t end) = nullptr;
    /// Fills a block's balls, and the rows of its straight hinges. Returns a bit for each of those.
    unsigned (*fill_joints)(const State& state, const JointContext& context, std::size_t block) = nullptr;
    void (*measure_hinges)(const State& state, const JointContext& context, std::size_t block,
                           const Motion* motions, HingeOpenings& openings) = nullptr;
};

/// Those that this machine can run, fastest first.
std::span<const Kernels> supported_kernels();

}  // namespace sabot::adapter::simd
