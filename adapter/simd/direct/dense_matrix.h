#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace sabot::adapter::simd {

/// In two halves, which the compiler may take side by side without changing a bit.
inline double dot_of(const double* a, const double* b, std::size_t size) {
    double even = 0;
    double odd = 0;
    for (std::size_t i = 0; i + 1 < size; i += 2) {
        even += a[i] * b[i];
        odd += a[i + 1] * b[i + 1];
    }
    return (size % 2 != 0 ? even + a[size - 1] * b[size - 1] : even) + odd;
}

/// A small symmetric matrix, which is factored as L D L' while its rows are added. It must be a positive
/// diagonal plus a matrix without negative eigenvalues.
class DenseMatrix {
public:
    void reset(std::size_t size) {
        size_ = size;
        lower_.resize(size * size);
        reciprocals_.resize(size);
        scaled_.resize(size);
    }

    /// Rows come in order. `entry` takes a column up to the row's own, and leaves out the `diagonal`.
    template <class Entry>
    void add_row(std::size_t row, double diagonal, const Entry& entry) {
        double* const own = &lower_[row * size_];
        for (std::size_t column = 0; column < row; ++column) {
            scaled_[column] = entry(column) - dot_of(scaled_.data(), &lower_[column * size_], column);
            own[column] = scaled_[column] * reciprocals_[column];
        }
        // Of a row that repeats others nothing is left but rounding, which must not be divided by.
        const double whole = entry(row);
        reciprocals_[row] =
            1 / (diagonal + std::max(whole - dot_of(scaled_.data(), own, row), 1e-13 * whole));
    }

    /// Replaces the vector with the solution.
    void solve(std::span<double> vector) const {
        for (std::size_t row = 1; row < size_; ++row)
            vector[row] -= dot_of(&lower_[row * size_], vector.data(), row);
        for (std::size_t row = 0; row < size_; ++row) vector[row] *= reciprocals_[row];
        for (std::size_t row = size_; row-- > 1;) {
            const double known = vector[row];
            for (std::size_t i = 0; i < row; ++i) vector[i] -= lower_[row * size_ + i] * known;
        }
    }

private:
    std::size_t size_ = 0;
    std::vector<double> lower_;
    std::vector<double> reciprocals_;
    std::vector<double> scaled_;
};

}  // namespace sabot::adapter::simd
