#pragma once

#include <algorithm>

#include "components/fixtures.h"
#include "sabot/mesh_primitives.h"
#include "sabot/mesh_tools.h"
#include "sabot/soft_body.h"

namespace sabot {

/// A square that faces up, with `count` vertices along each side.
inline Mesh sheet_mesh(float side, int count) { return meshgen::plane({side, side, count - 1, count - 1}); }

/// Straight from each corner to the next.
inline Mesh rope_mesh(const std::vector<Vector3>& corners, int segments_per_leg) {
    std::vector<Vector3> points{corners[0]};
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        for (int i = 1; i <= segments_per_leg; ++i)
            points.push_back(lerp(corners[leg - 1], corners[leg],
                                  static_cast<float>(i) / static_cast<float>(segments_per_leg)));
    }
    return Mesh(points, {});
}

inline SoftBody add_soft(World& world, Vector3 position, const SoftBodyProperties& properties) {
    return world.create_object("Soft", {.position = position}).add_component<SoftBody>(properties);
}

inline Rigidbody add_crate(World& world, Vector3 position, float side, float mass) {
    const Rigidbody body = add_body<BoxCollider>(world, {.position = position}, {.size = {side, side, side}});
    body.set_mass(mass);
    return body;
}

template <class Accepts>
std::vector<int> vertices_where(const SoftBody& body, Accepts accepts) {
    std::vector<int> found;
    const Mesh mesh = body.mesh();
    for (int i = 0; i < body.vertex_count(); ++i) {
        if (accepts(mesh.vertices()[i])) found.push_back(i);
    }
    return found;
}

/// A 2 m square at y = 0, pinned at its corners.
inline SoftBody add_hammock(World& world, int count) {
    const SoftBody cloth = add_soft(world, {}, {.mesh = sheet_mesh(2, count)});
    cloth.pin(vertices_where(cloth, [](Vector3 v) { return std::abs(v.x * v.z) > 0.999F; }));
    return cloth;
}

/// A metre long, hanging from `top`. Its lower end is vertex 10.
inline SoftBody add_cord(World& world, Vector3 top, SoftBodyProperties properties = {}) {
    properties.mesh = rope_mesh({{}, {0, -1, 0}}, 10);
    const SoftBody rope = add_soft(world, top, properties);
    rope.pin(std::array{0});
    return rope;
}

inline Mesh deformed_mesh(const SoftBody& body) {
    std::vector<Vector3> positions;
    for (const SoftVertex& vertex : body.vertices()) positions.push_back(vertex.position);
    const Mesh mesh = body.mesh();
    return {positions, {mesh.triangles().begin(), mesh.triangles().end()}};
}

}  // namespace sabot
