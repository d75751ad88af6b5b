#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sabot/transform.h"

namespace sabot {

/// A plain Transform that an IkChain may turn. Angles are in degrees, from its local rotation at the time
/// that the chain is made.
struct IkBone {
    Transform transform;
    /// On the bone's own axes. Without one, it points at the next bone or at the tip.
    std::optional<Vector3> axis{};
    /// The twist about `axis`, within 360 either way. A range of a whole turn is no limit.
    float min = -180;
    float max = 180;
    /// How far `axis` may lean. 0 makes a hinge, and 180 is no limit.
    float swing = 180;
};

/// In world space.
struct IkTarget {
    Vector3 position;
    /// If the tip cannot have both, the position comes first.
    std::optional<Quaternion> rotation{};
    /// A point toward which the elbow or knee should bend, as far as the rest allows.
    std::optional<Vector3> pole{};
    /// What counts as reached, in metres and in degrees.
    float tolerance = 0.001F;
    float angle_tolerance = 0.1F;
    /// How many other poses to start from if the present one leads nowhere, up to 10,000. With 0 the chain
    /// never jumps, but can be caught on its limits.
    int restarts = 64;
};

/// What to do with a solution.
enum class IkApply : std::uint8_t {
    Nothing,
    /// Puts the chain there at once, at rest.
    Pose,
    /// Makes it the target of the joints' drives, which get there by force.
    Drives,
    PoseAndDrives,
};

struct IkResult {
    /// If not, the rest describes the nearest pose that was found.
    bool reached = false;
    /// From the tip to the target, in metres and in degrees.
    float distance = 0;
    float angle = 0;
    /// In metres and degrees, joint by joint from the root. Each has its slides along X, Y and Z and then its
    /// turns about them, but for those that are locked.
    std::vector<float> joint_positions;
};

/// Finds how to move a chain so that its tip is at a target. Nothing is kept from one solution to the next:
/// the same world and target give the same bits. It ignores collisions.
class IkChain {
public:
    /// The joints, or an articulation's links, from the body that carries `tip` up to that of `root`, which
    /// stays where it is. Without a root, all of them. They are looked up afresh for each solution.
    explicit IkChain(const Transform& tip, const std::optional<Transform>& root = {});
    /// Plain Transforms. Each is below the one before, and `tip` is the last or is below it.
    IkChain(const Transform& tip, const std::vector<IkBone>& bones);

    /// Starts from the present pose, or with IkApply::Drives from the drives' targets. Throws
    /// InvalidOperationError if that is asked of a joint without a drive.
    IkResult solve(const IkTarget& target, IkApply apply = IkApply::Pose) const;

    /// Those that a pose moves, parents first. They include bodies that are jointed to the chain's.
    std::vector<Transform> transforms() const;

private:
    struct Definition;
    std::shared_ptr<const Definition> definition_;
};

}  // namespace sabot
