#include "sabot/collider.h"
#include "sabot/error.h"
#include "sabot/mesh_filter.h"
#include "sabot/mesh_primitives.h"
#include "sabot/world.h"

namespace sabot {
namespace {

struct Primitive {
    const char* name;
    Mesh mesh;
};

/// All worlds share the meshes, which cannot change.
const Primitive& primitive_of(PrimitiveType type) {
    static const Primitive primitives[] = {{"Sphere", meshgen::sphere()},     {"Capsule", meshgen::capsule()},
                                           {"Cylinder", meshgen::cylinder()}, {"Cube", meshgen::box()},
                                           {"Plane", meshgen::plane()},       {"Quad", meshgen::quad()}};
    const auto index = static_cast<std::size_t>(type);
    if (index < std::size(primitives)) return primitives[index];
    throw InvalidValueError("World.create_primitive: type must be a PrimitiveType, not " +
                            std::to_string(index));
}

}  // namespace

GameObject World::create_primitive(PrimitiveType type, const ObjectOptions& options) {
    const auto& [name, mesh] = primitive_of(type);
    const GameObject object = create_object(name, options);
    try {
        if (type == PrimitiveType::Cube) {
            object.add_component<BoxCollider>();
        } else if (type == PrimitiveType::Sphere) {
            object.add_component<SphereCollider>();
        } else if (type == PrimitiveType::Capsule || type == PrimitiveType::Cylinder) {
            object.add_component<CapsuleCollider>({.height = 2});
        } else {
            object.add_component<MeshCollider>({.mesh = mesh});
        }
    } catch (const InvalidOperationError&) {
        // A dynamic parent cannot carry a mesh that is not convex.
        object.destroy();
        throw;
    }
    object.add_component<MeshFilter>({mesh});
    return object;
}

}  // namespace sabot
