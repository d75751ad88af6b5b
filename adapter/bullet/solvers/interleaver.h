#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>
#include <BulletDynamics/ConstraintSolver/btSolverConstraint.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace sabot::adapter::bullet {

/// Reorders work so that neighbours share no body, and the processor need not wait for one to start the next.
/// Each body still meets its own in the old order, so no result changes.
class Interleaver {
public:
    /// `row_of(i)` is any row of item `i`.
    template <class RowOf>
    std::span<const int> order(int count, const btAlignedObjectArray<btSolverBody>& bodies,
                               const RowOf& row_of) {
        depths_.assign(bodies.size(), 0);
        levels_.resize(count);
        starts_.assign(count + 1, 0);
        for (int i = 0, floor = 0, top = 0; i < count; ++i) {
            if (i % window == 0) floor = top;
            const btSolverConstraint& row = row_of(i);
            levels_[i] = std::max({floor, depths_[row.m_solverBodyIdA], depths_[row.m_solverBodyIdB]});
            top = std::max(top, levels_[i]);
            ++starts_[levels_[i] + 1];
            for (const int body : {row.m_solverBodyIdA, row.m_solverBodyIdB}) {
                if (bodies[body].m_originalBody != nullptr) depths_[body] = levels_[i] + 1;
            }
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        order_.resize(count);
        for (int i = 0; i < count; ++i) order_[starts_[levels_[i]]++] = i;
        return order_;
    }

private:
    /// Items mix only with this many neighbours, which are in the cache together.
    static constexpr int window = 256;

    /// By body: the first level that is free for it.
    std::vector<int> depths_;
    std::vector<int> levels_;
    std::vector<int> starts_;
    std::vector<int> order_;
};

}  // namespace sabot::adapter::bullet
