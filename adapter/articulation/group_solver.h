#pragma once

#include "articulation/group.h"
#include "articulation/mechanism.h"

namespace sabot::adapter {

/// Solves one group at a time, in soft substeps like the substep solver's, and keeps its impulses in the same
/// form, so that a body can pass from one to the other unnoticed. It ignores the mass scales of joints.
class GroupSolver {
public:
    /// What the groups of a step share. Each writes only its own entries.
    struct Step {
        State& state;
        float delta_time;
        /// The time over which the stored impulses acted. They are stored anew for the state's.
        float old_impulse_duration;
        /// By awake index.
        std::span<Motion> motions;
        std::span<std::size_t> first_speeds;
        /// By articulation.
        std::span<Mechanism> mechanisms;
    };

    void solve(const Step& step, const Group& group);

private:
    struct BodyRow : Row {
        std::array<BodyId, 2> bodies{};
        /// Over the whole step.
        double total_impulse = 0;
        /// As the step began.
        float first_speed = 0;
        /// At the end of the substep.
        float next_error = 0;
    };
    /// Its rows are those of its points, two of friction, one of twist and, if need be, two of rolling.
    struct Contact {
        Manifold* manifold = nullptr;
        std::size_t first_row = 0;
        float friction = 0;
        /// From the middle of the patch to each point.
        std::array<float, Patch::max_points> radii{};
    };
    struct FreeBody {
        Velocity gain_per_substep;
        Velocity travel;
    };

    void add_body(BodyId id);
    BodyRow& add_row(std::array<BodyId, 2> bodies, const JointRow& law, float last_impulse);
    void add_contact(const AwakeContact& given);
    void add_joint(Joint& joint);
    Mechanism* mechanism_of(BodyId body) const;
    std::span<double> speeds_of(BodyId body);

    void take_substep(bool is_last);
    void add_parts(BodyRow& row);
    void start_rows();
    void solve_rows(Effort effort);
    void solve_contact(const Contact& contact, Effort effort);
    void move();
    void bounce(const Contact& contact);

    void store_contact(const Contact& contact);
    void store_joint(Joint& joint, std::span<const BodyRow> rows) const;
    float stored(const Row& row) const;

    const Step* step_ = nullptr;
    const Group* group_ = nullptr;
    int substeps_ = 0;
    RowSystem system_;
    std::vector<double> free_speeds_;
    std::vector<FreeBody> bodies_;
    /// Those of the joints come first.
    std::vector<BodyRow> rows_;
    std::size_t joint_row_count_ = 0;
    std::vector<Contact> contacts_;
};

}  // namespace sabot::adapter
