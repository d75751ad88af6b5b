#pragma once

#include "sabot/soft_body.h"
#include "unity/property_reader.h"

// The fields of the package's SabotSoftBody that are no properties of a SoftBody.

namespace sabot::unity {

/// The rope of one that has no mesh. Throws an Error for damaged fields.
Mesh read_rope(const Fields& fields);

/// The body in the field of that name of the pin of that index, if there is one.
using FindHolder = std::function<std::optional<Component>(std::size_t pin, std::string_view field)>;

/// `knows_indices` is false if the mesh's vertices are not in Unity's order.
void add_pins(const SoftBody& body, const Fields& fields, bool knows_indices, const FindHolder& find_holder,
              const Warn& warn);

}  // namespace sabot::unity
