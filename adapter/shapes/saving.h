#pragma once

#include "core/archive.h"
#include "shapes/placed_shape.h"

namespace sabot::adapter {

// Reading checks what it reads, and throws InvalidValueError.
void transfer(core::Archive& archive, Geometry& geometry);
void transfer(core::Archive& archive, PlacedShape& shape);

}  // namespace sabot::adapter
