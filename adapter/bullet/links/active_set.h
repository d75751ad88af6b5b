#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace sabot::adapter::bullet {

/// Solves rows with bounded impulses exactly, in doubles, by an active set method.
///
/// The speeds are in units in which every mass is one, so a row's response is its own direction. The rows
/// that are not at a bound keep a Cholesky factor from one solve to the next, which a change of that set
/// updates.
class ActiveSet {
public:
    /// In m/s or rad/s.
    static constexpr double tolerance = 1e-6;

    /// The entries of a row's direction for one body.
    struct Part {
        std::size_t first_speed = 0;
        std::size_t size = 0;
        std::size_t first_entry = 0;
    };
    struct Row {
        std::array<Part, 2> parts{};
        /// Must stay the same until the next `reset`.
        double softness = 0;
        // The rest is set before each solve.
        double low = 0;
        double high = 0;
        double impulse = 0;
        /// The target, less the speed.
        double shortfall = 0;
    };

    void reset(std::size_t speed_count);
    /// A row's parts must be on different bodies. Their entries are zero, for the caller to fill in.
    Part add_part(std::size_t first_speed, std::size_t size);
    std::span<double> entries(const Part& part) {
        return std::span(entries_).subspan(part.first_entry, part.size);
    }
    void add_row(const std::array<Part, 2>& parts, double softness);
    Row& row(std::size_t index) { return rows_[index]; }

    /// Gives the rows their new impulses, and returns the change of the speeds.
    std::span<const double> solve();

private:
    double coupling(const Row& a, const Row& b) const;
    /// How much more speed the row wants.
    double want(const Row& row) const;
    void set_impulse(Row& row, double impulse);
    double* factor_row(std::size_t place) { return &factor_[place * (place + 1) / 2]; }
    /// Makes the row free, unless the free rows already hold all but this share of its direction.
    void release(std::size_t index, double least_share = 0);
    void bind(std::size_t place);
    /// Toward the solution for the free rows, as far as their bounds allow. True if it got there.
    bool step();
    /// The row at a bound that most wants to leave it, or the number of rows.
    std::size_t worst_bound_row() const;

    std::vector<Row> rows_;
    std::vector<double> entries_;
    std::vector<double> changes_;
    /// By row.
    std::vector<double> diagonal_;
    std::vector<bool> is_free_;
    bool has_solved_ = false;

    /// The rows in the factor, which is a packed lower triangle.
    std::vector<std::size_t> free_;
    std::vector<double> factor_;
    std::vector<double> direction_;
    std::vector<std::array<double, 2>> rotations_;
};

}  // namespace sabot::adapter::bullet
