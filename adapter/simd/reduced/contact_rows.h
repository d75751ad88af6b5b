#pragma once

#include "simd/reduced/joint_rows.h"

namespace sabot::adapter::simd {

/// The reduced solver's part for contacts. Their points and normals stay as they were found for the whole
/// step.
class ReducedContacts {
public:
    /// False if too many bear a load, or if one bounces, was edited, or is with a kinematic body that moves.
    bool list(Model& model, const GroupStep& step, std::span<const AwakeContact> contacts);
    bool overlap() const;

    /// Appends the rows for a recovery or a move.
    void add_rows(Stage stage, const Pace& pace);
    /// After a try at recovery: gives up on the overlaps that have nowhere to go. True if there were any.
    bool accept_jammed_overlaps();
    /// While the system has the mean speeds. They are final only with `move_on`.
    void follow_motion(float substep);
    void aim_for_settling(float substep);
    void move_on();
    /// Also gives the model the impulses.
    void end_substep(float substep);
    void store() const;

private:
    /// Its rows are those of its points, and then two of friction, one of twist and two of rolling, as far as
    /// it has them.
    struct Contact {
        Manifold* manifold = nullptr;
        std::array<std::uint32_t, 2> parts{};
        /// From the second body's centre of mass to the first's, and from the first's to where friction acts.
        Vector3 offset;
        Vector3 middle;
        std::array<Vector3, 2> tangents;
        float slop = 0;
        bool slides = false;
        /// False if no freedom lies between its bodies. It then has no rows.
        bool acts = false;
        std::uint32_t first_row = 0;
        std::uint32_t end_row = 0;
        std::uint32_t friction_row = none;
        std::uint32_t twist_row = none;
        std::uint32_t rolling_row = none;
        std::array<double, Patch::max_points> separations{};
        std::array<double, Patch::max_points> next_separations{};
        /// Of the last substep.
        std::array<double, Patch::max_points> forces{};
        std::array<double, Patch::max_points> step_impulses{};
    };

    WideRow& add_row(const Contact& contact, double stiffness);
    WideRow& add_row_along(const Contact& contact, Vector3 direction, Vector3 arm, double rank);
    WideRow& add_row_about(const Contact& contact, Vector3 axis);
    void add_points(const Contact& contact, Stage stage, const Pace& pace);
    void add_grips(Contact& contact, Stage stage, const Pace& pace);
    std::span<WideRow> points_of(const Contact& contact) const {
        return std::span(model_->system.wide_rows)
            .subspan(contact.first_row, contact.acts ? contact.manifold->point_count : 0);
    }

    Model* model_ = nullptr;
    const GroupStep* step_ = nullptr;
    std::vector<Contact> contacts_;
    float last_substep_ = 0;
};

}  // namespace sabot::adapter::simd
