#pragma once

#include <vector>

#include "camera/facet.h"

namespace sabot::detail {

/// A drawable that may be in the picture.
struct Subject {
    Subject(const Drawable& given, const Lens& lens);

    Facet::Corners corners_of(std::uint32_t triangle) const {
        const auto [a, b, c] = triangles[triangle];
        return {projection(vertices[a]), projection(vertices[b]), projection(vertices[c])};
    }

    const Drawable& drawable;
    std::span<const Vector3> vertices;
    std::span<const Triangle> triangles;
    Projection projection;
    /// Turns the mesh's normals to the world, but for their length.
    core::Matrix3 normal_axes;
    /// -1 if the drawable is mirrored.
    float handedness;
};

/// Some neighbouring triangles of one subject.
struct Batch {
    struct Entry {
        std::uint32_t triangle;
        PixelBox box;
    };

    /// Fills in the rest.
    void find_visible(const Lens& lens);

    const Subject* subject;
    std::uint32_t first;
    std::uint32_t end;
    /// Those that face the camera and may cover a pixel's centre.
    std::vector<Entry> visible{};
    /// The rows that they reach.
    int top = INT16_MAX;
    int bottom = 0;
};

/// Leaves out the drawables whose bounds are out of sight.
std::vector<Subject> subjects_among(std::span<const Drawable> drawables, const Lens& lens);
std::vector<Batch> batches_of(std::span<const Subject> subjects);

}  // namespace sabot::detail
