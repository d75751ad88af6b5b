#pragma once

#include "simd/reduced/reduced_system.h"

namespace sabot::adapter::simd {

/// What solves a system when guessing has failed: the method of multipliers, as in newton_solver.h. The rows
/// are made soft about their impulses, which leaves a convex problem that Newton's method and a line search
/// are sure to solve, and are then stiffened about the result.
class Stiffener {
public:
    /// Before any guessing, which may leave wild impulses.
    void note_impulses(const ReducedSystem& system);
    bool solve(ReducedSystem& system, double time);

private:
    /// Goes with a row. The wide ones are first.
    struct Soft {
        ReducedRow* row = nullptr;
        bool grips = false;
        /// The rows of a grip share the greater.
        double response = 0;
        double anchor = 0;
        /// As far as the line search has come.
        double speed = 0;
        double impulse = 0;
    };
    /// An impulse, and how fast it falls as the speed grows.
    struct Tangent {
        double impulse = 0;
        double slope = 0;
    };
    struct GripTangent {
        Vector2 direction{1, 0};
        Tangent along;
        double across_slope = 0;
    };

    void list_rows();
    /// After a fraction of the way to the rows' own speeds.
    Tangent unbounded_tangent(const Soft& soft, double fraction) const;
    Tangent tangent_of(const Soft& soft, double fraction) const;
    GripTangent tangent_of(const ReducedGrip& grip, double fraction) const;
    void take_lines();
    double best_fraction() const;
    /// Whether the rows' impulses are those of their soft laws, as they are anchored and as firm.
    bool is_solved(double pardoned_share) const;
    void leave_guesses() const;

    ReducedSystem* system_ = nullptr;
    std::vector<double> first_impulses_;
    std::vector<Soft> softs_;
    /// How stiff a soft row is, as a multiple of its own mass.
    double firmness_ = 0;
};

}  // namespace sabot::adapter::simd
