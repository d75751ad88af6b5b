#include <algorithm>
#include <limits>

#include "core/geometry.h"
#include "meshgen/hulls.h"
#include "sabot/mesh_fitting.h"

namespace sabot::meshgen {
namespace {

/// Three axes at right angles.
using Frame = std::array<Precise, 3>;
constexpr Frame world_frame{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

struct Extent {
    Precise centre;
    Precise size;

    /// The volume, with a little of the area so that flat boxes compare too.
    double cost() const {
        const double skin = 1e-5 * magnitude(size);
        return (size.x + skin) * (size.y + skin) * (size.z + skin);
    }
};

Extent extent_in(const Frame& frame, std::span<const Vector3> points) {
    Precise centre;
    std::array<double, 3> size{};
    for (int i = 0; i < 3; ++i) {
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        for (const Vector3 point : points) {
            low = std::min(low, dot(widened(point), frame[i]));
            high = std::max(high, dot(widened(point), frame[i]));
        }
        centre += frame[i] * ((low + high) / 2);
        size[i] = high - low;
    }
    return {centre, {size[0], size[1], size[2]}};
}

/// A simple hull to search for directions. What is flat is drawn out into a prism, which keeps them.
Mesh outline_of(std::span<const Vector3> points) {
    constexpr int detail = 64;
    const std::vector<Vector3> corners = spanning_corners(points);
    if (corners.size() == 1) return {};
    if (corners.size() == 4) return hull_of(points, detail);
    const Vector3 edge = corners[1] - corners[0];
    const Precise out = corners.size() == 3 ? twice_area(corners[0], corners[1], corners[2])
                                            : widened(core::perpendicular(rounded(unit(widened(edge)))));
    const Vector3 offset = rounded(unit(out) * magnitude(widened(edge)));
    std::vector<Vector3> prism(points.begin(), points.end());
    for (const Vector3 point : points) prism.push_back(point + offset);
    return spanning_corners(prism).size() > corners.size() ? outline_of(prism) : Mesh();
}

/// Tries each frame that has an axis along a face's normal and another across an edge.
Frame tightest_frame(const Mesh& hull) {
    const auto vertices = hull.vertices();
    std::vector<Precise> edges;
    for (const Triangle& face : hull.triangles()) {
        for (int i = 0; i < 3; ++i) {
            if (face[i] < face[(i + 1) % 3])
                edges.push_back(unit(widened(vertices[face[i]]) - widened(vertices[face[(i + 1) % 3]])));
        }
    }
    Frame best = world_frame;
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [a, b, c] : hull.triangles()) {
        const Precise normal = unit(twice_area(vertices[a], vertices[b], vertices[c]));
        for (const Precise edge : edges) {
            if (magnitude(cross(normal, edge)) < 1e-3) continue;
            const Precise across = unit(cross(normal, edge));
            const Frame frame{normal, across, cross(normal, across)};
            if (const double cost = extent_in(frame, vertices).cost(); cost < least) {
                best = frame;
                least = cost;
            }
        }
    }
    return best;
}

/// Of the 24 frames that give the same box, the one nearest to the world's.
Frame least_turned(const Frame& frame) {
    const auto trace = [](const Frame& f) { return f[0].x + f[1].y + f[2].z; };
    const auto signed_axis = [&](int i) { return frame[i / 2] * (i % 2 == 0 ? 1 : -1); };
    Frame best = frame;
    for (int x = 0; x < 6; ++x) {
        for (int y = 0; y < 6; ++y) {
            const Frame turned{signed_axis(x), signed_axis(y), cross(signed_axis(x), signed_axis(y))};
            if (x / 2 != y / 2 && trace(turned) > trace(best)) best = turned;
        }
    }
    return best;
}

/// Well conditioned only for turns that are far from a half turn.
Quaternion rotation_of(const Frame& f) {
    const Vector3 axis = rounded({f[1].z - f[2].y, f[2].x - f[0].z, f[0].y - f[1].x});
    return normalized(Quaternion{axis.x, axis.y, axis.z, static_cast<float>(1 + f[0].x + f[1].y + f[2].z)});
}

}  // namespace

FittedBox fit_box(const Mesh& mesh) {
    const auto points = points_of("fit_box", mesh);
    const Frame frame = least_turned(tightest_frame(outline_of(points)));
    const Extent turned = extent_in(frame, points);
    const Extent upright = extent_in(world_frame, points);
    // An upright box needs no child object to turn it, which is worth a thousandth.
    if (turned.cost() >= upright.cost() * 0.999) return {rounded(upright.centre), {}, rounded(upright.size)};
    return {rounded(turned.centre), rotation_of(frame), rounded(turned.size)};
}

}  // namespace sabot::meshgen
