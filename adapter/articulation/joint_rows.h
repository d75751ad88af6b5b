#pragma once

#include "articulation/inverse_mass.h"
#include "articulation/kinematics.h"
#include "articulation/row_system.h"

namespace sabot::adapter {

/// The drives, friction, limits and locked axes of one articulation's joints, for one substep.
class JointSpaceRows {
public:
    void list(Articulation& articulation, RowSystem& system);
    /// Folds the locks, and the drives that have force to spare, into the mass; then starts the other rows.
    /// It comes before any other row of the articulation starts.
    void start(const Kinematics& kinematics, InverseMass& inverse_mass, std::size_t first_speed);
    void solve(Effort effort);

    /// Turns folded drives that have overstepped their force limits into ordinary rows. If there were any,
    /// the substep has to be solved again.
    bool unfold_overloaded_drives();
    /// Call between pushing and relaxing.
    void follow_motion();
    void store_forces();

private:
    struct Entry {
        Row row;
        std::uint32_t link = 0;
        int axis = 0;
        /// Where its force is kept, and whether the row runs along the axis or against it. Null for a lock.
        Vector3 JointState::* force = nullptr;
        float sign = 1;
        bool folded = false;
    };

    Entry& add(std::uint32_t link, int axis, Vector3 JointState::* force, const JointRow& law,
               float sign = 1);
    void add_drive(std::uint32_t link, int axis);
    void add_limits(std::uint32_t link, int axis);
    void fold(Row& row, InverseMass& inverse_mass);
    double folded_impulse(const Row& row) const;

    Articulation* articulation_ = nullptr;
    RowSystem* system_ = nullptr;
    std::vector<Entry> entries_;
};

}  // namespace sabot::adapter
