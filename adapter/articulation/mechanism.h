#pragma once

#include "articulation/joint_rows.h"
#include "articulation/multibody.h"
#include "world/motion.h"

namespace sabot::adapter {

/// One articulation's side of a step, whose speeds are a run of a `RowSystem`'s.
class Mechanism {
public:
    /// Appends its speeds to the system's.
    void begin_step(const State& state, Articulation& articulation, RowSystem& system);
    float mass() const { return mass_; }

    /// Sets its speeds to what they would become if no row acted.
    void begin_substep();
    /// A new part for a row, whose gradient is then built by `add_load`, and whose response by `respond`.
    Row::Part add_part() const { return system_->add_part(first_speed_, kinematics_.speed_count()); }
    void add_load(const Row::Part& part, std::uint32_t link, const Load& load) const;
    void respond(const Row::Part& part);
    JointSpaceRows& joint_rows() { return joint_rows_; }
    void start_joint_rows();

    /// Its joints will move by the present speeds.
    void take_moving_speeds();
    /// Counts toward the forces that the joints carry.
    void note_impulse(std::uint32_t link, Vector3 impulse);
    void end_substep();

    /// Fills in the links' motions. An articulation whose numbers have overflowed stops where it was.
    void end_step(float delta_time, std::span<Motion> motions);

private:
    std::span<double> speeds() const;
    const Body& body_of(std::size_t link) const { return state_->bodies[articulation_->links[link].body]; }
    void gather_loads();
    void move_root();
    void move_joint(std::size_t index);
    void find_carried_forces();

    const State* state_ = nullptr;
    Articulation* articulation_ = nullptr;
    RowSystem* system_ = nullptr;
    std::size_t first_speed_ = 0;
    float mass_ = 0;
    Articulation before_step_;

    Kinematics kinematics_;
    Multibody multibody_;
    JointSpaceRows joint_rows_;
    InverseMass inverse_mass_;

    /// By link. The kicks are changes of velocity that wait for the first substep.
    std::vector<Velocity> kicks_;
    std::vector<Load> loads_;
    /// What has pushed the link in this substep, plus the momentum that it began with.
    std::vector<Vector3> expected_momenta_;
    /// By speed.
    std::vector<double> joint_forces_;
    std::vector<double> accelerations_;
    std::vector<double> moving_speeds_;
};

}  // namespace sabot::adapter
