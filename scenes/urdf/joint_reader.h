#pragma once

#include "urdf/element.h"

namespace sabot::urdf {

/// All but its parent and what it mimics, which name other elements.
Joint read_joint(const Element& element, float scale);

}  // namespace sabot::urdf
