#pragma once

#include "scenes/everyday.h"
#include "scenes/scene_parts.h"

// What the everyday scenes are drawn from. No call here takes two draws as arguments, whose order would be
// the compiler's choice.

namespace sabot::bench::scenes {

constexpr float rough_hill_height = 0.9F;
float rough_hill_at(float x, float z);
/// A square of hills about the origin, at least `width` wide.
void add_rough_hills(Scene& scene, Ground ground, float width, float cell);

/// Each reaches no farther from its centre than `reach`.
Shape draw_shape(Random& random, Shape::Kind kind, float reach);
Shape draw_hull(Random& random, HullKind kind, int vertices, float reach);
/// 16 shapes that reach half of `reach` or more, in a mix of kinds that is drawn too.
std::vector<Shape> draw_assortment(Random& random, float reach);

inline Shape box(Vector3 size) { return {.kind = Shape::Kind::Box, .size = size}; }
inline int any_shape(Random& random, const Scene& scene) {
    return random.whole(0, static_cast<int>(scene.shapes.size()) - 1);
}
/// Returns its index.
inline int add(auto& items, const typename std::remove_reference_t<decltype(items)>::value_type& item) {
    items.push_back(item);
    return static_cast<int>(items.size()) - 1;
}
/// The side of the smallest square that holds `count`.
inline int side_for(int count) { return static_cast<int>(std::ceil(std::sqrt(count))); }
inline Quaternion draw_yaw(Random& random) { return Quaternion::euler({0, random.within(180), 0}); }

}  // namespace sabot::bench::scenes
