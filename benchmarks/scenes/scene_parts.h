#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/portable_math.h"
#include "scenes/random.h"
#include "scenes/scenes.h"

// What the scenes are built from.

namespace sabot::bench::scenes {

constexpr std::uint64_t seed = 1;

inline int scaled(int count, float factor) {
    return std::max(1, static_cast<int>(std::lround(static_cast<float>(count) * factor)));
}

/// The side of a square grid with `size` times as many cells.
inline int scaled_side(int side, float size) { return scaled(side, std::sqrt(size)); }

/// Where item `index` of `count` lies in a row about the origin.
inline float centered(int index, int count, float pitch) {
    return static_cast<float>(2 * index + 1 - count) * pitch / 2;
}

/// Fills a grid about the Y axis along X, then Z, then in layers from y = 0 upward.
struct Grid {
    int columns;
    int rows;
    Vector3 pitch;

    Vector3 operator[](int index) const {
        const int layer = index / (columns * rows);
        return {centered(index % columns, columns, pitch.x), static_cast<float>(layer) * pitch.y,
                centered(index / columns % rows, rows, pitch.z)};
    }
};

inline Shape sphere() { return {.kind = Shape::Kind::Sphere, .radius = 0.5F}; }
inline Shape cube() { return {.kind = Shape::Kind::Box, .size = {1, 1, 1}}; }
inline Shape capsule(float radius, float height) {
    return {.kind = Shape::Kind::Capsule, .radius = radius, .height = height};
}

inline Shape fibonacci_hull(int point_count, float radius) {
    constexpr double golden_angle = 2 * std::numbers::pi * (2 - std::numbers::phi);
    Shape hull{.kind = Shape::Kind::Hull};
    for (int i = 0; i < point_count; ++i) {
        const float y = centered(i, point_count, 2 / static_cast<float>(point_count));
        const float ring = std::sqrt(1 - y * y);
        const auto [sin, cos] = portable::sin_cos(golden_angle * i);
        hull.points.push_back(Vector3{ring * cos, y, ring * sin} * radius);
    }
    return hull;
}

inline std::vector<Shape> assorted_shapes() {
    return {sphere(), cube(), capsule(0.3F, 1.4F), fibonacci_hull(16, 0.6F)};
}

inline Bounds ground(float width, float depth) {
    return {{-width / 2, -4, -depth / 2}, {width / 2, 0, depth / 2}};
}

inline std::vector<Bounds> pit(float width) {
    constexpr float height = 50;
    const float inner = width / 2;
    const float outer = inner + 2;
    return {ground(2 * outer, 2 * outer),
            {{-outer, 0, -outer}, {-inner, height, outer}},
            {{inner, 0, -outer}, {outer, height, outer}},
            {{-outer, 0, -outer}, {outer, height, -inner}},
            {{-outer, 0, inner}, {outer, height, outer}}};
}

constexpr float hill_height = 1.5F;

/// Two triangles for each cell of a square of vertices that starts at `first`.
inline void add_cells(Terrain& terrain, std::uint32_t first, int cells) {
    for (int cell = 0; cell < cells * cells; ++cell) {
        const std::uint32_t near = first + cell / cells * (cells + 1) + cell % cells;
        const std::uint32_t far = near + cells + 1;
        terrain.indices.insert(terrain.indices.end(), {near, far, near + 1, near + 1, far, far + 1});
    }
}

/// A square of 1 m cells.
inline Terrain hills(int cells) {
    Terrain terrain;
    const Grid grid{cells + 1, cells + 1, {1, 0, 1}};
    for (int i = 0; i < grid.columns * grid.rows; ++i) {
        Vector3 vertex = grid[i];
        vertex.y =
            hill_height * portable::sin_cos(0.2 * vertex.x).sin * portable::sin_cos(0.2 * vertex.z).cos;
        terrain.vertices.push_back(vertex);
    }
    add_cells(terrain, 0, cells);
    return terrain;
}

}  // namespace sabot::bench::scenes
