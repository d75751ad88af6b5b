#pragma once

#include "simd/joints/rows.h"
#include "simd/reduced/joint_rows.h"

namespace sabot::adapter::simd {

/// The reduced solver's part for ordinary joints that close loops.
class ReducedLoops {
public:
    /// False if one of them has a limit or a drive, or holds a rigid body that can move.
    bool list(Model& model, const GroupStep& step, std::span<const JointId> joints);
    bool are_open() const { return are_open_; }

    /// Appends the rows for a recovery or a move, and shows the model what pulls on its links.
    void add_rows(Stage stage, const Pace& pace);
    /// While the system has the mean speeds.
    void aim_for_settling(float substep);
    /// Also gives the model the impulses.
    void end_substep(float substep);
    void store() const;

private:
    struct Loop {
        Joint* joint = nullptr;
        std::array<std::uint32_t, 2> parts{};
        std::uint32_t first_row = 0;
        std::uint32_t end_row = 0;
        /// The second one, in the middle of the substep.
        Precise anchor;
        float twist = 0;
        /// The force of the last substep, and the impulses over the step so far.
        float pull = 0;
        JointLoad load;
    };

    template <class Take>
    static void for_laws(Loop& loop, const JointEnds& ends, float substep, const Take& take);
    std::span<WideRow> rows_of(const Loop& loop) const {
        return std::span(model_->system.wide_rows).subspan(loop.first_row, loop.end_row - loop.first_row);
    }

    Model* model_ = nullptr;
    const GroupStep* step_ = nullptr;
    std::vector<Loop> loops_;
    bool are_open_ = false;
    float last_substep_ = 0;
};

}  // namespace sabot::adapter::simd
