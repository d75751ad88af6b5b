#pragma once

#include "adapter/events.h"
#include "core/audit.h"

// For checking what any back end has read from bytes.

namespace sabot::adapter {

inline bool is_usable(const ShapeDefinition& shape) {
    const Geometry& geometry = shape.geometry;
    const bool is_mesh = geometry.type == ShapeType::Mesh;
    return geometry.type <= ShapeType::Mesh &&
           (geometry.type >= ShapeType::Hull) == (geometry.cooked != nullptr) &&
           core::is_sound(shape, core::farthest_stored_position) && geometry.radius >= 0 &&
           (is_mesh || core::smallest(geometry.extents) >= 0) && shape.contact_offset >= 0 &&
           shape.layer < 32 && shape.surface.friction_combine <= Combine::Maximum &&
           shape.surface.bounce_combine <= Combine::Maximum;
}

inline bool is_usable(const Settings& settings) {
    return core::is_sound(settings) && settings.solver_iterations >= 1 && settings.solver_iterations <= 255 &&
           settings.substeps >= 1 && settings.substeps <= 64;
}

/// Whether an event is one that a destroyed pair leaves for the next step.
inline bool is_farewell(const Event& event) {
    return (event.phase == Phase::Exit || event.phase == Phase::Removed) && event.first_point == 0 &&
           event.point_count == 0;
}

}  // namespace sabot::adapter
