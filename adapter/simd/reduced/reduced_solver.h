#pragma once

#include "simd/reduced/contact_rows.h"
#include "simd/reduced/loop_rows.h"
#include "simd/reduced/stiffener.h"

// The first try at a group with an articulation. It works in joint coordinates, so joints cost no rows.
//
// A substep takes the masses and forces in the pose that it will have half way. It gives half of the forces,
// moves at the speeds that result, and gives the other half, with an exact solve of the rows each time. That
// is only as good as the pose is foreseeable, so the substep is checked against the turn of the links, the
// pull on them, and the balance of energy. What fails those checks even in short substeps is left to the
// direct solver, whose implicit rule needs none of them but costs ten times as much.

namespace sabot::adapter::simd {

class ReducedSolver {
public:
    /// False, with nothing changed, if the group is one for the direct solver.
    bool solve(const GroupStep& step, const Group& group);

private:
    enum class Outcome : std::uint8_t { Taken, TooLong, Failed };

    void add_rows(Stage stage, const Pace& pace);
    /// One pass, which takes the speeds on by `time`.
    bool solve_rows(double time);
    bool recover(float delta_time);
    Outcome try_substep(const Pace& pace);
    bool take_substeps(float delta_time);

    Model model_;
    ReducedJoints joints_;
    ReducedLoops loops_;
    ReducedContacts contacts_;
    Stiffener stiffener_;
    /// That a substep may be.
    float longest_ = 0;
};

}  // namespace sabot::adapter::simd
