#pragma once

#include "scenes/random.h"
#include "scenes/scene.h"

// Generators of what games do every day. Each draws its sizes, shapes and counts from `random`, so that an
// engine cannot be tuned to one scene. `size` multiplies the number of bodies or of queries.

namespace sabot::bench::scenes {

enum class Ground : std::uint8_t { Props, Mesh, Field };
enum class HullKind : std::uint8_t { Rocks, Barrels, Slabs };
enum class Company : std::uint8_t { None, Statics, Riders };

/// Hundreds of hulls of 12 to 128 vertices fall into a pit.
Scene hull_pile(Random& random, float size, HullKind kind);
/// Hundreds of bodies of every shape fall on hills with cells of 0.1 to 1 m.
Scene debris(Random& random, float size, Ground ground);
/// Boxes and hulls of 2 to 6 m on hills with cells of 0.1 to 0.5 m.
Scene large_bodies(Random& random, float size, Ground ground, bool dragged);
/// Hundreds of bodies tumble in a turning drum.
Scene drum(Random& random, float size);
/// Thousands of platforms turn and sway.
Scene kinematics(Random& random, float size, Company company);
/// Thousands of weightless bodies fly at 2 to 100 m/s.
Scene free_flight(Random& random, float size);
/// A few hundred bodies move among about 50,000 static ones.
Scene few_movers(Random& random, float size);
/// Hundreds of characters walk on hills, or among boxes.
Scene characters(Random& random, float size, Ground ground);

/// Cars drive on four hinged wheels.
Scene cars(Random& random, float size);
/// Ropes swing, with a weight at the end.
Scene ropes(Random& random, float size);
/// Crates fall on bridges of hinged planks.
Scene bridges(Random& random, float size);

/// Closest hits, aslant from above.
Scene ray_casts(Random& random, float size, Ground ground);
Scene shape_casts(Random& random, float size, Shape::Kind kind, Ground ground);
/// Among the props, or within their own size of the hills.
Scene overlaps(Random& random, float size, Shape::Kind kind, Ground ground);

}  // namespace sabot::bench::scenes
