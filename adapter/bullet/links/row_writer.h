#pragma once

#include "bullet/links/direct_block.h"

namespace sabot::adapter::bullet {

/// The lists of Bullet's multibody solver.
struct MultiBodyRows {
    btMultiBodyJacobianData& data;
    btMultiBodyConstraintArray& joints;
    btMultiBodyConstraintArray& contacts;
    btMultiBodyConstraintArray& frictions;
};

/// Writes contacts and ordinary joints as multibody rows, between links, rigid bodies and what does not move.
///
/// Bullet's own conversion turns an overlap into a velocity, forgets the axes of friction and every last
/// impulse, and miscounts a contact within one articulation. It has no Unity joints.
class RowWriter {
public:
    RowWriter(Simulation& simulation, const MultiBodyRows& rows) : simulation_(simulation), rows_(rows) {}

    /// Each has its companion id by now: an index into the solver's changes, or into its bodies.
    void begin(float delta_time);
    /// The pair's manifolds must be filled.
    void add_contacts(PairId id);
    void add_joint(JointId id);
    /// Once the speeds are solved: adds to the rows' pushes what the rigid bodies' arcs will open. `bodies`
    /// are the solver's.
    void push_along_arcs(const btAlignedObjectArray<btSolverBody>& bodies);
    /// Keeps the joints' forces, once they are solved.
    void record_joints();

private:
    struct WrittenJoint {
        JointId id;
        int first_row;
        /// The first three hold its anchors together, if they may not part at all.
        int ball_rows;
        int row_count;
        std::array<Vector3, 2> arms;
    };

    /// The row acts on the second body, and back on the first. Returns its speed for a unit impulse.
    float attach(btMultiBodySolverConstraint& row, std::array<BodyId, 2> bodies, const JointRow& axis,
                 float& target);
    void add_point(std::array<BodyId, 2> bodies, btManifoldPoint& point, std::array<Vector3, 2> arms,
                   float even_load);
    void add_joint_row(const JointDefinition& joint, const JointRow& row, float last_force);

    Simulation& simulation_;
    MultiBodyRows rows_;
    float delta_time_ = 0;
    std::vector<WrittenJoint> joints_;
};

}  // namespace sabot::adapter::bullet
