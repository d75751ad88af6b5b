#pragma once

#include <unordered_map>

#include "components/reflection.h"
#include "state/saving.h"

// Properties as the cells of a table. A struct takes a column for each field, such as "limits.min". A mesh, a
// height field or a material is its place among the description's, and a component is its id. An absent cell
// stands for the default, which for all of those is nothing.

namespace sabot::detail {

/// The properties of a class that are stored by their getters and setters.
std::vector<const reflection::Property<Component>*> plainly_stored_properties(ComponentType type);
/// The same for a world, which leaves out the choices that belong to the machine.
std::vector<const reflection::Property<World>*> plainly_stored_world_properties();

class PropertyWriter {
public:
    /// Assets are added to the description when they are first used.
    explicit PropertyWriter(Description& description) : description_(description) {}

    void put(core::Table& table, const char* name, const reflection::Value& value);

private:
    void put_struct(core::Table& table, const char* name, const reflection::StructValue& value);
    std::size_t place_of(const PhysicsMaterial& material);

    Description& description_;
    /// By the identity of the asset.
    std::unordered_map<const void*, std::size_t> places_;
    std::string column_;
};

class PropertyReader {
public:
    /// References are to what the world has at the time of reading.
    PropertyReader(const Description& description, const WorldState& state);

    /// The value is for a setter to check.
    std::optional<reflection::Value> find(const core::Row& row, const reflection::PropertyInfo& property);

private:
    std::optional<reflection::Value> find_struct(const core::Row& row,
                                                 const reflection::PropertyInfo& property);
    std::optional<reflection::Value> find_value(const core::Row& row, std::string_view column,
                                                reflection::ValueType type) const;

    const Description& description_;
    const WorldState& state_;
    std::vector<std::optional<PhysicsMaterial>> materials_;
    std::string column_;
};

}  // namespace sabot::detail
