#include "bullet/links/direct_block.h"

#include <algorithm>

namespace sabot::adapter::bullet {

double LinkRow::free_speed() const {
    double sum = 0;
    for (const auto [mover, jacobian] : ends) {
        for (int i = 0; mover && i < mover->size(); ++i) sum += double{jacobian[i]} * mover->free_speed(i);
    }
    return sum;
}

double LinkRow::speed() const {
    double sum = 0;
    for (const End& end : ends) sum += end.mover ? end.mover->speed_along(end.jacobian) : 0;
    return sum;
}

void DirectBlock::clear() {
    rows_.clear();
    members_.clear();
}

bool DirectBlock::is_small() const {
    constexpr int most_rows = 320;
    constexpr int most_speeds = 200;

    int busy = 0;
    for (const LinkRow* row : rows_) {
        busy += row->is_idle() ? 0 : 1;
        for (const LinkRow::End& end : row->ends) {
            if (end.mover && end.mover->size() > most_speeds) return false;
        }
    }
    return busy <= most_rows;
}

void DirectBlock::build() {
    const auto member_for = [&](const Mover* mover) {
        return std::ranges::find(members_, mover, &Member::mover);
    };
    std::size_t speed_count = 0;
    for (const LinkRow* row : rows_) {
        for (const LinkRow::End& end : row->ends) {
            if (!end.mover || member_for(end.mover) != members_.end()) continue;
            members_.push_back({end.mover, speed_count});
            speed_count += end.mover->size();
        }
    }
    system_.reset(speed_count);
    for (const LinkRow* row : rows_) {
        std::array<ActiveSet::Part, 2> parts{};
        for (const int side : {0, 1}) {
            const auto [mover, jacobian] = row->ends[side];
            if (!mover) continue;
            const auto size = static_cast<std::size_t>(mover->size());
            parts[side] = system_.add_part(member_for(mover)->first_speed, size);
            const std::span entries = system_.entries(parts[side]);
            const std::span mobility = mover->mobility();
            for (std::size_t i = 0; i < size; ++i) {
                if (jacobian[i] == 0) continue;
                for (std::size_t j = 0; j < size; ++j) entries[j] += jacobian[i] * mobility[i * size + j];
            }
        }
        system_.add_row(parts, row->law.softness);
    }
}

bool DirectBlock::solve() {
    bool is_met = true;
    shortfalls_.clear();
    for (const LinkRow* row : rows_) {
        const btMultiBodySolverConstraint& solved = *row->solved;
        const double impulse = solved.m_appliedImpulse;
        const double want =
            shortfalls_.emplace_back(row->law.target - row->speed()) - row->law.softness * impulse;
        const double next = std::max<double>(
            row->law.low, std::min<double>(impulse + want * solved.m_jacDiagABInv, row->law.high));
        is_met &= !(std::abs(next - impulse) > 2 * ActiveSet::tolerance * solved.m_jacDiagABInv);
    }
    if (is_met) return false;

    if (members_.empty()) build();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const btMultiBodySolverConstraint& solved = *rows_[i]->solved;
        ActiveSet::Row& row = system_.row(i);
        row.low = rows_[i]->law.low;
        row.high = rows_[i]->law.high;
        row.impulse = solved.m_appliedImpulse;
        row.shortfall = shortfalls_[i];
    }
    const std::span changes = system_.solve();
    if (!std::ranges::all_of(changes, [](double change) { return std::isfinite(change); })) return false;

    for (std::size_t i = 0; i < rows_.size(); ++i)
        rows_[i]->solved->m_appliedImpulse = static_cast<float>(system_.row(i).impulse);
    for (const auto& [mover, first] : members_) {
        const auto size = static_cast<std::size_t>(mover->size());
        const std::span mobility = mover->mobility();
        for (std::size_t i = 0; i < size; ++i) {
            float& change = mover->change(static_cast<int>(i));
            double sum = change;
            for (std::size_t j = 0; j < size; ++j) sum += mobility[i * size + j] * changes[first + j];
            change = static_cast<float>(sum);
        }
    }
    return true;
}

}  // namespace sabot::adapter::bullet
