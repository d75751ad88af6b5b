#include "formats/fbx_file.h"

#include <algorithm>

#include "formats/text.h"
#include "meshgen/checks.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

/// For the parser and for its result, each. A small file can unpack to a thousand times its size.
constexpr std::size_t max_fbx_memory = std::size_t{2} << 30;
constexpr std::uint32_t max_fbx_depth = 1000;

bool is_binary_fbx(std::string_view bytes) { return bytes.starts_with("Kaydara FBX Binary"); }

/// ufbx takes the end of a text file for the end of all that is open.
void check_fbx_text(std::string_view text) {
    if (text.find("FBXHeaderExtension") == std::string_view::npos &&
        text.find("; FBX") == std::string_view::npos)
        throw InvalidValueError("this is not an FBX file: it has no FBX header");
    refuse_merge_conflict(text);
    std::ptrdiff_t depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        depth += text[i] == '{' ? 1 : text[i] == '}' ? -1 : 0;
        if (text[i] == '"')
            i = std::min(text.find('"', i + 1), text.size());
        else if (text[i] == ';')
            i = std::min(text.find('\n', i), text.size());
    }
    if (depth > 0) throw InvalidValueError("the file is truncated; export the model again");
}

[[noreturn]] void throw_fbx_error(const ufbx_error& error) {
    switch (error.type) {
        case UFBX_ERROR_OUT_OF_MEMORY:
            throw std::bad_alloc();
        case UFBX_ERROR_MEMORY_LIMIT:
            throw InvalidValueError("the model unpacks to more than the limit of 2 GiB; split it");
        case UFBX_ERROR_NODE_DEPTH_LIMIT:
            throw InvalidValueError("nodes are nested deeper than the limit of " +
                                    std::to_string(max_fbx_depth));
        case UFBX_ERROR_TRUNCATED_FILE:
            throw InvalidValueError("the file is truncated; export the model again");
        case UFBX_ERROR_UNKNOWN:
            throw InvalidValueError("the file is truncated or damaged; export the model again");
        default:
            throw InvalidValueError("the file cannot be read as FBX (" + text_of(error.description) +
                                    "); export the model again");
    }
}

/// Returns where they start.
template <class Value, class List, class Convert>
std::uint32_t append_all(std::vector<Value>& values, const List& list, const Convert& convert) {
    const auto start = static_cast<std::uint32_t>(values.size());
    std::transform(list.begin(), list.end(), std::back_inserter(values), convert);
    return start;
}

void add_fbx_mesh(const ufbx_mesh& mesh, bool geometry_only, Polygons& polygons) {
    const auto vector = [](ufbx_vec3 v) { return rounded(precise(v)); };
    const auto narrow = [](double number) { return static_cast<float>(number); };
    const bool has_uvs = !geometry_only && mesh.vertex_uv.exists;
    const bool has_normals = !geometry_only && mesh.vertex_normal.exists;
    const bool has_colors = !geometry_only && mesh.vertex_color.exists;
    Polygons::Corner first{append_all(polygons.positions, mesh.vertices, vector)};
    if (has_normals) first.normal = append_all(polygons.normals, mesh.vertex_normal.values, vector);
    if (has_uvs) {
        first.uv = append_all(polygons.uvs, mesh.vertex_uv.values,
                              [&](ufbx_vec2 uv) { return Vector2{narrow(uv.x), narrow(uv.y)}; });
    }
    if (has_colors) polygons.colors.resize(polygons.positions.size());

    Polygons::Faces& faces = polygons.groups.emplace_back();
    faces.group = text_of(mesh.name);
    for (std::size_t i = 0; i < mesh.faces.count; ++i) {
        const ufbx_face face = mesh.faces[i];
        if (face.num_indices < 3) continue;
        const std::size_t slot = i < mesh.face_material.count ? mesh.face_material[i] : 0;
        const bool has_material = !geometry_only && slot < mesh.materials.count;
        faces.start_face(face.num_indices,
                         has_material ? static_cast<int>(mesh.materials[slot]->typed_id) : -1);
        for (std::size_t corner = face.index_begin; corner < face.index_begin + face.num_indices; ++corner) {
            const auto index = [&](const auto& attribute, std::uint32_t start) {
                const bool is_valid = start != no_index && attribute.indices[corner] < attribute.values.count;
                return is_valid ? start + attribute.indices[corner] : no_index;
            };
            const std::uint32_t position = index(mesh.vertex_position, first.position);
            if (position == no_index) throw InvalidValueError("a face uses a vertex that its mesh lacks");
            faces.corners.push_back(
                {position, index(mesh.vertex_uv, first.uv), index(mesh.vertex_normal, first.normal)});
            if (const std::uint32_t color = index(mesh.vertex_color, has_colors ? 0 : no_index);
                color != no_index) {
                const ufbx_vec4 c = mesh.vertex_color.values[color];
                polygons.colors[position] = {narrow(c.x), narrow(c.y), narrow(c.z), narrow(c.w)};
            }
        }
    }
}

}  // namespace

FbxFile::FbxFile(ModelSource source, ufbx_load_opts options) : geometry_only_(source.geometry_only) {
    std::string bytes = decoded(source.path, std::move(source.bytes));
    if (!is_binary_fbx(bytes)) {
        // ufbx ends a comment only at a line feed.
        if (bytes.find('\n') == std::string::npos) std::ranges::replace(bytes, '\r', '\n');
        check_fbx_text(bytes);
    }
    options.file_format = UFBX_FILE_FORMAT_FBX;
    options.temp_allocator.memory_limit = options.result_allocator.memory_limit = max_fbx_memory;
    options.node_depth_limit = max_fbx_depth;
    options.ignore_embedded = true;
    options.skip_skin_vertices = options.skip_mesh_parts = true;
    options.index_error_handling = UFBX_INDEX_ERROR_HANDLING_NO_INDEX;
    options.path_separator = '/';
    ufbx_error error{};
    scene_.reset(sabot_ufbx_load(bytes.data(), bytes.size(), &options, &error));
    if (!scene_) throw_fbx_error(error);
}

std::vector<Group> FbxFile::meshes() const {
    Polygons polygons;
    std::size_t triangles = 0;
    for (const ufbx_mesh* mesh : scene_->meshes) {
        check_mesh_size(polygons.positions.size() + mesh->num_vertices, "vertices");
        check_mesh_size(triangles += mesh->num_triangles, "triangles");
        add_fbx_mesh(*mesh, geometry_only_, polygons);
    }
    return assemble_leniently(polygons);
}

Affine FbxFile::upright() const {
    const auto [right, up, front] = scene_->settings.axes;
    // The values go +X, -X, +Y and so on.
    if (std::max({right, up, front}) >= UFBX_COORDINATE_AXIS_UNKNOWN) return {};
    if (right / 2 == up / 2 || up / 2 == front / 2 || front / 2 == right / 2) return {};
    const auto image_of = [&](int axis) {
        const auto share = [&](int of) { return of / 2 != axis ? 0.0 : of % 2 == 0 ? 1.0 : -1.0; };
        const ufbx_coordinate_axes& axes = scene_->settings.axes;
        return Precise{share(axes.right), share(axes.up), share(axes.front)};
    };
    return {image_of(0), image_of(1), image_of(2)};
}

}  // namespace sabot::meshgen
