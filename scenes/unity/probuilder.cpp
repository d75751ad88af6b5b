#include "unity/probuilder.h"

#include "meshgen/checks.h"
#include "unity/nested_field.h"

namespace sabot::unity {

Mesh ProBuilderShapes::read(const Fields& fields) {
    // ProBuilder 4 renamed the fields.
    const bool is_old = static_cast<bool>(fields.written["_quads"]);
    const NestedField positions(fields, is_old ? "_vertices" : "m_Positions");
    const NestedField faces(fields, is_old ? "_quads" : "m_Faces");
    const bool is_shared = !positions.is_overridden() && !faces.is_overridden();
    if (is_shared && shared_.contains(fields.written)) return shared_[fields.written];

    std::vector<Vector3> vertices;
    for (const NestedField& position : positions.elements()) vertices.push_back(position.vector());
    std::vector<Triangle> triangles;
    for (const NestedField& face : faces.elements()) {
        const std::vector<int> indices = face[is_old ? "_indices" : "m_Indexes"].integers();
        const auto corner = [&](std::size_t i) { return static_cast<std::uint32_t>(indices[i]); };
        for (std::size_t i = 0; i + 2 < indices.size(); i += 3)
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
        meshgen::check_mesh_size(triangles.size(), "triangles");
    }
    Mesh mesh(std::move(vertices), std::move(triangles));
    if (is_shared) shared_[fields.written] = mesh;
    return mesh;
}

}  // namespace sabot::unity
