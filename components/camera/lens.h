#pragma once

#include <optional>

#include "camera/drawable.h"
#include "sabot/camera.h"

namespace sabot::detail {

/// A point as the camera sees it. It is at the pixel (x / w, y / w), where pixels' centres are whole numbers.
struct Projected {
    float x;
    float y;
    float w;
    float depth;
};

/// From a mesh's vertices to the picture.
struct Projection {
    /// The rows for x, y and depth.
    core::Matrix3 rows;
    Vector3 offsets;
    bool has_perspective;

    Projected operator()(Vector3 vertex) const {
        const Vector3 p = core::unrotate(rows, vertex) + offsets;
        return {p.x, p.y, has_perspective ? p.z : 1, p.z};
    }
};

/// The pixels from `left` and `top` up to `right` and `bottom`.
struct PixelBox {
    std::int16_t left;
    std::int16_t top;
    std::int16_t right;
    std::int16_t bottom;

    bool empty() const { return left >= right || top >= bottom; }
};

class Lens {
public:
    /// Throws InvalidValueError if the camera is unusable.
    explicit Lens(const Camera& camera);

    Projection projection_of(const Drawable& drawable) const;
    /// Holds the centre of every pixel in which some of the points' convex hull may be seen.
    PixelBox box_around(std::span<const Projected> points) const;

    /// What grows toward the camera, and is linear across the picture of a triangle.
    float nearness_at(float depth) const { return has_perspective ? 1 / depth : -depth; }
    float depth_at(float nearness) const { return nearness_at(nearness); }

    int width;
    int height;
    float near_depth;
    float far_depth;
    bool has_perspective;
    Vector3 position;
    Vector3 forward;

private:
    core::Matrix3 rows_;
    Vector3 offsets_;
};

}  // namespace sabot::detail
