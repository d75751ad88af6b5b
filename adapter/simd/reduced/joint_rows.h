#pragma once

#include "simd/reduced/model.h"

namespace sabot::adapter::simd {

/// The time that a pass of the reduced solver covers.
struct Pace {
    float substep = 0;
    /// The share of the substep for which the rows act in each pass.
    float lead = 0;
    /// Of the step, as the substep begins.
    float time_left = 0;
};

/// The reduced solver's part for drives, friction, limits and couplings.
class ReducedJoints {
public:
    void list(Model& model, State& state, std::span<const ArticulationId> articulations);
    /// Whether a limit is passed, or a coupling is out of step.
    bool are_out_of_place() const;

    /// Appends the rows for a recovery or a move.
    void add_rows(Stage stage, const Pace& pace);
    /// Once the system has begun: softens the springs that give an acceleration by their masses.
    void weigh_springs();
    /// While the system has the mean speeds.
    void aim_for_settling(const Pace& pace);
    void end_substep(float substep);
    void store() const;

private:
    /// Goes with an axis of the model. The rows are `none` if it lacks them.
    struct Entry {
        std::uint32_t drive = none;
        std::uint32_t friction = none;
        /// The other end is next.
        std::uint32_t low_end = none;
        /// Of its spring: the speed that it wants for each unit of error, and its stiffness as a row.
        float rate = 0;
        double firmness = 0;
        /// Of the last substep.
        float drive_force = 0;
        float friction_force = 0;
        float limit_force = 0;
    };
    struct Gear {
        Coupling* coupling = nullptr;
        /// The follower's and the leader's, among the model's axes.
        std::array<const Model::Axis*, 2> axes{};
        std::uint32_t row = 0;
        float force = 0;

        double error() const {
            return axes[0]->position - (double{coupling->multiplier} * axes[1]->position + coupling->offset);
        }
    };

    FreedomRow& add_row(const Model::Axis& axis, double rank, std::uint32_t& index);
    void add_drive(const Model::Axis& axis, Entry& entry, Stage stage, const Pace& pace);
    void add_friction(const Model::Axis& axis, Entry& entry, Stage stage, const Pace& pace);
    void aim_ends(const Model::Axis& axis, const Entry& entry, Stage stage, double position, float substep);
    double slop_of(const Model::Axis& axis) const { return slops_[axis.link->joint.slides ? 0 : 1]; }

    Model* model_ = nullptr;
    std::array<double, 2> slops_{};
    std::vector<Entry> entries_;
    std::vector<Gear> gears_;
};

}  // namespace sabot::adapter::simd
