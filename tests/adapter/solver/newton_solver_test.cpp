#include "simd/direct/newton_solver.h"

#include <numeric>
#include <set>

#include "adapter/solver/fixtures.h"

namespace sabot::adapter::simd {
namespace {

constexpr double row_tolerance = 1e-5;

Row random_row(Dice& dice, double stiffness) {
    Row row;
    for (Vector6& gradient : row.gradients) {
        for (double& entry : gradient) entry = dice.between(-1, 1);
    }
    row.stiffness = stiffness;
    return row;
}

/// Up to eight bodies, with bonds between them and to the world. Rows are free, one-sided or capped, and rest
/// would satisfy all but the capped ones. With `friction`, all are one-sided and each bond has a grip.
RowSystem random_system(unsigned seed, double stiffness, float friction = 0) {
    Dice dice(seed);
    RowSystem system;
    system.tolerances = {row_tolerance, row_tolerance};
    const std::uint32_t body_count = 1 + dice.below(8);
    system.free_speeds.resize(body_count + 1);
    for (std::uint32_t i = 0; i < 6 * body_count; ++i) system.free_speeds[i / 6][i % 6] = dice.between(-2, 2);
    system.speeds = system.free_speeds;

    const auto next_row = [&] { return static_cast<std::uint32_t>(system.rows.size()); };
    for (std::uint32_t left = 1 + dice.below(2 * body_count); left > 0; --left) {
        const std::uint32_t first = dice.below(body_count);
        Bond bond{.bodies = {first, (first + 1 + dice.below(body_count)) % (body_count + 1)},
                  .first_row = next_row(),
                  .row_count = 1 + dice.below(4),
                  .first_grip = static_cast<std::uint32_t>(system.grips.size())};
        for (std::uint32_t i = 0; i < bond.row_count; ++i) {
            Row row = random_row(dice, stiffness);
            row.target = row.given_speed = dice.between(-1, 1);
            const std::uint32_t kind = friction > 0 ? 1 : dice.below(4);
            if (kind == 1) {
                row.min_impulse = 0;
                row.target -= dice.between(0, 0.3F);
            } else if (kind == 2) {
                row.max_impulse = 0;
            } else if (kind == 3) {
                row.min_impulse = dice.between(-1, 0);
                row.max_impulse = dice.between(0, 1);
                row.target += dice.between(-3, 3);
            }
            system.rows.push_back(row);
        }
        if (friction > 0) {
            const Grip grip{next_row(), 1 + dice.below(2), {friction, friction, friction, friction}};
            for (std::uint32_t i = 0; i < grip.row_count; ++i)
                system.rows.push_back(random_row(dice, stiffness));
            system.grips.push_back(grip);
            bond.grip_count = 1;
        }
        bond.end_row = next_row();
        system.bonds.push_back(bond);
    }
    return system;
}

void solve_all(RowSystem& system) {
    std::vector<std::uint32_t> bonds(system.bonds.size());
    std::iota(bonds.begin(), bonds.end(), 0);
    NewtonSolver solver;
    solver.lay_out(system, system.speeds.size() - 1, bonds);
    solver.solve();
}

/// By how much the row's speed falls short of that at which a damper would give its impulse.
double excess_pull(const RowSystem& system, const Bond& bond, const Row& row) {
    return row.target - system.speed_of(bond, row) - row.impulse / row.stiffness;
}

/// The worst breach of a row's law, as a speed. A row may fall short only at its upper bound, and run ahead
/// only at its lower one.
double worst_breach(const RowSystem& system) {
    double worst = 0;
    for (const Bond& bond : system.bonds) {
        for (const Row& row : std::span(system.rows).subspan(bond.first_row, bond.row_count)) {
            const double wanted = row.impulse + excess_pull(system, bond, row) / row.free_response();
            const double allowed = std::clamp(wanted, row.min_impulse, row.max_impulse);
            worst = std::max(worst, std::abs(allowed - row.impulse) * row.free_response());
        }
    }
    return worst;
}

/// The length of all the momentum that the impulses do not account for.
double stray_momentum(const RowSystem& system) {
    std::vector<Vector6> expected = system.free_speeds;
    for (const Bond& bond : system.bonds) {
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i)
            apply(expected, bond, system.rows[i], system.share * system.rows[i].impulse);
    }
    expected.back() = {};
    double sum = 0;
    for (std::size_t body = 0; body < expected.size(); ++body) {
        add_scaled(expected[body], system.speeds[body], -1);
        sum += dot(expected[body], expected[body]);
    }
    return std::sqrt(sum);
}

double twice_energy_of(std::span<const Vector6> speeds) {
    double sum = 0;
    for (const Vector6& speed : speeds) sum += dot(speed, speed);
    return sum;
}

TEST(NewtonSolver, ObeysEveryRowsLawAndBalancesMomentum) {
    for (const double stiffness : {1., 1e3, 1e7}) {
        for (unsigned seed = 0; seed < 200; ++seed) {
            SCOPED_TRACE(words("stiffness", stiffness, "seed", seed));
            RowSystem system = random_system(seed, stiffness);
            system.share = seed % 2 == 0 ? 1 : 0.5;
            solve_all(system);
            EXPECT_LT(worst_breach(system), 10 * row_tolerance);
            EXPECT_LT(stray_momentum(system), 10 * row_tolerance);
        }
    }
}

// Without grips the problem is strictly convex, so it has one answer.
TEST(NewtonSolver, FindsTheSameSpeedsFromAnyStart) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        RowSystem cold = random_system(seed, 1e6);
        RowSystem warm = cold;
        Dice dice(seed);
        for (Row& row : warm.rows) row.impulse = row.within_bounds(dice.between(-5, 5));
        for (std::size_t i = 0; i + 6 < 6 * warm.speeds.size(); ++i)
            warm.speeds[i / 6][i % 6] = dice.between(-5, 5);
        solve_all(cold);
        solve_all(warm);
        for (std::size_t body = 0; body < cold.speeds.size(); ++body)
            add_scaled(warm.speeds[body], cold.speeds[body], -1);
        EXPECT_LT(std::sqrt(twice_energy_of(warm.speeds)), 100 * row_tolerance) << "seed " << seed;
    }
}

TEST(NewtonSolver, GripsStickWithinCoulombsBoundOrOpposeTheSlideOnIt) {
    // With much friction, a load and the grip that it bounds may find no agreement (Painlevé's paradox). Such
    // a result must still be safe.
    for (const auto& [friction, most_unsettled] : {std::pair{0.1F, 0U}, {0.5F, 4U}}) {
        std::set<unsigned> unsettled;
        for (unsigned seed = 0; seed < 200; ++seed) {
            SCOPED_TRACE(words("friction", friction, "seed", seed));
            RowSystem system = random_system(seed, 1e6, friction);
            solve_all(system);
            EXPECT_LT(worst_breach(system), 10 * row_tolerance);
            EXPECT_LT(stray_momentum(system), 10 * row_tolerance);
            EXPECT_LE(twice_energy_of(system.speeds), twice_energy_of(system.free_speeds));
            for (const Bond& bond : system.bonds) {
                const Grip& grip = system.grips[bond.first_grip];
                const double bound = system.bound_of(bond, grip);
                std::array<double, 2> impulse{};
                std::array<double, 2> wanted{};
                for (std::uint32_t i = 0; i < grip.row_count; ++i) {
                    const Row& row = system.rows[grip.first_row + i];
                    impulse[i] = row.impulse;
                    wanted[i] = row.impulse + excess_pull(system, bond, row) / 4;
                }
                const double size = std::hypot(wanted[0], wanted[1]);
                const double kept = size > bound ? bound / size : 1;
                // A bound may trail its load by a few percent.
                if (!(std::hypot(kept * wanted[0] - impulse[0], kept * wanted[1] - impulse[1]) <
                      0.05 * bound + 10 * row_tolerance))
                    unsettled.insert(seed);
            }
        }
        EXPECT_LE(unsettled.size(), most_unsettled) << friction;
    }
}

}  // namespace
}  // namespace sabot::adapter::simd
