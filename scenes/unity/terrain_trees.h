#pragma once

#include "sabot/load.h"
#include "unity/hierarchy.h"
#include "unity/terrain.h"

namespace sabot::unity {

/// Gives each of the terrain's trees the boxes, spheres and capsules of its prefab. They go where the Unity
/// package puts them too: on the terrain's own object, or on a child each if they are askew to its axes. A
/// kind of tree that cannot be read is counted in `summary`.
void add_trees(const Terrain& terrain, const Collider& ground, Expander& expander, PropertyReader& reader,
               SceneSummary& summary, const Warn& warn);

}  // namespace sabot::unity
