#pragma once

#include "families/linkage.h"

namespace sabot::generated {

enum class JointKind { Fixed, Ball, Hinge, Slider, Spring, Character, Configurable };

/// Joints a Rigidbody of the scene to its limb's parent, with limits, motors and drives drawn at random.
/// Adds what the joint promises to the scene, and returns it.
JointPromise add_joint(Linkage& linkage, JointKind kind, const Limb& limb, int body);

}  // namespace sabot::generated
