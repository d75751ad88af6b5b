#pragma once

#include "reflection/joint_value_tables.h"
#include "sabot/wheel_collider.h"

namespace sabot::detail {

SABOT_STRUCT(
    WheelFrictionCurve, SABOT_WHEEL_FRICTION_CURVE_FIELDS,
    "A tyre's force over its load: it rises with slip to the extremum, then eases to the asymptote.");

}  // namespace sabot::detail
