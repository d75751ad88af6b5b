#pragma once

#include "json/value_reader.h"
#include "json/value_writer.h"
#include "sabot/soft_body.h"

// The keys "pins" and "state" of a SoftBody, which are no properties.

namespace sabot::json {

void add_soft_body_state(Parts& members, const SoftBody& body, ValueWriter& values);
void read_soft_body_state(const Node& component, const SoftBody& body, const ValueReader& values);

}  // namespace sabot::json
