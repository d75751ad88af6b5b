#pragma once

#include "simd/motion/motion.h"

// Tells from the outcome of a step how much effort a contact or a joint needs.
//
// To the substep solver each is a spring whose stiffness follows the lighter of its bodies and the square of
// the number of substeps. So doubling the substeps quarters what a load does to it.

namespace sabot::adapter::simd {

struct Strain {
    Effort effort = Effort::Plain;
    /// What it needs even in a group too large to be spoiled.
    Effort least_effort = Effort::Plain;
    /// If substeps have let it go too far, the effort with which the step had better be solved again. For
    /// contacts that is the direct one: a stiffer spring would throw the bodies out of the sag that they
    /// already have.
    Effort remedy = Effort::Plain;
};

/// Whether its bodies are nearly at rest on each other.
bool is_calm(const State& state, const AwakeContact& contact);

/// `spent` is the effort that gave these motions, which are by awake index. A contact's bodies must be awake.
Strain strain_of(const State& state, const AwakeContact& contact, Effort spent,
                 std::span<const Motion> motions, float delta_time);
Strain strain_of(const State& state, const Joint& joint, Effort spent, std::span<const Motion> motions,
                 float delta_time);

/// What a body asks for, by its strains and by its `solver_iterations`. Plain unless it is dynamic and tied.
Demand demand_of(const State& state, BodyId id);
void raise_demand(Demand& demand, const Strain& strain);
void let_demand_lapse(Demand& demand, const Velocity& velocity, float delta_time);

/// `excess` is how many times too far something gives with the plain effort.
Effort effort_for_excess(float excess);
float plain_substep(const State& state, float delta_time);

}  // namespace sabot::adapter::simd
