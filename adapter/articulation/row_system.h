#pragma once

#include <span>
#include <vector>

#include "joints/rows.h"

// Rows over the speeds of several bodies and articulations, solved one at a time. They are in double
// precision, because a stiff drive leaves a row a millionth of its inverse mass.

namespace sabot::adapter {

struct Row {
    /// A run of speeds that the row involves.
    struct Part {
        std::size_t first_speed = 0;
        std::size_t size = 0;
        std::size_t first_number = 0;
    };

    /// Its `error` is kept up to date as the bodies move.
    JointRow law{};
    double impulse = 0;
    /// How a lock or a stop gives way: the part of an error that it corrects in a second, at no more than
    /// `max_push_speed`, and the speed that it loses per impulse.
    float push_rate = 0;
    float max_push_speed = core::infinity;
    double push_softness = 0;
    /// Keeps the impulse small where the bodies can hardly move along the row.
    double least_inverse_mass = 0;

    std::array<Part, 2> parts{};
    /// What kinematic bodies add to its speed.
    double given_speed = 0;
    double inverse_mass = 0;
};

/// Pushing corrects errors. Relaxing then takes back the speed which that added.
enum class Effort : std::uint8_t { Push, Relax };

inline double dot_product(std::span<const double> a, std::span<const double> b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
    return sum;
}

inline void add_scaled(std::span<double> sum, std::span<const double> more, double factor) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += more[i] * factor;
}

class RowSystem {
public:
    std::vector<double> speeds;
    float substep = 0;

    /// The parts of all rows have to be added again.
    void forget_parts() { numbers_.clear(); }
    /// Its gradient and response start as zero, and move when another is added.
    Row::Part add_part(std::size_t first_speed, std::size_t size);
    /// The row's speed per unit of each speed, and the change in each per unit of impulse.
    std::span<double> gradient(const Row::Part& part) {
        return {numbers_.data() + part.first_number, part.size};
    }
    std::span<double> response(const Row::Part& part) {
        return {numbers_.data() + part.first_number + part.size, part.size};
    }

    /// Once its parts are filled in: finds the row's inverse mass, and applies the impulse that it has.
    void start(Row& row);
    double speed(const Row& row);
    void set_impulse(Row& row, double impulse);
    /// One Gauss-Seidel step toward `speed + softness * impulse = target`, before any bounds.
    double wanted_impulse(const Row& row, double target = 0, double softness = 0);
    void solve(Row& row, Effort effort);
    /// Resists motion along both rows, which are at right angles, with no more than `limit` in all.
    void solve_friction(Row& first, Row& second, double limit);

private:
    std::vector<double> numbers_;
};

}  // namespace sabot::adapter
