#include "bullet/solvers/solvers.h"

#include <algorithm>
#include <string>

#include "bullet/backend/bullet_backend.h"
#include "bullet/backend/factory.h"
#include "sabot/error.h"

namespace sabot::adapter::bullet {
namespace {

struct SolverKind {
    std::string_view name;
    std::unique_ptr<btConstraintSolver> (*make)();
    /// Small islands are solved together until there are this many manifolds and constraints.
    int batch_size;
};

// The last two would let the islands of a batch affect each other.
constexpr std::array solver_kinds{SolverKind{"sequential_impulse", make_sequential_impulse_solver, 128},
                                  SolverKind{"nncg", make_nncg_solver, 1},
                                  SolverKind{"dantzig", make_dantzig_solver, 1}};

}  // namespace

std::vector<std::string_view> solver_names() {
    std::vector<std::string_view> names;
    for (const SolverKind& kind : solver_kinds) names.push_back(kind.name);
    return names;
}

void BulletBackend::set_solver(std::string_view name) {
    const auto kind = std::ranges::find(solver_kinds, name, &SolverKind::name);
    if (kind == solver_kinds.end())
        throw InvalidValueError("there is no solver named '" + std::string(name) + "'");
    world_.set_solver(kind->make());
    world_.getSolverInfo().m_minimumSolverBatchSize = kind->batch_size;
}

}  // namespace sabot::adapter::bullet
