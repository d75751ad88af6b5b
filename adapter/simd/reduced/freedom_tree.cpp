#include "simd/reduced/freedom_tree.h"

namespace sabot::adapter::simd {

void FreedomTree::find_motions(std::span<const double> speeds, std::span<Vector6> motions) const {
    motions[ground] = {};
    for (std::uint32_t i = 1; i < size(); ++i)
        motions[i] = plus_scaled(motions[freedoms_[i].parent], freedoms_[i].axis, speeds[i]);
}

bool FreedomTree::factor() {
    factors_.resize(size());
    if (articulated_.size() < size()) articulated_.resize(size());
    factors_[ground] = {};
    for (std::uint32_t i = 1; i < size(); ++i) articulated_[i] = freedoms_[i].inertia.as_matrix();
    for (std::uint32_t i = size(); i-- > 1;) {
        const Freedom& freedom = freedoms_[i];
        const Matrix6& inertia = articulated_[i];
        Vector6 load{};
        for (int row = 0; row < 6; ++row) add_scaled(load, inertia[row], freedom.axis[row]);
        const double pivot = dot(freedom.axis, load) + freedom.resistance;
        if (!(pivot > 0)) return false;
        const Factor factor{plus_scaled({}, load, 1 / pivot), 1 / pivot};
        factors_[i] = factor;
        if (freedom.parent == ground) continue;
        Matrix6& inner = articulated_[freedom.parent];
        for (int row = 0; row < 6; ++row)
            add_scaled(inner[row], plus_scaled(inertia[row], factor.share, -load[row]), 1);
    }
    return true;
}

void FreedomTree::pass_inward(std::span<Vector6> loads, std::span<double> impulses) const {
    for (std::uint32_t i = size(); i-- > 1;) {
        const double impulse = impulses[i] += dot(freedoms_[i].axis, loads[i]);
        add_scaled(loads[freedoms_[i].parent], plus_scaled(loads[i], factors_[i].share, -impulse), 1);
    }
}

void FreedomTree::pass_inward(std::uint32_t from, Vector6 load, double impulse,
                              std::span<double> impulses) const {
    for (std::uint32_t i = from; i != ground; i = freedoms_[i].parent, impulse = 0) {
        impulse += dot(freedoms_[i].axis, load);
        impulses[i] += impulse;
        add_scaled(load, factors_[i].share, -impulse);
    }
}

void FreedomTree::pass_outward(std::span<double> impulses, std::span<Vector6> motions) const {
    impulses[ground] = 0;
    motions[ground] = {};
    for (std::uint32_t i = 1; i < size(); ++i) {
        const Vector6& inner = motions[freedoms_[i].parent];
        const double change = impulses[i] = impulses[i] * factors_[i].yield - dot(factors_[i].share, inner);
        motions[i] = plus_scaled(inner, freedoms_[i].axis, change);
    }
}

}  // namespace sabot::adapter::simd
