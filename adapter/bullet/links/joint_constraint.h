#pragma once

#include <vector>

#include "adapter/articulations.h"
#include "bullet/links/row_law.h"

namespace sabot::adapter::bullet {

class MultiBody;

/// The drives, friction, limits and speed caps of one link's joint, its armature and damping, the couplings
/// that it follows, and the locked axis of a ball.
///
/// Bullet's own motor is rigid, where Unity's drive is a spring. Its limit acts only once it is passed, and
/// neither is on the coordinates of Unity's ball.
class JointConstraint final : public btMultiBodyConstraint {
public:
    JointConstraint(MultiBody& body, const Articulation& articulation, int link);

    std::size_t link() const { return m_linkA + std::size_t{1}; }
    /// For a row that one of these has made.
    static bool is_friction(const btMultiBodySolverConstraint& row) {
        return row.m_orgDofIndex % RoleCount == Friction;
    }
    /// The articulation must stay where it is until the rows are made. `time_left` is what remains of the
    /// step.
    void prepare(const Articulation& articulation, float delta_time, float time_left);
    /// Keeps the forces that the solver found.
    void record(Articulation& articulation);

    void createConstraintRows(btMultiBodyConstraintArray& rows, btMultiBodyJacobianData& data,
                              const btContactSolverInfo& info) override;
    void finalizeMultiDof() override {}
    int getIslandIdA() const override { return -1; }
    int getIslandIdB() const override { return -1; }
    void debugDraw(btIDebugDraw* /*drawer*/) override {}

private:
    /// Each axis has these rows. A locked one has only the first, and so have the couplings, which follow the
    /// axes.
    enum Role : std::uint8_t { Drive, Friction, Drag, LowEnd, HighEnd, RoleCount };

    float& impulse(int axis, Role role) { return m_data[axis * RoleCount + role]; }

    /// A row along the Jacobian at that index.
    void add_row(btMultiBodyConstraintArray& rows, int jacobian, int axis, Role role, const RowLaw& law,
                 float last_force);
    void add_couplings(btMultiBodyConstraintArray& rows, btMultiBodyJacobianData& data);

    /// Among the articulation's.
    std::vector<std::size_t> couplings_;
    const Articulation* articulation_ = nullptr;
    float delta_time_ = 0;
    float time_left_ = 0;
};

}  // namespace sabot::adapter::bullet
