#include "camera/band.h"
#include "camera/scenery.h"
#include "sabot/world.h"

namespace sabot {

Image World::render(const Camera& camera) {
    using namespace detail;
    WorldState& world = state();
    const Lens lens(camera);
    const Lighting lighting(camera, lens);
    const std::vector<Drawable> drawables = list_drawables(world, camera);
    const std::vector<Subject> subjects = subjects_among(drawables, lens);
    std::vector<Batch> batches = batches_of(subjects);
    const std::size_t pixels = static_cast<std::size_t>(lens.width) * lens.height;
    Image image{lens.width, lens.height, std::vector<std::uint8_t>(3 * pixels), std::vector<float>(pixels),
                std::vector<std::uint64_t>(pixels)};

    constexpr std::size_t batches_at_once = 4;
    world.backend->in_parallel(batches.size(), batches_at_once,
                               [&](std::size_t i) { batches[i].find_visible(lens); });
    world.backend->in_parallel((lens.height + band_height - 1) / band_height, 1, [&](std::size_t i) {
        draw_band(batches, lens, lighting, static_cast<int>(i) * band_height, image);
    });
    return image;
}

}  // namespace sabot
