#include "simd/reduced/reduced_system.h"

#include <utility>

namespace sabot::adapter::simd {
namespace {

double speed_of(const WideRow& row, std::span<const double> speeds, std::span<const Vector6> motions) {
    const auto [a, b] = row.freedoms;
    return dot(row.loads[0], motions[a]) + dot(row.loads[1], motions[b]) + row.weights[0] * speeds[a] +
           row.weights[1] * speeds[b];
}

/// Nothing of it is passed to this freedom or a later one.
std::uint32_t reach_of(const WideRow& row) { return std::max(row.freedoms[0], row.freedoms[1]) + 1; }

}  // namespace

void ReducedSystem::begin() {
    is_factored_ = false;
    resistances_.resize(tree.size());
    changes_.resize(tree.size());
    motion_changes_.resize(tree.size());
    scaled_.resize(tree.size());
    tree.find_motions(speeds, motions);
    for (FreedomRow& row : freedom_rows) row.first_speed = row.old_speed = speeds[row.freedom];
    for (WideRow& row : wide_rows) row.first_speed = row.old_speed = speed_of(row, speeds, motions);
}

double ReducedSystem::bound_of(const ReducedGrip& grip) const {
    double bound = 0;
    for (std::uint32_t i = 0; i < grip.point_count; ++i)
        bound += grip.coefficients[i] * wide_rows[grip.first_point + i].impulse;
    return std::max(bound, 0.);
}

bool ReducedSystem::factor_tree() {
    for (std::uint32_t i = 1; i < tree.size(); ++i)
        is_factored_ &= std::exchange(tree[i].resistance, resistances_[i]) == resistances_[i];
    if (is_factored_) return true;
    factored_lines_.clear();
    return is_factored_ = tree.factor();
}

double ReducedSystem::free_response_of(std::array<std::uint32_t, 2> freedoms,
                                       const std::array<Vector6, 2>& loads, Vector2 weights) {
    for (std::uint32_t i = 0; i < tree.size(); ++i) resistances_[i] = inputs[i].armature;
    if (!factor_tree()) return 0;
    std::ranges::fill(scaled_, 0);
    for (int side = 0; side < 2; ++side)
        tree.pass_inward(freedoms[side], loads[side], weights[side], scaled_);
    double response = 0;
    for (std::uint32_t i = 1; i < tree.size(); ++i) response += scaled_[i] * scaled_[i] * tree.yield(i);
    return response;
}

double ReducedSystem::free_response_of(const FreedomRow& row) {
    return free_response_of({row.freedom, FreedomTree::ground}, {}, {1, 0});
}

double ReducedSystem::free_response_of(const WideRow& row) {
    return free_response_of(row.freedoms, row.loads, row.weights);
}

void ReducedSystem::clear_lines() {
    lines_.clear();
    goals_.clear();
}

void ReducedSystem::add_line(std::uint32_t row, Vector2 mix, double softness, double goal) {
    lines_.push_back({row, mix, softness});
    goals_.push_back(goal);
}

bool ReducedSystem::factor_lines() {
    if (lines_ == factored_lines_) return true;
    const std::size_t size = tree.size();
    if (!can_afford(lines_.size())) return false;

    factored_lines_ = lines_;
    passed_.assign(lines_.size() * size, 0);
    matrix_.reset(lines_.size());
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const Line& line = lines_[i];
        const WideRow& row = wide_rows[line.row];
        const std::span own(&passed_[i * size], size);
        for (int side = 0; side < 2; ++side) {
            if (row.freedoms[side] == FreedomTree::ground) continue;
            Vector6 load = plus_scaled({}, row.loads[side], line.mix[0]);
            if (line.mix[1] != 0) add_scaled(load, wide_rows[line.row + 1].loads[side], line.mix[1]);
            tree.pass_inward(row.freedoms[side], load, row.weights[side], own);
        }
        for (std::uint32_t k = 0; k < reach_of(row); ++k) scaled_[k] = own[k] * tree.yield(k);
        matrix_.add_row(i, line.softness, [&](std::size_t other) {
            const std::uint32_t shared = std::min(reach_of(row), reach_of(wide_rows[lines_[other].row]));
            return dot_of(scaled_.data(), &passed_[other * size], shared);
        });
    }
    return true;
}

/// To `changes_`, which have been passed inward, and to the rows.
void ReducedSystem::add_line_impulses() {
    const std::uint32_t size = tree.size();
    for (std::uint32_t k = 0; k < size; ++k) scaled_[k] = changes_[k] * tree.yield(k);
    for (std::size_t i = 0; i < lines_.size(); ++i)
        goals_[i] -= dot_of(scaled_.data(), &passed_[i * size], size);
    matrix_.solve(goals_);
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        const double impulse = goals_[i];
        for (std::uint32_t k = 0; k < size; ++k) changes_[k] += passed_[i * size + k] * impulse;
        const auto [first, mix, softness] = lines_[i];
        wide_rows[first].impulse += mix[0] * impulse;
        if (mix[1] != 0) wide_rows[first + 1].impulse += mix[1] * impulse;
    }
}

bool ReducedSystem::solve_lines(double time) {
    for (std::uint32_t i = 0; i < tree.size(); ++i) {
        resistances_[i] = inputs[i].armature + inputs[i].damping * time;
        changes_[i] = (inputs[i].force - inputs[i].damping * speeds[i]) * time;
        motion_changes_[i] = plus_scaled({}, inputs[i].load, time);
    }
    for (const FreedomRow& row : freedom_rows) {
        resistances_[row.freedom] += row.slope;
        changes_[row.freedom] += row.impulse;
    }
    for (const WideRow& row : wide_rows) {
        for (int side = 0; side < 2 && row.impulse != 0; ++side)
            add_scaled(motion_changes_[row.freedoms[side]], row.loads[side], row.impulse);
    }
    if (!factor_tree() || (!lines_.empty() && !factor_lines())) return false;

    tree.pass_inward(motion_changes_, changes_);
    if (!lines_.empty()) add_line_impulses();
    tree.pass_outward(changes_, motion_changes_);
    for (FreedomRow& row : freedom_rows) {
        row.speed = row.old_speed + changes_[row.freedom];
        row.impulse -= row.slope * changes_[row.freedom];
    }
    for (WideRow& row : wide_rows) row.speed = row.old_speed + speed_of(row, changes_, motion_changes_);
    return true;
}

void ReducedSystem::end_pass() {
    for (std::uint32_t i = 1; i < tree.size(); ++i) {
        speeds[i] += changes_[i];
        add_scaled(motions[i], motion_changes_[i], 1);
    }
    const auto keep = [](ReducedRow& row) {
        row.total += row.impulse;
        row.old_speed = row.speed;
    };
    std::ranges::for_each(freedom_rows, keep);
    std::ranges::for_each(wide_rows, keep);
}

}  // namespace sabot::adapter::simd
