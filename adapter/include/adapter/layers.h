#pragma once

#include "adapter/definitions.h"

namespace sabot::adapter {

/// What decides which shapes something meets, for what need not be a shape itself.
struct Identity {
    Owner owner = 0;
    std::uint8_t layer = 0;
    LayerOverrides overrides{};

    friend bool operator==(const Identity&, const Identity&) = default;
};

/// Each side is an Identity or a ShapeDefinition. Where the two disagree, the only one with overrides
/// decides, or else the higher priority.
template <class A, class B>
bool layers_meet(const Settings& settings, const A& a, const B& b) {
    if (a.overrides.group != b.overrides.group && a.overrides.group != 0 && b.overrides.group != 0)
        return false;
    const auto has_overrides = [](const auto& side) {
        return (side.overrides.include | side.overrides.exclude) != 0;
    };
    const auto welcomes = [&](const auto& side, int layer) {
        const std::uint32_t layers = ~settings.ignored_layers[side.layer] | side.overrides.include;
        return ((layers & ~side.overrides.exclude) >> layer & 1) != 0;
    };
    const bool a_welcomes = welcomes(a, b.layer);
    if (a_welcomes == welcomes(b, a.layer)) return a_welcomes;
    if (has_overrides(a) != has_overrides(b)) return a_welcomes == has_overrides(a);
    return a.overrides.priority != b.overrides.priority &&
           a_welcomes == (a.overrides.priority > b.overrides.priority);
}

}  // namespace sabot::adapter
