#pragma once

#include "tables/dice.h"
#include "tables/notes.h"

namespace sabot::exerciser {

using Values = std::vector<reflection::NamedValue>;

/// What one action works with. Whatever it does goes into the notes first.
struct Turn {
    World& world;
    Dice dice;
    Notes& notes;
    /// The action's, which makes the names of its objects unique.
    int number;
    /// What the names of its targets start with.
    std::string_view aim;
    std::vector<GameObject> spawned{};

    GameObject create(const std::string& name, const ObjectOptions& options);
    Component add(const GameObject& object, ComponentType type, const Values& values = {});
};

}  // namespace sabot::exerciser
