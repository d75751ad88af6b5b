#include "sabot/camera.h"

#include "handles.h"
#include "sabot/error.h"

using namespace sabot;
using namespace sabot::c;

namespace {

Camera camera_of(const sabot_camera& given) {
    return {.position = from_c(given.position),
            .look_at = from_c(given.look_at),
            .up = from_c(given.up),
            .width = given.width,
            .height = given.height,
            .field_of_view = given.field_of_view,
            .orthographic_size =
                given.orthographic_size == 0 ? std::nullopt : std::optional(given.orthographic_size),
            .near_clip_plane = given.near_clip_plane,
            .far_clip_plane = given.far_clip_plane,
            .culling_mask = LayerMask::from_bits(static_cast<std::uint32_t>(given.culling_mask)),
            .background = {given.background.x, given.background.y, given.background.z},
            .light_direction = from_c(given.light_direction),
            .colliders_only = given.colliders_only != 0};
}

}  // namespace

sabot_status sabot_camera_defaults(sabot_camera* camera) {
    return guarded([&] {
        const Camera usual;
        SABOT_REQUIRED(camera) = {to_c(usual.position),
                                  to_c(usual.look_at),
                                  to_c(usual.up),
                                  usual.width,
                                  usual.height,
                                  usual.field_of_view,
                                  0,
                                  usual.near_clip_plane,
                                  usual.far_clip_plane,
                                  static_cast<int32_t>(usual.culling_mask.bits()),
                                  {usual.background.r, usual.background.g, usual.background.b},
                                  to_c(usual.light_direction),
                                  0};
    });
}

sabot_status sabot_world_render(sabot_handle world, const sabot_camera* camera, uint8_t* color, float* depth,
                                sabot_id* ids, int32_t capacity) {
    return with_world(world, [&](HostedWorld& host) {
        const Camera given = camera_of(SABOT_REQUIRED(camera));
        const Image image = host.world.render(given);
        if (capacity < std::ssize(image.depth))
            throw InvalidValueError("capacity must be at least the camera's " +
                                    std::to_string(image.depth.size()) + " pixels");
        if (color != nullptr) std::ranges::copy(image.color, color);
        if (depth != nullptr) std::ranges::copy(image.depth, depth);
        if (ids != nullptr) std::ranges::copy(image.ids, ids);
    });
}
