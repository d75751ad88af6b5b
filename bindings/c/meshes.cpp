// Meshes and height fields: making them, reading them, and their files.

#include "handles.h"
#include "sabot/error.h"
#include "sabot/meshgen.h"

using namespace sabot;
using namespace sabot::c;

namespace {

/// Empty for null.
template <class T>
std::vector<T> copied(const void* items, std::size_t count) {
    std::vector<T> copy(items != nullptr ? count : 0);
    if (!copy.empty()) std::memcpy(static_cast<void*>(copy.data()), items, count * sizeof(T));
    return copy;
}

template <class Plain, class Range>
const Plain* start_of(const Range& items) {
    return items.empty() ? nullptr : reinterpret_cast<const Plain*>(items.data());
}

Mesh generate(std::string_view name, const sabot_mesh_shape& shape) {
    const Vector3 size = from_c(shape.size);
    if (name == "box") return meshgen::box({size, shape.segments});
    if (name == "sphere") return meshgen::sphere({shape.radius, shape.segments, shape.rings});
    if (name == "icosphere") return meshgen::icosphere({shape.radius, shape.segments});
    if (name == "capsule") return meshgen::capsule({shape.radius, shape.height, shape.segments, shape.rings});
    if (name == "cylinder") return meshgen::cylinder({shape.radius, shape.height, shape.segments});
    if (name == "cone") return meshgen::cone({shape.radius, shape.height, shape.segments});
    if (name == "pyramid") return meshgen::pyramid({size});
    if (name == "tube")
        return meshgen::tube({shape.radius, shape.inner_radius, shape.height, shape.segments});
    if (name == "torus")
        return meshgen::torus({shape.radius, shape.inner_radius, shape.segments, shape.rings});
    if (name == "plane") return meshgen::plane({size.x, size.z, shape.segments, shape.rings});
    if (name == "quad") return meshgen::quad({size.x, size.y});
    throw InvalidValueError("There is no mesh generator '" + std::string(name) + "'.");
}

meshgen::ObjOptions obj_options(const sabot_obj_options* options) {
    const sabot_obj_options& given = SABOT_REQUIRED(options);
    if (given.axes < SABOT_Y_UP || given.axes > SABOT_UNITY_AXES) reject_choice("axes", given.axes);
    return {.axes = static_cast<meshgen::Axes>(given.axes),
            .scale = given.scale,
            .geometry_only = given.geometry_only != 0};
}

}  // namespace

sabot_status sabot_mesh_create(const sabot_mesh_data* data, sabot_handle* mesh) {
    return create(mesh, [&] {
        const sabot_mesh_data& given = SABOT_REQUIRED(data);
        const std::size_t vertices = checked_count(given.vertices, given.vertex_count, "vertices");
        const std::size_t indices = checked_count(given.indices, given.index_count, "indices");
        if (indices % 3 != 0)
            throw InvalidValueError("A mesh needs 3 indices for each triangle, but got " +
                                    std::to_string(indices) + ".");
        return Mesh(copied<Vector3>(given.vertices, vertices), copied<Triangle>(given.indices, indices / 3),
                    {copied<Vector3>(given.normals, vertices), copied<Tangent>(given.tangents, vertices),
                     copied<Vector2>(given.uvs, vertices), copied<Color>(given.colors, vertices)});
    });
}

sabot_status sabot_mesh_view(sabot_handle mesh, sabot_mesh_data* data) {
    return guarded([&] {
        const Mesh viewed = *open<Mesh>(mesh);
        const VertexAttributes& attributes = viewed.attributes();
        SABOT_REQUIRED(data) = {start_of<sabot_vector3>(viewed.vertices()),
                                start_of<uint32_t>(viewed.triangles()),
                                start_of<float>(attributes.normals),
                                start_of<float>(attributes.tangents),
                                start_of<float>(attributes.uvs),
                                start_of<float>(attributes.colors),
                                static_cast<int32_t>(viewed.vertices().size()),
                                static_cast<int32_t>(viewed.triangles().size() * 3)};
    });
}

sabot_status sabot_height_field_create(const sabot_height_data* data, sabot_handle* field) {
    return create(field, [&] {
        const auto& [heights, holes, columns, rows] = SABOT_REQUIRED(data);
        // With a side that is out of range, nothing is read and the constructor says what is wrong.
        const auto fits = [](int32_t side) { return side >= 2 && side <= HeightField::max_samples_per_side; };
        if (!fits(columns) || !fits(rows)) return HeightField(columns, rows, {});
        return HeightField(columns, rows,
                           copied<float>(&SABOT_REQUIRED(heights), static_cast<std::size_t>(columns) * rows),
                           copied<std::uint8_t>(holes, static_cast<std::size_t>(columns - 1) * (rows - 1)));
    });
}

sabot_status sabot_height_field_view(sabot_handle field, sabot_height_data* data) {
    return guarded([&] {
        const HeightField viewed = *open<HeightField>(field);
        SABOT_REQUIRED(data) = {start_of<float>(viewed.heights()), start_of<uint8_t>(viewed.holes()),
                                viewed.columns(), viewed.rows()};
    });
}

sabot_status sabot_height_field_mesh(sabot_handle field, const sabot_vector3* size, sabot_handle* mesh) {
    return create(mesh, [&] { return meshgen::height_field(*open<HeightField>(field), SABOT_IN(size)); });
}

sabot_status sabot_mesh_generate(const char* name, const sabot_mesh_shape* shape, sabot_handle* mesh) {
    return create(mesh, [&] { return generate(text_of(name, "name"), SABOT_REQUIRED(shape)); });
}

sabot_status sabot_mesh_load(const char* path, const sabot_obj_options* options, sabot_handle* mesh) {
    return create(mesh, [&] { return meshgen::load(path_of(path), obj_options(options)); });
}

sabot_status sabot_mesh_load_obj(const char* path, const sabot_obj_options* options, sabot_handle* mesh) {
    return create(mesh, [&] { return meshgen::load_obj(path_of(path), obj_options(options)); });
}

sabot_status sabot_mesh_save_obj(sabot_handle mesh, const char* path, const sabot_obj_options* options) {
    return guarded([&] { meshgen::save_obj(*open<Mesh>(mesh), path_of(path), obj_options(options)); });
}

sabot_status sabot_mesh_save_glb(sabot_handle mesh, const char* path) {
    return guarded([&] { meshgen::save_glb(*open<Mesh>(mesh), path_of(path)); });
}
