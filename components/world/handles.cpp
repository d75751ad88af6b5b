#include "sabot/component.h"

#include "articulations/articulations.h"
#include "articulations/records.h"
#include "colliders/shapes.h"
#include "colliders/upkeep.h"
#include "objects/attachments.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "world/membership.h"

namespace sabot {

using namespace detail;

namespace {

[[noreturn]] void reject_dead(const WorldLink* link, const std::string& type) {
    if (link == nullptr) throw DeadHandleError("This " + type + " handle is empty.");
    if (link->state == nullptr) throw DeadHandleError("The World of this " + type + " has been destroyed.");
    throw DeadHandleError("This " + type + " has been destroyed.");
}

Index object_of(const Resolved& self, ComponentType type) {
    if (type == ComponentType::Transform) return self.index;
    if (type == ComponentType::Rigidbody) return self.body().object;
    return Collider::includes(type) ? self.collider().object : self.attachment().object;
}

}  // namespace

bool Access::alive(const GameObject& handle) {
    const WorldState* state = handle.link_ ? handle.link_->state : nullptr;
    return state != nullptr && state->hierarchy.objects.holds(handle.index_, handle.generation_);
}

bool Access::alive(const Component& handle) {
    const WorldState* state = handle.link_ ? handle.link_->state : nullptr;
    if (state == nullptr) return false;
    if (handle.type_ == ComponentType::Transform)
        return state->hierarchy.objects.holds(handle.index_, handle.generation_);
    if (handle.type_ == ComponentType::Rigidbody)
        return state->bodies.holds(handle.index_, handle.generation_);
    // In a snapshot of another world, the same id may be a component of another type.
    if (Collider::includes(handle.type_))
        return state->colliders.holds(handle.index_, handle.generation_) &&
               state->colliders[handle.index_].type() == handle.type_;
    return state->attachments.holds(handle.index_, handle.generation_) &&
           state->attachments[handle.index_].type == handle.type_;
}

Resolved Access::resolve(const GameObject& handle) {
    if (!alive(handle)) reject_dead(handle.link_.get(), "GameObject");
    return {*handle.link_->state, handle.index_};
}

Resolved Access::resolve(const Component& handle) {
    if (!alive(handle))
        reject_dead(handle.link_.get(), handle.link_ ? reflection::type_name(handle.type_) : "component");
    return {*handle.link_->state, handle.index_};
}

template <class T>
T Access::make(const WorldState& state, Index index, std::uint32_t generation) {
    T handle;
    handle.link_ = state.query_gate.link_for_this_thread();
    handle.index_ = index;
    handle.generation_ = generation;
    return handle;
}

GameObject Access::game_object(const WorldState& state, Index object) {
    return make<GameObject>(state, object, state.hierarchy.objects.generation(object));
}

Transform Access::transform(const WorldState& state, Index object) {
    auto handle = make<Transform>(state, object, state.hierarchy.objects.generation(object));
    handle.type_ = ComponentType::Transform;
    return handle;
}

Rigidbody Access::rigidbody(const WorldState& state, Index body) {
    auto handle = make<Rigidbody>(state, body, state.bodies.generation(body));
    handle.type_ = ComponentType::Rigidbody;
    return handle;
}

Collider Access::collider(const WorldState& state, Index collider) {
    auto handle = make<Collider>(state, collider, state.colliders.generation(collider));
    handle.type_ = state.colliders[collider].type();
    return handle;
}

Component Access::attachment(const WorldState& state, Index attachment) {
    auto handle = make<Component>(state, attachment, state.attachments.generation(attachment));
    handle.type_ = state.attachments[attachment].type;
    return handle;
}

GameObject Access::game_object_with_id(const WorldState& state, Id id) {
    return make<GameObject>(state, index_in(id), generation_in(id));
}

Component Access::component(const WorldState& state, Id id, ComponentType type) {
    auto handle = make<Component>(state, index_in(id), generation_in(id));
    handle.type_ = type;
    return handle;
}

bool Component::alive() const { return Access::alive(*this); }

World& Component::world() const { return *Access::resolve(*this).state.link->world; }

GameObject Component::game_object() const {
    const Resolved self = Access::resolve(*this);
    return Access::game_object(self.state, object_of(self, type_));
}

Transform Component::transform() const {
    const Resolved self = Access::resolve(*this);
    return Access::transform(self.state, object_of(self, type_));
}

void Component::destroy() const {
    const auto [state, index] = Access::resolve(*this);
    if (type_ == ComponentType::Transform) {
        throw InvalidOperationError("A Transform cannot be destroyed by itself. Destroy its GameObject.");
    }
    if (type_ == ComponentType::Rigidbody) {
        // In a snapshot of another world, the same id may be the body of a link.
        if (state.bodies[index].link != none) reject_dead(state.link.get(), "Rigidbody");
        destroy_body(state, index);
    } else if (Collider::includes(type_)) {
        destroy_collider(state, index);
    } else if (type_ == ComponentType::ArticulationBody) {
        const Index body = state.links.records[state.attachments[index].record].body;
        destroy_attachment(state, index);
        destroy_body(state, body);
    } else {
        destroy_attachment(state, index);
    }
}

Bounds CollisionObject::bounds() const {
    const Resolved self = Access::resolve(*this);
    Bounds bounds = core::empty_bounds;
    const auto include = [&](Index collider) {
        bounds = core::merged(bounds, collider_bounds(self.state, collider));
    };
    if (type() == ComponentType::Rigidbody) {
        self.body().colliders.for_each(self.state.colliders, include);
    } else {
        include(self.index);
    }
    if (bounds != core::empty_bounds) return bounds;

    const Vector3 position = self.state.hierarchy.frame(object_of(self, type())).pose.position;
    return {position, position};
}

Vector3 CollisionObject::closest_point_on_bounds(Vector3 point) const {
    const Bounds box = bounds();
    return core::clamped(checked({"CollisionObject", "closest_point_on_bounds: point"}, point), box.min,
                         box.max);
}

}  // namespace sabot
