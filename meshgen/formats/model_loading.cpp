#include "sabot/model_loading.h"

#include <algorithm>

#include "core/files.h"
#include "formats/axes.h"
#include "formats/model_content.h"
#include "formats/text.h"
#include "meshgen/checks.h"
#include "meshgen/robot_model.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

struct ModelFormat {
    std::string_view extension;
    /// How its files may start. This counts for more than the extension.
    std::string_view signature;
    ModelContent (*read)(ModelSource);
};

constexpr ModelFormat model_formats[] = {
    {".dae", "", read_collada},           {".fbx", "Kaydara FBX Binary", read_fbx},
    {".glb", {"glTF\2\0", 6}, read_gltf}, {".gltf", "", read_gltf},
    {".ply", "ply\nformat ", read_ply},   {".stl", "", read_stl},
};

const ModelFormat* find_format(std::string_view extension, std::string_view bytes) {
    for (const ModelFormat& format : model_formats) {
        if (!format.signature.empty() && bytes.starts_with(format.signature)) return &format;
    }
    const auto* format = std::ranges::find(model_formats, extension, &ModelFormat::extension);
    return format != std::end(model_formats) ? format : nullptr;
}

Affine to_unity(const ModelOptions& options) {
    check_range("load: scale", options.scale, 1e-9F, 1e9F);
    const auto axis = [&](Vector3 v) { return widened(from_file(v, options.axes)) * options.scale; };
    return {axis({1, 0, 0}), axis({0, 1, 0}), axis({0, 0, 1})};
}

Model place_instances(ModelContent content, const Affine& conversion) {
    // Instances multiply a small file, so they are counted before any is made.
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (const ModelContent::Instance& instance : content.instances) {
        check_mesh_size(vertices += content.meshes[instance.mesh].mesh.vertices().size(), "vertices");
        check_mesh_size(triangles += content.meshes[instance.mesh].mesh.triangles().size(), "triangles");
    }
    if (triangles == 0) throw InvalidValueError("the file has no faces; export the model as polygons");

    Model model{{}, std::move(content.materials), std::move(content.warnings)};
    for (auto& [name, index, placement] : content.instances) {
        const Group& shared = content.meshes[index];
        if (shared.mesh.empty()) continue;
        model.groups.push_back({std::move(name), placed(shared.mesh, conversion * placement), shared.runs});
    }
    return model;
}

/// OBJ has no signature, and goes by many extensions.
Model load_unknown(const std::filesystem::path& path, const ModelOptions& options) {
    try {
        return load_obj_model(path, options);
    } catch (const FileError& error) {
        if (error.line() > 0) throw;
        throw FileError(path, 0,
                        "this is not a model format that Sabot reads; export it as FBX, glTF, GLB, COLLADA, "
                        "OBJ, STL or PLY, under that extension");
    }
}

/// With `as_written`, the axes of `options` take the place of any that a COLLADA file states.
Model load_any(const std::filesystem::path& path, const ModelOptions& options, bool as_written) {
    const Affine conversion = to_unity(options);
    const std::string extension = core::lower_extension(path);
    if (extension == ".obj") return load_obj_model(path, options);
    std::string bytes = read_model_bytes(path);
    const ModelFormat* format = find_format(extension, bytes);
    if (format == nullptr) return load_unknown(path, options);
    try {
        ModelContent content = format->read({path, std::move(bytes), options.geometry_only});
        const Affine whole = as_written ? conversion : conversion * content.to_y_up;
        return place_instances(std::move(content), whole);
    } catch (const InvalidValueError& error) {
        throw FileError(path, 0, error.what());
    }
}

}  // namespace

Model load_model(const std::filesystem::path& path, const ModelOptions& options) {
    return load_any(path, options, false);
}

Model load_robot_model(const std::filesystem::path& path, bool geometry_only) {
    const std::string extension = core::lower_extension(path);
    const bool is_y_up = extension == ".fbx" || extension == ".gltf" || extension == ".glb";
    return load_any(path, {.axes = is_y_up ? Axes::YUp : Axes::ZUp, .geometry_only = geometry_only}, true);
}

Mesh load(const std::filesystem::path& path, const ModelOptions& options) {
    return load_model(path, options).combined();
}

Mesh from_polygons(std::vector<Vector3> vertices, std::span<const std::uint32_t> indices,
                   std::span<const std::uint32_t> sizes, const ModelOptions& options) {
    const Affine conversion = to_unity(options);
    Polygons polygons;
    polygons.positions = std::move(vertices);
    Polygons::Faces& faces = polygons.groups.emplace_back();
    for (const std::uint32_t size : sizes) {
        const auto refuse = [&](const std::string& problem) {
            throw InvalidValueError("faces[" + std::to_string(faces.sizes.size()) + "] " + problem);
        };
        if (size < 3) refuse("has fewer than three corners");
        if (size > indices.size()) refuse("has more corners than there are indices");
        for (const std::uint32_t index : indices.first(size)) {
            if (index >= polygons.positions.size()) {
                refuse("uses vertex " + std::to_string(index) + ", but there are only " +
                       std::to_string(polygons.positions.size()));
            }
            faces.corners.push_back({index});
        }
        faces.sizes.push_back(size);
        indices = indices.subspan(size);
    }
    return placed(assemble_leniently(polygons).front().mesh, conversion);
}

}  // namespace sabot::meshgen
