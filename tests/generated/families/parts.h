#pragma once

#include <span>

#include "families/proportions.h"
#include "scene.h"

// What the families build their scenes from.

namespace sabot::generated {

constexpr Vector3 x_axis{1, 0, 0};
constexpr Vector3 y_axis{0, 1, 0};
constexpr Vector3 z_axis{0, 0, 1};
constexpr float degrees_per_radian = 57.29578F;

/// A body that is drawn and not yet built.
struct Part {
    Shape shape{};
    Pose pose{};
    float mass = 1;

    Vector3 point(Vector3 local) const { return pose.position + pose.rotation * local; }
};

Scene empty_scene(float step, bool has_gravity);
/// Keeps the speed cap and sleep from taking momentum. Call it before adding bodies.
void isolate(Scene& scene);
/// Gives its material to every collider of the scene.
void set_material(Scene& scene, const PhysicsMaterialProperties& material);

/// An object with the part's collider.
GameObject add_object(Scene& scene, const Part& part, int layer = 0);
Rigidbody add_rigidbody(Scene& scene, const Part& part, int layer = 0);
/// Too thick to pass through and too wide to leave, given the scene's reach.
void add_floor(Scene& scene, float height = 0);

/// How far a body may move in a step and not tunnel: its thickness and the contact margin.
float safe_travel(const Shape& shape);

/// Puts each part on the last, from height zero. Returns the height of the top.
float stack_up(std::span<Part> parts);

}  // namespace sabot::generated
