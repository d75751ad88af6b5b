#pragma once

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <memory>

#include "adapter/joints.h"

namespace sabot::adapter::bullet {

struct ConstraintEnd {
    btRigidBody& body;
    /// In the rigid body's frame.
    core::Pose frame;
};

/// The one of Bullet's constraints that locks most of what the joint locks, with `UnityRows` for the rest.
std::unique_ptr<btTypedConstraint> make_constraint(const JointDefinition& joint, const ConstraintEnd& a,
                                                   const ConstraintEnd& b);

}  // namespace sabot::adapter::bullet
