#pragma once

#include "bullet/links/active_set.h"
#include "bullet/links/mover.h"

namespace sabot::adapter::bullet {

/// One of the solver's multibody rows, with what Bullet's record leaves out.
struct LinkRow {
    enum class Kind : std::uint8_t { Joint, Contact, Friction };
    struct End {
        /// Null for what the row cannot move.
        Mover* mover = nullptr;
        const float* jacobian = nullptr;
    };

    btMultiBodySolverConstraint* solved = nullptr;
    std::array<End, 2> ends{};
    RowLaw law{};
    Kind kind = Kind::Joint;
    /// Whether it acts within one articulation.
    bool is_inner = false;

    double free_speed() const;
    double speed() const;
    /// Whether it is an end of a joint's range that did not act in the last substep.
    bool is_idle() const {
        return solved->m_orgConstraint && (law.low == 0 || law.high == 0) && solved->m_appliedImpulse == 0;
    }
};

/// Rows that are solved together and exactly, after each of Bullet's passes.
///
/// Passes alone take thousands of rounds to carry a load along a chain of stiff drives, or through a light
/// finger to what it grips.
class DirectBlock {
public:
    void clear();
    void add(const LinkRow& row) { rows_.push_back(&row); }
    /// Whether its time, which grows with the cube of its rows, is worth spending.
    bool is_small() const;

    /// False if nothing needed to change.
    bool solve();

private:
    struct Member {
        Mover* mover;
        std::size_t first_speed;
    };

    void build();

    std::vector<const LinkRow*> rows_;
    std::vector<double> shortfalls_;
    /// Empty until a row first needs solving.
    std::vector<Member> members_;
    ActiveSet system_;
};

}  // namespace sabot::adapter::bullet
