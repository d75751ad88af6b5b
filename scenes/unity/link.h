#pragma once

#include "unity/property_reader.h"

namespace sabot::unity {

/// Puts right what Unity lets an ArticulationBody's values be and Sabot does not. False if it is disabled,
/// which in Unity is as good as absent.
bool prepare_link(const Fields& fields, std::vector<reflection::NamedValue>& values, const Warn& warn);

}  // namespace sabot::unity
