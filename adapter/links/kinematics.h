#pragma once

#include <span>
#include <vector>

#include "adapter/articulations.h"
#include "core/function_ref.h"

namespace sabot::adapter {

/// On world axes, at a body's centre of mass.
struct Load {
    Vector3 force;
    Vector3 torque;
};

using MassOfBody = core::FunctionRef<const MassProperties&(BodyId)>;

/// Where the links of an articulation are, and how its speeds move them. The speeds are the root's angular
/// and linear velocity, unless it is immovable, and then those of each joint.
class Kinematics {
public:
    /// Positions are relative to the root's, which keeps them precise.
    struct Frame {
        /// The body's own, so it is valid until a body is created.
        const MassProperties* mass = nullptr;
        core::Pose pose;
        Vector3 center;
        Velocity velocity;
        /// Of its own anchor.
        Vector3 pivot;
        core::Matrix3 axes;
        Vector3 joint_speeds;
        std::uint32_t first_speed = 0;
    };

    void update(const Articulation& articulation, MassOfBody mass_of);
    /// `State` is a back end's own, with its `bodies`.
    template <class State>
    void update(const State& state, const Articulation& articulation) {
        update(articulation, [&](BodyId id) -> const MassProperties& { return state.bodies[id].mass; });
    }

    std::size_t size() const { return frames_.size(); }
    const Frame& operator[](std::size_t link) const { return frames_[link]; }
    core::Pose world_pose(std::size_t link) const;
    std::size_t speed_count() const { return speed_count_; }

    /// That of a link, if its parent had this one and its joint these speeds.
    Velocity velocity_of(std::size_t link, const Velocity& parent, Vector3 joint_speeds) const;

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

}  // namespace sabot::adapter
