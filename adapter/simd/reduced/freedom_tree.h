#pragma once

#include "simd/reduced/spatial.h"

namespace sabot::adapter::simd {

/// The mass matrix of a group in joint coordinates, and its factors L D L', which the articulated body
/// algorithm finds in linear time.
///
/// Each freedom hangs from an earlier one, and the first stands for the ground. A ball joint is three in a
/// row, and a floating body six. All the links that are fixed to each other ride on one.
class FreedomTree {
public:
    static constexpr std::uint32_t ground = 0;

    struct Freedom {
        std::uint32_t parent = ground;
        /// What a unit of its speed adds to the motion of all beyond it.
        Vector6 axis{};
        /// Of what rides on it.
        SpatialInertia inertia;
        /// More on the diagonal of the matrix.
        double resistance = 0;
    };

    void clear() { freedoms_.resize(1); }
    std::uint32_t add(std::uint32_t parent) {
        freedoms_.emplace_back().parent = parent;
        return size() - 1;
    }
    std::uint32_t size() const { return static_cast<std::uint32_t>(freedoms_.size()); }
    Freedom& operator[](std::uint32_t index) { return freedoms_[index]; }
    const Freedom& operator[](std::uint32_t index) const { return freedoms_[index]; }

    /// The lists here and below are by freedom.
    void find_motions(std::span<const double> speeds, std::span<Vector6> motions) const;

    /// False if rounding has left a freedom without inertia. The rest needs this first.
    bool factor();
    /// One over D: a freedom's speed for a unit impulse, while those before it are held.
    double yield(std::uint32_t index) const { return factors_[index].yield; }

    /// Adds the loads to the impulses on the freedoms, and divides by L. It uses up the loads.
    void pass_inward(std::span<Vector6> loads, std::span<double> impulses) const;
    /// Adds the same for one load and one impulse, which concern only the freedoms from there to the ground.
    void pass_inward(std::uint32_t from, Vector6 load, double impulse, std::span<double> impulses) const;
    /// Turns what was passed inward into changes of the speeds, and finds those of the motions.
    void pass_outward(std::span<double> impulses, std::span<Vector6> motions) const;

private:
    struct Factor {
        /// The load that it takes to accelerate all beyond the freedom, per unit of force on the freedom.
        Vector6 share;
        double yield;
    };

    std::vector<Freedom> freedoms_{1};
    std::vector<Factor> factors_;
    std::vector<Matrix6> articulated_;
};

}  // namespace sabot::adapter::simd
