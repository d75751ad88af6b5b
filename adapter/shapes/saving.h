#pragma once

#include "core/archive.h"
#include "shapes/placed_shape.h"

namespace sabot::adapter {

// Reading checks what it reads, and throws InvalidValueError.
void transfer(core::Archive& archive, std::shared_ptr<const Hull>& hull);
void transfer(core::Archive& archive, std::shared_ptr<const TriangleMesh>& mesh);
void transfer(core::Archive& archive, PlacedShape& shape);

}  // namespace sabot::adapter
