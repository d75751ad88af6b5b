#pragma once

#include "camera/batch.h"

namespace sabot::detail {

/// A sun, a sky, and a little light from the camera, which tells apart the faces that the sun misses.
class Lighting {
public:
    Lighting(const Camera& camera, const Lens& lens);

    /// The colours of a triangle's corners, from 0 to 255, on the side that the camera sees.
    std::array<Vector3, 3> corner_colors(const Subject& subject, std::uint32_t triangle,
                                         bool shows_back) const;

    Vector3 background;

private:
    float brightness_facing(Vector3 normal) const;

    Vector3 to_sun_;
    Vector3 to_camera_;
};

}  // namespace sabot::detail
