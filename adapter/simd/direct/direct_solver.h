#pragma once

#include "links/kinematics.h"
#include "simd/direct/contact_bonds.h"
#include "simd/direct/group.h"
#include "simd/direct/joint_bonds.h"

// Solves one group at a time with all its rows at once, so that no ratio of masses, lengths or strengths
// matters. It takes whatever substeps and the reduced solver cannot hold.
//
// A substep is the implicit midpoint rule, which keeps energy, followed by an inelastic impact in the new
// pose, which can only lose some. There are as many as it takes for the jointed bodies to turn little in
// each.

namespace sabot::adapter::simd {

/// It keeps its impulses in the same form as the substep solver, so that a body can pass from one to the
/// other unnoticed. It ignores the mass scales of joints.
class DirectSolver {
public:
    void solve(const GroupStep& step, const Group& group);

private:
    void list(const GroupStep& step, const Group& group);
    void add_links(Articulation& articulation);
    void weigh_group();
    void set_tolerances(const Group& group);

    void set_substep(float substep);
    void pay_for(double lifting_work);
    void shorten_recovery();
    void recover();
    double fastest_spin(std::span<const Vector6> speeds) const;
    void accelerate(float time);
    void move_bodies();
    bool find_mean_speeds(bool may_give_up);
    void settle();
    void bounce();
    void end_substep();
    float take_whole_step();
    void take_substeps(const Group& group);

    Velocity velocity_of(const Mover& mover) const {
        return mover.velocity_for(first_speeds_[mover.index], mover.now);
    }
    Precise free_angular_momentum(const Articulation& articulation);
    void place_root(Articulation& articulation, std::span<const Mover> movers,
                    std::optional<Precise> angular_momentum);
    void finish_links(Articulation& articulation, std::optional<Precise> angular_momentum,
                      const GroupStep& step);

    Workspace work_;
    JointBonds joints_;
    ContactBonds contacts_;
    Kinematics kinematics_;

    /// By body of the system: as the substep began, and before the last solving.
    std::vector<Vector6> first_speeds_;
    std::vector<Vector6> aimed_speeds_;
    std::vector<double> kept_impulses_;
    /// As the step began. Links are the first movers.
    std::vector<JointState> first_states_;
};

}  // namespace sabot::adapter::simd
