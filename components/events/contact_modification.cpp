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

/// With what an earlier call before the same step has changed.
const adapter::ContactTerms& latest_terms(const ContactChanges& changes,
                                          const adapter::ForeseenContact& found) {
    const auto pair = changes.edits.find(found.owners);
    if (pair == changes.edits.end()) return found.terms;
    const auto edit = std::ranges::find(pair->second, found.terms,
                                        [](const adapter::ContactEdit& known) { return known.found.terms; });
    return edit == pair->second.end() ? found.terms : edit->wanted;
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

    ContactChanges& changes = world.events.contact_changes;
    changes.listed = world.backend->foresee_contacts(shapes, length);
    std::vector<ModifiableContact> contacts;
    for (const adapter::ForeseenContact& found : changes.listed) {
        const adapter::ContactTerms& terms = latest_terms(changes, found);
        contacts.push_back({found.owners, terms.point, terms.normal, terms.separation, terms.target_velocity,
                            terms.max_impulse, terms.static_friction, terms.dynamic_friction,
                            terms.bounciness});
    }
    return contacts;
}

void World::modify_contacts(std::span<const ModifiableContact> contacts) {
    ContactChanges& changes = state().events.contact_changes;
    if (!std::ranges::equal(contacts, changes.listed, {}, &ModifiableContact::colliders,
                            &adapter::ForeseenContact::owners)) {
        throw InvalidOperationError(
            "World.modify_contacts takes all that modifiable_contacts last listed, in that order and before "
            "the step. To leave a contact out, set its max_impulse to 0.");
    }
    decltype(changes.edits) edits;
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        const adapter::ForeseenContact& found = changes.listed[i];
        edits[found.owners].push_back({.found = found, .wanted = checked_terms(contacts[i], found.terms)});
    }
    for (auto& [colliders, points] : edits) changes.edits[colliders] = std::move(points);
}

void detail::send_contact_edits(WorldState& state, float delta_time) {
    std::vector<adapter::ContactEdit> edits;
    for (const auto& [colliders, points] : state.events.contact_changes.edits) {
        const std::array shapes{simulated_shape(state, colliders[0]), simulated_shape(state, colliders[1])};
        if (std::ranges::count(shapes, none) > 0) continue;
        for (const adapter::ContactEdit& point : points) edits.push_back({shapes, point.found, point.wanted});
    }
    state.backend->edit_contacts(edits, delta_time);
    state.events.contact_changes.clear();
}

}  // namespace sabot
