#pragma once

#include "simd/direct/direct_solver.h"
#include "simd/reduced/reduced_solver.h"
#include "simd/solver/bouncer.h"
#include "simd/solver/energy_watch.h"
#include "simd/solver/fringe.h"
#include "simd/solver/solver.h"
#include "simd/solver/strain.h"

namespace sabot::adapter::simd {

/// The solving stage of a step. It spends effort where it is needed: most bodies get plain substeps,
/// those that have lately been strained get more substeps, and the hardest groups are solved directly.
/// Articulations are tried in joint coordinates first. A group that substeps have failed is solved again,
/// with more effort, within the same step.
class Dispatcher {
public:
    void set_kernels(const Kernels& kernels) { kernels_ = &kernels; }

    /// Fills in a motion for each awake body.
    void solve(Simulation& simulation, float delta_time, std::span<Motion> motions);
    /// By awake index: where that has left the links.
    std::span<const core::Pose> link_poses() const { return link_poses_; }

private:
    struct Finding {
        BodyId body;
        Strain strain;
    };

    /// What is done for an awake body after solving. Most of a large pile gets neither.
    struct Attention {
        bool inspected = false;
        bool may_carry = false;
    };

    void pay_attention(Simulation& simulation);
    void note_efforts(const State& state, std::span<const Group> groups);
    Effort effort_on(const State& state, std::array<BodyId, 2> bodies) const;
    Batch plain_batch(State& state, std::span<const Group> groups);
    Batch batch_of(const State& state, std::span<const Group> groups, std::optional<Effort> effort);
    void solve_groups(Simulation& simulation, std::span<const Group> groups, float old_impulse_duration);
    void solve_exactly(Simulation& simulation, std::span<const Group> groups, bool are_cut,
                       float old_impulse_duration);
    void inspect(Simulation& simulation, std::span<const AwakeContact> contacts,
                 std::span<const JointId> joints);
    void mend_failures(Simulation& simulation);
    void rewind_separations(State& state, const Group& group) const;

    std::unique_ptr<Solver> solver_ = make_substep_solver();
    const Kernels* kernels_ = supported_kernels().data();
    /// By worker.
    std::vector<DirectSolver> direct_solvers_;
    std::vector<ReducedSolver> reduced_solvers_;
    GroupFinder finder_;
    Fringe fringe_;
    Bouncer bouncer_;
    EnergyWatch energy_watch_;

    float delta_time_ = 0;
    std::span<Motion> motions_;
    /// By awake index: in this step, and as the plain batch was last made.
    std::vector<Effort> efforts_;
    std::vector<Effort> last_efforts_;
    /// By body.
    std::vector<Attention> attention_;
    std::vector<std::uint32_t> places_;
    std::vector<core::Pose> link_poses_;
    std::vector<JointId> plain_joints_;
    /// The lists of the batch in hand.
    std::vector<AwakeContact> contacts_;
    std::vector<JointId> joints_;
    std::vector<std::uint32_t> bodies_;
    std::vector<const Group*> direct_groups_;
    WorkerLists<Finding> findings_;
    std::vector<Failure> failures_;
};

}  // namespace sabot::adapter::simd
