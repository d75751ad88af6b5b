#pragma once

#include <map>

#include "unity/hierarchy.h"
#include "unity/probuilder.h"

namespace sabot::unity {

/// Finds the meshes that components refer to, and reads each once. They have no drawing attributes.
class MeshAssets {
public:
    struct Result {
        Mesh mesh;
        /// Why there is no mesh, or empty.
        std::string problem{};
        /// Whether the vertices are Unity's own, in Unity's order.
        bool is_exact = false;
    };

    explicit MeshAssets(Project& project) : project_(project) {}

    /// What the m_Mesh of one of the object's components leads to, or else the object's ProBuilder shape.
    Result find(const Item& component, const SceneObject& object);

private:
    const Result& find(Node reference);
    Result read(Node reference);

    Project& project_;
    /// By GUID, or by file for a mesh inside a scene, and then by id.
    std::map<std::pair<std::string, FileId>, Result> results_;
    ProBuilderShapes shapes_;
};

}  // namespace sabot::unity
