#pragma once

#include <map>

#include "components/reflection.h"
#include "json/document.h"

namespace sabot::json {

using Names = std::vector<std::string_view>;

Vector3 read_vector(const Node& node);
Quaternion read_quaternion(const Node& node);
/// The index of the name that the node holds. `what` is what the names are, such as "component type".
std::size_t read_choice(const Node& node, const Names& names, std::string_view what);

/// Reads the values of properties, and knows the assets, layers and ids that they may refer to.
class ValueReader {
public:
    /// Reads the assets of a scene. Layers are looked up in `world` as it is at the time.
    ValueReader(const Node& scene, const World& world);

    /// The members of `object` that are `properties`, each checked. Any other must be among `other_keys`.
    template <class Owner>
    std::vector<reflection::NamedValue> read_properties(
        const Node& object, std::string_view owner, std::span<const reflection::Property<Owner>> properties,
        Names other_keys = {}) const {
        std::vector<const reflection::PropertyInfo*> rows;
        for (const auto& property : properties) rows.push_back(&property);
        return read_rows(object, owner, rows, std::move(other_keys));
    }

    int read_layer(const Node& node) const;

    /// Notes the "id" of `node`, if it has one. A Transform stands for its object.
    void note_id(const Node& node, const Component& component);
    /// The component with that id or, for the id of an object, its only one that `filter` accepts.
    Component read_reference(const Node& node, detail::TypeFilter filter, std::string_view what) const;

private:
    template <class Asset>
    using Section = std::map<std::string_view, Asset>;

    std::vector<reflection::NamedValue> read_rows(const Node& object, std::string_view owner,
                                                  std::span<const reflection::PropertyInfo* const> rows,
                                                  Names keys) const;
    reflection::Value read_value(const Node& node, const reflection::PropertyInfo& property) const;
    reflection::StructValue read_struct(const Node& node, const reflection::StructInfo& type) const;
    LayerMask read_layer_mask(const Node& node) const;
    PhysicsMaterial read_material(const Node& node, std::string_view name) const;

    const World& world_;
    Section<PhysicsMaterial> materials_;
    Section<Mesh> meshes_;
    Section<HeightField> height_fields_;
    Section<Component> ids_;
};

}  // namespace sabot::json
