#include "camera/batch.h"

#include <algorithm>

namespace sabot::detail {

Subject::Subject(const Drawable& given, const Lens& lens)
    : drawable(given),
      vertices(given.mesh.vertices()),
      triangles(given.mesh.triangles()),
      projection(lens.projection_of(given)) {
    const auto [x, y, z] = given.axes;
    const float size = core::greater(core::largest({magnitude(x), magnitude(y), magnitude(z)}), 1e-20F);
    const auto [u, v, w] = given.axes * (1 / size);
    handedness = dot(cross(u, v), w) < 0 ? -1 : 1;
    normal_axes = core::Matrix3{cross(v, w), cross(w, u), cross(u, v)} * handedness;
}

void Batch::find_visible(const Lens& lens) {
    for (std::uint32_t triangle = first; triangle < end; ++triangle) {
        const Facet::Corners corners = subject->corners_of(triangle);
        const double turn = Facet::turn_of(corners) * subject->handedness;
        if (!(turn > 0 || (turn < 0 && subject->drawable.two_sided))) continue;
        const PixelBox box = lens.box_around(corners);
        if (box.empty()) continue;
        visible.push_back({triangle, box});
        top = std::min<int>(top, box.top);
        bottom = std::max<int>(bottom, box.bottom);
    }
}

std::vector<Subject> subjects_among(std::span<const Drawable> drawables, const Lens& lens) {
    std::vector<Subject> subjects;
    for (const Drawable& drawable : drawables) {
        const Projection projection = lens.projection_of(drawable);
        const auto [low, high] = drawable.mesh.bounds();
        std::array<Projected, 8> corners{};
        for (std::size_t i = 0; i < corners.size(); ++i)
            corners[i] = projection({i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z});
        if (!lens.box_around(corners).empty()) subjects.emplace_back(drawable, lens);
    }
    return subjects;
}

std::vector<Batch> batches_of(std::span<const Subject> subjects) {
    constexpr std::uint32_t batch_size = 1024;
    std::vector<Batch> batches;
    for (const Subject& subject : subjects) {
        const auto count = static_cast<std::uint32_t>(subject.triangles.size());
        for (std::uint32_t first = 0; first < count; first += batch_size)
            batches.push_back({&subject, first, std::min(first + batch_size, count)});
    }
    return batches;
}

}  // namespace sabot::detail
