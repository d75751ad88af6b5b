#include "urdf/shape_reader.h"

#include "meshgen/checks.h"
#include "meshgen/robot_model.h"
#include "sabot/error.h"
#include "sabot/mesh_primitives.h"
#include "sabot/mesh_tools.h"
#include "urdf/mesh_paths.h"
#include "urdf/painting.h"

namespace sabot::urdf {
namespace {

/// A line of the file can ask for a sphere of 700 triangles.
constexpr std::size_t max_visuals = 10'000;
/// What stands for an endless plane.
constexpr Vector3 slab_size{1000, 10, 1000};

std::optional<Color> color_in(const Element& material) {
    std::array<float, 4> rgba{};
    if (!material.child("color").read("rgba", rgba)) return std::nullopt;
    // Some generators write channels from 0 to 255.
    const float full = std::max({rgba[0], rgba[1], rgba[2]}) >= 2 ? 255 : 1;
    const auto share = [](float value) { return core::clamped(value, 0, 1); };
    return Color{share(rgba[0] / full), share(rgba[1] / full), share(rgba[2] / full), share(rgba[3])};
}

/// Exporters give a link that is only a frame an empty <geometry>, or a mesh without a file name.
std::optional<Element> geometry_of(const Element& owner) {
    for (const Element& child : owner.child("geometry").children()) {
        if (child.kind() == "material") continue;
        if (child.kind() != "mesh" || !child.text("filename").empty()) return child;
    }
    owner.warn("a <" + std::string(owner.kind()) + "> names no shape and no mesh file, so it is left out");
    return std::nullopt;
}

Mesh mesh_of(const Geometry& geometry) {
    const auto visible = [](float length) { return core::clamped(length, 1e-6F, 1e6F); };
    if (const auto* box = std::get_if<Box>(&geometry))
        return meshgen::box({{visible(box->size.x), visible(box->size.y), visible(box->size.z)}});
    if (const auto* sphere = std::get_if<Sphere>(&geometry))
        return meshgen::sphere({visible(sphere->radius)});
    const auto [radius, height, has_caps] = std::get<Rod>(geometry);
    return has_caps ? meshgen::capsule({visible(radius), visible(height)})
                    : meshgen::cylinder({visible(radius), visible(height), 32});
}

}  // namespace

ShapeReader::ShapeReader(const Element& root, const UrdfOptions& options, Robot& robot)
    : options_(options), robot_(robot) {
    const auto define = [&](const Element& material) {
        if (const std::optional<Color> color = color_in(material))
            colors_.emplace(material.text("name"), *color);
    };
    for (const Element& material : root.children("material")) define(material);
    std::size_t visual_count = 0;
    for (const Element& link : root.children("link")) {
        for (const Element& visual : link.children("visual")) {
            if (++visual_count > max_visuals)
                visual.fail("the robot has more than the limit of 10,000 visuals");
            define(visual.child("material"));
        }
    }
    colors_.erase("");
}

std::optional<Shape> ShapeReader::read_primitive(const Element& geometry, const core::Pose& pose) const {
    const auto length = [&](const char* attribute) {
        geometry.required_text(attribute);
        return geometry.not_negative(attribute).value_or(0) * options_.scale;
    };
    const std::string_view kind = geometry.kind();
    if (kind == "sphere") return Shape{Sphere{length("radius")}, pose};
    if (kind == "cylinder") return Shape{Rod{length("radius"), length("length"), false}, pose};
    if (kind == "capsule")
        return Shape{Rod{length("radius"), length("length") + 2 * length("radius"), true}, pose};
    if (kind == "box") {
        geometry.required_text("size");
        return Shape{
            Box{core::absolute(to_unity(geometry.vector("size").value_or(Vector3{}))) * options_.scale},
            pose};
    }
    if (kind != "plane") return std::nullopt;
    const Vector3 normal = to_unity(geometry.vector("normal").value_or(Vector3{0, 0, 1}));
    const Quaternion tilt = Quaternion::from_to_rotation({0, 1, 0}, normal);
    return Shape{Box{slab_size}, pose * core::Pose{tilt * Vector3{0, -slab_size.y / 2, 0}, tilt}};
}

const meshgen::Model& ShapeReader::model_of(const Element& mesh, bool geometry_only) {
    const auto [entry, is_new] =
        models_.try_emplace({find_mesh_file(mesh, robot_.file, options_), geometry_only});
    try {
        if (is_new) entry->second = meshgen::load_robot_model(entry->first.first, geometry_only);
    } catch (const FileError& error) {
        mesh.warn(std::string(geometry_only ? "a collider" : "a visual") +
                  " is left out, since its mesh cannot be read: " + error.what());
    }
    return entry->second;
}

void ShapeReader::add_mesh_shapes(const Element& collision, const Element& mesh, const core::Pose& pose,
                                  std::vector<Shape>& shapes) {
    const meshgen::Model& model = model_of(mesh, true);
    const std::string_view concave = collision.text("concave");
    if (model.groups.empty()) {
        ++robot_.lost_colliders;
    } else if (!concave.empty() && concave != "no" && concave != "false") {
        shapes.push_back({Surface{placed(model.combined(), mesh, pose), false}});
    } else {
        // Tools that decompose a model write each convex part as a group.
        for (const meshgen::Group& group : model.groups)
            shapes.push_back({Surface{placed(group.mesh, mesh, pose), true}});
    }
}

Mesh ShapeReader::placed(const Mesh& mesh, const Element& element, const core::Pose& pose) {
    // A model arrives with the file's X along -X, and this turns that to Z.
    constexpr float half_root = 0.70710678F;
    constexpr Quaternion to_forward{0, half_root, 0, half_root};
    std::string_view scales = element.text("scale");
    meshgen::take_xml_word(scales);
    const Vector3 by = meshgen::take_xml_word(scales).empty()
                           ? core::splat(element.number("scale").value_or(1))
                           : element.vector("scale").value_or(Vector3{});
    try {
        meshgen::check_mesh_size(mesh_size_ += mesh.triangles().size(), "triangles");
        return meshgen::transformed(mesh, pose.position, pose.rotation * to_forward,
                                    Vector3{by.x, by.z, by.y} * options_.scale);
    } catch (const InvalidValueError& error) {
        element.fail(error.what());
    }
}

std::vector<Shape> ShapeReader::read_collisions(const Element& link) {
    std::vector<Shape> shapes;
    for (const Element& collision : link.children("collision")) {
        const std::optional<Element> found = geometry_of(collision);
        if (!found) {
            ++robot_.lost_colliders;
            continue;
        }
        const Element& geometry = *found;
        const core::Pose pose = collision.origin(options_.scale);
        if (const std::optional<Shape> primitive = read_primitive(geometry, pose)) {
            shapes.push_back(*primitive);
        } else if (geometry.kind() == "cdf") {
            geometry.warn("a <cdf> distance field cannot be read, so that collider is left out");
            ++robot_.lost_colliders;
        } else if (geometry.kind() == "mesh") {
            add_mesh_shapes(collision, geometry, pose, shapes);
        } else {
            geometry.fail("the geometry " + in_quotes(geometry.kind()) +
                          " is unknown; use box, sphere, cylinder, capsule or mesh");
        }
    }
    return shapes;
}

std::optional<Color> ShapeReader::color_of(const Element& visual) const {
    const Element material =
        visual.child("material") ? visual.child("material") : visual.child("geometry").child("material");
    if (const std::optional<Color> own = color_in(material)) return own;
    const auto found = colors_.find(material.text("name"));
    return found != colors_.end() ? std::optional(found->second) : std::nullopt;
}

Mesh ShapeReader::read_visuals(const Element& link) {
    std::vector<Mesh> looks;
    for (const Element& visual : link.children("visual")) {
        const std::optional<Element> found = geometry_of(visual);
        if (!found) continue;
        const Element& geometry = *found;
        const core::Pose pose = visual.origin(options_.scale);
        const std::optional<Color> color = color_of(visual);
        if (const std::optional<Shape> primitive = read_primitive(geometry, pose)) {
            const auto& [position, rotation] = primitive->pose;
            looks.push_back(meshgen::transformed(painted({{{"", mesh_of(primitive->geometry)}}}, color),
                                                 position, rotation));
        } else if (geometry.kind() == "mesh") {
            const meshgen::Model& model = model_of(geometry, false);
            if (!model.groups.empty()) looks.push_back(placed(painted(model, color), geometry, pose));
        } else {
            geometry.warn("the visual " + in_quotes(geometry.kind()) + " is unknown and is left out");
        }
    }
    return meshgen::combine(looks);
}

}  // namespace sabot::urdf
