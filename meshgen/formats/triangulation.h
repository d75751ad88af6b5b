#pragma once

#include "mesh_data.h"

namespace sabot::meshgen {

/// Cuts polygons into triangles by clipping ears. It keeps its memory between polygons.
class Triangulator {
public:
    /// Adds n - 2 triangles for n corners, wound as the polygon is. It may be concave, slightly bent, or have
    /// holes that are joined to its outline by a doubled edge. One that crosses itself is cut somehow.
    /// Throws InvalidValueError once the polygons so far have taken too much work.
    void cut(std::span<const std::uint32_t> polygon, std::span<const Vector3> vertices,
             std::vector<Triangle>& triangles);

private:
    struct Node {
        double x;
        double y;
        std::uint32_t previous;
        std::uint32_t next;
        bool clipped = false;
    };

    /// Twice the area; positive if the three wind as the polygon does.
    static double winding(const Node& a, const Node& b, const Node& c);
    void project(std::span<const std::uint32_t> polygon, std::span<const Vector3> vertices);
    double turn_at(std::uint32_t node) const;
    bool is_ear(std::uint32_t node);
    std::uint32_t find_ear(std::uint32_t start);

    std::vector<Node> nodes_;
    /// The corners that were not convex at the start. If any corner lies in an ear, one of these does.
    std::vector<std::uint32_t> dents_;
    /// Clipping takes up to the cube of a polygon's size. Each corner adds to this, and each test takes one.
    std::int64_t tests_left_ = 500'000'000;
};

}  // namespace sabot::meshgen
