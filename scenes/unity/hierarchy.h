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
    std::vector<const Item*> appearance = {};
    /// Counted over the object and its descendants.
    int physics_components = 0;
    /// How many of those lie on or under an object that is adrift, unless a nearer gap accounts for them.
    int components_adrift = 0;
    /// Whether it lies on or under such an object.
    bool is_adrift = false;

    /// Null if it has none of that class.
    const Item* find_appearance(std::string_view class_name) const;
};

enum class Order : std::uint8_t {
    /// From the top of Unity's Hierarchy window to the bottom.
    AsShown,
    /// Siblings go by local position and then by name, which a built game knows too.
    ByContent,
};

/// The objects that no instance removed, depth first.
std::vector<SceneObject> arrange(const Expansion& expansion, Order order);

}  // namespace sabot::unity
