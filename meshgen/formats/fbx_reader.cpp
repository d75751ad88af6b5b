#include "formats/fbx_file.h"

namespace sabot::meshgen {
namespace {

Material material_of(const ufbx_material& material) {
    Material result{text_of(material.name)};
    const ufbx_material_map& diffuse = material.fbx.diffuse_color;
    const Vector3 color = rounded(precise(diffuse.value_vec3));
    if (diffuse.has_value && std::isfinite(color.x + color.y + color.z))
        result.color = {color.x, color.y, color.z};
    if (diffuse.texture != nullptr) result.texture = text_of(diffuse.texture->relative_filename);
    return result;
}

}  // namespace

ModelContent read_fbx(ModelSource source) {
    const std::filesystem::path& path = source.path;
    const bool geometry_only = source.geometry_only;
    ufbx_load_opts options{};
    options.ignore_animation = true;
    const FbxFile file(std::move(source), options);
    ModelContent content;
    content.meshes = file.meshes();
    const Affine to_metres = Affine::scaling(file->settings.unit_meters) * file.upright();
    for (const ufbx_node* node : file->nodes) {
        for (const ufbx_element* part : node->all_attribs) {
            if (part->type != UFBX_ELEMENT_MESH) continue;
            content.instances.push_back(
                {text_of(node->name), part->typed_id, to_metres * affine_of(node->geometry_to_world)});
        }
    }
    for (std::size_t i = 0; !geometry_only && i < file->materials.count; ++i)
        content.materials.push_back(material_of(*file->materials[i]));
    if (file->nurbs_surfaces.count > 0)
        content.warn_once("free-form surfaces are left out; export the model as polygons", path);
    return content;
}

}  // namespace sabot::meshgen
