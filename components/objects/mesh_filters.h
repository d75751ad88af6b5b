#pragma once

#include "reflection/component_class.h"
#include "sabot/mesh_filter.h"

namespace sabot::reflection {
extern const ComponentClass mesh_filter_class;
}
