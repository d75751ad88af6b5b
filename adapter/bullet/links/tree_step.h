#pragma once

#include "bullet/links/multibody.h"
#include "links/momentum.h"

namespace sabot::adapter::bullet {

/// One articulation through one substep, around the solver's work.
///
/// Bullet's own step takes the Coriolis forces at the old speeds, which adds energy until a chain flies
/// apart. Here they are taken midway between the old speeds and the new, as in a leapfrog, and whatever
/// energy they still add is taken out again.
class TreeStep {
public:
    /// Finds the speeds of free flight, and gives each link its own flight.
    void begin(Simulation& simulation, ArticulationId id, float delta_time);
    /// Takes the Coriolis forces again, now that the solver has made `changes` to the free speeds, and adds
    /// the difference to those. False if there was next to none.
    bool refine(std::span<float> changes);
    /// Moves the joints, and gives each link its motion. `is_held` if anything outside has acted on a link.
    void finish(std::span<const float> changes, bool is_held);

    MultiBody& multibody() const { return *multibody_; }
    std::span<const float> free_speeds() const { return free_speeds_; }
    /// More speed for this move only.
    std::span<float> pushes() { return pushes_; }

private:
    /// Links that can pass energy to each other: all that hang from one moving joint on links that stand
    /// still, or a whole floating articulation.
    struct Branch {
        double allowed = 0;
        /// In the middle of the move.
        double energy = 0;
        double energy_at_end = 0;
        double mass = 0;
        Precise momentum;
        /// The share of its speeds that it keeps.
        float kept = 1;
    };

    void find_steadying_moments();
    /// Each link gets at least this share of the moment that it carries.
    void load_links(float least_share);
    void find_coriolis(std::span<const float> speeds, std::vector<float>& change);
    /// Those of the links, for two sets of speeds.
    void find_velocities(std::span<const float> a, std::span<const float> b);
    /// Twice the kinetic energy, if both are the same speeds.
    double product(std::span<const float> a, std::span<const float> b);
    /// Makes `to` the articulation as it was, moved at `mean` speeds for `time`, and left at `last` speeds.
    void advance(Articulation& to, std::span<const float> mean, std::span<const float> last,
                 float time) const;
    void find_branches();
    /// Adds each branch's kinetic energy, after moving at these speeds for `time`, to that sum of its own.
    void add_energies(std::span<const float> speeds, float time, double Branch::* sum);
    void shed_gained_energy();
    /// Finds what the branch keeps, and applies that to its first link.
    void slow_top(std::size_t top);
    void record_links();

    Simulation* simulation_ = nullptr;
    Articulation* articulation_ = nullptr;
    MultiBody* multibody_ = nullptr;
    float delta_time_ = 0;
    /// As it was at the start.
    Articulation first_;
    Kinematics first_frames_;

    // By speed.
    std::vector<float> first_speeds_;
    std::vector<float> free_speeds_;
    std::vector<float> last_speeds_;
    std::vector<float> pushes_;
    /// The part of the change of the speeds that is due to the speeds themselves.
    std::vector<float> coriolis_;

    // Scratch.
    std::vector<float> mean_speeds_;
    std::vector<float> other_speeds_;
    std::vector<Vector3> by_link_;
    std::vector<Load> needs_;
    std::vector<std::array<Velocity, 2>> velocities_;
    /// By link: the first link of its branch, which is the root for those that stand still.
    std::vector<std::size_t> tops_;
    /// By their first links.
    std::vector<Branch> branches_;
    Articulation trial_;
    Kinematics trial_frames_;
};

}  // namespace sabot::adapter::bullet
