#include "families/parts.h"

namespace sabot::generated {
namespace {

Mesh six_sided_prism(Vector3 size) {
    std::vector<Vector3> corners;
    for (const Vector3 top :
         {Vector3{0.5F, 0.5F, 0}, Vector3{0.25F, 0.5F, 0.5F}, Vector3{-0.25F, 0.5F, 0.5F}}) {
        for (const Vector3 side :
             {Vector3{1, 1, 1}, Vector3{1, -1, 1}, Vector3{-1, 1, -1}, Vector3{-1, -1, -1}})
            corners.push_back(scale(scale(top, side), size));
    }
    return {corners, {}};
}

}  // namespace

Scene empty_scene(float step, bool has_gravity) {
    Scene scene{.world = World({.threads = 1})};
    scene.world.set_fixed_delta_time(step);
    scene.world.set_gravity({0, has_gravity ? -earth_gravity : 0, 0});
    return scene;
}

void isolate(Scene& scene) {
    scene.world.set_default_max_angular_speed(1e6F);
    scene.world.set_sleep_threshold(0);
    scene.promises.keeps_momentum = true;
}

void set_material(Scene& scene, const PhysicsMaterialProperties& material) {
    scene.world.set_default_material(PhysicsMaterial(material));
}

GameObject add_object(Scene& scene, const Part& part, int layer) {
    const GameObject object = scene.world.create_object(
        std::string("Body ").append(std::to_string(scene.bodies.size())),
        {.position = part.pose.position, .rotation = part.pose.rotation, .layer = layer});
    const Vector3 size = part.shape.size;
    switch (part.shape.kind) {
        case ShapeKind::Box:
            object.add_component<BoxCollider>({.size = size});
            break;
        case ShapeKind::Sphere:
            object.add_component<SphereCollider>({.radius = size.x / 2});
            break;
        case ShapeKind::Capsule:
            object.add_component<CapsuleCollider>({.radius = size.y / 2, .height = size.x, .direction = 0});
            break;
        case ShapeKind::Rod:
            object.add_component<CylinderCollider>({.radius = size.y / 2, .height = size.x, .direction = 0});
            break;
        case ShapeKind::Disc:
            object.add_component<CylinderCollider>({.radius = size.x / 2, .height = size.y, .direction = 1});
            break;
        case ShapeKind::Cone:
            object.add_component<ConeCollider>({.radius = size.x / 2, .height = size.y});
            break;
        case ShapeKind::Prism:
            object.add_component<MeshCollider>({.mesh = six_sided_prism(size), .convex = true});
            break;
    }
    return object;
}

Rigidbody add_rigidbody(Scene& scene, const Part& part, int layer) {
    const auto body = add_object(scene, part, layer).add_component<Rigidbody>({.mass = part.mass});
    scene.bodies.push_back({body, part.shape});
    return body;
}

void add_floor(Scene& scene, float height) {
    const float depth = 1 + scene.reach;
    const GameObject floor = scene.world.create_object("Floor", {.position = {0, height - depth / 2, 0}});
    floor.add_component<BoxCollider>({.size = {40 * depth, depth, 40 * depth}});
}

float safe_travel(const Shape& shape) { return shape.thickness() + 0.02F; }

float stack_up(std::span<Part> parts) {
    float top = 0;
    for (Part& part : parts) {
        part.pose.position.y = top + part.shape.size.y / 2;
        top += part.shape.size.y;
    }
    return top;
}

}  // namespace sabot::generated
