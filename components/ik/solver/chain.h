#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/geometry.h"

// A chain as the solver sees it, whatever it is made of. Angles are in radians.

namespace sabot::ik {

constexpr float half_turn = 3.14159265F;
constexpr float radians_per_degree = half_turn / 180;

struct Range {
    float low = -core::infinity;
    float high = core::infinity;

    bool is_limited() const { return high < core::infinity; }
};

/// Slides along X, Y and Z, and then turns about them.
constexpr int freedom_count = 6;
constexpr int first_turn = 3;

/// How far a joint's second frame has slid and turned from its first.
struct Coordinates {
    Vector3 slide;
    Vector3 turn;

    float operator[](int freedom) const { return (freedom < first_turn ? slide : turn)[freedom % 3]; }
    float& operator[](int freedom) { return (freedom < first_turn ? slide : turn)[freedom % 3]; }
    friend bool operator==(const Coordinates&, const Coordinates&) = default;
};

struct Joint {
    /// The frame on the link before, in that link's own. For the first joint, in the world.
    core::Pose on_parent;
    core::Pose on_child;
    /// Nothing for a locked freedom.
    std::array<std::optional<Range>, freedom_count> ranges{};
    /// With this, `turn` is a twist about X followed by a swing, whose rotation vector is its Y and Z;
    /// limited swings share an ellipse, and limited slides a ball. Without, it is one rotation vector in a
    /// box.
    bool is_round = false;
    /// Whether the first frame is the one on the child.
    bool is_reversed = false;
};

struct Chain {
    std::vector<Joint> joints;
    /// In the last link's frame.
    core::Pose tip;
};

/// One entry for each joint.
using Posture = std::vector<Coordinates>;

/// The second frame as seen from the first, and back. A lone turn or a twist comes back nearest to `near`.
core::Pose relative_pose(const Joint& joint, const Coordinates& coordinates);
Coordinates coordinates_of(const Joint& joint, const core::Pose& relative, Vector3 near = {});
/// The middle of each limited turn.
Vector3 middle_turn(const Joint& joint);
/// In the world.
std::vector<core::Pose> link_poses(const Chain& chain, const Posture& posture);

/// The angular velocity of the second frame, on the first one's axes, for a unit rate of one turn.
Vector3 turning_axis(const Joint& joint, const Coordinates& coordinates, int axis);

/// Pulls it inside the limits, and brings unlimited turns to within half a turn of those of `near`.
Coordinates limited(const Joint& joint, Coordinates coordinates, const Coordinates& near);
/// The outward unit normal of a limit that the joint has reached and that `motion` would cross.
std::optional<Coordinates> limit_in_the_way(const Joint& joint, const Coordinates& at,
                                            const Coordinates& motion);

}  // namespace sabot::ik
