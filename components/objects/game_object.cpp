#include "sabot/game_object.h"

#include "objects/search.h"
#include "reflection/validation.h"
#include "world/membership.h"
#include "world/sync.h"

namespace sabot {

using namespace detail;

bool GameObject::alive() const { return Access::alive(*this); }

World& GameObject::world() const { return *Access::resolve(*this).state.link->world; }

Transform GameObject::transform() const {
    const auto [state, index] = Access::resolve(*this);
    return Access::transform(state, index);
}

std::string GameObject::name() const {
    const auto [state, index] = Access::resolve(*this);
    return state.names[index];
}

void GameObject::set_name(const std::string& value) const {
    const auto [state, index] = Access::resolve(*this);
    state.names[index] = value;
}

std::string GameObject::tag() const {
    const Resolved self = Access::resolve(*this);
    return self.state.tags[self.object().tag];
}

void GameObject::set_tag(const std::string& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().tag = self.state.tags.add(value);
}

int GameObject::layer() const { return Access::resolve(*this).object().layer; }

void GameObject::set_layer(const int& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().layer = static_cast<std::uint8_t>(checked(Rules<GameObject>::layer, value));
    self.object().colliders.for_each(self.state.colliders,
                                     [&](Index collider) { note_collider_edit(self.state, collider); });
}

bool GameObject::active() const { return Access::resolve(*this).object().active; }

void GameObject::set_active(const bool& value) const {
    const Resolved self = Access::resolve(*this);
    if (std::exchange(self.object().active, value) != value) refresh_membership(self.state, self.index);
}

bool GameObject::active_in_hierarchy() const { return Access::resolve(*this).object().active_in_hierarchy; }

std::string GameObject::path() const {
    const auto [state, index] = Access::resolve(*this);
    return path_of(state, index);
}

void GameObject::destroy() const {
    const auto [state, index] = Access::resolve(*this);
    Handlers removed;
    destroy_object(state, index, removed);
}

std::vector<Component> GameObject::components(TypeFilter filter) const {
    const auto [state, index] = Access::resolve(*this);
    std::vector<Component> found;
    append_components(state, index, filter, found);
    return found;
}

std::vector<Component> GameObject::components_in_children(TypeFilter filter, bool include_inactive) const {
    const auto [state, index] = Access::resolve(*this);
    return components_below(state, index, filter, include_inactive);
}

}  // namespace sabot
