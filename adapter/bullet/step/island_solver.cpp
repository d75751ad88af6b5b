#include "bullet/step/island_solver.h"

#include <algorithm>

#include "bullet/contacts/manifolds.h"

namespace sabot::adapter::bullet {
namespace {

/// Small islands make one task until they have this many pairs and joints.
constexpr std::size_t bonds_in_task = 128;
/// What a link costs, roughly.
constexpr std::size_t bonds_for_link = 4;

constexpr std::size_t largest_hard_island = 64;
/// A stack gets up to this many times its iterations, until a pass changes no speed by more than
/// `settled_speed`, in m/s.
constexpr int patience = 10;
constexpr float settled_speed = 1e-5F;
/// So does a linkage with a joint that is open by more than this, in metres.
constexpr float widest_gap = 0.01F;
/// In rad/s. A heap in which anything rolls faster will not settle in this step.
constexpr float tumbling_spin = 0.5F;

std::size_t work_in(const Islands::Island& island) {
    return island.pairs.size() + island.joints.size() + island.guests.size() + island.guest_bonds.size() +
           (island.has_links ? bonds_for_link * island.bodies.size() : 0);
}

/// A few bodies on top of each other, or one on several feet. The usual iterations let them rock and fall,
/// and more cost little.
bool is_stack(const State& state, const Islands::Island& island) {
    const Vector3 down = normalized(state.settings.gravity);
    const auto tumbles = [&](BodyId id) {
        return sqr_magnitude(cross(state.bodies[id].velocity.angular, down)) > core::square(tumbling_spin);
    };
    return island.pairs.size() >= 2 && island.bodies.size() <= largest_hard_island &&
           island.pairs.size() >= island.bodies.size() && work_in(island) == island.pairs.size() &&
           std::ranges::none_of(island.bodies, tumbles);
}

/// A few bodies, with a joint that the usual iterations have let open.
bool is_coming_apart(const State& state, const Islands::Island& island) {
    return island.bodies.size() <= largest_hard_island && std::ranges::any_of(island.joints, [&](JointId id) {
               const JointDefinition& joint = state.joints[id].definition;
               return joint.linear == std::array<Freedom, 3>{} &&
                      sqr_magnitude(
                          anchors_between(state.bodies[joint.bodies[0]], state.bodies[joint.bodies[1]], joint)
                              .gap) > core::square(widest_gap);
           });
}

/// As Bullet measures it: the square of the greatest change of impulse in a pass.
float residual_of_settled(const State& state, const Islands::Island& island) {
    float lightest = core::infinity;
    for (const BodyId id : island.bodies) lightest = core::lesser(lightest, state.bodies[id].mass.mass);
    return core::square(lightest * settled_speed);
}

int size_of(const auto& list) { return static_cast<int>(list.size()); }

}  // namespace

btConstraintSolver& IslandSolver::set_kind(const SolverKind& kind) {
    kind_ = &kind;
    workers_.clear();
    return *(workers_.emplace_back().solver = kind.make());
}

void IslandSolver::solve(const Islands& islands, const btContactSolverInfo& info) {
    task_starts_.assign(1, 0);
    for (std::size_t i = 0, work = 0; i < islands.count(); ++i) {
        work += work_in(islands[i]);
        if (work < bonds_in_task && i + 1 < islands.count()) continue;
        task_starts_.push_back(i + 1);
        work = 0;
    }
    while (size_of(workers_) < simulation_.threads.size()) workers_.emplace_back().solver = kind_->make();

    simulation_.threads.for_ranges(
        task_starts_.size() - 1, 1, [&](std::size_t begin, std::size_t end, int thread) {
            Worker& worker = workers_[thread];
            worker.info = info;
            for (std::size_t task = begin; task < end; ++task) {
                for (std::size_t i = task_starts_[task]; i < task_starts_[task + 1]; ++i)
                    add(worker, islands[i]);
                flush(worker);
            }
        });
}

int IslandSolver::iterations_for(const Islands::Island& island) const {
    const State& state = simulation_.state;
    int most = island.guests.empty() ? 0 : state.settings.solver_iterations;
    for (const BodyId id : island.bodies) {
        const int own = state.bodies[id].parameters.solver_iterations;
        most = std::max(most, own > 0 ? own : state.settings.solver_iterations);
    }
    // Each is a pass there and one back.
    return 2 * most;
}

void IslandSolver::add(Worker& worker, const Islands::Island& island) const {
    if (work_in(island) == 0) return;
    if (island.has_links) return solve_with_links(worker, island);
    const bool is_hard = is_stack(simulation_.state, island) ||
                         (!kind_->is_direct && is_coming_apart(simulation_.state, island));
    const int iterations = iterations_for(island) * (is_hard ? patience : 1);
    if (iterations != worker.info.m_numIterations || is_hard) flush(worker);
    worker.info.m_numIterations = iterations;
    worker.info.m_leastSquaresResidualThreshold =
        is_hard ? residual_of_settled(simulation_.state, island) : 0;
    for (const BodyId id : island.bodies) worker.bodies.push_back(&simulation_.rigid_body(id));
    for (const PairId id : island.pairs) {
        fill_manifolds(simulation_, id, worker.info.m_timeStep);
        worker.pairs.push_back(id);
        for (btPersistentManifold* manifold : simulation_.pairs[id].manifolds)
            worker.manifolds.push_back(manifold);
    }
    for (const JointId id : island.joints) {
        if (simulation_.constraints[id]) worker.constraints.push_back(simulation_.constraints[id].get());
    }
    add_guests(worker, island);
    if (is_hard || kind_->couples_islands) flush(worker);
}

void IslandSolver::add_guests(Worker& worker, const Islands::Island& island) const {
    const Guests& guests = simulation_.guests;
    for (const std::uint32_t index : island.guests) worker.bodies.push_back(guests.objects[index]);
    for (const std::uint32_t index : island.guest_bonds) {
        const GuestBond& bond = guests.bonds[index];
        bond.manifold ? worker.manifolds.push_back(bond.manifold)
                      : worker.constraints.push_back(bond.constraint);
    }
}

void IslandSolver::solve_with_links(Worker& worker, const Islands::Island& island) const {
    flush(worker);
    worker.info.m_numIterations = iterations_for(island);
    worker.info.m_leastSquaresResidualThreshold = 0;
    if (!worker.link_solver) worker.link_solver = std::make_unique<LinkSolver>(simulation_);
    add_guests(worker, island);
    worker.link_solver->solve(
        {island.bodies, island.pairs, island.joints, worker.bodies, worker.manifolds, worker.constraints},
        worker.info);
    worker.clear();
}

void IslandSolver::flush(Worker& worker) const {
    if (worker.bodies.empty()) return;
    worker.solver->solveGroup(worker.bodies.data(), size_of(worker.bodies), worker.manifolds.data(),
                              size_of(worker.manifolds), worker.constraints.data(),
                              size_of(worker.constraints), worker.info, nullptr, &simulation_.dispatcher);
    for (const PairId id : worker.pairs) read_manifolds(simulation_, id);
    worker.clear();
}

void IslandSolver::Worker::clear() {
    bodies.clear();
    manifolds.clear();
    constraints.clear();
    pairs.clear();
}

}  // namespace sabot::adapter::bullet
