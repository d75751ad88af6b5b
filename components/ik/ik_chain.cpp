#include "articulations/articulations.h"
#include "ik/rig.h"
#include "ik/solver/solver.h"
#include "joints/records.h"
#include "reflection/validation.h"
#include "sabot/error.h"

namespace sabot {

using namespace detail;

namespace {

ik::Goal checked_goal(const IkTarget& target) {
    constexpr const char* owner = "IkTarget";
    return {
        checked({owner, "position", within(max_position)}, target.position),
        checked({owner, "rotation"}, target.rotation),
        checked({owner, "pole", within(max_position)}, target.pole),
        checked({owner, "tolerance", between(0, max_length)}, target.tolerance),
        checked({owner, "angle_tolerance", between(0, 180)}, target.angle_tolerance) * ik::radians_per_degree,
        checked({owner, "restarts", between(0, 10'000)}, target.restarts)};
}

IkResult result_of(const ik::Chain& chain, const ik::Solution& solution) {
    IkResult result{solution.reached, solution.distance, solution.angle / ik::radians_per_degree, {}};
    for (std::size_t i = 0; i < chain.joints.size(); ++i) {
        for (int freedom = 0; freedom < ik::freedom_count; ++freedom) {
            const float unit = freedom < ik::first_turn ? 1 : ik::radians_per_degree;
            if (chain.joints[i].ranges[freedom])
                result.joint_positions.push_back(solution.posture[i][freedom] / unit);
        }
    }
    return result;
}

}  // namespace

std::string detail::quoted_path(const Transform& transform) {
    return "'" + transform.game_object().path() + "'";
}

void detail::require_chain(const Transform& tip, const std::optional<Transform>& root, bool found_root,
                           std::size_t joints) {
    if (root && !found_root) {
        throw InvalidOperationError("IkChain: no joints lead from " + quoted_path(tip) + " to the root " +
                                    quoted_path(*root) + ".");
    }
    if (joints == 0) {
        throw InvalidOperationError("IkChain: no joint moves " + quoted_path(tip) +
                                    ". For plain Transforms, list the bones.");
    }
}

struct IkChain::Definition {
    std::unique_ptr<Rig> rig() const {
        if (!bones.empty()) return bone_rig(tip, bones);
        if (root && &root->world() != &tip.world())
            throw InvalidOperationError("IkChain: the root must be in the same World as the tip.");
        const Resolved end = Access::resolve(tip);
        return is_link(end.state, end.object().body) ? link_rig(tip, root) : joint_rig(tip, root);
    }

    Transform tip;
    std::optional<Transform> root;
    std::vector<RestingBone> bones;
};

IkChain::IkChain(const Transform& tip, const std::optional<Transform>& root)
    : definition_(std::make_shared<Definition>(Definition{tip, root, {}})) {
    definition_->rig();
}

IkChain::IkChain(const Transform& tip, const std::vector<IkBone>& bones)
    : definition_(std::make_shared<Definition>(Definition{tip, {}, rest_bones(tip, bones)})) {
    definition_->rig();
}

IkResult IkChain::solve(const IkTarget& target, IkApply apply) const {
    if (apply > IkApply::PoseAndDrives)
        reject({"IkChain", "solve: apply"}, "one of IkApply", std::to_string(static_cast<int>(apply)));
    const ik::Goal goal = checked_goal(target);
    const bool poses = apply == IkApply::Pose || apply == IkApply::PoseAndDrives;
    const bool drives = apply == IkApply::Drives || apply == IkApply::PoseAndDrives;
    const std::unique_ptr<Rig> rig = definition_->rig();

    if (drives) rig->require_drives();
    rig->measure();
    // A driven chain lags and sags. Starting from where it is would let that steer the solution.
    const ik::Posture targets = drives ? rig->drive_targets() : ik::Posture();
    const ik::Solution solution =
        ik::solve(rig->chain, apply == IkApply::Drives ? targets : rig->posture, goal);
    if (poses) rig->pose(solution.posture);
    // Setting the same targets again would keep the chain awake.
    if (drives && solution.posture != targets) rig->drive(solution.posture);
    return result_of(rig->chain, solution);
}

std::vector<Transform> IkChain::transforms() const { return definition_->rig()->transforms(); }

}  // namespace sabot
