#pragma once

#include "unity/expansion.h"

namespace sabot::unity {

/// A GameObject with all that belongs to it.
struct SceneObject {
    const Item* game_object;
    const Item* transform;
    /// An index into the hierarchy, or Item::none.
    int parent;
    std::vector<const Item*> components = {};
    /// Counted over the object and its descendants.
    int physics_components = 0;
    /// How many of those lie on or under an object that is adrift, unless a nearer gap accounts for them.
    int components_adrift = 0;
};

/// The objects that no instance removed, from the top of Unity's Hierarchy window to the bottom.
std::vector<SceneObject> arrange(const Expansion& expansion);

}  // namespace sabot::unity
