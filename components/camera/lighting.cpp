#include "camera/lighting.h"

namespace sabot::detail {

Lighting::Lighting(const Camera& camera, const Lens& lens)
    : background(Vector3{camera.background.r, camera.background.g, camera.background.b} * 255),
      to_sun_(normalized(camera.light_direction / -core::largest(core::absolute(camera.light_direction)))),
      to_camera_(-lens.forward) {}

float Lighting::brightness_facing(Vector3 normal) const {
    const float sky = 0.34F + 0.08F * normal.y;
    return sky + 0.44F * core::greater(dot(normal, to_sun_), 0) +
           0.2F * core::greater(dot(normal, to_camera_), 0);
}

std::array<Vector3, 3> Lighting::corner_colors(const Subject& subject, std::uint32_t triangle,
                                               bool shows_back) const {
    const VertexAttributes& attributes = subject.drawable.mesh.attributes();
    const Triangle corners = subject.triangles[triangle];
    const Vector3 first = subject.vertices[corners[0]];
    const Vector3 flat = cross(subject.vertices[corners[1]] - first, subject.vertices[corners[2]] - first);
    std::array<Vector3, 3> colors;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vector3 normal = normalized(
            subject.normal_axes * (attributes.normals.empty() ? flat : attributes.normals[corners[i]]));
        Vector3 paint = subject.drawable.color;
        if (!attributes.colors.empty()) {
            const Color& own = attributes.colors[corners[i]];
            paint = {own.r, own.g, own.b};
        }
        colors[i] =
            core::clamped(paint * brightness_facing(shows_back ? -normal : normal), {}, core::splat(1)) * 255;
    }
    return colors;
}

}  // namespace sabot::detail
