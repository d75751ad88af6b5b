#pragma once

#include "reflection/property_table.h"
#include "sabot/joint_values.h"

namespace sabot::detail {

SABOT_STRUCT(JointLimits, SABOT_JOINT_LIMITS_FIELDS, "The range of a hinge or a slider.");
SABOT_STRUCT(JointMotor, SABOT_JOINT_MOTOR_FIELDS, "Drives a hinge or a slider at a speed.");
SABOT_STRUCT(JointSpring, SABOT_JOINT_SPRING_FIELDS, "A damped spring and where it rests.");
SABOT_STRUCT(JointDrive, SABOT_JOINT_DRIVE_FIELDS, "Pulls a ConfigurableJoint toward its targets.");
SABOT_STRUCT(SoftJointLimit, SABOT_SOFT_JOINT_LIMIT_FIELDS, "One end of a joint's range.");
SABOT_STRUCT(SoftJointLimitSpring, SABOT_SOFT_JOINT_LIMIT_SPRING_FIELDS, "Makes a joint's limits soft.");

}  // namespace sabot::detail
