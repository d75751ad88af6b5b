// Finding components by type. Results are in depth-first order.

#include "colliders/records.h"

namespace sabot {

using namespace detail;

namespace {

void append_components(const WorldState& state, Index index, TypeFilter filter,
                       std::vector<Component>& found) {
    const ObjectRecord& object = state.hierarchy[index];
    if (filter(ComponentType::Transform)) found.push_back(Access::transform(state, index));
    if (object.has_body && filter(ComponentType::Rigidbody) && state.bodies[object.body].link == none)
        found.push_back(Access::rigidbody(state, object.body));
    object.colliders.for_each(state.colliders, [&](Index collider) {
        if (filter(state.colliders[collider].type())) found.push_back(Access::collider(state, collider));
    });
    object.attachments.for_each(state.attachments, [&](Index attachment) {
        if (filter(state.attachments[attachment].type))
            found.push_back(Access::attachment(state, attachment));
    });
}

/// Those of `top` and its descendants, or of the whole world if `top` is none.
std::vector<Component> components_below(const WorldState& state, Index top, TypeFilter filter,
                                        bool include_inactive) {
    std::vector<Component> found;
    state.hierarchy.walk(top, [&](Index at) {
        if (!include_inactive && !state.hierarchy[at].active_in_hierarchy) return false;
        append_components(state, at, filter, found);
        return true;
    });
    return found;
}

}  // namespace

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

std::vector<Component> World::components(TypeFilter filter, bool include_inactive) const {
    return components_below(state(), none, filter, include_inactive);
}

}  // namespace sabot
