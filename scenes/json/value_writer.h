#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "components/reflection.h"
#include "json/layout.h"

namespace sabot::json {

std::string vector_text(Vector3 vector);
/// A simulation can carry a value past what may be set, as by falling for hours, and no file may hold that.
Vector3 within_range(Vector3 value, reflection::Range range);
std::string quaternion_text(Quaternion rotation);

/// Hands out names that differ from each other: "Rock", "Rock 2", "Rock 3".
class UniqueNames {
public:
    std::string add(const std::string& wish);

private:
    std::map<std::string, int> wishes_;
    std::set<std::string> taken_;
};

/// Writes the values of properties, and collects the assets and the ids that they refer to.
class ValueWriter {
public:
    explicit ValueWriter(const World& world) : world_(world) {}

    /// Adds a member for the value, unless it is `usual` to the bit.
    void add(Parts& members, const reflection::PropertyInfo& property, const reflection::Value& value,
             const std::optional<reflection::Value>& usual);
    /// By name where that is unambiguous.
    std::string layer_text(int layer) const;

    /// Gives the target an id if it has none. A Transform stands for its object.
    std::string reference_text(const Component& target);
    /// Adds the member "id" if anything has referred to `owner` so far.
    void add_id(Parts& members, const Handle& owner) const;
    std::size_t id_count() const { return ids_.size(); }

    /// Adds the sections that define the assets named so far.
    void add_assets(Parts& members) const;

private:
    struct AssetHash {
        std::size_t operator()(const PhysicsMaterial& material) const { return material.hash(); }
        std::size_t operator()(const Mesh& mesh) const {
            return std::hash<const void*>()(mesh.vertices().data());
        }
        std::size_t operator()(const HeightField& field) const {
            return std::hash<const void*>()(field.heights().data());
        }
    };

    /// The assets of one kind, each defined once, in the order of their first use.
    template <class Asset>
    struct Section {
        template <class Define>
        std::string name_of(const Asset& asset, const std::string& wish, Define define);

        std::unordered_map<Asset, std::string, AssetHash> names;
        UniqueNames unique;
        Parts definitions;
    };

    // One for each alternative of reflection::Value.
    std::string text(bool value) { return value ? "true" : "false"; }
    std::string text(int value) { return std::to_string(value); }
    std::string text(float value) { return number_text(value); }
    std::string text(Vector3 value) { return vector_text(value); }
    std::string text(Quaternion value) { return quaternion_text(value); }
    std::string text(const std::string& value) { return string_text(value); }
    std::string text(const std::optional<PhysicsMaterial>& material);
    std::string text(const Mesh& mesh);
    std::string text(const HeightField& field);
    std::string text(LayerMask mask);
    std::string text(const std::optional<Vector3>& value) { return value ? vector_text(*value) : "null"; }
    std::string text(const reflection::StructValue& value);
    std::string text(const reflection::ComponentReference& target);
    template <class Other>
    std::string text(const Other&) = delete;

    const World& world_;
    Section<PhysicsMaterial> materials_;
    Section<Mesh> meshes_;
    Section<HeightField> height_fields_;
    std::map<std::uint64_t, std::string> ids_;
    UniqueNames unique_ids_;
};

}  // namespace sabot::json
