#pragma once

#include <memory>
#include <span>

#include "simd/graph/simulation.h"
#include "simd/motion/motion.h"
#include "simd/solver/kernels.h"

namespace sabot::adapter::simd {

/// Awake contacts and joints that share no dynamic body with any others.
struct Batch {
    std::span<const AwakeContact> contacts;
    std::span<const JointId> joints;
    /// The awake indices of their bodies, kinematic ones too. Empty stands for all that are awake.
    std::span<const std::uint32_t> bodies;
    /// By awake index. If given, the contacts of bodies with more than the plain effort are left out, and a
    /// body that is solved directly gets no motion.
    std::span<const Effort> efforts{};
    /// By awake index, or empty: more change of velocity over the step. See `Fringe`.
    std::span<const Velocity> pushes{};
    /// Whether each list, or any awake index, differs from the last plain batch. Other batches always do.
    bool contacts_changed = true;
    bool joints_changed = true;
    Effort effort = Effort::Plain;
    /// The time over which the stored impulses acted. They are to be stored anew for the state's.
    float old_impulse_duration = 0;
    const Kernels* kernels = nullptr;
};

/// Turns forces and contacts into motion, updates the separations in the manifolds as the bodies move, and
/// leaves bounces to a `Bouncer`. It keeps nothing between steps that is not in the state.
class Solver {
public:
    virtual ~Solver() = default;

    /// Fills in a motion for each body of the batch, and leaves its impulses in the manifolds and joints.
    virtual void solve(Simulation& simulation, const Batch& batch, float delta_time,
                       std::span<Motion> motions) = 0;
};

/// Two for every three of Unity's iterations.
inline int plain_substeps(const Settings& settings) {
    return std::max(4, (2 * settings.solver_iterations + 1) / 3);
}

std::unique_ptr<Solver> make_substep_solver();

}  // namespace sabot::adapter::simd
