#include "formats/model_content.h"

#include <algorithm>

#include "core/geometry.h"
#include "sabot/error.h"

namespace sabot::meshgen {

void ModelContent::use_each_mesh_once() {
    for (std::size_t i = 0; i < meshes.size(); ++i) instances.push_back({meshes[i].name, i});
}

void ModelContent::warn_once(const std::string& reason, const std::filesystem::path& file) {
    if (std::ranges::count(warnings, reason, &ModelWarning::reason) == 0) warnings.push_back({reason, file});
}

void refuse_merge_conflict(std::string_view text) {
    if (text.find("\n<<<<<<<") != std::string_view::npos)
        throw InvalidValueError("the file holds a merge-conflict marker; finish the merge first");
}

bool is_harmless_tail(std::string_view tail) {
    constexpr std::string_view padding("\0\x1A\xFF \t\r\n", 7);
    return std::ranges::all_of(tail.substr(0, tail.find_last_not_of(padding) + 1), [](char letter) {
        return (letter >= ' ' && letter <= '~') || letter == '\t' || letter == '\r' || letter == '\n';
    });
}

std::vector<Group> assemble_leniently(Polygons& polygons) {
    for (const Polygons::Faces& faces : polygons.groups) {
        for (const Polygons::Corner& corner : faces.corners) {
            if (!core::is_finite(polygons.positions[corner.position]))
                throw InvalidValueError("a vertex is not a finite number; export the model again");
        }
    }
    for (Vector3& normal : polygons.normals)
        normal = core::is_finite(normal) ? rounded(unit(widened(normal))) : Vector3{};
    for (Vector2& uv : polygons.uvs) {
        if (!core::is_finite(Vector3{uv.x, uv.y, 0})) uv = {};
    }
    for (Color& color : polygons.colors) {
        if (!std::isfinite(color.r + color.g + color.b + color.a)) color = {};
    }
    return assemble(polygons);
}

}  // namespace sabot::meshgen
