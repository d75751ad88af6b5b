#include "simd/direct/block_matrix.h"

#include "adapter/solver/fixtures.h"

namespace sabot::adapter::simd {
namespace {

/// By rows, each with its right-hand side at the end.
using Equations = std::vector<std::vector<double>>;

/// Gaussian elimination with partial pivoting.
std::vector<double> solve_densely(Equations rows) {
    const std::size_t count = rows.size();
    for (std::size_t k = 0; k < count; ++k) {
        for (std::size_t i = k + 1; i < count; ++i) {
            if (std::abs(rows[i][k]) > std::abs(rows[k][k])) std::swap(rows[i], rows[k]);
        }
        const double* pivot = rows[k].data();
        for (std::size_t i = k + 1; i < count; ++i) {
            double* row = rows[i].data();
            const double factor = row[k] / pivot[k];
            for (std::size_t j = k; j <= count && factor != 0; ++j) row[j] -= factor * pivot[j];
        }
    }
    std::vector<double> solution(count);
    for (std::size_t k = count; k-- > 0;) {
        double rest = rows[k][count];
        for (std::size_t j = k + 1; j < count; ++j) rest -= rows[k][j] * solution[j];
        solution[k] = rest / rows[k][k];
    }
    return solution;
}

/// Pairs may repeat, either way round, and bodies may be left out.
std::vector<BlockMatrix::Pair> random_pairs(Dice& dice, std::uint32_t body_count, std::uint32_t pair_count) {
    std::vector<BlockMatrix::Pair> pairs;
    while (pairs.size() < pair_count) {
        const BlockMatrix::Pair pair{dice.below(body_count), dice.below(body_count)};
        if (pair[0] != pair[1]) pairs.push_back(pair);
    }
    return pairs;
}

/// Fills a matrix that is laid out with three random springs for each pair, and solves it both ways. The
/// length of the difference.
double error_against_dense(BlockMatrix& matrix, Dice& dice, std::uint32_t body_count,
                           std::span<const BlockMatrix::Pair> pairs, double stiffness) {
    const std::size_t size = std::size_t{6} * body_count;
    const double diagonal = dice.between(1, 2);
    matrix.reset(diagonal);
    Equations dense(size, std::vector<double>(size + 1));
    std::vector<Vector6> vector(body_count);
    for (std::size_t i = 0; i < size; ++i) {
        dense[i][i] = diagonal;
        dense[i][size] = vector[i / 6][i % 6] = dice.between(-1, 1);
    }
    for (const BlockMatrix::Pair& pair : pairs) {
        const BlockMatrix::Place place = matrix.place_of(pair);
        for (int spring = 0; spring < 3; ++spring) {
            std::array<double, 12> gradient{};
            for (double& entry : gradient) entry = dice.between(-1, 1);
            for (int i = 0; i < 12; ++i) {
                for (int j = 0; j < 12; ++j) {
                    const double term = stiffness * gradient[i] * gradient[j];
                    dense[6 * pair[i / 6] + i % 6][6 * pair[j / 6] + j % 6] += term;
                    if (i / 6 == j / 6)
                        matrix.diagonal(pair[i / 6])[i % 6][j % 6] += term;
                    else if (i / 6 == place.row_side)
                        matrix[place][i % 6][j % 6] += term;
                }
            }
        }
    }
    matrix.factor();
    matrix.solve(vector);
    const std::vector<double> expected = solve_densely(std::move(dense));
    double squared_error = 0;
    for (std::size_t i = 0; i < size; ++i) squared_error += std::pow(vector[i / 6][i % 6] - expected[i], 2);
    return std::sqrt(squared_error);
}

TEST(BlockMatrix, AgreesWithGaussianEliminationOnRandomGraphs) {
    // One matrix serves all, as in the solver.
    BlockMatrix matrix;
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(words("seed", seed));
        Dice dice(seed);
        const std::uint32_t count = 1 + dice.below(14);
        const std::vector<BlockMatrix::Pair> pairs = random_pairs(dice, count, dice.below(4 * count - 3));
        matrix.lay_out(count, pairs);
        for (const double stiffness : {1., 1e7})
            EXPECT_LT(error_against_dense(matrix, dice, count, pairs, stiffness), 1e-12 * stiffness);
    }
}

TEST(BlockMatrix, TakesMoreBodiesThanAWordHasBits) {
    BlockMatrix matrix;
    for (const std::uint32_t count : {64U, 65U, 130U}) {
        SCOPED_TRACE(words(count, "bodies"));
        Dice dice(count);
        std::vector<BlockMatrix::Pair> pairs = random_pairs(dice, count, 20);
        for (std::uint32_t body = 1; body < count; ++body) pairs.push_back({body, body - 1});
        matrix.lay_out(count, pairs);
        EXPECT_LT(error_against_dense(matrix, dice, count, pairs, 100), 1e-9);
    }
}

TEST(BlockMatrix, MakesNoNewBlocksForATree) {
    BlockMatrix matrix;
    for (unsigned seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        const std::uint32_t count = 2 + dice.below(150);
        std::vector<BlockMatrix::Pair> pairs;
        for (std::uint32_t body = 1; body < count; ++body)
            pairs.push_back({(body + seed) % count, (dice.below(body) + seed) % count});
        matrix.lay_out(count, pairs);
        for (const BlockMatrix::Pair& pair : pairs)
            EXPECT_LT(matrix.place_of(pair).block, pairs.size()) << seed;
    }
}

}  // namespace
}  // namespace sabot::adapter::simd
