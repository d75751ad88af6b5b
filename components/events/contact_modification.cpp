#include "events/contact_modification.h"

#include "events/records.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "state/upcalls.h"

namespace sabot {

using namespace detail;

namespace {

/// None for a collider that is disabled, destroyed or a wheel.
adapter::ShapeId simulated_shape(const WorldState& state, Id collider) {
    return state.colliders.holds(collider) ? std::as_const(state.colliders)[index_in(collider)].simulated
                                           : none;
}

adapter::ContactTerms checked_terms(const ModifiableContact& given, const adapter::ContactTerms& found) {
    const auto rule = [](const char* name, Range range) { return Rule{"ModifiableContact", name, range}; };
    const Vector3 normal = checked(rule("normal", within(max_length)), given.normal);
    if (normalized(normal) == Vector3{}) reject(rule("normal", any), "a direction", "a zero vector");
    checked(rule("point, less the listed one,", within(max_length)), given.point - found.point);
    return {given.point,
            normal == found.normal ? normal : normalized(normal),
            checked(rule("separation", within(max_position)), given.separation),
            checked(rule("target_velocity", within(max_length)), given.target_velocity),
            checked(rule("max_impulse", or_infinite(at_least(0))), given.max_impulse),
            checked(rule("static_friction", at_least(0)), given.static_friction),
            checked(rule("dynamic_friction", at_least(0)), given.dynamic_friction),
            checked(rule("bounciness", between(0, 1)), given.bounciness)};
}

}  // namespace

std::vector<ModifiableContact> World::modifiable_contacts(std::span<const Collider> colliders,
                                                          std::optional<float> seconds) {
    WorldState& world = state();
    const float length =
        checked({"World", "modifiable_contacts: seconds", Rules<World>::fixed_delta_time.range},
                seconds.value_or(world.settings.fixed_delta_time));
    for (const Collider& collider : colliders) {
        if (&Access::resolve(collider).state != &world)
            throw InvalidValueError("World.modifiable_contacts was given a collider of another World.");
    }
    sync_transforms();
    std::vector<adapter::ShapeId> shapes;
    for (const Collider& collider : colliders) {
        if (const adapter::ShapeId shape = simulated_shape(world, collider.id()); shape != none)
            shapes.push_back(shape);
    }

    std::vector<adapter::ContactEdit>& edits = world.events.contact_edits;
    edits.clear();
    std::vector<ModifiableContact> contacts;
    for (const adapter::ForeseenContact& found : world.backend->foresee_contacts(shapes, length)) {
        const adapter::ContactTerms& terms = found.terms;
        edits.push_back({.found = found, .wanted = terms});
        contacts.push_back({found.owners, terms.point, terms.normal, terms.separation, terms.target_velocity,
                            terms.max_impulse, terms.static_friction, terms.dynamic_friction,
                            terms.bounciness});
    }
    return contacts;
}

void World::modify_contacts(std::span<const ModifiableContact> contacts) {
    std::vector<adapter::ContactEdit> edits = state().events.contact_edits;
    if (!std::ranges::equal(contacts, edits, {}, &ModifiableContact::colliders,
                            [](const adapter::ContactEdit& edit) { return edit.found.owners; })) {
        throw InvalidOperationError(
            "World.modify_contacts takes all that modifiable_contacts last listed, in that order and before "
            "the step. To leave a contact out, set its max_impulse to 0.");
    }
    for (std::size_t i = 0; i < edits.size(); ++i)
        edits[i].wanted = checked_terms(contacts[i], edits[i].found.terms);
    state().events.contact_edits.swap(edits);
}

void detail::send_contact_edits(WorldState& state, float delta_time) {
    std::vector<adapter::ContactEdit>& edits = state.events.contact_edits;
    if (edits.empty()) return;
    for (adapter::ContactEdit& edit : edits) {
        for (const int side : {0, 1}) edit.shapes[side] = simulated_shape(state, edit.found.owners[side]);
    }
    std::erase_if(edits,
                  [](const adapter::ContactEdit& edit) { return std::ranges::count(edit.shapes, none) > 0; });
    state.backend->edit_contacts(edits, delta_time);
    edits.clear();
}

}  // namespace sabot
