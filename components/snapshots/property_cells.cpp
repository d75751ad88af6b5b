#include "snapshots/property_cells.h"

#include "colliders/material_table.h"

namespace sabot::detail {
namespace {

using reflection::Value;
using reflection::ValueType;

template <class Owner>
auto all_except(std::span<const reflection::Property<Owner>> properties,
                std::span<const std::string_view> names) {
    std::vector<const reflection::Property<Owner>*> kept;
    for (const auto& property : properties) {
        if (std::ranges::find(names, property.name) == names.end()) kept.push_back(&property);
    }
    return kept;
}

template <class T>
std::optional<Value> value_in(const core::Row& row, std::string_view column) {
    std::optional<T> found = row.find<T>(column);
    if (!found) return std::nullopt;
    return Value(std::in_place_type<T>, *std::move(found));
}

template <class Asset>
std::optional<Value> asset_in(const core::Row& row, std::string_view column,
                              const std::vector<Asset>& assets) {
    const std::optional<std::size_t> place = row.find<std::size_t>(column);
    if (!place) return std::nullopt;
    if (*place >= assets.size()) row.refuse(column);
    return Value(std::in_place_type<Asset>, assets[*place]);
}

reflection::ComponentReference component_with_id(const WorldState& state, Id id) {
    if (state.bodies.holds(id) && !is_link(state, index_in(id)))
        return Access::rigidbody(state, index_in(id));
    if (state.colliders.holds(id)) return Access::collider(state, index_in(id));
    if (state.attachments.holds(id)) return Access::attachment(state, index_in(id));
    if (state.hierarchy.objects.holds(id)) return Access::transform(state, index_in(id));
    return std::nullopt;
}

}  // namespace

std::vector<const reflection::Property<Component>*> plainly_stored_properties(ComponentType type) {
    const reflection::ComponentClass& described = reflection::class_of(type);
    return all_except(described.properties, saving_of(type).own_properties);
}

std::vector<const reflection::Property<World>*> plainly_stored_world_properties() {
    return all_except(reflection::world_properties(), machine_setting_names);
}

void PropertyWriter::put(core::Table& table, const char* name, const Value& value) {
    const auto put_asset = [&]<class Asset>(const Asset& asset, const void* identity,
                                            std::vector<Asset>& all) {
        if (asset.empty()) return;
        const auto [known, is_new] = places_.try_emplace(identity, all.size());
        if (is_new) all.push_back(asset);
        table.put(name, known->second);
    };
    const auto put_any = [&]<class T>(const T& held) {
        if constexpr (std::is_same_v<T, Mesh>) {
            put_asset(held, held.vertices().data(), description_.meshes);
        } else if constexpr (std::is_same_v<T, HeightField>) {
            put_asset(held, held.heights().data(), description_.height_fields);
        } else if constexpr (std::is_same_v<T, std::optional<PhysicsMaterial>>) {
            if (held) table.put(name, place_of(*held));
        } else if constexpr (std::is_same_v<T, reflection::ComponentReference>) {
            if (held) table.put(name, held->id());
        } else if constexpr (std::is_same_v<T, reflection::StructValue>) {
            put_struct(table, name, held);
        } else if constexpr (std::is_same_v<T, LayerMask>) {
            table.put(name, held.bits());
        } else {
            table.put(name, held);
        }
    };
    std::visit(put_any, value);
}

void PropertyWriter::put_struct(core::Table& table, const char* name, const reflection::StructValue& value) {
    for (std::size_t field = 0; field < value.type->fields.size(); ++field) {
        column_.assign(name).append(".").append(value.type->fields[field].name);
        put(table, column_.c_str(), reflection::get_field(value, field));
    }
}

std::size_t PropertyWriter::place_of(const PhysicsMaterial& material) {
    const auto [known, is_new] =
        places_.try_emplace(MaterialTable::identity_of(material), description_.materials.size());
    if (is_new) {
        description_.materials.push_back(material);
        core::Table& table = description_.table("PhysicsMaterial").add_row();
        for (const auto& property : reflection::material_properties())
            put(table, property.name, property.get(material));
    }
    return known->second;
}

PropertyReader::PropertyReader(const Description& description, const WorldState& state)
    : description_(description),
      state_(state),
      materials_(description.materials.begin(), description.materials.end()) {
    if (!materials_.empty()) return;
    for (const core::Row& row : description.rows("PhysicsMaterial")) {
        PhysicsMaterial material;
        for (const auto& property : reflection::material_properties()) {
            if (const std::optional<Value> value = find(row, property)) property.set(material, *value);
        }
        materials_.emplace_back(material);
    }
}

std::optional<Value> PropertyReader::find(const core::Row& row, const reflection::PropertyInfo& property) {
    return property.type == ValueType::Struct ? find_struct(row, property)
                                              : find_value(row, property.name, property.type);
}

std::optional<Value> PropertyReader::find_struct(const core::Row& row,
                                                 const reflection::PropertyInfo& property) {
    auto value = std::get<reflection::StructValue>(
        property.default_value().value_or(reflection::default_struct(*property.structure)));
    for (std::size_t field = 0; field < property.structure->fields.size(); ++field) {
        const reflection::PropertyInfo& member = property.structure->fields[field];
        column_.assign(property.name).append(".").append(member.name);
        if (const std::optional<Value> given = find_value(row, column_, member.type))
            reflection::set_field(value, field, *given);
    }
    return value;
}

std::optional<Value> PropertyReader::find_value(const core::Row& row, std::string_view column,
                                                ValueType type) const {
    switch (type) {
        case ValueType::Bool:
            return value_in<bool>(row, column);
        case ValueType::Int:
            return value_in<int>(row, column);
        case ValueType::Float:
            return value_in<float>(row, column);
        case ValueType::Vector3:
        case ValueType::OptionalVector3:
            return value_in<Vector3>(row, column);
        case ValueType::Quaternion:
            return value_in<Quaternion>(row, column);
        case ValueType::String:
            return value_in<std::string>(row, column);
        case ValueType::Mesh:
            return asset_in(row, column, description_.meshes);
        case ValueType::HeightField:
            return asset_in(row, column, description_.height_fields);
        case ValueType::Material:
            return asset_in(row, column, materials_);
        case ValueType::LayerMask:
            if (const auto bits = row.find<std::uint32_t>(column)) return LayerMask::from_bits(*bits);
            break;
        case ValueType::Reference:
            if (const std::optional<Id> id = row.find<Id>(column)) {
                const reflection::ComponentReference target = component_with_id(state_, *id);
                if (!target) row.refuse(column);
                return target;
            }
            break;
        case ValueType::Struct:
            break;
    }
    return std::nullopt;
}

}  // namespace sabot::detail
