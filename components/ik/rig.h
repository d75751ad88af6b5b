#pragma once

#include <memory>
#include <string>

#include "adapter/joints.h"
#include "ik/solver/chain.h"
#include "sabot/inverse_kinematics.h"

namespace sabot::detail {

/// A part of a world, described for the solver. It is good until the world next changes. Whatever can be
/// refused is refused before `measure`, which sends edits to the simulation.
class Rig {
public:
    Rig() = default;
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;
    virtual ~Rig() = default;

    /// Throws InvalidOperationError if a joint has no drive.
    virtual void require_drives() const = 0;
    /// Fills `chain` and `posture`, which the next three need.
    virtual void measure() = 0;
    virtual ik::Posture drive_targets() const = 0;
    virtual void drive(const ik::Posture& targets) const = 0;
    virtual void pose(const ik::Posture& wanted) const = 0;
    /// Those that `pose` moves, parents first.
    virtual std::vector<Transform> transforms() const = 0;

    ik::Chain chain;
    ik::Posture posture;
};

/// A checked IkBone, which has an axis.
struct RestingBone : IkBone {
    Quaternion rest;
};

std::vector<RestingBone> rest_bones(const Transform& tip, const std::vector<IkBone>& bones);

/// `bones` must outlive the result.
std::unique_ptr<Rig> bone_rig(const Transform& tip, const std::vector<RestingBone>& bones);
std::unique_ptr<Rig> joint_rig(const Transform& tip, const std::optional<Transform>& root);
std::unique_ptr<Rig> link_rig(const Transform& tip, const std::optional<Transform>& root);

inline std::optional<ik::Range> range_of(adapter::Freedom freedom, float low, float high) {
    if (freedom == adapter::Freedom::Locked) return std::nullopt;
    return freedom == adapter::Freedom::Free ? ik::Range{} : ik::Range{low, high};
}

/// Throws InvalidOperationError unless the way up from the tip passed a joint, and ended at any root.
void require_chain(const Transform& tip, const std::optional<Transform>& root, bool found_root,
                   std::size_t joints);

/// The object's path in quotes, for errors.
std::string quoted_path(const Transform& transform);

}  // namespace sabot::detail
