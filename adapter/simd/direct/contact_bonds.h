#pragma once

#include "simd/direct/workspace.h"

namespace sabot::adapter::simd {

/// The direct solver's part for contacts. Their points and normals stay as they were found for the whole
/// step.
class ContactBonds {
public:
    void list(Workspace& work, std::span<const AwakeContact> contacts);

    /// Points the rows for the bodies as they are now, or will be next.
    void aim(Placement Mover::* when);
    bool overlap() const;
    /// By more than may be left in what is to come to rest.
    bool overlap_visibly() const;
    void set_targets(Stage stage);
    /// After a try at recovery: gives up on the overlaps that have nowhere to go. True if there were any.
    bool accept_jammed_overlaps();
    /// After a stage that moves the bodies by the system's speeds. True if a gap has closed.
    bool follow_motion(Stage stage);
    /// After the last stage of a substep.
    void end_substep();

    /// Leaves the impulses and separations in the manifolds. The next step starts with `lasting_share` of
    /// them.
    void store(float lasting_share) const;

private:
    /// Its rows are those of its points, two of friction, one of twist and, if need be, two of rolling.
    struct Contact {
        Manifold* manifold = nullptr;
        /// Null unless it was edited.
        const ContactDrive* drive = nullptr;
        std::array<std::uint32_t, 2> movers{};
        std::uint32_t bond = 0;
        std::uint32_t first_law = 0;
        float slop = 0;
        bool slides = false;
        std::array<double, Patch::max_points> separations{};
        std::array<double, Patch::max_points> step_impulses{};
        /// From where friction acts to each point.
        std::array<float, Patch::max_points> radii{};
    };

    void add(const AwakeContact& given);
    void add_row(const JointRow& law, float last_impulse);
    void set_grips(const Contact& contact, Stage stage);
    double point_target(const Contact& contact, int point, Stage stage) const;
    std::span<Row> rows_of(const Contact& contact) const;

    Workspace* work_ = nullptr;
    std::vector<Contact> contacts_;
    /// On world axes, in the order of the rows.
    std::vector<JointRow> laws_;
};

}  // namespace sabot::adapter::simd
