// The invariants of WorldRecords, and what ties them to the simulation.

#include "snapshots/audit.h"

#include "core/audit.h"
#include "shapes.h"
#include "snapshots/audit_settings.h"
#include "validation.h"

namespace sabot::detail {
namespace {

using core::Claims;
using core::is_sound;
using core::LiveIds;
using core::require;

template <class T>
LiveIds live_ids(Slots<T>& slots, const char* part) {
    LiveIds live;
    core::inspect(slots, [&](auto& items, const auto& generations, const auto& free) {
        require(generations.size() == items.size(), part);
        live = LiveIds(items, free, part);
        for (Index index = 0; index < items.size(); ++index)
            require(live.has(index) == (generations[index] != 0), part);
    });
    return live;
}

/// Checks the lists that share out some items by their member `owner`, which may be `none`.
template <class T, Links T::* links>
class ListAudit {
public:
    ListAudit(const Slots<T>& items, const LiveIds& live, Index T::* owner, const char* part)
        : items_(items), live_(live), owner_(owner), part_(part) {}

    void follow(const List<T, links>& list, Index owner) {
        Index previous = none;
        for (Index at = list.first(); at != none; previous = std::exchange(at, (items_[at].*links).next)) {
            require(live_.has(at) && items_[at].*owner_ == owner, part_);
            require(previous == none || (at != list.first() && (items_[at].*links).previous == previous),
                    part_);
            ++listed_;
        }
        require(list.empty() || (items_[list.first()].*links).previous == previous, part_);
    }

    void require_all_listed() const { require(listed_ == live_.size(), part_); }
    void require_all_owned_listed() const {
        const auto is_owned = [&](Index index) { return items_[index].*owner_ != none; };
        require(std::cmp_equal(listed_, std::ranges::count_if(live_, is_owned)), part_);
    }

private:
    const Slots<T>& items_;
    const LiveIds& live_;
    Index T::* owner_;
    const char* part_;
    std::size_t listed_ = 0;
};

template <class Entry>
Claims claims_on(const std::vector<std::optional<Entry>>& entries, const char* part) {
    std::vector<bool> live;
    for (const std::optional<Entry>& entry : entries) live.push_back(entry.has_value());
    return {std::move(live), part};
}

bool is_placed(const auto& value) { return is_sound(value, core::farthest_stored_position); }

class RecordAudit {
public:
    explicit RecordAudit(SnapshotData& data)
        : world_(data.records), materials_(data.materials), simulated_(data.simulation.inventory()) {}

    // Each relies on those before it.
    void run() {
        audit_world();
        audit_hierarchy();
        audit_objects();
        audit_bodies();
        audit_interpolations();
        audit_materials();
        audit_colliders();
        audit_vehicles();
        audit_attachments();
        audit_joints();
        audit_backlog();
        for (const Claims* claims : {&simulated_bodies_, &simulated_shapes_, &simulated_joints_})
            claims->require_all_claimed();
    }

private:
    void audit_world() {
        audit_settings(world_.settings);
        checked(Rules<World>::reported_events, world_.reported_events);
        require(is_sound(std::array{world_.time, world_.unspent_time, world_.frame_length}) &&
                    world_.step_count >= 0 && world_.step_count < std::int64_t{1} << 62,
                "clock");
        require(objects_.covers(world_.edited_objects) && colliders_.covers(world_.queued_colliders) &&
                    bodies_.covers(world_.queued_bodies) && bodies_.covers(world_.repositioned_bodies) &&
                    joints_.covers(world_.joints.queued),
                "work for the next step");
        simulated_bodies_.claim(adapter::static_body);
    }

    void audit_hierarchy() {
        constexpr const char* part = "hierarchy";
        core::inspect(world_.hierarchy, [&](const auto& objects, const auto& roots, Slots<Frame>& frames) {
            ListAudit<ObjectRecord, &ObjectRecord::siblings> lists(objects, objects_, &ObjectRecord::parent,
                                                                   part);
            Claims claims(live_ids(frames, part), part);
            lists.follow(roots, none);
            for (const Index index : objects_) {
                const ObjectRecord& object = objects[index];
                lists.follow(object.children, index);
                if (object.parent == none) continue;
                claims.claim(object.frame);
                require(object.frame_stale || is_placed(frames[object.frame]), part);
            }
            lists.require_all_listed();
            claims.require_all_claimed();
        });
        // Objects that are their own ancestors cannot be reached from a root.
        std::size_t reached = 0;
        world_.hierarchy.walk(none, [&](Index) { return ++reached > 0; });
        require(reached == objects_.size(), part);
    }

    void audit_objects() {
        constexpr const char* part = "objects";
        std::size_t tag_count = 0;
        core::inspect(world_.tags, [&](const auto& strings) { tag_count = strings.size(); });
        require(tag_count > 0 && world_.names.size() == world_.hierarchy.objects.end(), part);
        for (const Index index : objects_) {
            const ObjectRecord& object = world_.hierarchy[index];
            const ObjectRecord parent = parent_of(object);
            checked(Rules<GameObject>::reported_events, object.reported_events);
            checked(Rules<Transform>::local_scale, object.local_scale);
            require(is_placed(object.local) && object.tag < tag_count && object.layer < World::layer_count &&
                        object.active_in_hierarchy == (object.active && parent.active_in_hierarchy),
                    part);
            require(object.has_body ? bodies_.has(object.body) && world_.bodies[object.body].object == index
                                    : object.body == parent.body,
                    part);
        }
    }

    ObjectRecord parent_of(const ObjectRecord& object) const {
        return object.parent == none ? ObjectRecord{} : world_.hierarchy[object.parent];
    }

    void audit_bodies() {
        constexpr const char* part = "rigidbodies";
        ListAudit<BodyRecord, &BodyRecord::on_outer> inner(world_.bodies, bodies_, &BodyRecord::outer, part);
        for (const Index index : bodies_) {
            const BodyRecord& body = world_.bodies[index];
            require(objects_.has(body.object), part);
            const ObjectRecord& object = world_.hierarchy[body.object];
            audit_settings(body.settings);
            require(object.has_body && object.body == index && body.outer == parent_of(object).body &&
                        is_sound(body.mass) && body.mass.mass > 0 && is_placed(body.mass.center) &&
                        is_placed(body.starting_velocity) && !body.listed,
                    part);
            inner.follow(body.inner, index);
            require(object.active_in_hierarchy == (body.simulated != none), part);
            if (body.simulated == none) {
                require(!body.repositioned, part);
                continue;
            }
            simulated_bodies_.claim(body.simulated);
            const auto [owner, kinematic] = *simulated_.bodies[body.simulated];
            require(owner == body.object && kinematic == body.settings.is_kinematic, part);
        }
        inner.require_all_owned_listed();
    }

    void audit_interpolations() {
        constexpr const char* part = "interpolated poses";
        Claims claims(live_ids(world_.interpolations, part), part);
        for (const Index body : bodies_) {
            const Index index = world_.bodies[body].interpolation;
            if (index == none) continue;
            claims.claim(index);
            require(world_.interpolations[index].body == body && is_sound(world_.interpolations[index]),
                    part);
        }
        claims.require_all_claimed();
    }

    void audit_materials() {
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

    void audit_colliders() {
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

    void audit_shape_of(Index index) {
        constexpr const char* part = "colliders";
        const ColliderRecord& collider = world_.colliders[index];
        simulated_shapes_.claim(collider.simulated);
        const auto [owner, body] = *simulated_.shapes[collider.simulated];
        require(owner == world_.colliders.id(index), part);
        if (collider.type() != ComponentType::CharacterController)
            return require(body == id_of(collider.body), part);
        simulated_bodies_.claim(body);
        require(simulated_.bodies[body]->owner == adapter::character_carrier &&
                    simulated_.bodies[body]->kinematic,
                part);
    }

    adapter::BodyId id_of(Index body) const {
        return body == none ? adapter::static_body : world_.bodies[body].simulated;
    }

    void audit_vehicles() {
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

    void audit_attachments() {
        constexpr const char* part = "components";
        const LiveIds attachments = live_ids(world_.attachments, part);
        ListAudit<AttachmentRecord, &AttachmentRecord::on_object> lists(world_.attachments, attachments,
                                                                        &AttachmentRecord::object, part);
        for (const Index object : objects_) lists.follow(world_.hierarchy[object].attachments, object);
        lists.require_all_listed();

        Claims forces(live_ids(world_.constant_forces, part), part);
        Claims filters(live_ids(world_.mesh_filters, part), part);
        Claims joints(joints_, part);
        for (const Index index : attachments) {
            const auto [type, object, record, links] = world_.attachments[index];
            const Index own_body = world_.hierarchy[object].has_body ? world_.hierarchy[object].body : none;
            if (type == ComponentType::ConstantForce) {
                forces.claim(record);
                const ConstantForceRecord& force = world_.constant_forces[record];
                audit_settings(force.settings);
                require(force.object == object && force.body == own_body, part);
            } else if (type == ComponentType::MeshFilter) {
                filters.claim(record);
            } else if (!Joint::includes(type)) {
                require(type > ComponentType::MeshFilter &&
                            static_cast<int>(type) < reflection::component_type_count(),
                        part);
            } else {
                joints.claim(record);
                const JointRecord& joint = world_.joints.records[record];
                const std::size_t kind =
                    static_cast<std::size_t>(ComponentType::FixedJoint) + joint.own.index();
                require(type == static_cast<ComponentType>(kind) && own_body != none &&
                            joint.body == own_body && joint.id == world_.attachments.id(index),
                        part);
            }
        }
        for (const Claims* claims : {&forces, &filters, &joints}) claims->require_all_claimed();
    }

    void audit_joints() {
        constexpr const char* part = "joints";
        const Joints& joints = world_.joints;
        ListAudit<JointRecord, &JointRecord::on_connected> lists(joints.records, joints_,
                                                                 &JointRecord::connected, part);
        for (Index body = 0; body < joints.connected_to.size(); ++body)
            lists.follow(joints.connected_to[body], body);
        lists.require_all_owned_listed();

        for (const Index index : joints_) {
            const JointRecord& joint = joints.records[index];
            audit_settings(joint);
            require(is_placed(std::array{joint.anchor, joint.connected_anchor, joint.offset,
                                         joint.connected_offset}) &&
                        is_sound(joint.rest_rotation) && joint.connected != joint.body &&
                        (joint.connected == none || bodies_.has(joint.connected)),
                    part);
            if (joint.simulated == none) continue;
            simulated_joints_.claim(joint.simulated);
            const auto [owner, bodies] = *simulated_.joints[joint.simulated];
            require(owner == joint.id && std::ranges::is_permutation(
                                             bodies, std::array{id_of(joint.body), id_of(joint.connected)}),
                    part);
        }
    }

    void audit_backlog() const {
        for (const auto& [party, order] : world_.event_backlog.departures) {
            require(world_.colliders.holds(party.collider)
                        ? party.type == world_.colliders[index_in(party.collider)].type()
                        : Collider::includes(party.type),
                    "events");
        }
    }

    WorldRecords& world_;
    MaterialTable::Saved& materials_;
    const LiveIds objects_ = live_ids(world_.hierarchy.objects, "objects");
    const LiveIds bodies_ = live_ids(world_.bodies, "rigidbodies");
    const LiveIds colliders_ = live_ids(world_.colliders, "colliders");
    const LiveIds joints_ = live_ids(world_.joints.records, "joints");

    const adapter::Inventory simulated_;
    Claims simulated_bodies_ = claims_on(simulated_.bodies, "rigidbodies");
    Claims simulated_shapes_ = claims_on(simulated_.shapes, "colliders");
    Claims simulated_joints_ = claims_on(simulated_.joints, "joints");
};

}  // namespace

void audit(SnapshotData& data) { RecordAudit(data).run(); }

}  // namespace sabot::detail
