#pragma once

#include <map>

#include "formats/collada_file.h"

namespace sabot::meshgen {

/// Gathers the faces of a COLLADA file's meshes.
class ColladaFaces {
public:
    /// From a mesh's names for its materials to the model's.
    using Binding = std::map<std::string_view, int>;

    ColladaFaces(const ColladaFile& file, bool geometry_only) : file_(file), geometry_only_(geometry_only) {}

    /// Its index among the groups.
    std::size_t add(XmlNode geometry, const Binding& binding);
    std::vector<Group> finish() { return assemble_leniently(polygons_); }

private:
    /// One of a corner's indices, and the part of an array of `polygons_` that it chooses from.
    struct Input {
        std::size_t offset = 0;
        std::uint32_t first = 0;
        std::uint32_t count = 0;

        std::uint32_t read(const std::uint32_t* corner) const {
            return corner[offset] < count ? first + corner[offset] : no_index;
        }
    };
    struct Layout {
        Input position;
        Input uv;
        Input normal;
        std::size_t stride = 1;
    };

    Layout layout_of(XmlNode primitive);
    void use_input(XmlNode input, std::size_t offset, Layout& layout);
    template <class Item>
    Input load_source(XmlNode input, std::size_t offset, std::vector<Item>& items);
    void add_primitive(XmlNode primitive, int material);
    void add_faces(XmlNode primitive, XmlNode list, const Layout& layout, int material);

    const ColladaFile& file_;
    bool geometry_only_;
    Polygons polygons_;
    /// By source, and by the array that it went to.
    std::map<std::pair<XmlNode, const void*>, Input> sources_;
    std::map<XmlNode, std::vector<double>> arrays_;
    std::map<std::pair<XmlNode, Binding>, std::size_t> groups_;
    std::size_t triangle_count_ = 0;
};

}  // namespace sabot::meshgen
