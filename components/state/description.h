#pragma once

#include <deque>

#include "core/table.h"
#include "sabot/height_field.h"
#include "sabot/mesh.h"
#include "sabot/physics_material.h"

namespace sabot::detail {

/// A world as its user can see it, by name, with nothing of any back end's own: a snapshot's durable part.
/// docs/file-formats.md lists the tables. The name of a table or a column, once released, never changes.
struct Description {
    /// Cells refer to these by their place.
    std::vector<Mesh> meshes;
    std::vector<HeightField> height_fields;
    std::deque<core::Table> tables;
    /// Not stored: the materials themselves, by their rows, if a world in this process was described.
    std::vector<PhysicsMaterial> materials;

    /// Adds it if it is missing.
    core::Table& table(std::string_view name) {
        const auto found = std::ranges::find(tables, name, &core::Table::name);
        return found != tables.end() ? *found : tables.emplace_back(std::string(name));
    }

    /// None if the table is missing.
    std::vector<core::Row> rows(std::string_view name) const {
        std::vector<core::Row> all;
        const auto found = std::ranges::find(tables, name, &core::Table::name);
        for (std::size_t row = 0; found != tables.end() && row < found->size(); ++row)
            all.push_back((*found)[row]);
        return all;
    }
};

}  // namespace sabot::detail
