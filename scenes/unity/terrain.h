#pragma once

#include "unity/property_reader.h"

namespace sabot::unity {

/// Reads each TerrainData once, however many colliders use it.
class Terrains {
public:
    explicit Terrains(Project& project) : project_(project) {}

    /// The `height_field` and `heightmap_scale` of the one that `reference` names, or else a warning.
    std::vector<reflection::NamedValue> read(Node reference, const Warn& warn);

private:
    Project& project_;
    std::map<const Object*, HeightField> heights_;
};

}  // namespace sabot::unity
