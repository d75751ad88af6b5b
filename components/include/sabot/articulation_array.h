#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sabot/articulation_body.h"

namespace sabot {

/// The lists that have a number for each freedom of an articulation. The first five can be set.
enum class JointQuantity : std::uint8_t {
    Positions,
    Velocities,
    Forces,
    DriveTargets,
    DriveTargetVelocities,
    Accelerations,
    DriveForces,
    GravityForces,
    CoriolisCentrifugalForces,
    ExternalForces,
};

/// The list of a link's whole articulation.
std::vector<float> get_joint_values(const ArticulationBody& link, JointQuantity quantity);
void set_joint_values(const ArticulationBody& link, JointQuantity quantity, std::span<const float> values);

/// Articulations with the same number of freedoms, whose lists are read and written together. The values are
/// a row for each, as `ArticulationBody::get_joint_positions` and its kin have it: in radians and metres, and
/// with six numbers first for a root that can move. A call that throws changes none of them.
class ArticulationArray {
public:
    /// Any link stands for its articulation. Throws InvalidValueError if their freedoms differ in number.
    explicit ArticulationArray(std::vector<ArticulationBody> roots);

    const std::vector<ArticulationBody>& roots() const { return roots_; }
    std::size_t dof_count() const { return dof_count_; }

    std::vector<float> get(JointQuantity quantity) const;
    void set(JointQuantity quantity, std::span<const float> values) const;

    /// Gives the chosen all five lists as they were when this was made. Rows of `positions` or `velocities`,
    /// if there are any, take the place of those.
    void reset(std::span<const int> chosen, std::span<const float> positions = {},
               std::span<const float> velocities = {}) const;

private:
    std::span<const float> starting_row(JointQuantity quantity, int index) const;
    /// Throws unless it is active, and has as many freedoms as when this was made.
    void check_robot(const ArticulationBody& root) const;
    void check_rows(JointQuantity quantity, std::span<const float> values, std::size_t count) const;

    std::vector<ArticulationBody> roots_;
    std::size_t dof_count_ = 0;
    /// By quantity.
    std::vector<std::vector<float>> starting_values_;
};

}  // namespace sabot
