#pragma once

#include "state/world_state.h"

namespace sabot::detail {

// Each throws InvalidValueError if a stored property is outside the range that its table gives.
void audit_settings(const WorldSettings& given);
void audit_settings(const BodySettings& given);
void audit_settings(const ColliderRecord& collider);
void audit_settings(const WheelRecord& given);
void audit_settings(const JointRecord& joint);
void audit_settings(const ConstantForceProperties& given);
void audit_settings(const SoftBodyProperties& given);
void audit_settings(const PhysicsMaterialProperties& given);

}  // namespace sabot::detail
