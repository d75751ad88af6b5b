#pragma once

#include <BulletDynamics/Featherstone/btMultiBody.h>

#include <memory>

#include "articulation/kinematics.h"

namespace sabot::adapter {

/// Bullet's Featherstone multibody, as a calculator: it is told everything afresh, and keeps only its memory.
/// Lists are by speed, in the order of `Kinematics`.
class Multibody {
public:
    /// Takes the masses and the anchors.
    void configure(const State& state, const Articulation& articulation);

    /// The articulated-body algorithm, in the articulation's present pose. `loads` are by link.
    void accelerate(const Articulation& articulation, std::span<const double> speeds,
                    std::span<const Load> loads, std::span<const double> joint_forces,
                    std::span<double> accelerations);
    /// For the pose of the last `accelerate`.
    void invert_mass_matrix(std::vector<double>& inverse);

private:
    bool has_joints_of(const Articulation& articulation) const;
    void rebuild(const Articulation& articulation);
    void configure_link(const State& state, const Articulation& articulation, int index);
    /// Bullet counts the speeds of a fixed root too.
    int unused_speeds() const { return body_->hasFixedBase() ? 6 : 0; }

    std::unique_ptr<btMultiBody> body_;
    /// Bullet locks a joint whose inertia is under 1e-7, so it is given masses in units of the lightest link.
    float mass_unit_ = 1;
    /// The root's principal axes in its own frame, and each link's anchor on its principal axes.
    Quaternion root_axes_;
    std::vector<Quaternion> anchor_axes_;

    std::vector<btScalar> impulse_;
    std::vector<btScalar> response_;
    btAlignedObjectArray<btScalar> scalars_;
    btAlignedObjectArray<btVector3> vectors_;
    btAlignedObjectArray<btMatrix3x3> matrices_;
};

}  // namespace sabot::adapter
