#include "formats/collada_faces.h"

#include <algorithm>

#include "formats/text.h"
#include "meshgen/checks.h"

namespace sabot::meshgen {

std::size_t ColladaFaces::add(XmlNode geometry, const Binding& binding) {
    const auto [entry, is_new] = groups_.try_emplace({geometry, binding}, polygons_.groups.size());
    if (!is_new) return entry->second;
    polygons_.groups.push_back({geometry.attribute("name").as_string(geometry.attribute("id").value())});
    for (const XmlNode primitive : geometry.child("mesh").children()) {
        constexpr std::string_view kinds[] = {"triangles", "polylist", "polygons", "trifans", "tristrips"};
        if (std::ranges::count(kinds, primitive.name()) == 0) continue;
        const auto bound = binding.find(primitive.attribute("material").value());
        add_primitive(primitive, bound != binding.end() ? bound->second : -1);
    }
    return entry->second;
}

template <class Item>
ColladaFaces::Input ColladaFaces::load_source(XmlNode input, std::size_t offset, std::vector<Item>& items) {
    constexpr std::size_t width = std::is_same_v<Item, Vector2> ? 2 : 3;
    const XmlNode source = file_.require(input, "source", "source");
    const auto [entry, is_new] = sources_.try_emplace({source, &items});
    if (is_new) {
        const XmlNode accessor = source.child("technique_common").child("accessor");
        const XmlNode named = file_.find(accessor, "source", "float_array");
        const auto [array, is_unread] = arrays_.try_emplace(named ? named : source.child("float_array"));
        if (is_unread) array->second = file_.numbers(array->first);
        const std::vector<double>& values = array->second;
        const std::uint64_t stride = accessor.attribute("stride").as_uint(width);
        const std::uint32_t count = accessor.attribute("count").as_uint();
        check_mesh_size(std::max<std::size_t>(count, items.size() + count), "vertices");
        std::uint64_t at = accessor.attribute("offset").as_uint();
        if (stride < width || (count > 0 && at + (count - 1) * stride + width > values.size()))
            file_.fail(source, "the source has fewer numbers than it states; the file is damaged");
        entry->second = {0, static_cast<std::uint32_t>(items.size()), count};
        for (std::uint32_t i = 0; i < count; ++i, at += stride) {
            const double* value = &values[static_cast<std::size_t>(at)];
            if constexpr (width == 2) {
                items.push_back({static_cast<float>(value[0]), static_cast<float>(value[1])});
            } else {
                items.push_back(rounded({value[0], value[1], value[2]}));
            }
        }
    }
    return {offset, entry->second.first, entry->second.count};
}

void ColladaFaces::use_input(XmlNode input, std::size_t offset, Layout& layout) {
    const std::string_view semantic = input.attribute("semantic").value();
    if (semantic == "POSITION") layout.position = load_source(input, offset, polygons_.positions);
    if (geometry_only_ || !file_.find(input, "source", "source")) return;
    if (semantic == "NORMAL") layout.normal = load_source(input, offset, polygons_.normals);
    if (semantic == "TEXCOORD" && layout.uv.count == 0) layout.uv = load_source(input, offset, polygons_.uvs);
}

ColladaFaces::Layout ColladaFaces::layout_of(XmlNode primitive) {
    constexpr std::size_t most_inputs = 256;
    Layout layout;
    for (const XmlNode input : primitive.children("input")) {
        const std::size_t offset = input.attribute("offset").as_uint();
        if (offset >= most_inputs)
            file_.fail(input, "the input's offset is out of range; the file is damaged");
        layout.stride = std::max(layout.stride, offset + 1);
        use_input(input, offset, layout);
        if (std::string_view(input.attribute("semantic").value()) != "VERTEX") continue;
        for (const XmlNode inner : primitive.parent().child("vertices").children("input"))
            use_input(inner, offset, layout);
    }
    return layout;
}

void ColladaFaces::add_primitive(XmlNode primitive, int material) {
    const Layout layout = layout_of(primitive);
    if (const XmlNode holed = primitive.child("ph"))
        file_.fail(holed, "a polygon has holes; export the model again as triangles");
    for (const XmlNode list : primitive.children("p")) add_faces(primitive, list, layout, material);
}

void ColladaFaces::add_faces(XmlNode primitive, XmlNode list, const Layout& layout, int material) {
    const std::vector<std::uint32_t> indices = file_.indices(list);
    const std::size_t count = indices.size() / layout.stride;
    const auto refuse_length = [&] {
        file_.fail(list, "the indices do not fit the faces; the file is damaged");
    };
    if (indices.size() % layout.stride != 0) refuse_length();

    Polygons::Faces& faces = polygons_.groups.back();
    const auto add_face = [&](std::size_t size, auto corner_at) {
        if (size < 3) return;
        check_mesh_size(triangle_count_ += size - 2, "triangles");
        faces.start_face(static_cast<std::uint32_t>(size), material);
        for (std::size_t i = 0; i < size; ++i) {
            const std::uint32_t* corner = &indices[corner_at(i) * layout.stride];
            faces.corners.push_back(
                {layout.position.read(corner), layout.uv.read(corner), layout.normal.read(corner)});
            if (faces.corners.back().position == no_index)
                file_.fail(list, "a face uses a vertex that does not exist; the file is damaged");
        }
    };

    const std::string_view kind = primitive.name();
    if (kind == "tristrips") {
        // Every second triangle of a strip runs the other way.
        for (std::size_t first = 0; first + 2 < count; ++first)
            add_face(3, [&](std::size_t i) { return first + (first % 2 == 0 ? i : 2 - i); });
    } else if (kind == "trifans") {
        for (std::size_t first = 0; first + 2 < count; ++first)
            add_face(3, [&](std::size_t i) { return i == 0 ? 0 : first + i; });
    } else {
        const std::vector<std::uint32_t> sizes = kind == "polylist" ? file_.indices(primitive.child("vcount"))
                                                 : kind == "triangles"
                                                     ? std::vector<std::uint32_t>(count / 3, 3)
                                                     : std::vector{static_cast<std::uint32_t>(count)};
        std::size_t first = 0;
        for (const std::uint32_t size : sizes) {
            if (size > count - first) refuse_length();
            add_face(size, [&](std::size_t i) { return first + i; });
            first += size;
        }
        if (first != count) refuse_length();
    }
}

}  // namespace sabot::meshgen
