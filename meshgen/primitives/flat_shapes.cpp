// The primitives that are made of flat patches.

#include <algorithm>

#include "meshgen/checks.h"
#include "primitives/surface.h"
#include "sabot/error.h"
#include "sabot/mesh_primitives.h"

namespace sabot::meshgen {
namespace {

constexpr int max_cells_per_side = 100'000;

struct Side {
    Vector3 right;
    Vector3 up;

    Vector3 normal() const { return cross(up, right); }
};

constexpr Side front{{1, 0, 0}, {0, 1, 0}};
constexpr Side top{{1, 0, 0}, {0, 0, 1}};
constexpr Side bottom{{1, 0, 0}, {0, 0, -1}};
constexpr Side walls[] = {front, {{0, 0, 1}, {0, 1, 0}}, {{-1, 0, 0}, {0, 1, 0}}, {{0, 0, -1}, {0, 1, 0}}};

/// One side of a box.
void add_side(Surface& surface, Side side, Vector3 size, int columns, int rows) {
    const auto offset = [&](Vector3 axis, int step, int steps) {
        // Symmetric in `step`, so that sides which run opposite ways meet exactly.
        const double share = (2.0 * step - steps) / (2.0 * steps);
        return rounded(widened(scale(axis, size)) * share);
    };
    const Vector3 middle = scale(side.normal(), size) / 2;
    surface.add_grid(columns, rows, [&](int column, int row) {
        return SurfacePoint{middle + offset(side.right, column, columns) + offset(side.up, row, rows),
                            side.normal(),
                            {fraction(column, columns), fraction(row, rows)}};
    });
}

}  // namespace

Mesh box(const Box& shape) {
    check_size("box: size", shape.size);
    check_range("box: segments", shape.segments, 1, max_cells_per_side);
    Surface surface("box", 12.0 * shape.segments * shape.segments);
    for (const Side side : {walls[0], walls[1], walls[2], walls[3], top, bottom}) {
        add_side(surface, side, shape.size, shape.segments, shape.segments);
    }
    return surface.finish();
}

Mesh pyramid(const Pyramid& shape) {
    check_size("pyramid: size", shape.size);
    Surface surface("pyramid", 6);
    const Vector3 half = shape.size / 2;
    const Vector3 tip{0, half.y, 0};
    for (const Side wall : walls) {
        const Vector3 left = scale(wall.normal() - wall.up - wall.right, half);
        const Vector3 right = scale(wall.normal() - wall.up + wall.right, half);
        const Vector3 normal = rounded(unit(twice_area(left, tip, right)));
        const std::uint32_t first = surface.add({left, normal, {0, 0}});
        surface.add({tip, normal, {0.5F, 1}});
        surface.add({right, normal, {1, 0}});
        surface.add_triangle(first, first + 1, first + 2);
    }
    add_side(surface, bottom, shape.size, 1, 1);
    return surface.finish();
}

Mesh plane(const Plane& shape) {
    check_size("plane: width", shape.width);
    check_size("plane: length", shape.length);
    check_range("plane: width_segments", shape.width_segments, 1, max_cells_per_side);
    check_range("plane: length_segments", shape.length_segments, 1, max_cells_per_side);
    Surface surface("plane", 2.0 * shape.width_segments * shape.length_segments);
    add_side(surface, top, {shape.width, 0, shape.length}, shape.width_segments, shape.length_segments);
    return surface.finish();
}

Mesh quad(const Quad& shape) {
    check_size("quad: width", shape.width);
    check_size("quad: height", shape.height);
    Surface surface("quad", 2);
    add_side(surface, front, {shape.width, shape.height, 0}, 1, 1);
    return surface.finish();
}

Mesh height_field(const HeightField& field, Vector3 size) {
    if (field.empty()) throw InvalidValueError("height_field: the field is empty");
    check_size("height_field: size.x", size.x);
    check_range("height_field: size.y", size.y, 0, 1e6);
    check_size("height_field: size.z", size.z);
    const int columns = field.columns() - 1;
    const int rows = field.rows() - 1;
    constexpr double largest_unity_terrain = 2.0 * 4096 * 4096;
    Surface surface("height_field", 2.0 * columns * rows, largest_unity_terrain);

    const auto heights = field.heights();
    const auto holes = field.holes();
    const auto position = [&](int column, int row) {
        column = std::clamp(column, 0, columns);
        row = std::clamp(row, 0, rows);
        return scale(size,
                     {fraction(column, columns), heights[row * (columns + 1) + column], fraction(row, rows)});
    };
    const auto point = [&](int column, int row) {
        const Precise along_x = widened(position(column + 1, row) - position(column - 1, row));
        const Precise along_z = widened(position(column, row + 1) - position(column, row - 1));
        return SurfacePoint{position(column, row),
                            rounded(unit(cross(along_z, along_x))),
                            {fraction(column, columns), fraction(row, rows)}};
    };
    surface.add_grid(columns, rows, point, [&](int column, int row) {
        return holes.empty() || holes[row * columns + column] == 0;
    });
    return surface.finish();
}

}  // namespace sabot::meshgen
