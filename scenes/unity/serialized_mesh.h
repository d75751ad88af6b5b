#pragma once

#include "sabot/mesh.h"
#include "unity/yaml_tree.h"

namespace sabot::unity {

/// The positions and triangles of a Mesh object that Unity 5 or later wrote. Throws an Error with the cause.
Mesh read_serialized_mesh(Node fields);

}  // namespace sabot::unity
