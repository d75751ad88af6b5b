#include "core/principal_axes.h"
#include "mesh_data.h"
#include "meshgen/checks.h"
#include "sabot/error.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

/// Calls `visit` with the signed volume and the three other corners of each tetrahedron between a triangle
/// and the middle of the mesh. Measuring from there keeps a mesh that is far from the origin precise.
template <class Visit>
void for_each_tetrahedron(const Mesh& mesh, const Visit& visit) {
    const auto vertices = mesh.vertices();
    const Precise middle = widened(mesh.bounds().center());
    for (const Triangle& triangle : mesh.triangles()) {
        const auto corner = [&](int i) { return widened(vertices[triangle[i]]) - middle; };
        visit(dot(corner(0), cross(corner(1), corner(2))) / 6, corner(0), corner(1), corner(2));
    }
}

void require_solid(const Mesh& mesh, double enclosed) {
    const Watertightness report = watertightness(mesh);
    if (report.open_edges + report.flipped_edges > 0) {
        throw InvalidValueError("inertia: the mesh has no inside (" + std::to_string(report.open_edges) +
                                " open and " + std::to_string(report.flipped_edges) +
                                " flipped edges); weld it, or use its convex hull");
    }
    const double noise = 1e-9 * area(mesh) * magnitude(widened(mesh.bounds().size()));
    if (enclosed < -noise) throw InvalidValueError("inertia: the mesh is inside out");
    if (enclosed <= noise) throw InvalidValueError("inertia: the mesh has no volume");
}

}  // namespace

double area(const Mesh& mesh) {
    const auto vertices = mesh.vertices();
    double sum = 0;
    for (const Triangle& triangle : mesh.triangles()) sum += magnitude(twice_area(vertices, triangle));
    return sum / 2;
}

double volume(const Mesh& mesh) {
    double sum = 0;
    for_each_tetrahedron(mesh, [&](double part, Precise, Precise, Precise) { sum += part; });
    return sum;
}

Inertia inertia(const Mesh& mesh, float mass) {
    check_range("inertia: mass", mass, 1e-7F, 1e9F);
    const double total = volume(mesh);
    require_solid(mesh, total);

    Precise centre;
    std::array<Precise, 3> spread;
    for_each_tetrahedron(mesh, [&](double part, Precise a, Precise b, Precise c) {
        const Precise sum = a + b + c;
        centre += sum * (part / total / 4);
        for (int i = 0; i < 3; ++i)
            spread[i] += (a * a[i] + b * b[i] + c * c[i] + sum * sum[i]) * (part / total / 20);
    });
    for (int i = 0; i < 3; ++i) spread[i] = spread[i] - centre * centre[i];

    core::Matrix3 matrix;
    for (int i = 0; i < 3; ++i) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        matrix[i] = rounded(spread[i] * -mass);
        matrix[i][i] = static_cast<float>((spread[j][j] + spread[k][k]) * mass);
    }
    const auto [moments, rotation] = core::diagonalized(matrix);
    return {
        rounded(widened(mesh.bounds().center()) + centre), {matrix.x, matrix.y, matrix.z}, moments, rotation};
}

}  // namespace sabot::meshgen
