#pragma once

#include <BulletDynamics/Featherstone/btMultiBody.h>
#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>

#include <deque>

#include "bullet/links/joint_constraint.h"
#include "bullet/state/simulation.h"
#include "links/kinematics.h"

namespace sabot::adapter::bullet {

/// An articulation as Bullet's Featherstone body, with a collider for each link and a constraint for each
/// joint. Links are numbered as in the articulation, so Bullet's own numbers are one less.
///
/// Its speeds are the root's angular and linear velocity, even if that is immovable, and then the joints' as
/// `Kinematics` has them.
class MultiBody final : public btMultiBody {
public:
    MultiBody(const State& state, const Articulation& articulation);

    /// Takes up the links' mass properties.
    void fit(const State& state, const Articulation& articulation);
    /// Takes up the positions and velocities.
    void show(const State& state, const Articulation& articulation);

    /// As of the last `show`.
    const Kinematics& kinematics() const { return kinematics_; }
    btMultiBodyLinkCollider& collider(std::size_t link) { return colliders_[link]; }
    /// Of the joints that move, in the order of their links.
    std::deque<JointConstraint>& constraints() { return constraints_; }
    int speed_count() const { return 6 + getNumDofs(); }
    int first_speed(std::size_t link) const { return 6 + getLink(static_cast<int>(link) - 1).m_dofOffset; }
    float total_mass() const { return total_mass_; }
    /// Bullet freezes a joint that turns less than 1e-7 of its units, so those are chosen to suit the links.
    float units_per_kilogram() const { return units_per_kilogram_; }

    float carried_moment(std::size_t link) const { return inertias_[link].carried_moment; }
    /// Gives the link at least these principal moments for one substep, and returns what that adds.
    Vector3 raise_inertia(std::size_t link, Vector3 least);
    /// Until the next `accelerate`.
    void add_load(std::size_t link, const Load& load);
    void add_joint_force(std::size_t link, int speed, float force);
    void set_speeds(std::span<const float> speeds);
    /// The articulated body algorithm, at these speeds. It uses up the loads.
    void accelerate(std::span<const float> speeds, std::span<float> accelerations);
    /// The change of the speeds for an impulse on each. It needs an `accelerate` in the same pose.
    void respond(const float* impulses, float* changes);
    /// Whether the last `accelerate` has kept enough digits for its responses to be those of these masses. It
    /// changes the speeds.
    bool responds_truly();
    /// The impulses on the speeds for one on a link.
    void fill_jacobian(std::size_t link, const Load& impulse, float* jacobian);

private:
    struct Inertia {
        float mass = 0;
        Vector3 moments;
        /// No less than that of all the links beyond it.
        float carried_moment = 0;
    };

    void weigh_links(const Articulation& articulation);
    /// Whether a unit impulse on each of these speeds leaves as much energy as it does work.
    bool conserves_work(int first, int end);

    Kinematics kinematics_;
    std::deque<btMultiBodyLinkCollider> colliders_;
    std::deque<JointConstraint> constraints_;
    std::vector<Inertia> inertias_;
    float total_mass_ = 0;
    float units_per_kilogram_ = 1;

    std::vector<float> probe_;
    btAlignedObjectArray<btScalar> scratch_numbers_;
    btAlignedObjectArray<btVector3> scratch_vectors_;
    btAlignedObjectArray<btMatrix3x3> scratch_matrices_;
};

inline MultiBody& multibody_of(const Simulation& simulation, ArticulationId id) {
    return static_cast<MultiBody&>(*simulation.multibodies[id]);
}

}  // namespace sabot::adapter::bullet
