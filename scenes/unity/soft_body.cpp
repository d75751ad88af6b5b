#include "unity/soft_body.h"

#include <algorithm>
#include <cmath>

#include "meshgen/checks.h"
#include "sabot/articulation_body.h"
#include "sabot/error.h"
#include "unity/nested_field.h"

namespace sabot::unity {
namespace {

std::vector<int> vertices_in(const NestedField& region, const Mesh& mesh) {
    const Vector3 center = region["m_Center"].vector();
    const Vector3 extent = region["m_Extent"].vector();
    std::vector<int> inside;
    for (int i = 0; extent != Vector3{} && i < std::ssize(mesh.vertices()); ++i) {
        const Vector3 offset = mesh.vertices()[i] - center;
        if (std::abs(offset.x) <= extent.x && std::abs(offset.y) <= extent.y &&
            std::abs(offset.z) <= extent.z)
            inside.push_back(i);
    }
    return inside;
}

}  // namespace

Mesh read_rope(const Fields& fields) {
    std::vector<Vector3> corners{{0, 0, 0}, {0, -1, 0}};
    if (const NestedField points{fields, "m_RopePoints"}) {
        corners.clear();
        for (const NestedField& point : points.elements()) corners.push_back(point.vector());
    }
    const auto pieces = static_cast<int>(
        std::clamp<std::int64_t>(fields.find("m_RopeSegments").integer().value_or(10), 1, 1000));
    meshgen::check_mesh_size(corners.size() * pieces, "vertices");
    std::vector<Vector3> vertices;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        vertices.push_back(corners[i]);
        for (int piece = 1; piece < pieces && i + 1 < corners.size(); ++piece) {
            const float share = static_cast<float>(piece) / static_cast<float>(pieces);
            vertices.push_back(corners[i] + (corners[i + 1] - corners[i]) * share);
        }
    }
    return {std::move(vertices), {}};
}

void add_pins(const SoftBody& body, const Fields& fields, bool knows_indices, const FindHolder& find_holder,
              const Warn& warn) {
    std::size_t index = 0;
    for (const NestedField& pin : NestedField(fields, "m_Pins").elements()) {
        std::vector<int> vertices = pin["vertices"].integers();
        if (!knows_indices && !vertices.empty()) {
            warn(fields.written,
                 "a pin names vertices by index, but only Unity knows their order in a model or a built-in "
                 "mesh; they are left free, so pin them by a region");
            vertices.clear();
        }
        std::ranges::copy(vertices_in(pin["region"], body.mesh()), std::back_inserter(vertices));
        if (const auto link = find_holder(index, "articulationBody")) {
            body.attach(vertices, link->as<ArticulationBody>().value());
        } else if (const auto holder = find_holder(index, "body")) {
            body.attach(vertices, holder->as<Rigidbody>().value());
        } else {
            body.pin(vertices);
        }
        ++index;
    }
}

}  // namespace sabot::unity
