#pragma once

#include "camera/lighting.h"

namespace sabot::detail {

/// Few enough rows that what decides their pixels stays in a core's cache.
constexpr int band_height = 16;

/// Fills the rows from `top` on. It finds the nearest triangle at each pixel, and then shades each pixel
/// once. Of triangles at one depth the first wins, so bands may be drawn in any order, on any threads.
void draw_band(std::span<const Batch> batches, const Lens& lens, const Lighting& lighting, int top,
               Image& image);

}  // namespace sabot::detail
