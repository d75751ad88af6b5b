#pragma once

#include <limits>

#include "simd/direct/dense_matrix.h"
#include "simd/reduced/freedom_tree.h"

// What the reduced solver has to solve at once, and the linear systems that it does so by. Rows on a single
// freedom are part of the tree's diagonal, and cost next to nothing. The others make a small dense system on
// top of the tree's factors.

namespace sabot::adapter::simd {

enum class Hold : std::uint8_t { AtLeast, Holding, AtMost };

/// Gives `stiffness * (target - speed)`, within its bounds.
struct ReducedRow {
    double target = 0;
    double stiffness = 0;
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    /// These two are a guess before solving.
    Hold hold = Hold::Holding;
    double impulse = 0;
    /// As the substep began, as the pass began, and after the last linear system.
    double first_speed = 0;
    double old_speed = 0;
    double speed = 0;
    /// The sum of its impulses in the substep.
    double total = 0;
};

/// A drive, friction, or an end of a range.
struct FreedomRow : ReducedRow {
    std::uint32_t freedom = 0;
    /// In a linear system, its impulse falls by this much for each unit of speed that it gains.
    double slope = 0;
};

/// Of a contact or a coupling. A unit of its impulse puts a load and an impulse on each of two freedoms.
struct WideRow : ReducedRow {
    std::array<std::uint32_t, 2> freedoms{};
    std::array<Vector6, 2> loads{};
    std::array<double, 2> weights{};
    /// If so, its grip has its bounds.
    bool grips = false;
};

using Vector2 = std::array<double, 2>;

inline double length_of(Vector2 v) { return std::sqrt(v[0] * v[0] + v[1] * v[1]); }

/// One wide row, or two at right angles, whose impulse is bounded in length by the load on a patch.
struct ReducedGrip {
    std::uint32_t first_row = 0;
    std::uint32_t row_count = 0;
    std::uint32_t first_point = 0;
    std::uint32_t point_count = 0;
    /// The bound per unit of impulse on each point.
    std::array<float, 4> coefficients{};
    /// The rest is a guess before solving. One that slides is at its most.
    Hold hold = Hold::Holding;
    double bound = 0;
    Vector2 direction{1, 0};
    double slip = 0;

    /// `get` takes the index of a row.
    template <class Get>
    Vector2 pair_of(const Get& get) const {
        return {get(first_row), row_count > 1 ? get(first_row + 1) : 0};
    }
};

class ReducedSystem {
public:
    /// In m/s or rad/s. A row that is this near to its law obeys it.
    static constexpr double speed_tolerance = 2e-5;
    /// A grip's bound follows its load one round late, and may be left this far behind.
    static constexpr double grip_tolerance = 0.02;

    /// By freedom: all that does not depend on a row.
    struct Inputs {
        /// On what rides on it.
        Vector6 load{};
        double force = 0;
        double damping = 0;
        double armature = 0;
    };

    FreedomTree tree;
    std::vector<Inputs> inputs;
    std::vector<double> speeds;
    std::vector<Vector6> motions;
    std::vector<FreedomRow> freedom_rows;
    std::vector<WideRow> wide_rows;
    std::vector<ReducedGrip> grips;
    /// The most multiplications that the dense system may take.
    double budget = 0;

    /// Once the tree has its pose, and the wide rows their aim. It finds the motions and the rows' speeds.
    void begin();
    bool can_afford(std::size_t line_count) const {
        const auto count = static_cast<double>(line_count);
        return count * count * (tree.size() + count / 3) / 2 <= budget;
    }
    double bound_of(const ReducedGrip& grip) const;
    /// The speed that a unit of a row's impulse gives it while no other acts.
    double free_response_of(const FreedomRow& row);
    double free_response_of(const WideRow& row);

    /// A linear system starts from each row's `impulse` and `slope`, and from these lines. Each adds the
    /// impulse
    /// `(goal - gain) / softness` to a wide row, or to a mix of it and the next, whose speed makes that gain.
    void clear_lines();
    void add_line(std::uint32_t row, Vector2 mix, double softness, double goal);
    /// Finds the rows' impulses and speeds after `time`. False if the lines are too many.
    bool solve_lines(double time);
    /// Takes the last of those as the pass's result.
    void end_pass();

private:
    struct Line {
        std::uint32_t row = 0;
        Vector2 mix{};
        double softness = 0;

        friend bool operator==(const Line&, const Line&) = default;
    };

    double free_response_of(std::array<std::uint32_t, 2> freedoms, const std::array<Vector6, 2>& loads,
                            Vector2 weights);
    /// Unless it has the `resistances_` already.
    bool factor_tree();
    bool factor_lines();
    void add_line_impulses();

    bool is_factored_ = false;
    /// By freedom.
    std::vector<double> resistances_;
    std::vector<double> changes_;
    std::vector<Vector6> motion_changes_;
    std::vector<double> scaled_;

    std::vector<Line> lines_;
    std::vector<Line> factored_lines_;
    /// By line: its goal, and then its impulse.
    std::vector<double> goals_;
    /// By line and then by freedom: a unit of its impulse, passed inward.
    std::vector<double> passed_;
    DenseMatrix matrix_;
};

}  // namespace sabot::adapter::simd
