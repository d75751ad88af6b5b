// Edits, measures and fits of meshes, and drawings of colliders.

#include "handles.h"
#include "sabot/error.h"
#include "sabot/meshgen.h"

using namespace sabot;
using namespace sabot::c;

namespace {

sabot_fit fit_of(Vector3 center, Quaternion rotation, Vector3 size) {
    return {{to_c(center), to_c(rotation)}, to_c(size)};
}

sabot_fit best_fit(const Mesh& mesh, int32_t shape) {
    if (shape == SABOT_BOX) {
        const auto [center, rotation, size] = meshgen::fit_box(mesh);
        return fit_of(center, rotation, size);
    }
    if (shape == SABOT_SPHERE) {
        const auto [center, radius] = meshgen::fit_sphere(mesh);
        return fit_of(center, {}, Vector3{2, 2, 2} * radius);
    }
    if (shape != SABOT_CAPSULE) reject_choice("The shape of a fit", shape);
    const auto [center, rotation, radius, height] = meshgen::fit_capsule(mesh);
    return fit_of(center, rotation, {2 * radius, height, 2 * radius});
}

std::vector<Mesh> open_meshes(std::span<const sabot_handle> handles) {
    std::vector<Mesh> meshes;
    for (const sabot_handle handle : handles) meshes.push_back(*open<Mesh>(handle));
    return meshes;
}

}  // namespace

sabot_status sabot_mesh_weld(sabot_handle mesh, float tolerance, sabot_handle* result) {
    return create(result, [&] { return meshgen::weld(*open<Mesh>(mesh), tolerance); });
}

sabot_status sabot_mesh_recompute_normals(sabot_handle mesh, float smoothing_angle, sabot_handle* result) {
    return create(result, [&] { return meshgen::recompute_normals(*open<Mesh>(mesh), smoothing_angle); });
}

sabot_status sabot_mesh_double_sided(sabot_handle mesh, sabot_handle* result) {
    return create(result, [&] { return meshgen::double_sided(*open<Mesh>(mesh)); });
}

sabot_status sabot_mesh_transformed(sabot_handle mesh, const sabot_pose* pose, const sabot_vector3* scale,
                                    sabot_handle* result) {
    return create(result, [&] {
        const auto& [position, rotation] = SABOT_REQUIRED(pose);
        return meshgen::transformed(*open<Mesh>(mesh), from_c(position), from_c(rotation), SABOT_IN(scale));
    });
}

sabot_status sabot_mesh_combine(const sabot_handle* meshes, int32_t count, sabot_handle* result) {
    return create(result, [&] { return meshgen::combine(open_meshes(SABOT_ITEMS(meshes, count))); });
}

sabot_status sabot_mesh_convex_hull(sabot_handle mesh, int32_t max_vertices, sabot_handle* result) {
    return create(result, [&] { return meshgen::convex_hull(*open<Mesh>(mesh), max_vertices); });
}

sabot_status sabot_mesh_measure(sabot_handle mesh, sabot_mesh_measures* measures) {
    return guarded([&] {
        const Mesh measured = *open<Mesh>(mesh);
        const meshgen::Watertightness closure = meshgen::watertightness(measured);
        SABOT_REQUIRED(measures) = {meshgen::area(measured), meshgen::volume(measured),
                                    std::bit_cast<sabot_bounds>(measured.bounds()), closure.watertight,
                                    closure.inside_out};
    });
}

sabot_status sabot_mesh_fit(sabot_handle mesh, int32_t shape, sabot_fit* fit) {
    return guarded([&] { SABOT_REQUIRED(fit) = best_fit(*open<Mesh>(mesh), shape); });
}

sabot_status sabot_mesh_decompose(sabot_handle mesh, const sabot_decomposition* options,
                                  volatile sabot_progress* progress, sabot_handle* parts, int32_t* count) {
    return guarded([&] {
        const sabot_decomposition given = SABOT_REQUIRED(options);
        const Output output(parts, std::max(given.max_parts, 0), count);
        const auto report = [progress](float done) {
            if (progress == nullptr) return;
            progress->done = done;
            if (progress->cancel != 0) throw InvalidOperationError("The decomposition was cancelled.");
        };
        output.convert(meshgen::decompose(*open<Mesh>(mesh), {given.max_parts, given.max_vertices,
                                                              given.resolution, given.tolerance, report}),
                       make_handle<Mesh>);
    });
}

sabot_status sabot_mesh_deviation(sabot_handle mesh, const sabot_handle* parts, int32_t count,
                                  sabot_deviation* deviation) {
    return guarded([&] {
        const auto [protrusion, shortfall] =
            meshgen::deviation(*open<Mesh>(mesh), open_meshes(SABOT_ITEMS(parts, count)));
        SABOT_REQUIRED(deviation) = {protrusion, shortfall};
    });
}

sabot_status sabot_mesh_edges(sabot_handle mesh, float min_angle, sabot_vector3* points, int32_t capacity,
                              int32_t* count) {
    return guarded(
        [&] { Output(points, capacity, count).copy(meshgen::edges(*open<Mesh>(mesh), min_angle)); });
}

sabot_status sabot_collider_wireframe(sabot_handle world, sabot_id collider, int32_t world_space,
                                      sabot_vector3* points, int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        Output(points, capacity, count)
            .copy(SABOT_COMPONENT(Collider, host, collider).wireframe(world_space != 0));
    });
}

sabot_status sabot_collider_mesh(sabot_handle world, sabot_id collider, int32_t world_space,
                                 sabot_handle* mesh) {
    return create(mesh, [&] {
        const Pinned host = open<HostedWorld>(world);
        return SABOT_COMPONENT(Collider, *host, collider).to_mesh(world_space != 0);
    });
}
