#pragma once

#include "unity/property_reader.h"

namespace sabot::unity {

/// Puts right what Unity lets an ArticulationBody's values be and Sabot does not, and upgrades those of old
/// editors as Unity does. False if it is disabled, which in Unity is as good as absent.
bool prepare_link(const Fields& fields, float fixed_step, Values& values, const Warn& warn);

}  // namespace sabot::unity
