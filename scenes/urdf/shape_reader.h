#pragma once

#include <map>

#include "sabot/mesh_files.h"
#include "urdf/element.h"

namespace sabot::urdf {

/// Reads the <collision> and <visual> elements of a robot's links, and each mesh file once.
class ShapeReader {
public:
    ShapeReader(const Element& root, const UrdfOptions& options, Robot& robot);

    std::vector<Shape> read_collisions(const Element& link);
    Mesh read_visuals(const Element& link);

private:
    /// Nothing for a kind that is no primitive.
    std::optional<Shape> read_primitive(const Element& geometry, const core::Pose& pose) const;
    /// Empty, with a warning, if the file is there but cannot be read.
    const meshgen::Model& model_of(const Element& mesh, bool geometry_only);
    void add_mesh_shapes(const Element& collision, const Element& mesh, const core::Pose& pose,
                         std::vector<Shape>& shapes);
    Mesh placed(const Mesh& mesh, const Element& element, const core::Pose& pose);
    std::optional<Color> color_of(const Element& visual) const;

    const UrdfOptions& options_;
    Robot& robot_;
    std::map<std::string_view, Color> colors_;
    std::map<std::pair<std::filesystem::path, bool>, meshgen::Model> models_;
    std::size_t mesh_size_ = 0;
};

}  // namespace sabot::urdf
