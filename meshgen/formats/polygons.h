#pragma once

#include "mesh_data.h"
#include "sabot/mesh_files.h"

namespace sabot::meshgen {

/// Faces as model files hold them: of any number of corners, each with its own index into each array.
struct Polygons {
    /// The position must be in range. A UV or a normal that is not counts as absent.
    struct Corner {
        std::uint32_t position = 0;
        std::uint32_t uv = no_index;
        std::uint32_t normal = no_index;

        friend bool operator==(const Corner&, const Corner&) = default;
    };

    struct Faces {
        std::string group;
        std::vector<Corner> corners{};
        /// How many corners each face has, which is at least three.
        std::vector<std::uint32_t> sizes{};
        /// They count a face of n corners as n - 2 triangles.
        std::vector<MaterialRun> runs{};

        /// Comes before the face's corners are added.
        void start_face(std::uint32_t size, int material = -1);
    };

    std::vector<Vector3> positions;
    /// By position. It may be shorter.
    std::vector<Color> colors;
    std::vector<Vector2> uvs;
    std::vector<Vector3> normals;
    std::vector<Faces> groups;
};

/// A mesh for each group, whose faces it uses up. Throws InvalidValueError.
std::vector<Group> assemble(Polygons& polygons, bool reverse = false);

}  // namespace sabot::meshgen
