#include "primitives/surface.h"

#include <numbers>

#include "formats/text.h"
#include "sabot/error.h"

namespace sabot::meshgen {

Surface::Surface(std::string name, double triangles, double limit) : name_(std::move(name)) {
    if (triangles > limit) {
        throw InvalidValueError(name_ + ": so many segments would make about " + spelt(triangles) +
                                " triangles, and the limit is " + spelt(limit));
    }
    data_.triangles.reserve(static_cast<std::size_t>(triangles));
}

std::uint32_t Surface::add(const SurfacePoint& point) {
    // Adding zero turns -0 into 0.
    data_.vertices.push_back(point.position + Vector3{});
    data_.attributes.normals.push_back(point.normal + Vector3{});
    data_.attributes.uvs.push_back(point.uv);
    return static_cast<std::uint32_t>(data_.vertices.size() - 1);
}

void Surface::add_grid(int columns, int rows, core::FunctionRef<SurfacePoint(int, int)> point,
                       core::FunctionRef<bool(int, int)> has_cell) {
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const std::uint32_t top_right = add(point(column, row));
            if (row == 0 || column == 0 || !has_cell(column - 1, row - 1)) continue;
            const std::uint32_t bottom_left = top_right - columns - 2;
            add_triangle(bottom_left, top_right - 1, top_right);
            add_triangle(bottom_left, top_right, bottom_left + 1);
        }
    }
}

void Surface::add_grid(int columns, int rows, core::FunctionRef<SurfacePoint(int, int)> point) {
    add_grid(columns, rows, point, [](int, int) { return true; });
}

Mesh Surface::finish() {
    for (const Triangle& triangle : data_.triangles) {
        if (magnitude(twice_area(data_.vertices, triangle)) > 0) continue;
        throw InvalidValueError(name_ +
                                ": single precision cannot tell its vertices apart; "
                                "use fewer segments or less extreme proportions");
    }
    data_.drop_unused_vertices();
    data_.compute_tangents();
    return data_.finish();
}

portable::SinCos turn(int part, int whole) {
    const auto [sin, cos] = portable::sin_cos(2 * std::numbers::pi * (part % whole) / whole);
    const auto exact = [](float value) { return std::abs(value) < 1e-12F ? 0 : value; };
    return {exact(sin), exact(cos)};
}

}  // namespace sabot::meshgen
