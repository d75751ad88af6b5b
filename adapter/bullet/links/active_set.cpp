#include "bullet/links/active_set.h"

#include <algorithm>
#include <cmath>

namespace sabot::adapter::bullet {
namespace {

/// Four points hold three freedoms, which would make the matrix singular. This much more on its diagonal
/// cures that, and a further step makes up for it.
constexpr double slack = 1e-8;

/// Four sums keep the processor busy, in an order that is the same everywhere.
double inner_product(const double* a, const double* b, std::size_t size) {
    std::array<double, 4> sums{};
    std::size_t i = 0;
    for (; i + 4 <= size; i += 4) {
        for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += a[i + lane] * b[i + lane];
    }
    for (; i < size; ++i) sums[0] += a[i] * b[i];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

double within(const ActiveSet::Row& row, double impulse) {
    return std::max(row.low, std::min(impulse, row.high));
}

}  // namespace

void ActiveSet::reset(std::size_t speed_count) {
    changes_.resize(speed_count);
    rows_.clear();
    entries_.clear();
    diagonal_.clear();
    is_free_.clear();
    free_.clear();
    has_solved_ = false;
}

ActiveSet::Part ActiveSet::add_part(std::size_t first_speed, std::size_t size) {
    entries_.resize(entries_.size() + size);
    return {first_speed, size, entries_.size() - size};
}

void ActiveSet::add_row(const std::array<Part, 2>& parts, double softness) {
    const Row& row = rows_.emplace_back(Row{.parts = parts, .softness = softness});
    diagonal_.push_back(coupling(row, row) * (1 + slack) + softness);
    is_free_.push_back(false);
}

double ActiveSet::coupling(const Row& a, const Row& b) const {
    double sum = 0;
    for (const Part& first : a.parts) {
        for (const Part& second : b.parts) {
            if (first.size > 0 && second.size > 0 && first.first_speed == second.first_speed)
                sum += inner_product(&entries_[first.first_entry], &entries_[second.first_entry], first.size);
        }
    }
    return sum;
}

double ActiveSet::want(const Row& row) const {
    double speed = row.shortfall - row.softness * row.impulse;
    for (const Part& part : row.parts)
        speed -=
            inner_product(entries_.data() + part.first_entry, changes_.data() + part.first_speed, part.size);
    return speed;
}

void ActiveSet::set_impulse(Row& row, double impulse) {
    const double change = impulse - row.impulse;
    if (change == 0) return;
    row.impulse = impulse;
    for (const Part& part : row.parts) {
        for (std::size_t i = 0; i < part.size; ++i)
            changes_[part.first_speed + i] += entries_[part.first_entry + i] * change;
    }
}

void ActiveSet::release(std::size_t index, double least_share) {
    const std::size_t place = free_.size();
    factor_.resize(std::max(factor_.size(), (place + 1) * (place + 2) / 2));
    double* const added = factor_row(place);
    for (std::size_t i = 0; i < place; ++i) {
        const double* const earlier = factor_row(i);
        added[i] = (coupling(rows_[index], rows_[free_[i]]) - inner_product(added, earlier, i)) / earlier[i];
    }
    const double rest = diagonal_[index] - inner_product(added, added, place);
    if (least_share > 0 && rest < least_share * diagonal_[index]) return;
    added[place] = std::sqrt(std::max(rest, diagonal_[index] * slack / 2));
    free_.push_back(index);
    is_free_[index] = true;
}

// The later rows move up by one, and Givens rotations fold the lost column into theirs.
void ActiveSet::bind(std::size_t place) {
    rotations_.resize(free_.size());
    for (std::size_t i = place + 1; i < free_.size(); ++i) {
        const double* const from = factor_row(i);
        double* const to = factor_row(i - 1);
        double lost = from[place];
        std::copy_n(from, place, to);
        for (std::size_t j = place + 1; j < i; ++j) {
            const auto [cos, sin] = rotations_[j];
            to[j - 1] = cos * from[j] + sin * lost;
            lost = cos * lost - sin * from[j];
        }
        to[i - 1] = std::sqrt(from[i] * from[i] + lost * lost);
        rotations_[i] = {from[i] / to[i - 1], lost / to[i - 1]};
    }
    is_free_[free_[place]] = false;
    free_.erase(free_.begin() + static_cast<std::ptrdiff_t>(place));
}

bool ActiveSet::step() {
    const std::size_t count = free_.size();
    for (std::size_t i = 0; i < count; ++i) {
        const double* const row = factor_row(i);
        direction_[i] = (direction_[i] - inner_product(row, direction_.data(), i)) / row[i];
    }
    for (std::size_t i = count; i-- > 0;) {
        const double* const row = factor_row(i);
        const double solved = direction_[i] /= row[i];
        for (std::size_t j = 0; j < i; ++j) direction_[j] -= row[j] * solved;
    }

    const auto bound_ahead = [&](std::size_t i) {
        return direction_[i] > 0 ? rows_[free_[i]].high : rows_[free_[i]].low;
    };
    double share = 1;
    std::size_t blocked = count;
    for (std::size_t i = 0; i < count; ++i) {
        const double room = bound_ahead(i) - rows_[free_[i]].impulse;
        if (!(std::abs(room) < share * std::abs(direction_[i]))) continue;
        share = room / direction_[i];
        blocked = i;
    }
    for (std::size_t i = 0; i < count; ++i) {
        Row& row = rows_[free_[i]];
        set_impulse(row, i == blocked ? bound_ahead(i) : within(row, row.impulse + share * direction_[i]));
    }
    if (blocked < count) bind(blocked);
    return blocked == count;
}

std::size_t ActiveSet::worst_bound_row() const {
    std::size_t worst = rows_.size();
    double most = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& row = rows_[i];
        if (is_free_[i] || row.low == row.high) continue;
        const double speed = want(row);
        const double room = (speed > 0 ? row.high : row.low) - row.impulse;
        if (!(std::abs(speed) > tolerance && std::abs(room) * diagonal_[i] > tolerance / 16)) continue;
        const double gain = speed * speed / diagonal_[i];
        if (gain > most) {
            most = gain;
            worst = i;
        }
    }
    return worst;
}

std::span<const double> ActiveSet::solve() {
    /// Steps that only make up for the slack.
    constexpr int most_refinements = 4;

    std::ranges::fill(changes_, 0);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = rows_[i];
        set_impulse(row, within(row, row.impulse));
        // The warm start is the best guess at which rows are free. Those that add nothing can stay as they
        // are.
        if (!has_solved_ && row.low < row.impulse && row.impulse < row.high) release(i, 30 * slack);
    }
    has_solved_ = true;

    int refinements = 0;
    bool has_arrived = false;
    for (std::size_t steps_left = 2 * rows_.size() + 16; steps_left > 0; --steps_left) {
        if (has_arrived) {
            const std::size_t worst = worst_bound_row();
            if (worst < rows_.size()) {
                release(worst);
                refinements = 0;
            }
        }
        direction_.resize(free_.size());
        double largest = 0;
        for (std::size_t i = 0; i < free_.size(); ++i) {
            direction_[i] = want(rows_[free_[i]]);
            largest = std::max(largest, std::abs(direction_[i]));
        }
        const bool is_met = !(largest > tolerance);
        if (has_arrived && (is_met || ++refinements > most_refinements)) break;
        has_arrived = is_met || step();
    }
    return changes_;
}

}  // namespace sabot::adapter::bullet
