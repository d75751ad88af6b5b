#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>

#include "bullet/links/tree_step.h"

namespace sabot::adapter::bullet {

/// An articulation or a dynamic rigid body in the solver, as a list of speeds. The first six are an angular
/// and a linear velocity.
class Mover {
public:
    /// `changes` are the solver's, by speed.
    Mover(TreeStep& tree, float* changes);
    explicit Mover(btSolverBody& body) : body_(&body) {}

    int size() const { return size_; }
    /// Null for a rigid body.
    TreeStep* tree() const { return tree_; }
    float mass() const;

    float free_speed(int index) const;
    /// What the solver has added to the free speed.
    float& change(int index) const;
    double speed_along(const float* jacobian) const;

    /// Sums impulses exactly, to be applied at once.
    void gather(const float* jacobian, float impulse);
    /// Finds the change of the speeds, and returns the greatest.
    float weigh_gathered();
    void apply_gathered();
    /// What changes between these two is more speed for this move only.
    void begin_push();
    void end_push(float delta_time);
    /// In between, the push goes back and forth between the multibody rows, which work on the changes, and
    /// the ordinary ones, which keep it apart.
    void take_up_push();
    void hand_over_push();

    /// A square matrix, row by row, which times its transpose is the inverse of the mass matrix.
    std::span<const double> mobility();

    /// Whether anything outside has acted on it.
    bool is_held = false;

private:
    /// The change of the speeds for an impulse on each.
    void respond(const float* impulses, float* changes) const;
    float& push(int index) const;
    void factor_tree();

    TreeStep* tree_ = nullptr;
    float* changes_ = nullptr;
    btSolverBody* body_ = nullptr;
    int size_ = 6;
    std::vector<double> gathered_;
    std::vector<float> gathered_changes_;
    std::vector<float> changes_before_push_;
    std::vector<double> mobility_;
};

}  // namespace sabot::adapter::bullet
