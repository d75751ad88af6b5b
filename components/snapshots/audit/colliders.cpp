#include "colliders/shapes.h"
#include "snapshots/audit/record_audit.h"

namespace sabot::detail {

void RecordAudit::audit_materials() {
    constexpr const char* part = "materials";
    const LiveIds entries = live_ids(materials_.entries, part);
    require(entries.has(MaterialTable::default_entry) && materials_.is_whole(), part);
    ListAudit<ColliderRecord, &ColliderRecord::on_material> users(world_.colliders, colliders_,
                                                                  &ColliderRecord::material, part);
    for (const Index index : entries) {
        const MaterialTable::Entry& entry = materials_.entries[index];
        audit_settings(materials_.values[index]);
        require(is_placed(entry.surface) && entry.surface.friction_combine <= adapter::Combine::Maximum &&
                    entry.surface.bounce_combine <= adapter::Combine::Maximum,
                part);
        users.follow(entry.users, index);
    }
    users.require_all_listed();
}

void RecordAudit::audit_colliders() {
    constexpr const char* part = "colliders";
    ListAudit<ColliderRecord, &ColliderRecord::on_object> on_objects(world_.colliders, colliders_,
                                                                     &ColliderRecord::object, part);
    ListAudit<ColliderRecord, &ColliderRecord::on_body> on_bodies(world_.colliders, colliders_,
                                                                  &ColliderRecord::body, part);
    for (const Index object : objects_) on_objects.follow(world_.hierarchy[object].colliders, object);
    for (const Index body : bodies_) on_bodies.follow(world_.bodies[body].colliders, body);
    on_objects.require_all_listed();
    on_bodies.require_all_owned_listed();

    std::vector<Index> characters;
    std::uint32_t shape_count = 0;
    for (const Index index : colliders_) {
        const ColliderRecord& collider = world_.colliders[index];
        const bool is_character = collider.type() == ComponentType::CharacterController;
        audit_settings(collider);
        require(collider.body == (is_character ? none : world_.hierarchy[collider.object].body), part);
        require(takes_part(world_, collider) == (collider.queued || collider.simulated != none), part);
        if (is_concave(collider)) {
            require(!collider.settings.is_trigger &&
                        (collider.body == none || world_.bodies[collider.body].settings.is_kinematic),
                    part);
        }
        if (is_character) characters.push_back(index);
        if (collider.simulated == none) continue;
        audit_shape_of(index);
        ++shape_count;
    }
    std::vector<Index> listed = world_.characters;
    std::ranges::sort(listed);
    require(listed == characters && shape_count == world_.simulated_shapes, part);
    for (const Id collider : simulated_.ignoring_owners) require(world_.colliders.holds(collider), part);
}

void RecordAudit::audit_shape_of(Index index) {
    constexpr const char* part = "colliders";
    const ColliderRecord& collider = world_.colliders[index];
    simulated_shapes_.claim(collider.simulated);
    const auto [owner, body] = *simulated_.shapes[collider.simulated];
    require(owner == world_.colliders.id(index), part);
    if (collider.type() != ComponentType::CharacterController)
        return require(body == id_of(collider.body), part);
    simulated_bodies_.claim(body);
    require(
        simulated_.bodies[body]->owner == adapter::character_carrier && simulated_.bodies[body]->kinematic,
        part);
}

void RecordAudit::audit_vehicles() {
    constexpr const char* part = "vehicles";
    Vehicles& vehicles = world_.vehicles;
    Claims wheels(live_ids(vehicles.wheels, part), part);
    std::vector<bool> has_wheels(world_.bodies.end());
    for (const Index index : colliders_) {
        const ColliderRecord& collider = world_.colliders[index];
        const auto* shape = std::get_if<WheelShape>(&collider.shape);
        if (shape == nullptr) continue;
        wheels.claim(shape->record);
        const WheelRecord& wheel = vehicles.wheels[shape->record];
        audit_settings(wheel);
        require(wheel.collider == index && is_sound(wheel.sprung_mass) &&
                    is_sound(wheel.motion.forward_drift) && is_sound(wheel.motion.sideways_drift) &&
                    (wheel.seat.body == none || wheel.seat.body < world_.bodies.end()) &&
                    (!wheel.motion.contact || wheel.motion.contact->shape < simulated_.shapes.size()),
                part);
        if (wheel.motion.tie) {
            simulated_joints_.claim(*wheel.motion.tie);
            require(simulated_.joints[*wheel.motion.tie]->owner == 0, part);
        }
        if (collider.body != none && collider.settings.enabled &&
            world_.hierarchy[collider.object].active_in_hierarchy)
            has_wheels[collider.body] = true;
    }
    wheels.require_all_claimed();
    require(bodies_.covers(vehicles.bodies), part);
    for (const Index body : vehicles.bodies) require(vehicles.stale || has_wheels[body], part);
}

void RecordAudit::audit_backlog() const {
    for (const auto& [party, order] : world_.event_backlog.departures) {
        require(world_.colliders.holds(party.collider)
                    ? party.type == world_.colliders[index_in(party.collider)].type()
                    : Collider::includes(party.type),
                "events");
    }
}

}  // namespace sabot::detail
