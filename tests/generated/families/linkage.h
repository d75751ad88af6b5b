#pragma once

#include <vector>

#include "families/parts.h"

// What mechanisms and articulations share: a tree of parts, its surroundings, and the strength of its drives.

namespace sabot::generated {

/// The parts of a linkage are laid out at random and overlap, so this layer does not collide with itself.
constexpr int linkage_layer = 8;

/// Only a linkage that nothing holds meets the floor, so that no drive can force it against one.
enum class Mount { World, Hand, Floating, Dropped };

/// A part that is jointed to an earlier one at the low end of its X axis.
struct Limb : Part {
    int parent = the_world;
    /// The joint's axes on the limb's.
    Quaternion joint_rotation{};
    /// Jointed at the high end instead.
    bool is_reversed = false;

    Vector3 anchor() const { return x_axis * (is_reversed ? shape.size.x : -shape.size.x) / 2; }
    Vector3 tip() const { return point(-anchor()); }
};

/// The gains of a spring or a drive.
struct Gains {
    float stiffness = 0;
    float damping = 0;
};

enum class Motion { Linear, Angular };

class Linkage {
public:
    /// A planar one lies in the XY plane, with the X axes of its joints along Z.
    Linkage(Random& random, Mount mount, int count, bool is_planar = false);

    /// A promise with the frames of a limb's joint, and all six freedoms locked.
    JointPromise weld(const Limb& limb, int body) const;

    /// A stiffness, or the most force of a motor.
    float draw_strength(Motion motion);
    Gains draw_gains(Motion motion);
    /// A range around zero, in metres or degrees.
    Range draw_range(Motion motion, const Limb& limb);
    /// Zero unless powered. It may lie beyond the range, since a hard limit must beat any drive.
    float draw_target(Range range);
    /// In m/s or rad/s.
    float draw_speed(Motion motion, const Limb& limb);

    /// Whether something other than the linkage's own momentum and weight keeps it moving.
    bool is_forced() const { return is_powered || mount == Mount::Hand; }

    Random& random;
    const Mount mount;
    const Proportions proportions;
    const bool has_gravity;
    /// Has motors, and drives whose targets are away from the starting pose.
    const bool is_powered;
    std::vector<Limb> limbs;
    Scene scene;
    /// For every body, in 1/s.
    float linear_damping = 0;
    float angular_damping = 0;

private:
    void draw_limbs(int count, bool is_planar);
    void draw_surroundings();
    void drop_on_floor();

    float total_mass_ = 0;
};

}  // namespace sabot::generated
