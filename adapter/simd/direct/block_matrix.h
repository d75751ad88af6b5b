#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sabot::adapter::simd {

/// One number for each of a body's freedoms: three linear, then three angular.
using Vector6 = std::array<double, 6>;
/// By rows.
using Matrix6 = std::array<Vector6, 6>;

inline double dot(const Vector6& a, const Vector6& b) {
    return (a[0] * b[0] + a[2] * b[2] + a[4] * b[4]) + (a[1] * b[1] + a[3] * b[3] + a[5] * b[5]);
}

inline void add_scaled(Vector6& sum, const Vector6& more, double factor) {
    const Vector6 copy = more;
    for (int i = 0; i < 6; ++i) sum[i] += copy[i] * factor;
}

/// A symmetric matrix with a block for each body and for each pair of bodies that act on each other, which it
/// solves by Cholesky's method. It must be the identity plus a matrix without negative eigenvalues.
///
/// Bodies with the fewest neighbours are eliminated first. For chains, trees and columns that makes no new
/// blocks, so the cost is linear.
class BlockMatrix {
public:
    using Pair = std::array<std::uint32_t, 2>;

    /// Where a pair's block is kept. Its rows belong to the body `pair[row_side]`.
    struct Place {
        std::uint32_t block = 0;
        int row_side = 0;
    };

    void lay_out(std::size_t body_count, std::span<const Pair> pairs);
    Place place_of(Pair pair) const;

    void reset(double diagonal_value);
    Matrix6& diagonal(std::uint32_t body) { return diagonals_[ranks_[body]]; }
    Matrix6& operator[](Place place) { return blocks_[place.block]; }

    void factor();
    /// After `factor`: replaces the vector, which is by body, with the solution.
    void solve(std::span<Vector6> vector) const;

private:
    std::span<std::uint64_t> neighbours_of(std::uint32_t body);
    std::uint32_t least_connected() const;
    void eliminate(std::uint32_t body);

    /// The bodies in the order of elimination, and each body's rank in that order.
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> ranks_;
    /// By rank: where its blocks start. Each block has the higher rank that it is shared with.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> partners_;
    std::vector<Matrix6> diagonals_;
    std::vector<Matrix6> blocks_;

    /// By body, while laying out: a bit for each neighbour, and their number.
    std::vector<std::uint64_t> neighbours_;
    std::vector<std::uint32_t> degrees_;
    std::size_t words_per_body_ = 0;
};

}  // namespace sabot::adapter::simd
