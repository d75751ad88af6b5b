#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sabot/mesh.h"

// Simple shapes that stand in for a mesh. Each function throws InvalidValueError for an empty one.

namespace sabot::meshgen {

/// The most vertices for which a hull stays within the 255 faces of a convex collider.
constexpr int collider_hull_vertices = 128;

/// The convex hull of the vertices. Beyond `max_vertices`, which is 4 to 1024 or 0 for no limit, those that
/// stand out least are dropped. Throws InvalidValueError if the vertices lie in one plane.
Mesh convex_hull(const Mesh& mesh, int max_vertices = collider_hull_vertices);

struct FittedBox {
    Vector3 center;
    Quaternion rotation;
    Vector3 size;
};
/// A box of nearly the least volume around every vertex, turned as little as it can be.
FittedBox fit_box(const Mesh& mesh);

struct FittedSphere {
    Vector3 center;
    float radius = 0;
};
/// The smallest sphere around every vertex.
FittedSphere fit_sphere(const Mesh& mesh);

/// Along Y before its rotation. The height includes the caps.
struct FittedCapsule {
    Vector3 center;
    Quaternion rotation;
    float radius = 0;
    float height = 0;
};
/// A capsule of nearly the least volume around every vertex.
FittedCapsule fit_capsule(const Mesh& mesh);

struct DecompositionOptions {
    int max_parts = 32;
    /// Of each part.
    int max_vertices = 64;
    /// How finely the model is examined, from 64 to 200: about that many samples along each side.
    int resolution = 64;
    /// The empty space that one part may take in, as a share of the volume of the whole mesh's hull. A part
    /// is also cut if it stands out by over five times this share of the mesh's longest side.
    float tolerance = 0.002F;
    /// Called on the calling thread with a share that rises to 1. It may throw, which ends the work.
    std::function<void(float done)> progress{};
};
/// Convex parts that together cover the mesh, so that a concave model can be a dynamic body. A mesh with
/// holes counts as the solid that it stands for. Takes about a second.
std::vector<Mesh> decompose(const Mesh& mesh, const DecompositionOptions& options = {});

/// In metres. Each may be too low by 0.5% of the longest side.
struct Deviation {
    /// The farthest that the surface of a part stands out from the mesh.
    float protrusion = 0;
    /// The farthest that the surface of the mesh lies outside every part.
    float shortfall = 0;
};
/// How far closed parts, such as those of `decompose`, are from the mesh that they stand in for.
Deviation deviation(const Mesh& mesh, std::span<const Mesh> parts);

}  // namespace sabot::meshgen
