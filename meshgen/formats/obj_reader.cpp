#include <algorithm>
#include <utility>

#include "core/geometry.h"
#include "formats/axes.h"
#include "formats/mtl_reader.h"
#include "meshgen/checks.h"
#include "sabot/error.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

/// Scanners write colours from 0 to 255.
void normalize_colors(std::vector<Color>& colors) {
    if (std::ranges::none_of(colors, [](Color c) { return std::max({c.r, c.g, c.b}) >= 2; })) return;
    for (Color& c : colors) c = {c.r / 255, c.g / 255, c.b / 255, c.a > 1 ? c.a / 255 : c.a};
}

Model read_obj(const std::filesystem::path& path, const ObjOptions& options, bool with_materials) {
    check_range("load_obj: scale", options.scale, 1e-9F, 1e9F);
    ObjContent content = parse_obj(path, options);
    for (Vector3& position : content.positions) {
        position = from_file(position, options.axes) * options.scale;
        if (!core::is_finite(position)) throw FileError(path, 0, "a vertex is too far away at this scale");
    }
    for (Vector3& normal : content.normals) normal = from_file(normal, options.axes);
    normalize_colors(content.colors);

    Model model;
    model.warnings = std::move(content.warnings);
    try {
        model.groups = assemble(content, mirrors(options.axes));
    } catch (const InvalidValueError& error) {
        throw FileError(path, 0, error.what());
    }
    if (with_materials) read_materials(path, content, model);
    return model;
}

}  // namespace

Mesh Model::combined() const {
    std::vector<Mesh> meshes;
    for (const Group& group : groups) meshes.push_back(group.mesh);
    return combine(meshes);
}

Model load_obj_model(const std::filesystem::path& path, const ObjOptions& options) {
    return read_obj(path, options, true);
}

Mesh load_obj(const std::filesystem::path& path, const ObjOptions& options) {
    return read_obj(path, options, false).combined();
}

}  // namespace sabot::meshgen
