#pragma once

#include "scenes/scene.h"

// The same on every machine, to the bit. `size` multiplies the number of bodies by widening a scene, so piles
// and stacks keep their height.

namespace sabot::bench::scenes {

/// 8,000 spheres settle in a pit.
Scene spheres(float size);
/// 8,000 tumbled cubes fall into a pit.
Scene boxes(float size);
/// 20 flat pyramids of 210 cubes.
Scene pyramids(float size);
/// 4,000 spheres, cubes, capsules and hulls fall on hills of 32,768 triangles.
Scene mixed_on_mesh(float size);
/// 400 chains of ten capsules swing down from level.
Scene chains(float size);
/// 20,000 cubes rest on the ground, and one in a hundred is kept awake.
Scene mostly_asleep(float size);
/// 100,000 closest-hit rays into the settled mixed_on_mesh.
Scene rays(float size);

/// 500 ragdolls of eleven capsules fall in a heap.
Scene ragdolls(float size);
/// 2,000 bodies, each a cube with two spheres and two capsules, fall into a pit.
Scene compounds(float size);
/// 5,000 spheres and cubes, of which 200 are destroyed and 200 created in every step.
Scene churn(float size);
/// 5,000 spheres roll and bounce among 500 triggers.
Scene triggers(float size);
/// 1,000 frictionless, continuous spheres and cubes fly at 100 m/s in a room of 4,800 triangles.
Scene bullets(float size);
/// 100 assorted bodies on small hills, where the fixed cost of a step shows.
Scene small_game(float size);

}  // namespace sabot::bench::scenes
