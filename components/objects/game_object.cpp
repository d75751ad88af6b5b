#include "sabot/game_object.h"

#include "objects/hierarchy.h"
#include "objects/search.h"
#include "reflection/validation.h"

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
    return std::string(state.hierarchy.names[index].text());
}

void GameObject::set_name(const std::string& value) const {
    const auto [state, index] = Access::resolve(*this);
    state.hierarchy.names[index] = Name(value);
}

std::string GameObject::tag() const {
    const Resolved self = Access::resolve(*this);
    return self.state.hierarchy.tags[self.object().tag];
}

void GameObject::set_tag(const std::string& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().tag = self.state.hierarchy.tags.add(value);
}

int GameObject::layer() const { return Access::resolve(*this).object().layer; }

bool GameObject::active() const { return Access::resolve(*this).object().active; }

bool GameObject::active_in_hierarchy() const { return Access::resolve(*this).object().active_in_hierarchy; }

std::string GameObject::path() const {
    const auto [state, index] = Access::resolve(*this);
    return path_of(state, index);
}

}  // namespace sabot
