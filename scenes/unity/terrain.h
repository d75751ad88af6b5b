#pragma once

#include "unity/property_reader.h"

namespace sabot::unity {

struct Terrain {
    /// The TerrainData's.
    Node fields;
    HeightField heights;
    /// Between samples along X and Z, and of the full height along Y.
    Vector3 scale;
};

/// Reads each TerrainData once, however many colliders use it.
class Terrains {
public:
    explicit Terrains(Project& project) : project_(project) {}

    /// Null, with a warning, if `reference` leads to none that can be read.
    const Terrain* read(Node reference, const Warn& warn);

private:
    Project& project_;
    std::map<const Object*, Terrain> terrains_;
};

}  // namespace sabot::unity
