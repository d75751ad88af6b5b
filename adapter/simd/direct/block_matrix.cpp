#include "simd/direct/block_matrix.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sabot::adapter::simd {
namespace {

constexpr std::uint32_t eliminated = ~0U;

void set_bit(std::span<std::uint64_t> bits, std::uint32_t i) { bits[i / 64] |= std::uint64_t{1} << i % 64; }
void clear_bit(std::span<std::uint64_t> bits, std::uint32_t i) {
    bits[i / 64] &= ~(std::uint64_t{1} << i % 64);
}

std::uint32_t count_bits(std::span<const std::uint64_t> bits) {
    std::uint32_t count = 0;
    for (const std::uint64_t word : bits) count += word == 0 ? 0 : std::popcount(word);
    return count;
}

/// Leaves U of U'U above the diagonal, and the reciprocals of U's diagonal on it.
void factor_block(Matrix6& m) {
    for (int k = 0; k < 6; ++k) {
        // No true pivot is below one. Rounding can make one so beside a very stiff row.
        const double reciprocal = 1 / std::sqrt(std::max(m[k][k], 1.0));
        for (double& entry : m[k]) entry *= reciprocal;
        for (int i = k + 1; i < 6; ++i) add_scaled(m[i], m[k], -m[k][i]);
        m[k][k] = reciprocal;
    }
}

/// Multiplies from the left by the inverse of U'.
void divide_block(const Matrix6& factor, Matrix6& m) {
    for (int k = 0; k < 6; ++k) {
        Vector6 row = m[k];
        for (int i = 0; i < k; ++i) add_scaled(row, m[i], -factor[i][k]);
        for (int i = 0; i < 6; ++i) m[k][i] = row[i] * factor[k][k];
    }
}

/// Takes a'b from `m`.
void subtract_product(Matrix6& m, const Matrix6& a, const Matrix6& b) {
    for (int row = 0; row < 6; ++row) {
        Vector6 sum = m[row];
        for (int k = 0; k < 6; ++k) add_scaled(sum, b[k], -a[k][row]);
        m[row] = sum;
    }
}

}  // namespace

std::span<std::uint64_t> BlockMatrix::neighbours_of(std::uint32_t body) {
    return std::span(neighbours_).subspan(body * words_per_body_, words_per_body_);
}

std::uint32_t BlockMatrix::least_connected() const {
    std::size_t best = degrees_.size() - 1;
    for (std::size_t body = best; body-- > 0 && degrees_[best] > 1;) {
        if (degrees_[body] < degrees_[best]) best = body;
    }
    return static_cast<std::uint32_t>(best);
}

/// Its neighbours become each other's.
void BlockMatrix::eliminate(std::uint32_t body) {
    ranks_[body] = static_cast<std::uint32_t>(order_.size());
    order_.push_back(body);
    degrees_[body] = eliminated;
    const std::span<const std::uint64_t> own = neighbours_of(body);
    for (std::size_t word = 0; word < own.size(); ++word) {
        for (std::uint64_t bits = own[word]; bits != 0; bits &= bits - 1) {
            const auto other = static_cast<std::uint32_t>(64 * word + std::countr_zero(bits));
            const std::span<std::uint64_t> theirs = neighbours_of(other);
            for (std::size_t i = 0; i < own.size(); ++i) theirs[i] |= own[i];
            clear_bit(theirs, other);
            clear_bit(theirs, body);
            degrees_[other] = count_bits(theirs);
            partners_.push_back(other);
        }
    }
    starts_.push_back(static_cast<std::uint32_t>(partners_.size()));
}

void BlockMatrix::lay_out(std::size_t body_count, std::span<const Pair> pairs) {
    words_per_body_ = (body_count + 63) / 64;
    neighbours_.assign(body_count * words_per_body_, 0);
    for (const auto& [a, b] : pairs) {
        set_bit(neighbours_of(a), b);
        set_bit(neighbours_of(b), a);
    }
    degrees_.resize(body_count);
    for (std::uint32_t body = 0; body < body_count; ++body) degrees_[body] = count_bits(neighbours_of(body));

    order_.clear();
    partners_.clear();
    ranks_.resize(body_count);
    starts_.assign(1, 0);
    while (order_.size() < body_count) eliminate(least_connected());

    for (std::uint32_t& partner : partners_) partner = ranks_[partner];
    for (std::size_t rank = 0; rank < body_count; ++rank)
        std::sort(partners_.begin() + starts_[rank], partners_.begin() + starts_[rank + 1]);
    diagonals_.resize(body_count);
    blocks_.resize(partners_.size());
}

BlockMatrix::Place BlockMatrix::place_of(Pair pair) const {
    const int row_side = ranks_[pair[0]] < ranks_[pair[1]] ? 0 : 1;
    std::uint32_t block = starts_[ranks_[pair[row_side]]];
    while (partners_[block] != ranks_[pair[1 - row_side]]) ++block;
    return {block, row_side};
}

void BlockMatrix::reset(double diagonal_value) {
    Matrix6 diagonal{};
    for (int i = 0; i < 6; ++i) diagonal[i][i] = diagonal_value;
    std::ranges::fill(diagonals_, diagonal);
    std::ranges::fill(blocks_, Matrix6{});
}

void BlockMatrix::factor() {
    for (std::size_t rank = 0; rank < order_.size(); ++rank) {
        const std::uint32_t end = starts_[rank + 1];
        factor_block(diagonals_[rank]);
        for (std::uint32_t i = starts_[rank]; i < end; ++i) divide_block(diagonals_[rank], blocks_[i]);
        for (std::uint32_t i = starts_[rank]; i < end; ++i) {
            subtract_product(diagonals_[partners_[i]], blocks_[i], blocks_[i]);
            std::uint32_t target = starts_[partners_[i]];
            for (std::uint32_t j = i + 1; j < end; ++j) {
                while (partners_[target] != partners_[j]) ++target;
                subtract_product(blocks_[target], blocks_[i], blocks_[j]);
            }
        }
    }
}

void BlockMatrix::solve(std::span<Vector6> vector) const {
    for (std::size_t rank = 0; rank < order_.size(); ++rank) {
        const Matrix6& factor = diagonals_[rank];
        Vector6& own = vector[order_[rank]];
        for (int k = 0; k < 6; ++k) {
            own[k] *= factor[k][k];
            for (int i = k + 1; i < 6; ++i) own[i] -= factor[k][i] * own[k];
        }
        for (std::uint32_t i = starts_[rank]; i < starts_[rank + 1]; ++i) {
            Vector6 other = vector[order_[partners_[i]]];
            for (int k = 0; k < 6; ++k) add_scaled(other, blocks_[i][k], -own[k]);
            vector[order_[partners_[i]]] = other;
        }
    }
    for (std::size_t rank = order_.size(); rank-- > 0;) {
        const Matrix6& factor = diagonals_[rank];
        Vector6 own = vector[order_[rank]];
        for (std::uint32_t i = starts_[rank]; i < starts_[rank + 1]; ++i) {
            for (int k = 0; k < 6; ++k) own[k] -= dot(blocks_[i][k], vector[order_[partners_[i]]]);
        }
        for (int k = 5; k >= 0; --k) {
            for (int i = k + 1; i < 6; ++i) own[k] -= factor[k][i] * own[i];
            own[k] *= factor[k][k];
        }
        vector[order_[rank]] = own;
    }
}

}  // namespace sabot::adapter::simd
