#pragma once

#include "simd/direct/gear_solver.h"

// Finds the impulses of all rows at once, by Newton's method.
//
// Given which rows are within their bounds, the speeds follow from one linear system, and solving it tells
// which rows to move in or out. From the last step's impulses, a round or two of that is nearly always
// enough. But such rounds can go in circles, so they are backed by the method of multipliers (Hestenes;
// Powell): the rows are made soft about their present impulses, which leaves a convex problem that a line
// search is sure to solve, and are then stiffened about the result. Each of those results keeps momentum and
// has less energy than the last, so it is safe to stop at any of them.

namespace sabot::adapter::simd {

class NewtonSolver {
public:
    /// Once the system's speeds and bonds are listed. It takes the first `body_count` bodies, and `bonds`,
    /// which must hold no others that move.
    void lay_out(RowSystem& system, std::size_t body_count, std::span<const std::uint32_t> bonds);
    /// Starts from the present speeds and impulses.
    void solve();

    /// Holds all rows to their stiffness, whatever their bounds, for `response_of`.
    void factor_as_unbounded();
    /// The speed that a unit of the row's impulse gives it.
    double response_of(const Bond& bond, const Row& row);

private:
    using Vector2 = std::array<double, 2>;

    /// A row's impulse as the linear system has it: `impulse`, less `slope` times what its speed gains.
    struct Line {
        double impulse = 0;
        double slope = 0;
    };
    struct RowState {
        Line line;
        /// Its `free_response`, or zero if it is not to act. The rows of a grip share the greater.
        double response = 0;
        double tolerance = 0;
        /// By how much its speed is short of its target, and what a whole step of Newton's would add to it.
        double shortfall = 0;
        double gain = 0;
        /// The impulse about which it is soft.
        double anchor = 0;
    };
    struct GripState {
        /// Of its impulse.
        Vector2 direction{1, 0};
        Line along{};
        Line across{};
        double bound = 0;
    };
    /// How far the rows are from obeying their laws.
    struct Misfit {
        double energy = 0;
        bool matters = false;
    };

    template <class VisitRow, class VisitGrip>
    void for_rows_and_grips(const VisitRow& visit_row, const VisitGrip& visit_grip);
    template <class Get>
    static Vector2 pair_of(const Grip& grip, const Get& get);

    void take_shortfalls();
    void guess_lines();
    void take_soft_lines(double fraction);
    void add_stiffness(std::uint32_t bond, const std::array<Vector6, 2>& gradients, double slope);
    void find_step();
    void take_step(double fraction);
    double best_fraction();
    Misfit measure_misfit();
    bool solve_by_guessing();
    bool take_soft_step();
    void solve_by_stiffening();

    RowSystem* system_ = nullptr;
    std::size_t body_count_ = 0;
    std::span<const std::uint32_t> bonds_;
    BlockMatrix matrix_;
    GearSolver gears_;
    std::vector<BlockMatrix::Pair> pairs_;
    /// By bond, row and grip of the system.
    std::vector<BlockMatrix::Place> places_;
    std::vector<RowState> rows_;
    std::vector<GripState> grips_;
    /// How stiff a soft row is, as a multiple of its own mass.
    double firmness_ = 0;
    /// By body: the speeds that solving started with, those that go with the anchors, and Newton's step.
    std::vector<Vector6> first_speeds_;
    std::vector<Vector6> anchor_speeds_;
    std::vector<Vector6> step_;
};

}  // namespace sabot::adapter::simd
