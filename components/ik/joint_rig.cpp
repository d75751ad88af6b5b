#include <algorithm>

#include "articulations/articulations.h"
#include "ik/carried_bodies.h"
#include "ik/rig.h"
#include "joints/definition.h"
#include "joints/upkeep.h"
#include "sabot/error.h"

namespace sabot::detail {
namespace {

using adapter::Freedom;

ik::Joint describe(const adapter::JointDefinition& definition, bool moves_child) {
    ik::Joint joint{.on_parent = definition.frames[moves_child ? 0 : 1],
                    .on_child = definition.frames[moves_child ? 1 : 0],
                    .is_reversed = !moves_child};
    for (int axis = 0; axis < 3; ++axis) {
        const adapter::Limit& turn = definition.angular_limits[axis];
        joint.ranges[axis] =
            range_of(definition.linear[axis], definition.linear_limit.low, definition.linear_limit.high);
        joint.ranges[ik::first_turn + axis] = range_of(definition.angular[axis], turn.low, turn.high);
        // A free ball is better off as one rotation vector, which has no dead spot.
        joint.is_round |=
            definition.angular[axis] != Freedom::Free || definition.linear[axis] == Freedom::Limited;
    }
    return joint;
}

bool pulls(const adapter::Drive& drive) { return drive.acts() && drive.spring.stiffness > 0; }

/// A joint that is sent to the simulation takes the turn that this range has.
ik::Range within_one_turn(ik::Range range) {
    if (range.high - range.low <= 2 * ik::half_turn) return range;
    const float middle = core::clamped(0, range.low + ik::half_turn, range.high - ik::half_turn);
    return {middle - 0.999F * ik::half_turn, middle + 0.999F * ik::half_turn};
}

class JointRig final : public Rig {
public:
    JointRig(const Transform& tip, const std::optional<Transform>& root)
        : state_(Access::resolve(tip).state), tip_(Access::resolve(tip).index) {
        find_links(tip, root);
    }

    void require_drives() const override {
        for (const Link& link : links_) {
            const adapter::JointDefinition& joint = link.definition;
            for (int axis = 0; axis < 3; ++axis) {
                if ((joint.linear[axis] != Freedom::Locked && !pulls(joint.linear_drives[axis])) ||
                    (joint.angular[axis] != Freedom::Locked && !pulls(joint.angular_drives[axis]))) {
                    throw InvalidOperationError(
                        "IkChain: the joint of " + quoted_path(link.joint.transform()) +
                        " cannot be driven. A hinge or a slider needs a spring and no motor, and a "
                        "ConfigurableJoint a position_spring for each freedom.");
                }
            }
        }
    }

    void measure() override {
        // Edits of scales and parents move anchors.
        state_.link->world->sync_transforms();
        for (Link& link : links_) {
            link.definition = define_joint(open_joint(link.joint).record, 0, 0);
            add_joint(link);
        }
        chain.joints.front().on_parent =
            coming_pose(state_, links_.front().parent) * chain.joints.front().on_parent;
        chain.tip = state_.hierarchy.frame(tip_).in_body;
    }

    ik::Posture drive_targets() const override {
        ik::Posture targets;
        for (std::size_t i = 0; i < links_.size(); ++i) {
            const ik::Joint& joint = chain.joints[i];
            const adapter::JointDefinition& definition = links_[i].definition;
            targets.push_back(ik::coordinates_of(joint, definition.target, ik::middle_turn(joint)));
            if (definition.target_twist) targets.back().turn.x = *definition.target_twist;
        }
        return targets;
    }

    void drive(const ik::Posture& targets) const override {
        const auto aim_spring = [](const auto& joint, float target) {
            JointSpring spring = joint.spring();
            spring.target_position = target;
            joint.set_spring(spring);
        };
        for (std::size_t i = 0; i < links_.size(); ++i) {
            const Joint& joint = links_[i].joint;
            if (const auto hinge = joint.as<HingeJoint>())
                aim_spring(*hinge, targets[i].turn.x / radians_per_degree);
            if (const auto slider = joint.as<SliderJoint>()) aim_spring(*slider, targets[i].slide.x);
            if (const auto configurable = joint.as<ConfigurableJoint>()) {
                const core::Pose target = ik::relative_pose(chain.joints[i], targets[i]);
                configurable->set_target_position(target.position);
                configurable->set_target_rotation(target.rotation);
            }
        }
    }

    void pose(const ik::Posture& wanted) const override {
        moving_bodies().move(ik::link_poses(chain, wanted));
        // After a jump, the simulation could count a twist in the wrong turn and force it round.
        for (const Link& link : links_) {
            const adapter::Limit& twist = link.definition.angular_limits[0];
            if (twist.high - twist.low > ik::half_turn) restart_joint(state_, open_joint(link.joint).index);
        }
    }

    std::vector<Transform> transforms() const override { return moving_bodies().transforms(); }

private:
    struct Link {
        Joint joint;
        Index body = none;
        Index parent = none;
        adapter::JointDefinition definition;
    };

    Transform transform_of(Index body) const { return Access::transform(state_, state_.bodies[body].object); }

    /// Springs hold nothing in place, so they are no part of a chain.
    std::optional<Joint> joint_of(Index body) const {
        std::vector<Joint> joints = transform_of(body).game_object().get_components<Joint>();
        std::erase_if(joints, [](const Joint& joint) { return joint.type() == ComponentType::SpringJoint; });
        if (joints.size() > 1) {
            throw InvalidOperationError("IkChain: " + quoted_path(transform_of(body)) + " has " +
                                        std::to_string(joints.size()) +
                                        " joints, but a link of a chain has one.");
        }
        return joints.empty() ? std::nullopt : std::optional(joints.front());
    }

    void find_links(const Transform& tip, const std::optional<Transform>& root) {
        const Index fixed = root ? Access::resolve(*root).object().body : none;
        Index body = Access::resolve(tip).object().body;
        while (body != none && body != fixed && !is_link(state_, body)) {
            const std::optional<Joint> joint = joint_of(body);
            if (!joint) break;
            if (links_.size() > state_.joints.records.count())
                throw InvalidOperationError("IkChain: the joints form a loop at " +
                                            quoted_path(transform_of(body)) + ". Give a root.");
            const JointRecord& record = open_joint(*joint).record;
            links_.push_back({*joint, body, record.connected, define_joint(record, 0, 0)});
            body = record.connected;
        }
        require_chain(tip, root, body != none && body == fixed, links_.size());
        std::ranges::reverse(links_);
    }

    void add_joint(const Link& link) {
        ik::Joint joint = describe(link.definition, moves_own_object(open_joint(link.joint).record));
        if (std::optional<ik::Range>& twist = joint.ranges[ik::first_turn]; twist && twist->is_limited())
            twist = within_one_turn(*twist);
        const core::Pose relative = inverse(coming_pose(state_, link.parent) * joint.on_parent) *
                                    coming_pose(state_, link.body) * joint.on_child;
        posture.push_back(ik::coordinates_of(joint, joint.is_reversed ? inverse(relative) : relative,
                                             ik::middle_turn(joint)));
        chain.joints.push_back(joint);
    }

    CarriedBodies moving_bodies() const {
        std::vector<Index> bodies;
        for (const Link& link : links_) bodies.push_back(link.body);
        return {state_, std::move(bodies), links_.front().parent};
    }

    WorldState& state_;
    Index tip_;
    std::vector<Link> links_;
};

}  // namespace

std::unique_ptr<Rig> joint_rig(const Transform& tip, const std::optional<Transform>& root) {
    return std::make_unique<JointRig>(tip, root);
}

}  // namespace sabot::detail
