#pragma once

#include <map>

#include "sabot/mesh.h"
#include "unity/fields.h"

namespace sabot::unity {

/// The meshes that ProBuilder makes from its stored faces when a scene starts. A prefab saves no other.
class ProBuilderShapes {
public:
    /// Throws an Error with the cause.
    Mesh read(const Fields& fields);

private:
    /// Of the prefabs that no instance has reshaped.
    std::map<Node, Mesh> shared_;
};

}  // namespace sabot::unity
