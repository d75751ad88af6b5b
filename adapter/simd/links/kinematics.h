#pragma once

#include <span>
#include <vector>

#include "simd/state/state.h"

namespace sabot::adapter::simd {

/// On world axes, at a body's centre of mass.
struct Load {
    Vector3 force;
    Vector3 torque;
};

/// Where the links of an articulation are, and how its speeds move them. The speeds are the root's angular
/// and linear velocity, unless it is immovable, and then those of each joint.
class Kinematics {
public:
    /// Positions are relative to the root's, which keeps them precise.
    struct Frame {
        core::Pose pose;
        Vector3 center;
        Velocity velocity;
        /// Of its own anchor.
        Vector3 pivot;
        core::Matrix3 axes;
        Vector3 joint_speeds;
        std::uint32_t first_speed = 0;
    };

    void update(const State& state, const Articulation& articulation);

    const Frame& operator[](std::size_t link) const { return frames_[link]; }
    core::Pose world_pose(std::size_t link) const;
    std::size_t speed_count() const { return speed_count_; }

    /// Adds to each entry the load's power per unit of that speed.
    void project(std::uint32_t link, const Load& load, std::span<double> sums) const;

    /// A joint's entries in a list by speed.
    Vector3 read(std::size_t link, std::span<const double> list) const;
    void write(std::size_t link, Vector3 value, std::span<double> list) const;
    Velocity read_root(std::span<const double> list) const;
    void write_root(const Velocity& value, std::span<double> list) const;

private:
    const Articulation* articulation_ = nullptr;
    std::vector<Frame> frames_;
    std::size_t speed_count_ = 0;
};

/// Euler's equations need principal moments that are neither zero nor infinite.
Vector3 finite_inertia(const MassProperties& mass);
/// What it takes to change the velocity of a link that is on its own.
Load inertial_load(const MassProperties& mass, Quaternion rotation, const Velocity& change);
Vector3 gravity_on(const State& state, const Body& body);

}  // namespace sabot::adapter::simd
