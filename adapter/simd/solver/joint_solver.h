#pragma once

#include "simd/graph/simulation.h"
#include "simd/solver/joint_blocks.h"
#include "simd/solver/kernels.h"
#include "simd/solver/scratch.h"
#include "simd/solver/strands.h"

namespace sabot::adapter::simd {

/// Holds blocks from a solver's `begin` to its `end`, so those that take turns can share one.
struct JointScratch {
    Scratch<BallBlock> balls;
    Scratch<AxesBlock> axes;
    Scratch<RowBlock> rows;
    Scratch<LinkBlock> links;
};

/// The substep solver's part for joints: colours them, and moves them in and out of blocks.
class JointSolver {
public:
    /// Comes first in a step.
    void plan(State& state, std::span<const JointId> joints, bool changed);
    /// Works with the contacts' bodies and times.
    void begin(Simulation& simulation, const Kernels& kernels, const SolverContext& contacts,
               JointScratch& scratch);
    /// Joints come before contacts. Those of limbs get a second push afterwards, or a limb that hits the
    /// ground would be stopped alone.
    enum class Turn : std::uint8_t { BeforeContacts, AfterContacts };
    void run(Simulation& simulation, Pass pass, Turn turn, SolverBody* bodies) const;
    /// Leaves in the joints their impulses and loads, and how far these motions open them.
    void end(Simulation& simulation, std::span<const Motion> motions) const;

private:
    struct Entry {
        /// Its grade, its colour, then what the lanes of a block must share, then the number of
        /// rows.
        std::uint64_t key = 0;
        JointId id = none;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void count_joints(const State& state, std::span<const JointId> joints);
    void find_assemblies(const State& state, std::span<const JointId> joints);
    std::uint32_t assembly_of(std::uint32_t body);
    void colour_joints(const State& state, std::span<const JointId> joints);
    void add_block();
    void place_joint(State& state, Strands::Link link, int lane);
    void lay_out_bundles(State& state);
    void lay_out_blocks(State& state);
    /// Those from `end` on may be another thread's.
    void fill_block(State& state, std::size_t block, std::size_t end);
    void fill_rows(State& state, JointLayout& layout, int lane) const;
    void read_block(State& state, std::size_t block, std::span<const Motion> motions) const;

    /// Dynamic bodies that are jointed together, as a union-find forest over awake indices.
    struct Assembly {
        std::uint32_t parent = 0;
        /// Whether two of its bodies are pinned together and do not turn freely.
        bool has_limbs = false;
    };

    /// How much work an assembly's joints get.
    enum Grade : std::uint8_t { Plain, Limbed, GradeCount };

    void run_bundles(Simulation& simulation, Pass pass, const JointContext& context) const;
    void run_stages(Simulation& simulation, Pass pass, const JointContext& context, std::size_t begin,
                    std::size_t end) const;

    std::vector<Assembly> assemblies_;
    std::vector<Entry> entries_;
    /// By awake body: the first 64 colours as bits, and the next one beyond those.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> colours_;
    /// By awake body. Zero for one that joints cannot move.
    std::vector<std::uint32_t> joint_counts_;
    Strands strands_;
    std::vector<Bundle> bundles_;
    /// The first bundle of each colour, and the end.
    std::vector<std::uint32_t> bundle_stages_;
    /// The bundles' come first.
    std::vector<JointLayout> layouts_;
    /// The first block of each colour and kind, and the end.
    std::vector<std::uint32_t> stages_;
    /// The first stage of each grade, and the end.
    std::array<std::size_t, GradeCount + 1> grades_{};
    std::uint32_t blank_body_ = 0;
    std::size_t row_block_count_ = 0;
    const Kernels* kernels_ = nullptr;
    JointContext context_;
    float store_scale_ = 1;
};

}  // namespace sabot::adapter::simd
