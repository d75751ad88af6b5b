#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "simd/direct/block_matrix.h"

// What the direct solver has to solve at once. Speeds are scaled by the root of each mass and moment, so the
// mass matrix is the identity, and every row is a very stiff damper with bounds on its impulse.

namespace sabot::adapter::simd {

/// Gives `stiffness * (target - speed)`, within its bounds.
struct Row {
    /// Its speed per unit of each body's scaled speeds.
    std::array<Vector6, 2> gradients{};
    /// What motion that no impulse can change adds to its speed.
    double given_speed = 0;
    double target = 0;
    double stiffness = 0;
    double min_impulse = -std::numeric_limits<double>::infinity();
    double max_impulse = std::numeric_limits<double>::infinity();
    double impulse = 0;
    /// Whether its speed is in rad/s, not m/s.
    bool turns = false;
    /// Whether it is a motor or a spring.
    bool drives = false;
    /// Whether it is to yield in a jam.
    bool may_give_way = false;

    /// The speed that a unit of its impulse would give two free bodies.
    double free_response() const { return dot(gradients[0], gradients[0]) + dot(gradients[1], gradients[1]); }
    bool is_bounded() const { return std::isfinite(min_impulse) || std::isfinite(max_impulse); }
    double within_bounds(double value) const { return std::min(std::max(value, min_impulse), max_impulse); }
};

/// One row, or two at right angles, whose impulse is bounded in length by the load on their bond.
struct Grip {
    std::uint32_t first_row = 0;
    std::uint32_t row_count = 0;
    /// The bound per unit of impulse on each of the bond's rows.
    std::array<float, 4> coefficients{};
};

/// A joint or a patch of contact.
struct Bond {
    BlockMatrix::Pair bodies{};
    std::uint32_t first_row = 0;
    /// Those of its grips come after these.
    std::uint32_t row_count = 0;
    std::uint32_t first_grip = 0;
    std::uint32_t grip_count = 0;
    std::uint32_t end_row = 0;
};

/// Holds a weighted sum of the speeds of two rows, which have no stiffness of their own and take its impulse.
struct Gear {
    std::array<std::uint32_t, 2> bonds{};
    std::array<std::uint32_t, 2> rows{};
    std::array<double, 2> weights{};
    double target = 0;
    double stiffness = 0;
    double impulse = 0;
};

/// Adds a row's impulse to a list by body.
inline void apply(std::span<Vector6> list, const Bond& bond, const Row& row, double impulse) {
    for (int side = 0; side < 2; ++side) add_scaled(list[bond.bodies[side]], row.gradients[side], impulse);
}

/// What a list by body adds to a row's speed.
inline double speed_from(std::span<const Vector6> list, const Bond& bond, const Row& row) {
    return dot(row.gradients[0], list[bond.bodies[0]]) + dot(row.gradients[1], list[bond.bodies[1]]);
}

inline double twice_the_energy(std::span<const Vector6> speeds) {
    double sum = 0;
    for (const Vector6& body : speeds) sum += dot(body, body);
    return sum;
}

struct RowSystem {
    std::vector<Row> rows;
    std::vector<Grip> grips;
    std::vector<Bond> bonds;
    std::vector<Gear> gears;
    /// By body. After the last comes one more, which stays at rest and stands for all that cannot move.
    std::vector<Vector6> speeds;
    /// What the speeds would be if no row acted.
    std::vector<Vector6> free_speeds;
    /// Empty, or by body: extra mass, which resists only changes from the speeds that solving starts with.
    std::vector<Matrix6> reluctances;
    /// The part of each impulse that the speeds take.
    double share = 1;
    /// A row that is this near to its law obeys it: in m/s, and in rad/s.
    std::array<double, 2> tolerances{};

    double speed_of(const Bond& bond, const Row& row) const {
        return row.given_speed + speed_from(speeds, bond, row);
    }
    std::span<const Grip> grips_of(const Bond& bond) const {
        return std::span(grips).subspan(bond.first_grip, bond.grip_count);
    }
    double bound_of(const Bond& bond, const Grip& grip) const {
        double bound = 0;
        for (std::uint32_t i = 0; i < bond.row_count; ++i)
            bound += grip.coefficients[i] * rows[bond.first_row + i].impulse;
        return std::max(bound, 0.);
    }
};

}  // namespace sabot::adapter::simd
