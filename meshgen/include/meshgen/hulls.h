#pragma once

#include <string>

#include "meshgen/normals.h"
#include "sabot/mesh.h"

namespace sabot::meshgen {

/// The index of the first point with the highest `score`.
template <class Score>
std::size_t best_point(std::span<const Vector3> points, const Score& score) {
    std::size_t best = 0;
    double best_score = score(widened(points[0]));
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (const double value = score(widened(points[i])); value > best_score) {
            best = i;
            best_score = value;
        }
    }
    return best;
}

/// Points that are far apart: four if they span a volume, three for a plane, two for a line, or one.
std::vector<Vector3> spanning_corners(std::span<const Vector3> points);
/// The mesh's vertices. Throws InvalidValueError if there are none.
std::span<const Vector3> points_of(const std::string& function, const Mesh& mesh);
/// Throws InvalidValueError if the vertices span no volume.
void require_volume(const std::string& function, const Mesh& mesh);

/// The hull of one or more points, however thin.
Mesh wrapped(std::span<const Vector3> points);
/// Empty if the points span no volume. A limit of 0 is none.
Mesh hull_of(std::span<const Vector3> points, int max_vertices = 0);

}  // namespace sabot::meshgen
