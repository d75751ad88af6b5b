#include "scenes/drawn_parts.h"

namespace sabot::bench::scenes {

float rough_hill_at(float x, float z) {
    using portable::sin_cos;
    const float height =
        0.8F * sin_cos(0.4 * x).sin * sin_cos(0.33 * z).cos + 0.1F * sin_cos(2.1 * x + 1.3 * z).sin;
    return std::round(height / HeightGrid::quantum) * HeightGrid::quantum;
}

void add_rough_hills(Scene& scene, Ground ground, float width, float cell) {
    const int side = static_cast<int>(width / cell) + 2;
    const Grid grid{side, side, {cell, 0, cell}};
    for (int i = 0; i < side * side; ++i) {
        const Vector3 vertex{grid[i].x, rough_hill_at(grid[i].x, grid[i].z), grid[i].z};
        if (ground == Ground::Field) {
            scene.field.heights.push_back(vertex.y);
        } else {
            scene.terrain.vertices.push_back(vertex);
        }
    }
    if (ground == Ground::Field) {
        scene.field.side = side;
        scene.field.cell = cell;
    } else {
        add_cells(scene.terrain, 0, side - 1);
    }
    scene.floor_height = -rough_hill_height;
    // What rolls off may do so from the top of a hill, and is traced back only as far as the floor.
    scene.open_edge = width / 2 - 1;
}

Shape draw_hull(Random& random, HullKind kind, int vertices, float reach) {
    if (kind != HullKind::Barrels) {
        Shape hull = fibonacci_hull(vertices, 1);
        const Vector3 stretch{
            1, kind == HullKind::Slabs ? random.between(0.15F, 0.35F) : random.between(0.6F, 1),
            random.between(0.6F, 1)};
        for (Vector3& point : hull.points)
            point = scale(normalized(point + random.jitter(0.1F)), stretch) * reach;
        return hull;
    }
    // Two rings, or four with a bulge.
    const int rings = vertices < 48 ? 2 : 4;
    const int staves = vertices / rings;
    const float half_height = random.between(0.5F, 0.85F);
    Shape hull{.kind = Shape::Kind::Hull};
    for (int i = 0; i < rings * staves; ++i) {
        const float y = centered(i / staves, rings, 2 * half_height / static_cast<float>(rings - 1));
        const float radius = std::sqrt(1 - half_height * half_height) * (1 - 0.15F * y * y);
        const auto [sin, cos] = portable::sin_cos(2 * std::numbers::pi * (i % staves) / staves);
        hull.points.push_back(Vector3{radius * cos, y, radius * sin} * reach);
    }
    return hull;
}

Shape draw_shape(Random& random, Shape::Kind kind, float reach) {
    switch (kind) {
        case Shape::Kind::Sphere:
            return {.kind = kind, .radius = reach * random.between(0.6F, 1)};
        case Shape::Kind::Box:
            return box(normalized(Vector3{1, 1, 1} + random.jitter(0.5F)) * (2 * reach));
        case Shape::Kind::Capsule:
            return capsule(reach * random.between(0.25F, 0.6F), 2 * reach);
        case Shape::Kind::Hull:
            break;
    }
    return draw_hull(random, HullKind::Rocks, random.whole(12, 32), reach);
}

std::vector<Shape> draw_assortment(Random& random, float reach) {
    std::vector<Shape> shapes;
    for (int i = 0; i < 16; ++i) {
        const auto kind = static_cast<Shape::Kind>(i < 4 ? i : random.whole(0, 3));
        shapes.push_back(draw_shape(random, kind, reach * random.between(0.5F, 1)));
    }
    return shapes;
}

}  // namespace sabot::bench::scenes
