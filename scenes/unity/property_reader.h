#pragma once

#include <functional>
#include <map>

#include "components/reflection.h"
#include "unity/fields.h"
#include "unity/project.h"

namespace sabot::unity {

/// Reports something that cannot be honoured, about whichever object is being read.
using Warn = std::function<void(Node where, std::string reason)>;

using Values = std::vector<reflection::NamedValue>;

/// Turns serialized fields into values for the rows of Sabot's property tables.
class PropertyReader {
public:
    explicit PropertyReader(Project& project) : project_(project) {}

    /// A valid value for the property, or nothing if it should keep its default. Meshes and heights are not
    /// read.
    std::optional<reflection::Value> read(const Fields& fields, const reflection::PropertyInfo& property,
                                          const Warn& warn);

    template <class Owner>
    Values read_all(const Fields& fields, std::span<const reflection::Property<Owner>> properties,
                    const Warn& warn) {
        Values values;
        for (const auto& property : properties) {
            if (auto value = read(fields, property, warn))
                values.push_back({property.name, std::move(*value)});
        }
        return values;
    }

    Values read_component(const Fields& fields, ComponentType type, const Warn& warn);

    template <class Owner>
    void apply(const Fields& fields, std::span<const reflection::Property<Owner>> properties, Owner& owner,
               const Warn& warn) {
        for (const auto& property : properties) {
            if (const auto value = read(fields, property, warn)) property.set(owner, *value);
        }
    }

private:
    std::optional<reflection::Value> read_material(Node reference, const Warn& warn);

    Project& project_;
    /// By GUID, or by file for a material inside a scene, and then by id.
    std::map<std::pair<std::string, FileId>, PhysicsMaterial> materials_;
};

}  // namespace sabot::unity
