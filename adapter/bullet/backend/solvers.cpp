#include "bullet/solvers/solvers.h"

#include <algorithm>
#include <string>

#include "bullet/backend/bullet_backend.h"
#include "bullet/backend/factory.h"
#include "sabot/error.h"

namespace sabot::adapter::bullet {
namespace {

constexpr std::array solver_kinds{SolverKind{"sequential_impulse", make_sequential_impulse_solver, false},
                                  SolverKind{"nncg", make_nncg_solver, true},
                                  SolverKind{"dantzig", make_dantzig_solver, true, true}};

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
    world_.set_solver(*kind);
}

}  // namespace sabot::adapter::bullet
