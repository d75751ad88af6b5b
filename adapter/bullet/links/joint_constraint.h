#pragma once

#include "adapter/articulations.h"
#include "bullet/links/row_law.h"

namespace sabot::adapter::bullet {

class MultiBody;

/// The drives, friction, limits and speed caps of one link's joint, and the locked axis of a ball.
///
/// Bullet's own motor is rigid, where Unity's drive is a spring. Its limit acts only once it is passed, and
/// neither is on the coordinates of Unity's ball.
class JointConstraint final : public btMultiBodyConstraint {
public:
    JointConstraint(MultiBody& body, int link);

    std::size_t link() const { return m_linkA + std::size_t{1}; }
    /// For a row that one of these has made.
    static bool is_friction(const btMultiBodySolverConstraint& row) {
        return row.m_orgDofIndex % RoleCount == Friction;
    }
    /// The link must stay where it is until the rows are made. `time_left` is what remains of the step.
    void prepare(const Link& link, float delta_time, float time_left);
    /// Keeps the forces that the solver found.
    void record(JointState& state);

    void createConstraintRows(btMultiBodyConstraintArray& rows, btMultiBodyJacobianData& data,
                              const btContactSolverInfo& info) override;
    void finalizeMultiDof() override {}
    int getIslandIdA() const override { return -1; }
    int getIslandIdB() const override { return -1; }
    void debugDraw(btIDebugDraw* /*drawer*/) override {}

private:
    /// Each axis has these rows. A locked one has only the first.
    enum Role : std::uint8_t { Drive, Friction, LowEnd, HighEnd, RoleCount };

    float& impulse(int axis, Role role) { return m_data[axis * RoleCount + role]; }

    const Link* link_ = nullptr;
    float delta_time_ = 0;
    float time_left_ = 0;
};

}  // namespace sabot::adapter::bullet
