#pragma once

#include "urdf/shape_reader.h"

namespace sabot::urdf {

Link read_link(const Element& element, ShapeReader& shapes, const UrdfOptions& options);

}  // namespace sabot::urdf
