#include "camera/drawn_meshes.h"

#include <utility>

#include "adapter/drawing.h"
#include "sabot/mesh_primitives.h"

namespace sabot::detail {

ScaledMesh DrawnMeshes::of(const adapter::Geometry& geometry) {
    using enum adapter::ShapeType;
    adapter::Geometry unit = geometry;
    Vector3 scale = core::splat(1);
    if (geometry.type == Sphere || geometry.type == Capsule) {
        scale = core::splat(geometry.radius);
        unit.extents = geometry.extents / std::exchange(unit.radius, 1.F);
    } else if (geometry.type != Hull) {
        std::swap(scale, unit.extents);
    }
    Entry& entry = entries_[{unit.type, unit.hull(), unit.extents.y}];
    if (entry.mesh.empty()) entry = {adapter::surface_of(unit), unit.cooked, {}};
    entry.is_used = true;
    return {entry.mesh, scale};
}

Mesh DrawnMeshes::of(const HeightField& field) {
    Entry& entry = entries_[{adapter::ShapeType::Mesh, field.heights().data(), 0.F}];
    const Vector3 cells{static_cast<float>(field.columns() - 1), 1, static_cast<float>(field.rows() - 1)};
    if (entry.field.empty()) entry = {meshgen::height_field(field, cells), {}, field};
    entry.is_used = true;
    return entry.mesh;
}

void DrawnMeshes::forget_unused() {
    std::erase_if(entries_, [](const auto& keyed) { return !keyed.second.is_used; });
    for (auto& [key, entry] : entries_) entry.is_used = false;
}

}  // namespace sabot::detail
