#include <algorithm>
#include <set>
#include <tuple>

#include "core/geometry.h"
#include "fitting/voxel_split.h"
#include "meshgen/checks.h"
#include "meshgen/hulls.h"
#include "sabot/error.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

/// Voxels stand out from the surface. Trimming them to the bounds lets a flat base rest on the floor.
Mesh trimmed_hull(const std::vector<Vector3>& points, const Bounds& bounds) {
    if (points.empty()) return {};
    std::vector<Vector3> trimmed;
    for (const Vector3 point : points) trimmed.push_back(core::clamped(point, bounds.min, bounds.max));
    const Mesh hull = wrapped(trimmed);
    return volume(hull) > 0 ? hull : wrapped(points);
}

Mesh joint_hull(const Mesh& a, const Mesh& b) { return wrapped(combine(std::array{a, b}).vertices()); }

/// Merges the pair that takes in the least empty space, while that is within `allowance` or there are too
/// many.
std::vector<Mesh> merge_parts(const std::vector<Mesh>& pieces, std::size_t max_parts, double allowance,
                              core::FunctionRef<void(float)> progress) {
    struct Part {
        Mesh hull;
        /// Of the pieces that it is made of, so that small errors do not add up unseen.
        double filled;
    };
    std::vector<Part> parts;
    std::set<std::tuple<double, std::size_t, std::size_t>> pairs;
    const auto add = [&](const Part& part) {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (parts[i].hull.empty()) continue;
            const Mesh joint = joint_hull(parts[i].hull, part.hull);
            pairs.emplace(volume(joint) - parts[i].filled - part.filled, i, parts.size());
        }
        parts.push_back(part);
        progress(static_cast<float>(parts.size()) / static_cast<float>(2 * pieces.size()));
    };
    for (const Mesh& piece : pieces) add({piece, volume(piece)});

    for (std::size_t count = pieces.size(); !pairs.empty();) {
        const auto [waste, a, b] = pairs.extract(pairs.begin()).value();
        if (parts[a].hull.empty() || parts[b].hull.empty()) continue;
        if (waste > allowance && count <= max_parts) break;
        const Part merged{joint_hull(parts[a].hull, parts[b].hull), parts[a].filled + parts[b].filled};
        parts[a].hull = parts[b].hull = {};
        add(merged);
        --count;
    }
    std::vector<Mesh> hulls;
    for (const Part& part : parts) {
        if (!part.hull.empty()) hulls.push_back(part.hull);
    }
    return hulls;
}

/// The axes to cut along: the mesh's own, unless it lies so far askew that most voxels would be wasted.
Quaternion cutting_frame(const Mesh& mesh) {
    const auto room = [](Vector3 size) { return static_cast<double>(size.x) * size.y * size.z; };
    const FittedBox box = fit_box(mesh);
    return room(box.size) < room(mesh.bounds().size()) / 2 ? box.rotation : Quaternion{};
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

    const double hull_volume = volume(hull_of(surface.vertices()));
    const double allowance = hull_volume * options.tolerance;
    const bool is_convex =
        std::abs(hull_volume - volume(surface)) <= allowance && watertightness(surface).watertight;
    std::vector<Mesh> parts;
    if (!is_convex && options.max_parts > 1) {
        constexpr float splitting = 0.8F;
        const Quaternion frame = cutting_frame(surface);
        const Mesh upright = transformed(surface, {}, inverse(frame));
        for (const auto& piece :
             split_by_voxels(upright, options, [&](float done) { report(done * splitting); })) {
            const Mesh hull = trimmed_hull(piece, upright.bounds());
            if (!hull.empty()) parts.push_back(transformed(hull, {}, frame));
        }
        parts = merge_parts(parts, options.max_parts, allowance,
                            [&](float done) { report(splitting + done * (1 - splitting)); });
    }
    // One part needs no voxels, and is exact without them.
    if (parts.size() <= 1) parts = {surface};
    for (Mesh& part : parts) {
        if (const Mesh simpler = hull_of(part.vertices(), options.max_vertices); !simpler.empty())
            part = simpler;
    }
    report(1);
    return parts;
}

}  // namespace sabot::meshgen
