#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sabot/layer_mask.h"
#include "sabot/mesh.h"

namespace sabot {

/// What `World::render` looks through. That throws InvalidValueError for a field that is out of range.
struct Camera {
    Vector3 position{0, 2, -5};
    Vector3 look_at{};
    /// Which way is up in the picture. If it is along the line of sight, as for a camera that looks straight
    /// down, the camera takes the shortest turn from Z.
    Vector3 up{0, 1, 0};
    /// In pixels, from 1 to 8192.
    int width = 640;
    int height = 480;
    /// From the bottom of the picture to the top, in degrees.
    float field_of_view = 60;
    /// Half the height of the view in metres, for a picture without perspective.
    std::optional<float> orthographic_size{};
    /// The depths between which things are seen, in metres.
    float near_clip_plane = 0.01F;
    float far_clip_plane = 1000;
    LayerMask culling_mask = LayerMask::all();
    Color background{0.8F, 0.87F, 0.95F};
    /// The way that the sun's light travels.
    Vector3 light_direction{0.35F, -1, 0.5F};
    /// Shows what physics sees, and no MeshFilter.
    bool colliders_only = false;
};

/// Each array runs row by row from the top left.
struct Image {
    int width = 0;
    int height = 0;
    /// Red, green and blue for each pixel.
    std::vector<std::uint8_t> color;
    /// In metres along the line of sight, or infinity where nothing is seen.
    std::vector<float> depth;
    /// The id of the GameObject of the body or link that is seen, or else of the static object, or 0.
    std::vector<std::uint64_t> ids;
};

}  // namespace sabot
