#pragma once

#include "core/precise.h"
#include "simd/direct/row_system.h"
#include "simd/joints/rows.h"
#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

/// Where a body is at some moment of the step.
struct Placement {
    Precise center;
    /// Since the step began. Kept apart from `rotation`, small turns lose no digits.
    Quaternion turn;
    Quaternion rotation;
    /// The principal axes.
    core::Matrix3 axes;
};

/// A body as the direct solver sees it.
///
/// Its angular speeds are about its own principal axes. There its inertia is constant, and so is the spin of
/// a body that, like Unity's, has no gyroscopic term.
class Mover {
public:
    /// Its place among the system's bodies.
    std::uint32_t index = 0;
    /// Whether it is a link or has a joint. Its turns then have to be followed closely.
    bool is_tied = false;
    Placement now;
    /// Where its present speeds would take it.
    Placement next;

    /// One that no impulse moves.
    Mover(const Body& body, const Velocity& velocity, std::uint32_t fixed_index);
    /// A dynamic one.
    Mover(const Body& body, const FreeFlight& flight, float delta_time, std::uint32_t own_index);
    /// Makes it a link, whose pose is given, and whose spin obeys Euler's equations.
    void become_link(Precise center, Quaternion rotation);

    const Body& body() const { return *body_; }
    Vector6 speeds_for(const Velocity& velocity) const;
    Velocity velocity_for(const Vector6& speeds, const Placement& at) const;
    /// What forces add to its speeds in a second, while it keeps those speeds on average.
    Vector6 acceleration(const Vector6& mean_speeds) const;
    /// In rad/s.
    double spin_of(const Vector6& speeds) const;

    /// Sets `next`.
    void move(const Vector6& speeds, float time) { move(velocity_for(speeds, now), time); }
    /// The same, by the speeds alone.
    void displace(const Vector6& speeds, float time);
    /// From where it began to `now`.
    Velocity mean_velocity(float delta_time) const;

    /// From its centre of mass to a point in its frame.
    Vector3 arm_to(Vector3 point, const Placement& at) const {
        return at.rotation * (point - body_->mass.center);
    }
    /// Fills in one side of a row.
    void aim(const JointRow& law, int side, const Placement& at, Row& row) const;
    /// A pull on an arm resists turning like a spring. `resistance` is an impulse times a time.
    void add_reluctance(Vector3 arm, double resistance, Matrix6& reluctance) const;

private:
    void move(const Velocity& velocity, float time);
    void orient(Placement& placement) const;

    const Body* body_;
    Precise first_center_;
    Quaternion first_rotation_;
    /// One over the root of its mass and of each moment; zero where it cannot be moved.
    Vector6 yields_{};
    /// Its velocity along those freedoms, unscaled.
    Vector6 given_{};
    Velocity acceleration_;
    bool gyroscopic_ = false;
};

}  // namespace sabot::adapter::simd
