#include "bodies/interpolation.h"
#include "ik/rig.h"
#include "joints/records.h"
#include "reflection/validation.h"
#include "sabot/error.h"

namespace sabot::detail {
namespace {

void require_below(const Transform& lower, const Transform& upper, bool may_be_it) {
    const auto [state, index] = Access::resolve(upper);
    const Resolved below = Access::resolve(lower);
    if (&state == &below.state && state.hierarchy.contains(index, below.index) &&
        (may_be_it || lower != upper))
        return;
    throw InvalidValueError("IkChain: " + quoted_path(lower) + " must be below the bone " +
                            quoted_path(upper) + ".");
}

void require_line(const Transform& tip, const auto& bones) {
    for (std::size_t i = 1; i < bones.size(); ++i)
        require_below(bones[i].transform, bones[i - 1].transform, false);
    require_below(tip, bones.back().transform, true);
}

/// Below a stretched parent, a bone changes its length as it turns.
void require_even_scale(const Frame& parent, const Transform& bone) {
    const Vector3 size = core::absolute(parent.lossy_scale());
    if (core::smallest(size) > 0.999F * core::largest(size)) return;
    throw InvalidOperationError("IkChain: the parent of the bone " + quoted_path(bone) +
                                " must be scaled the same along every axis.");
}

/// A local rotation as the world sees it, which differs below a mirrored parent.
Quaternion unmirrored(const Frame& parent, Quaternion local) {
    return parent.to_local(parent.pose.rotation * local);
}

ik::Joint freedoms_of(const IkBone& bone) {
    ik::Joint joint;
    const bool twists_freely = bone.max - bone.min >= 360;
    const float swing = bone.swing * ik::radians_per_degree;
    joint.ranges[ik::first_turn] =
        twists_freely ? ik::Range{}
                      : ik::Range{bone.min * ik::radians_per_degree, bone.max * ik::radians_per_degree};
    if (swing > 0)
        joint.ranges[ik::first_turn + 1] = joint.ranges[ik::first_turn + 2] =
            bone.swing < 180 ? ik::Range{-swing, swing} : ik::Range{};
    joint.is_round = !twists_freely || bone.swing < 180;
    return joint;
}

class BoneRig final : public Rig {
public:
    BoneRig(const Transform& tip, const std::vector<RestingBone>& bones) : tip_(tip), bones_(bones) {
        require_line(tip, bones);
        for (const RestingBone& bone : bones) {
            const Resolved self = Access::resolve(bone.transform);
            require_even_scale(self.state.hierarchy.frame(self.object().parent), bone.transform);
        }
    }

    void require_drives() const override {
        throw InvalidOperationError("IkChain: plain Transforms have no drives. Apply a pose instead.");
    }

    void measure() override {
        const auto [state, tip_index] = Access::resolve(tip_);
        hide_interpolated_poses_above(state, tip_index);

        core::Pose to_link;
        for (const RestingBone& bone : bones_) {
            const Resolved self = Access::resolve(bone.transform);
            const Frame parent = state.hierarchy.frame(self.object().parent);
            const core::Pose now = state.hierarchy.frame(self.index).pose;
            const Quaternion axis = unmirrored(parent, {bone.axis->x, bone.axis->y, bone.axis->z, 0});
            const Quaternion axes =
                Quaternion::from_to_rotation(core::unit_axis(0), {axis.x, axis.y, axis.z});
            const Quaternion at_rest = parent.pose.rotation * unmirrored(parent, bone.rest) * axes;

            ik::Joint joint = freedoms_of(bone);
            joint.on_parent = to_link * core::Pose{now.position, at_rest};
            joint.on_child = {{}, axes};
            posture.push_back(ik::coordinates_of(joint, {{}, inverse(at_rest) * now.rotation * axes},
                                                 ik::middle_turn(joint)));
            chain.joints.push_back(joint);
            to_link = inverse(now);
        }
        chain.tip = to_link * state.hierarchy.frame(tip_index).pose;
    }

    ik::Posture drive_targets() const override { return {}; }
    void drive(const ik::Posture& /*targets*/) const override {}

    void pose(const ik::Posture& wanted) const override {
        const std::vector<core::Pose> poses = ik::link_poses(chain, wanted);
        for (std::size_t i = 0; i < poses.size(); ++i) bones_[i].transform.set_rotation(poses[i].rotation);
    }

    std::vector<Transform> transforms() const override {
        std::vector<Transform> all;
        for (const RestingBone& bone : bones_) all.push_back(bone.transform);
        return all;
    }

private:
    Transform tip_;
    const std::vector<RestingBone>& bones_;
};

/// On the bone's own axes. X if the two are in one place.
Vector3 direction_to(const Transform& next, const Transform& bone) {
    const Vector3 offset = bone.inverse_transform_direction(next.position() - bone.position());
    if (sqr_magnitude(offset) < 1e-12F) return core::unit_axis(0);
    const Resolved self = Access::resolve(bone);
    const Quaternion local =
        unmirrored(self.state.hierarchy.frame(self.object().parent), {offset.x, offset.y, offset.z, 0});
    return {local.x, local.y, local.z};
}

}  // namespace

std::vector<RestingBone> rest_bones(const Transform& tip, const std::vector<IkBone>& bones) {
    if (bones.empty()) throw InvalidValueError("IkChain: there must be at least one bone.");
    require_line(tip, bones);
    std::vector<RestingBone> result;
    for (std::size_t i = 0; i < bones.size(); ++i) {
        IkBone bone = bones[i];
        const std::string owner = "IkChain: bones[" + std::to_string(i) + "]";
        checked({owner.c_str(), "min", within(360)}, bone.min);
        checked({owner.c_str(), "max", between(bone.min, 360)}, bone.max);
        checked({owner.c_str(), "swing", between(0, 180)}, bone.swing);
        const Rule axis_rule{owner.c_str(), "axis", within(max_length)};
        const Vector3 axis =
            bone.axis ? checked(axis_rule, *bone.axis)
                      : direction_to(i + 1 < bones.size() ? bones[i + 1].transform : tip, bone.transform);
        if (axis == Vector3{}) reject(axis_rule, "a direction", "zero");
        bone.axis = normalized(axis / core::largest(core::absolute(axis)));
        result.push_back({bone, bone.transform.local_rotation()});
    }
    return result;
}

std::unique_ptr<Rig> bone_rig(const Transform& tip, const std::vector<RestingBone>& bones) {
    return std::make_unique<BoneRig>(tip, bones);
}

}  // namespace sabot::detail
