#pragma once

#include "adapter/handover.h"
#include "reflection/component_class.h"
#include "state/description.h"
#include "state/handles.h"

namespace sabot::detail {

/// What a class of component adds to its row of a Description. One that has nothing but properties needs
/// none of this, and every member is optional.
struct Saving {
    /// Whether the world or the component's other properties decide this one, so that setting it would stop
    /// it from following them. Scene files ask too.
    bool (*is_derived)(const Component& component, std::string_view property) = nullptr;
    /// Those that the functions below stand in for, because a setter would round, refuse or disturb.
    std::span<const std::string_view> own_properties{};

    void (*save)(const Component& component, core::Table& table) = nullptr;
    /// Called once all components have been added, and before the simulation hears of them.
    void (*load)(const Component& component, const core::Row& row) = nullptr;
    /// Called after that.
    void (*resume)(const Component& component, const core::Row& row, adapter::Handover& handover) = nullptr;
};

inline const Saving& saving_of(ComponentType type) {
    static constexpr Saving only_properties;
    const Saving* own = reflection::class_of(type).hooks.saving;
    return own != nullptr ? *own : only_properties;
}

inline bool is_derived(const Component& component, std::string_view property) {
    const auto judge = saving_of(component.type()).is_derived;
    return judge != nullptr && judge(component, property);
}

/// Stored components are added in these stages, so that each finds the ones that it depends on.
enum class Stage : std::uint8_t { Bodies, Colliders, Others };

constexpr Stage stage_of(ComponentType type) {
    return Rigidbody::includes(type) || ArticulationBody::includes(type) ? Stage::Bodies
           : Collider::includes(type)                                    ? Stage::Colliders
                                                                         : Stage::Others;
}

/// For the tables that are lists of pairs of colliders.
inline core::Table& add_pair(core::Table& table, std::array<Id, 2> colliders) {
    table.add_row().put("first", colliders[0]);
    table.put("second", colliders[1]);
    return table;
}
inline std::array<Id, 2> pair_in(const core::Row& row) {
    return {row.get<Id>("first"), row.get<Id>("second")};
}

}  // namespace sabot::detail
