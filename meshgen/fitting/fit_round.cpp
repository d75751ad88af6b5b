#include <algorithm>
#include <bit>
#include <limits>

#include "core/geometry.h"
#include "core/principal_axes.h"
#include "meshgen/hulls.h"
#include "sabot/mesh_fitting.h"

namespace sabot::meshgen {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The centre of the smallest sphere with one to four points on its surface. Not finite if they are flat.
Precise circumcentre(const std::vector<Precise>& on) {
    if (on.size() <= 2) return (on.front() + on.back()) * 0.5;
    const Precise a = on[1] - on[0];
    const Precise b = on[2] - on[0];
    const Precise c = on.size() == 4 ? on[3] - on[0] : cross(a, b);
    const Precise sum =
        cross(b, c) * dot(a, a) + cross(c, a) * dot(b, b) + cross(a, b) * (on.size() == 4 ? dot(c, c) : 0);
    return on[0] + sum * (0.5 / dot(a, cross(b, c)));
}

struct Ball {
    Precise centre;
    double radius = unbounded;
    /// The points that hold it open.
    std::vector<Precise> support{};
};

/// The smallest ball around the support of `ball` and a point outside it.
Ball grown(const Ball& ball, Precise outside) {
    Ball best;
    for (unsigned subset = 0; subset < 1U << ball.support.size(); ++subset) {
        if (std::popcount(subset) > 3) continue;
        std::vector<Precise> on{outside};
        for (std::size_t i = 0; i < ball.support.size(); ++i) {
            if (subset >> i & 1) on.push_back(ball.support[i]);
        }
        const Precise centre = circumcentre(on);
        double radius = magnitude(outside - centre);
        for (const Precise point : ball.support) radius = std::max(radius, magnitude(point - centre));
        if (radius < best.radius) best = {centre, radius, on};
    }
    return best;
}

/// Around the points as seen along `axis`, or as they are if it is zero. Pivots on the farthest point.
Ball smallest_ball(std::span<const Vector3> points, Precise axis) {
    const auto flattened = [&](Precise p) { return p - axis * dot(p, axis); };
    Ball ball{flattened(widened(points[0])), 0, {flattened(widened(points[0]))}};
    while (true) {
        const auto reach = [&](Precise p) {
            return dot(flattened(p) - ball.centre, flattened(p) - ball.centre);
        };
        const Precise farthest = flattened(widened(points[best_point(points, reach)]));
        Ball next = grown(ball, farthest);
        if (magnitude(farthest - ball.centre) <= ball.radius || next.radius <= ball.radius) {
            return {ball.centre, magnitude(farthest - ball.centre)};
        }
        ball = std::move(next);
    }
}

/// The shortest capsule with this axis and radius around the points.
FittedCapsule capsule_around(std::span<const Vector3> points, Precise origin, Precise axis, double radius) {
    double bottom = unbounded;
    double top = -unbounded;
    for (const Vector3 point : points) {
        const Precise offset = widened(point) - origin;
        const double along = dot(offset, axis);
        const Precise across = offset - axis * along;
        const double cap = std::sqrt(std::max(radius * radius - dot(across, across), 0.0));
        bottom = std::min(bottom, along + cap);
        top = std::max(top, along - cap);
    }
    const Vector3 up = rounded(axis.y < 0 ? axis * -1 : axis);
    return {rounded(origin + axis * ((bottom + top) / 2)),
            normalized(Quaternion{up.z, 0, 0 - up.x, 1 + up.y}), static_cast<float>(radius),
            static_cast<float>(std::max(top - bottom, 0.0) + 2 * radius)};
}

/// Divided by pi.
double volume_of(const FittedCapsule& capsule) {
    const double radius = capsule.radius;
    return radius * radius * (capsule.height - radius * 2 / 3);
}

Quaternion principal_rotation(const Mesh& mesh) {
    const double share = 1 / static_cast<double>(mesh.vertices().size());
    Precise mean;
    for (const Vector3 point : mesh.vertices()) mean += widened(point) * share;
    std::array<Precise, 3> spread;
    for (const Vector3 point : mesh.vertices()) {
        const Precise offset = widened(point) - mean;
        for (int i = 0; i < 3; ++i) spread[i] += offset * (offset[i] * share);
    }
    return core::diagonalized({rounded(spread[0]), rounded(spread[1]), rounded(spread[2])}).rotation;
}

}  // namespace

FittedSphere fit_sphere(const Mesh& mesh) {
    const Ball ball = smallest_ball(points_of("fit_sphere", mesh), {});
    return {rounded(ball.centre), static_cast<float>(ball.radius)};
}

FittedCapsule fit_capsule(const Mesh& mesh) {
    const auto points = points_of("fit_capsule", mesh);
    const auto [centre, radius] = fit_sphere(mesh);
    FittedCapsule best{centre, {}, radius, 2 * radius};
    for (const Quaternion frame : {Quaternion{}, principal_rotation(mesh), fit_box(mesh).rotation}) {
        for (int i = 0; i < 3; ++i) {
            const Precise axis = unit(widened(frame * core::unit_axis(i)));
            const Ball section = smallest_ball(points, axis);
            // A wider capsule can be so much shorter that it is smaller.
            for (const double widening : {1.0, 1.01, 1.03, 1.06, 1.1, 1.2}) {
                const FittedCapsule capsule =
                    capsule_around(points, section.centre, axis, section.radius * widening);
                if (volume_of(capsule) < volume_of(best) * 0.999) best = capsule;
            }
        }
    }
    return best;
}

}  // namespace sabot::meshgen
