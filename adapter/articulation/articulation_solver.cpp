#include "articulation/articulation_solver.h"

#include <algorithm>

#include "articulation/group_solver.h"
#include "world/islands.h"

namespace sabot::adapter {
namespace {

/// Hides some items of an awake list for as long as it lives, and has the solver's schedule made anew.
template <class T>
class Withheld {
public:
    template <class Predicate>
    Withheld(std::vector<T>& list, std::vector<T>& spare, bool& changed, const Predicate& is_withheld)
        : list_(list), spare_(spare), changed_(changed) {
        spare.resize(list.size());
        spare.erase(std::ranges::remove_copy_if(list, spare.begin(), is_withheld).out, spare.end());
        exchange();
    }
    Withheld(const Withheld&) = delete;
    Withheld& operator=(const Withheld&) = delete;
    ~Withheld() { exchange(); }

private:
    void exchange() {
        if (list_.size() == spare_.size()) return;
        list_.swap(spare_);
        changed_ = true;
    }

    std::vector<T>& list_;
    std::vector<T>& spare_;
    bool& changed_;
};

/// A slow motor would otherwise pass for rest.
bool has_running_motor(const Link& link) {
    return std::ranges::any_of(link.joint.axes, [](const LinkAxis& axis) {
        const bool seeks_position =
            axis.mode == DriveMode::Target || (axis.mode != DriveMode::Velocity && axis.stiffness > 0);
        return axis.is_driven() && axis.target_velocity != 0 && !seeks_position;
    });
}

}  // namespace

struct ArticulationSolver::Workings {
    GroupFinder finder;
    /// By worker.
    std::vector<GroupSolver> solvers;
    std::vector<Mechanism> mechanisms;
    std::vector<std::size_t> first_speeds;
    std::vector<AwakeContact> other_contacts;
    std::vector<JointId> other_joints;
    Kinematics kinematics;

    void solve_the_rest(Scene& scene, Solver& solver, float delta_time, std::span<Motion> motions) {
        State& state = scene.state;
        const auto is_taken = [&](std::array<BodyId, 2> bodies) {
            return finder.is_in_a_group(state, bodies[0]) || finder.is_in_a_group(state, bodies[1]);
        };
        const Withheld contacts(state.awake_contacts, other_contacts, state.graph_changed,
                                [&](const AwakeContact& contact) { return is_taken(contact.bodies); });
        const Withheld joints(state.awake_joints, other_joints, state.joint_graph_changed,
                              [&](JointId id) { return is_taken(state.joints[id].definition.bodies); });
        solver.solve(scene, delta_time, motions);
    }
};

ArticulationSolver::ArticulationSolver() : workings_(std::make_unique<Workings>()) {}
ArticulationSolver::~ArticulationSolver() = default;

void ArticulationSolver::solve(Scene& scene, Solver& solver, float delta_time, std::span<Motion> motions) {
    State& state = scene.state;
    Workings& own = *workings_;
    const std::span<const Group> groups = own.finder.find(state);
    if (groups.empty()) return solver.solve(scene, delta_time, motions);

    const float old_duration = state.impulse_duration;
    own.solve_the_rest(scene, solver, delta_time, motions);
    own.solvers.resize(scene.threads.size());
    own.mechanisms.resize(state.articulations.extent());
    own.first_speeds.resize(motions.size());
    const GroupSolver::Step step{state, delta_time, old_duration, motions, own.first_speeds, own.mechanisms};
    scene.threads.for_ranges(groups.size(), 2, [&](std::size_t begin, std::size_t end, int worker) {
        for (std::size_t i = begin; i < end; ++i) own.solvers[worker].solve(step, groups[i]);
    });
}

void ArticulationSolver::place_links(Scene& scene, std::span<MovedBody> moved_bodies) {
    State& state = scene.state;
    Kinematics& kinematics = workings_->kinematics;
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const std::vector<Link>& links = state.articulations[id].links;
        if (links.empty() || !state.is_awake(links[0].body)) continue;
        kinematics.update(state, state.articulations[id]);
        for (std::size_t i = 0; i < links.size(); ++i) {
            Body& body = state.bodies[links[i].body];
            body.pose = kinematics.world_pose(i);
            body.center = body.pose * body.mass.center;
            moved_bodies[state.nodes[links[i].body].awake_index - 1].pose = body.pose;
            for_shapes_of_body(state, links[i].body, [&](ShapeId shape) {
                if (carry_shape(state, shape, body)) scene.announce_drift(shape);
            });
        }
        if (std::ranges::any_of(links, has_running_motor)) {
            for (const Link& link : links) wake(state, link.body);
        }
    }
}

}  // namespace sabot::adapter
