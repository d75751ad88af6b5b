#include <algorithm>
#include <map>

#include "core/geometry.h"
#include "formats/fbx_file.h"
#include "formats/text.h"
#include "meshgen/checks.h"
#include "meshgen/model_tree.h"
#include "sabot/error.h"

namespace sabot::meshgen {
namespace {

ufbx_load_opts unity_options(const ImportSettings& settings) {
    ufbx_load_opts options{};
    options.inherit_mode_handling = UFBX_INHERIT_MODE_HANDLING_IGNORE;
    options.ignore_animation = !settings.animated;
    return options;
}

/// Older files list the modelling program's own views as nodes.
bool is_viewport(const ufbx_node& node) {
    const std::string name = text_of(node.name);
    return node.mesh == nullptr && node.children.count == 0 &&
           (name == "Camera Switcher" || (node.camera != nullptr && name.starts_with("Producer ")));
}

Precise pivot_of(const ufbx_node& node) {
    return node.is_root ? Precise{} : precise(sabot_ufbx_rotation_pivot(&node));
}

Quaternion rotation_of(const Affine& turn) {
    return core::to_quaternion({rounded(turn.x), rounded(turn.y), rounded(turn.z)});
}

/// Unity puts each node at its pivot, mirrors every node and mesh, and turns the top nodes to stand the model
/// upright. With baked axes every node and mesh is turned instead, and the mirror is Z's rather than X's.
class FbxImporter {
public:
    FbxImporter(const std::filesystem::path& path, const ImportSettings& settings)
        : file_({path, read_model_bytes(path), true}, unity_options(settings)),
          is_animated_(settings.animated),
          unit_(settings.scale * (settings.convert_units ? file_->settings.unit_meters : 1.0)) {
        const Affine upright = file_.upright();
        const Affine mirror_x{.x = {-1, 0, 0}};
        if (settings.bake_axes) {
            basis_ = Affine{.z = {0, 0, -1}} * upright;
        } else if (upright.mirrors()) {
            top_turn_ = mirror_x * upright;
        } else {
            basis_ = mirror_x;
            top_turn_ = mirror_x * upright * mirror_x;
        }
    }

    ModelTree run() {
        add_children(*file_->root_node, ModelNode::none);
        return std::move(tree_);
    }

private:
    void add_children(const ufbx_node& parent, int parent_index) {
        for (const ufbx_node* node : parent.children) {
            if (is_viewport(*node)) continue;
            const auto index = static_cast<int>(tree_.nodes.size());
            tree_.nodes.push_back(convert(*node, parent_index));
            add_children(*node, index);
        }
    }

    ModelNode convert(const ufbx_node& node, int parent) {
        const Affine& turn = parent == ModelNode::none ? top_turn_ : unturned_;
        const ufbx_transform pose =
            is_animated_ ? sabot_ufbx_pose_at_start(file_.get(), &node) : node.local_transform;
        const Precise position =
            precise(sabot_ufbx_transform_point(&pose, sabot_ufbx_rotation_pivot(&node))) -
            pivot_of(*node.parent);
        const ufbx_quat q = pose.rotation;
        // An axis of rotation is reversed by a mirror.
        const Vector3 axis = rounded(basis_.vector({q.x, q.y, q.z}) * (basis_.mirrors() ? -1 : 1));
        const Precise signs = basis_.vector({1, 1, 1});
        const Precise scale = basis_.vector(precise(pose.scale));

        ModelNode result{text_of(node.name), parent, rounded((turn * basis_).point(position * unit_)),
                         rotation_of(turn) * Quaternion{axis.x, axis.y, axis.z, static_cast<float>(q.w)},
                         rounded({scale.x * signs.x, scale.y * signs.y, scale.z * signs.z})};
        if (!core::is_finite(result.position) || !core::is_finite(result.rotation) ||
            !core::is_finite(result.scale)) {
            throw InvalidValueError("the pose of " + excerpt(result.name) + " is not finite");
        }
        result.visible = node.visible;
        if (node.mesh != nullptr && !sources_[node.mesh->typed_id].mesh.empty()) {
            result.mesh = mesh_of(node);
            result.has_skin = node.mesh->skin_deformers.count > 0;
            result.has_blend_shapes = node.mesh->blend_deformers.count > 0;
        }
        return result;
    }

    /// Nodes share a mesh unless their pivots or geometric transforms differ.
    int mesh_of(const ufbx_node& node) {
        const Affine placement = Affine::scaling(unit_) * basis_ * Affine::moving(-pivot_of(node)) *
                                 affine_of(node.geometry_to_node);
        auto& [first_placement, first] =
            first_uses_.try_emplace(node.mesh->typed_id, placement, ModelNode::none).first->second;
        if (first != ModelNode::none && placement == first_placement) return first;

        const Mesh& source = sources_[node.mesh->typed_id].mesh;
        check_mesh_size(triangle_count_ += source.triangles().size(), "triangles");
        const auto index = static_cast<int>(tree_.meshes.size());
        tree_.meshes.push_back({text_of(node.name), placed(source, placement)});
        if (first == ModelNode::none) first = index;
        return index;
    }

    FbxFile file_;
    bool is_animated_;
    std::vector<Group> sources_ = file_.meshes();
    double unit_;
    /// From the axes of each node in the file to its axes in Unity.
    Affine basis_;
    Affine top_turn_;
    const Affine unturned_{};
    std::map<std::uint32_t, std::pair<Affine, int>> first_uses_;
    std::size_t triangle_count_ = 0;
    ModelTree tree_;
};

}  // namespace

ModelTree import_fbx(const std::filesystem::path& path, const ImportSettings& settings) {
    try {
        return FbxImporter(path, settings).run();
    } catch (const InvalidValueError& error) {
        throw FileError(path, 0, error.what());
    }
}

}  // namespace sabot::meshgen
