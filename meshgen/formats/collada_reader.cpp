// The nodes and the materials of a COLLADA file. Animation is left out, and a skin has its bind pose.

#include "core/geometry.h"
#include "formats/collada_faces.h"
#include "formats/text.h"

namespace sabot::meshgen {
namespace {

class ColladaReader {
public:
    explicit ColladaReader(ModelSource source)
        : geometry_only_(source.geometry_only), file_(std::move(source)), faces_(file_, geometry_only_) {}

    ModelContent read() {
        const XmlNode root = file_.root();
        const Affine to_metres = Affine::scaling(metres_per_unit());
        XmlNode scene = file_.find(root.child("scene").child("instance_visual_scene"), "url", "visual_scene");
        if (!scene) scene = root.child("library_visual_scenes").child("visual_scene");
        if (scene) {
            add_nodes(scene, to_metres);
        } else {
            for (const XmlNode geometry : root.child("library_geometries").children("geometry"))
                content_.instances.push_back(
                    {geometry.attribute("id").value(), faces_.add(geometry, {}), to_metres});
        }
        content_.meshes = faces_.finish();

        std::string_view up_axis = root.child("asset").child_value("up_axis");
        const std::string_view up = take_xml_word(up_axis);
        if (up == "Z_UP") content_.to_y_up = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
        if (up == "X_UP") content_.to_y_up = {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}};
        return std::move(content_);
    }

private:
    double metres_per_unit() const {
        const XmlNode unit = file_.root().child("asset").child("unit");
        std::string_view text = unit.attribute("meter").as_string("1");
        const std::string_view word = take_xml_word(text);
        double metres = 0;
        if (!read_xml_number(word, metres) || !(metres > 0 && metres < 1e9))
            file_.fail(unit, "the unit " + excerpt(word) + " is not a length in metres");
        return metres;
    }

    Affine matrix_in(XmlNode element) const {
        const std::vector<double> m = file_.numbers(element, 16);
        return {{m[0], m[4], m[8]}, {m[1], m[5], m[9]}, {m[2], m[6], m[10]}, {m[3], m[7], m[11]}};
    }

    /// The identity for an element that is no transform.
    Affine transform_in(XmlNode element) const {
        const std::string_view kind = element.name();
        if (kind == "matrix") return matrix_in(element);
        if (kind != "translate" && kind != "scale" && kind != "rotate") return {};
        const std::vector<double> v = file_.numbers(element, kind == "rotate" ? 4 : 3);
        if (kind == "translate") return Affine::moving({v[0], v[1], v[2]});
        if (kind == "scale") return {{v[0], 0, 0}, {0, v[1], 0}, {0, 0, v[2]}};
        const Vector3 axis = rounded({v[0], v[1], v[2]});
        if (!core::is_finite(axis) || !std::isfinite(v[3])) file_.fail(element, "the rotation is not finite");
        const core::Matrix3 turn =
            core::to_matrix(Quaternion::angle_axis(static_cast<float>(std::fmod(v[3], 360)), axis));
        return {widened(turn.x), widened(turn.y), widened(turn.z)};
    }

    void add_nodes(XmlNode scene, const Affine& to_metres) {
        std::vector<std::pair<XmlNode, Affine>> pending{{scene, to_metres}};
        while (!pending.empty()) {
            auto [node, placement] = pending.back();
            pending.pop_back();
            for (const XmlNode child : node.children()) {
                charge(child, std::string_view(child.child_value()).size());
                placement = placement * transform_in(child);
            }
            for (const XmlNode child : node.children()) add_instance(child, placement);
            for (XmlNode child = node.last_child(); child; child = child.previous_sibling()) {
                const std::string_view kind = child.name();
                if (kind == "node") pending.emplace_back(child, placement);
                if (kind == "instance_node")
                    pending.emplace_back(file_.require(child, "url", "node"), placement);
            }
        }
    }

    /// Nodes that are instances of each other multiply a small file, or never end.
    void charge(XmlNode element, std::size_t bytes) {
        constexpr std::size_t bytes_per_element = 64;
        constexpr std::size_t most_bytes = std::size_t{256} << 20;
        if (bytes > most_bytes || (expanded_bytes_ += bytes_per_element + bytes) > most_bytes)
            file_.fail(element, "the nodes hold themselves, or expand past the limit of 256 MiB");
    }

    void add_instance(XmlNode instance, Affine placement) {
        const std::string_view kind = instance.name();
        XmlNode geometry;
        if (kind == "instance_geometry") geometry = file_.require(instance, "url", "geometry");
        if (kind == "instance_controller") {
            XmlNode controller = file_.require(instance, "url", "controller");
            const XmlNode skin = controller.child("skin");
            if (const XmlNode matrix = skin.child("bind_shape_matrix"))
                placement = placement * matrix_in(matrix);
            if (const XmlNode inner = file_.find(skin, "source", "controller")) controller = inner;
            const XmlNode morph = controller.child("morph");
            geometry = file_.require(morph ? morph : skin, "source", "geometry");
        }
        if (!geometry) return;

        const XmlNode node = instance.parent();
        const std::string_view name = node.attribute("name").as_string(node.attribute("id").value());
        charge(instance, sizeof(ModelContent::Instance) + name.size());
        ColladaFaces::Binding binding;
        for (const XmlNode use : instance.child("bind_material").child("technique_common").children()) {
            charge(use, 0);
            const XmlNode material = file_.find(use, "target", "material");
            if (material && !geometry_only_) binding[use.attribute("symbol").value()] = index_of(material);
        }
        content_.instances.push_back({std::string(name), faces_.add(geometry, binding), placement});
    }

    int index_of(XmlNode material) {
        const auto [entry, is_new] =
            materials_.try_emplace(material, static_cast<int>(content_.materials.size()));
        if (!is_new) return entry->second;
        Material& added = content_.materials.emplace_back();
        added.name = material.attribute("name").as_string(material.attribute("id").value());
        const XmlNode effect = file_.find(material.child("instance_effect"), "url", "effect");
        for (const XmlNode shading : effect.child("profile_COMMON").child("technique").children()) {
            const XmlNode color = shading.child("diffuse").child("color");
            if (!color) continue;
            const std::vector<double> channels = file_.numbers(color, 3);
            const Vector3 rgb = rounded({channels[0], channels[1], channels[2]});
            if (core::is_finite(rgb)) added.color = {rgb.x, rgb.y, rgb.z};
        }
        return entry->second;
    }

    bool geometry_only_;
    ColladaFile file_;
    ColladaFaces faces_;
    ModelContent content_;
    std::map<XmlNode, int> materials_;
    std::size_t expanded_bytes_ = 0;
};

}  // namespace

ModelContent read_collada(ModelSource source) { return ColladaReader(std::move(source)).read(); }

}  // namespace sabot::meshgen
