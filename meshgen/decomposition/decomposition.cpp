#include <utility>

#include "core/geometry.h"
#include "decomposition/partition.h"
#include "meshgen/checks.h"
#include "meshgen/hulls.h"
#include "meshgen/wrapping.h"
#include "sabot/error.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

/// A piece of a sheet gets this thickness, as a share of the solid's size, since a part cannot be flat.
constexpr double sheet_thickness = 2e-3;

/// Cuts leave vertices that are all but on an edge. A triangle along that edge could face any way.
Mesh without_slivers(const Mesh& hull, double narrowest) {
    enum class Fate { Open, Kept, Dropped };
    const std::span at = hull.vertices();
    std::vector<Fate> fates(at.size(), Fate::Open);
    const auto length = [&](std::uint32_t a, std::uint32_t b) {
        return magnitude(widened(at[a]) - widened(at[b]));
    };
    for (const Triangle& triangle : hull.triangles()) {
        for (int i = 0; i < 3; ++i) {
            const auto [tip, a, b] = std::array{triangle[i], triangle[(i + 1) % 3], triangle[(i + 2) % 3]};
            const double base = length(a, b);
            if (base < length(tip, a) || base < length(tip, b)) continue;
            if (magnitude(twice_area(at[tip], at[a], at[b])) > narrowest * base) continue;
            if (fates[tip] != Fate::Open || fates[a] == Fate::Dropped || fates[b] == Fate::Dropped) continue;
            fates[tip] = Fate::Dropped;
            fates[a] = fates[b] = Fate::Kept;
        }
    }
    std::vector<Vector3> kept;
    for (std::size_t i = 0; i < at.size(); ++i) {
        if (fates[i] != Fate::Dropped) kept.push_back(at[i]);
    }
    const Mesh simpler = kept.size() < at.size() ? hull_of(kept) : Mesh{};
    return simpler.empty() ? hull : without_slivers(simpler, narrowest);
}

/// Empty for a piece without area.
Mesh part_of(const Solid& solid, const Piece& piece, int max_vertices) {
    std::vector<Vector3> points;
    for (const Precise vertex : rough_hull(piece.corners(), 1e-5).vertices) points.push_back(rounded(vertex));
    if (const std::vector<Vector3> corners = spanning_corners(points); corners.size() == 3) {
        const Precise normal = unit(twice_area(corners[0], corners[1], corners[2]));
        const Vector3 half = rounded(normal * (solid.size() * sheet_thickness / 2));
        for (const Vector3 point : std::exchange(points, {}))
            points.insert(points.end(), {point - half, point + half});
    }
    const Mesh hull = hull_of(points, max_vertices);
    return without_slivers(hull, std::min(3 * solid.nudge(), SnugBox(points).sides()[2] / 8));
}

}  // namespace

std::vector<Mesh> decompose(const Mesh& mesh, const DecompositionOptions& options) {
    check_range("decompose: max_parts", options.max_parts, 1, 1024);
    check_range("decompose: max_vertices", options.max_vertices, 4, 1024);
    check_range("decompose: resolution", options.resolution, 64, 200);
    check_range("decompose: tolerance", options.tolerance, 0, 0.5);
    const Mesh surface = weld(mesh);
    if (surface.empty()) throw InvalidValueError("decompose: the mesh has no triangles");
    require_volume("decompose", surface);
    const auto report = [&](float done) {
        if (options.progress) options.progress(done);
    };

    std::vector<Mesh> parts;
    if (options.max_parts > 1) {
        const Solid solid(surface);
        for (const Piece& piece : partition(solid, options, report)) {
            if (const Mesh part = part_of(solid, piece, options.max_vertices); !part.empty())
                parts.push_back(part);
        }
    }
    if (parts.size() <= 1) parts = {hull_of(surface.vertices(), options.max_vertices)};
    report(1);
    return parts;
}

}  // namespace sabot::meshgen
