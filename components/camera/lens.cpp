#include "camera/lens.h"

#include <numbers>

#include "core/portable_math.h"
#include "reflection/validation.h"

namespace sabot::detail {
namespace {

constexpr int most_pixels_across = 8192;

Vector3 checked_direction(const char* name, Vector3 direction, const char* requirement) {
    const float size = core::largest(core::absolute(direction));
    if (size < 1e-20F) reject({"Camera", name}, requirement, "no direction");
    return normalized(direction / size);
}

/// Pixels for a metre of an orthographic view, or else for a slope of 1.
float focal_length(const Camera& camera) {
    const float half_height = static_cast<float>(camera.height) / 2;
    const float degrees = checked({"Camera", "field_of_view", between(1e-3, 179)}, camera.field_of_view);
    if (camera.orthographic_size)
        return half_height /
               checked({"Camera", "orthographic_size", between(1e-6, max_length)}, *camera.orthographic_size);
    const auto [sin, cos] = portable::sin_cos(degrees * std::numbers::pi / 360);
    return half_height * cos / sin;
}

}  // namespace

Lens::Lens(const Camera& camera)
    : width(checked({"Camera", "width", between(1, most_pixels_across)}, camera.width)),
      height(checked({"Camera", "height", between(1, most_pixels_across)}, camera.height)),
      near_depth(checked({"Camera", "near_clip_plane", between(1e-6, max_position)}, camera.near_clip_plane)),
      far_depth(
          checked({"Camera", "far_clip_plane", or_infinite(at_least(near_depth))}, camera.far_clip_plane)),
      has_perspective(!camera.orthographic_size),
      position(checked({"Camera", "position", within(max_position)}, camera.position)),
      forward(checked_direction(
          "look_at", checked({"Camera", "look_at", within(max_position)}, camera.look_at) - position,
          "away from its position")) {
    const Vector3 up = checked_direction("up", checked({"Camera", "up"}, camera.up), "a direction");
    checked_direction("light_direction",
                      checked({"Camera", "light_direction", within(max_position)}, camera.light_direction),
                      "a direction");
    checked({"Camera", "background", between(0, 1)},
            Vector3{camera.background.r, camera.background.g, camera.background.b});

    const core::Matrix3 axes = core::to_matrix(Quaternion::look_rotation(forward, up));
    const float focal = focal_length(camera);
    const Vector3 centre{static_cast<float>(width - 1) / 2, static_cast<float>(height - 1) / 2, 0};
    rows_ = {axes.x * focal, axes.y * -focal, axes.z};
    if (has_perspective) {
        rows_ = rows_ + core::outer(axes.z, centre);
    } else {
        offsets_ = centre;
    }
}

Projection Lens::projection_of(const Drawable& drawable) const {
    return {core::unrotate(drawable.axes, rows_),
            core::unrotate(rows_, drawable.origin - position) + offsets_, has_perspective};
}

PixelBox Lens::box_around(std::span<const Projected> points) const {
    // More than the rounding of the divisions.
    constexpr float margin = 1.F / 256;

    Bounds bounds = core::empty_bounds;
    const auto include = [&](float x, float y, float w, float depth) {
        bounds = core::merged(bounds, Vector3{x / w, y / w, depth});
    };
    for (const Projected& point : points) {
        if (point.depth < near_depth) continue;
        include(point.x, point.y, point.w, point.depth);
        for (const Projected& behind : points) {
            if (behind.depth >= near_depth) continue;
            // Where the edge between them meets the near plane. Floats would move that by many pixels.
            const double share = (double{point.depth} - near_depth) / (double{point.depth} - behind.depth);
            const auto between_ends = [&](double from, double to) {
                return static_cast<float>(from + (to - from) * share);
            };
            include(between_ends(point.x, behind.x), between_ends(point.y, behind.y),
                    has_perspective ? near_depth : 1, near_depth);
        }
    }
    if (!(bounds.min.z <= far_depth)) return {};
    const auto first_from = [](float place, int size) {
        return static_cast<std::int16_t>(core::clamped(place + 1, 0, static_cast<float>(size)));
    };
    return {first_from(bounds.min.x - margin, width), first_from(bounds.min.y - margin, height),
            first_from(bounds.max.x + margin, width), first_from(bounds.max.y + margin, height)};
}

}  // namespace sabot::detail
