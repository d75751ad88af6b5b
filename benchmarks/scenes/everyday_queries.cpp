// Queries of static scenes, which are the same in every engine, so that the answers can be compared.

#include "scenes/drawn_parts.h"

namespace sabot::bench::scenes {
namespace {

constexpr float props_height = 4;
constexpr int probe_count = 16;

/// Returns how far from the middle queries may start.
float add_targets(Scene& scene, Random& random, Ground ground) {
    if (ground != Ground::Props) {
        const float cell = random.across_scales(0.2F, 1);
        const float width = std::max(40.F, cell * random.between(100, 250));
        add_rough_hills(scene, ground, width, cell);
        return width / 2 - 5;
    }
    const int count = random.whole(2000, 8000);
    const float reach = std::sqrt(static_cast<float>(count)) * random.between(0.5F, 1);
    scene.shapes = draw_assortment(random, random.between(0.6F, 1.2F));
    scene.walls = {scenes::ground(2 * reach + 20, 2 * reach + 20)};
    for (int i = 0; i < count; ++i) {
        scene.props.push_back({any_shape(random, scene),
                               {random.within(reach), random.between(0, props_height), random.within(reach)},
                               random.rotation()});
    }
    return reach;
}

/// Returns the index of the first.
int add_probes(Scene& scene, Random& random, Shape::Kind kind, float reach) {
    for (int i = 0; i < probe_count; ++i)
        scene.shapes.push_back(draw_shape(random, kind, reach * random.between(0.6F, 1)));
    return static_cast<int>(scene.shapes.size()) - probe_count;
}

/// From clear of everything, at 20 degrees or more below level.
Ray draw_ray(Random& random, float reach) {
    return {{random.within(reach), props_height + 3, random.within(reach)},
            normalized(Vector3{random.within(1), -random.between(0.5F, 1.5F), random.within(1)})};
}

}  // namespace

Scene ray_casts(Random& random, float size, Ground ground) {
    Scene scene;
    const float reach = add_targets(scene, random, ground);
    for (int i = 0; i < scaled(30'000, size); ++i) scene.rays.push_back(draw_ray(random, reach));
    return scene;
}

Scene shape_casts(Random& random, float size, Shape::Kind kind, Ground ground) {
    Scene scene;
    const float reach = add_targets(scene, random, ground);
    const int first = add_probes(scene, random, kind, random.between(0.3F, 1));
    // PhysX takes a tenth of a millisecond to cast a capsule at a height field.
    const int count = scaled(ground == Ground::Props ? 8000 : ground == Ground::Mesh ? 3000 : 1000, size);
    for (int i = 0; i < count; ++i) {
        const Ray ray = draw_ray(random, reach);
        scene.casts.push_back({first + i % probe_count, ray.origin, random.rotation(), ray.direction});
    }
    return scene;
}

Scene overlaps(Random& random, float size, Shape::Kind kind, Ground ground) {
    Scene scene;
    const float reach = add_targets(scene, random, ground);
    const float probe_reach = random.across_scales(0.5F, 3);
    const int first = add_probes(scene, random, kind, probe_reach);
    for (int i = 0; i < scaled(15'000, size); ++i) {
        Vector3 place{random.within(reach), 0, random.within(reach)};
        place.y = ground == Ground::Props ? random.between(0, props_height)
                                          : rough_hill_at(place.x, place.z) + random.within(probe_reach);
        scene.overlaps.push_back({first + i % probe_count, place, random.rotation()});
    }
    return scene;
}

}  // namespace sabot::bench::scenes
