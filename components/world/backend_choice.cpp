#include "world/backend_choice.h"

#include <algorithm>

#include "reflection/validation.h"
#include "sabot/error.h"

namespace sabot::detail {

std::string chosen(const Rule& rule, const std::string& name, const std::vector<std::string>& choices) {
    if (name.empty()) return choices.front();
    if (std::find(choices.begin(), choices.end(), name) != choices.end()) return name;

    std::string list;
    for (const std::string& choice : choices) list += (list.empty() ? "'" : ", '") + choice + "'";
    reject(rule, "one of " + list, "'" + name + "'");
}

std::string chosen_backend(const std::string& name) {
    return chosen(Rules<World>::backend, name, World::backend_names());
}

std::string backend_with_solver(const std::string& solver, const std::string& preferred) {
    if (solver.empty() || std::ranges::count(World::solver_names(preferred), solver) > 0) return preferred;
    for (const std::string& backend : World::backend_names()) {
        if (std::ranges::count(World::solver_names(backend), solver) > 0) return backend;
    }
    // None has it, so this refuses it.
    return chosen(Rules<World>::solver, solver, World::solver_names());
}

void require_room(std::size_t room, const std::string& broadphase, std::size_t colliders) {
    if (colliders <= room) return;
    throw InvalidOperationError("The broad phase '" + broadphase + "' cannot hold the snapshot's " +
                                std::to_string(colliders) + " colliders.");
}

void replace_backend(WorldState& state, const std::string& name, const std::string& solver,
                     std::size_t colliders) {
    if (state.backend->holds_foreign_objects()) {
        throw InvalidOperationError(
            "The World cannot move to the back end '" + name +
            "' while it holds Bullet objects that the program added. Remove them first.");
    }
    std::string broadphase = state.machine.broadphase;
    if (broadphase == adapter::default_broad_phase(state.backend_name))
        broadphase = adapter::default_broad_phase(name);
    std::unique_ptr<adapter::Backend> backend = adapter::make_backend(name);
    backend->set_broad_phase(broadphase);
    require_room(backend->room_for_shapes(), broadphase, colliders);
    backend->set_solver(solver);
    backend->set_thread_count(state.machine.threads);
    backend->set_simd_target(state.machine.simd_target);

    state.backend = std::move(backend);
    state.backend_name = name;
    state.machine.broadphase = broadphase;
}

}  // namespace sabot::detail
