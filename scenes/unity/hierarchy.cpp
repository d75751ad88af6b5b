#include "unity/hierarchy.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace sabot::unity {
namespace {

using Items = std::vector<const Item*>;

/// Sorts by rank, ties in file order, and moves the items that ask for a place there.
void sort_siblings(Items& siblings) {
    if (siblings.size() < 2) return;
    const auto key = [](const Item* item) { return std::tuple(item->place, item->rank, item); };
    std::ranges::sort(siblings, {}, key);
    const auto first_placed =
        std::ranges::find_if(siblings, [](const Item* item) { return item->place != Item::none; });

    Items merged;
    for (auto ranked = siblings.begin(), placed = first_placed; merged.size() < siblings.size();) {
        const bool is_due = placed != siblings.end() && (*placed)->place <= static_cast<int>(merged.size());
        merged.push_back(is_due || ranked == first_placed ? *placed++ : *ranked++);
    }
    siblings = std::move(merged);
}

void sort_by_content(Items& transforms, const std::vector<Item>& items) {
    std::ranges::stable_sort(transforms, {}, [&](const Item* transform) {
        const auto along = [&](std::string_view axis) {
            const float value = transform->fields.find("m_LocalPosition", axis).number().value_or(0);
            return std::isnan(value) ? 0 : value;
        };
        return std::tuple(along("x"), along("y"), along("z"),
                          items[transform->partner].fields.find("m_Name").text());
    });
}

void count_components(std::vector<SceneObject>& objects) {
    for (auto object = objects.rbegin(); object != objects.rend(); ++object) {
        object->physics_components += static_cast<int>(object->components.size());
        if (object->game_object->adrift) object->components_adrift = object->physics_components;
        if (object->parent == Item::none) continue;
        SceneObject& parent = objects[object->parent];
        parent.physics_components += object->physics_components;
        if (object->game_object->gap == nullptr) parent.components_adrift += object->components_adrift;
    }
}

}  // namespace

const Item* SceneObject::find_appearance(std::string_view class_name) const {
    const auto match =
        std::ranges::find_if(appearance, [&](const Item* item) { return item->type->name == class_name; });
    return match != appearance.end() ? *match : nullptr;
}

std::vector<SceneObject> arrange(const Expansion& expansion, Order order) {
    const std::vector<Item>& items = expansion.items;
    // A Transform's list holds its children, and a GameObject's its components.
    std::vector<Items> members(items.size());
    Items roots;
    for (const Item& item : items) {
        if (item.type->role == Role::Transform && !items[item.partner].removed) {
            (item.parent == Item::none ? roots : members[item.parent]).push_back(&item);
        } else if (item.type->role != Role::Transform && item.type->role != Role::GameObject &&
                   !item.removed && item.partner != Item::none) {
            members[item.partner].push_back(&item);
        }
    }

    std::vector<SceneObject> objects;
    std::vector<SceneObject> pending;
    const auto schedule = [&](Items& transforms, int parent) {
        sort_siblings(transforms);
        if (order == Order::ByContent) sort_by_content(transforms, items);
        for (auto transform = transforms.rbegin(); transform != transforms.rend(); ++transform) {
            pending.push_back({&items[(*transform)->partner], *transform, parent});
        }
    };
    schedule(roots, Item::none);
    while (!pending.empty()) {
        SceneObject object = std::move(pending.back());
        pending.pop_back();
        for (const Item* member : members[object.transform->partner])
            (member->type->role == Role::Component ? object.components : object.appearance).push_back(member);
        object.is_adrift =
            object.game_object->adrift || (object.parent != Item::none && objects[object.parent].is_adrift);
        sort_siblings(object.components);
        Items& children = members[object.game_object->partner];

        const Gap* gap = object.game_object->gap;
        const bool holds_nothing = object.components.empty() && children.empty();
        if (object.game_object->adrift && holds_nothing && (gap == nullptr || !gap->hides_physics)) continue;
        schedule(children, static_cast<int>(objects.size()));
        objects.push_back(std::move(object));
    }
    count_components(objects);
    return objects;
}

}  // namespace sabot::unity
