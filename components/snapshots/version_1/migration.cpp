#include "snapshots/version_1/migration.h"

#include <map>

#include "snapshots/version_1/layout.h"

namespace sabot::detail::version_1 {
namespace {

using core::Table;

void require_consistent(bool holds) { core::require(holds, "records of format version 1"); }

template <class Items>
const auto& at(const Items& items, std::uint64_t place) {
    require_consistent(place < items.size());
    return items[static_cast<std::size_t>(place)];
}

template <class T>
Integer id_at(const Slots<T>& slots, Place place) {
    return Integer{at(slots.generations, place)} << 32 | place;
}

template <class T, class Visit>
void for_each_live(const Slots<T>& slots, Visit visit) {
    for (Place place = 0; place < slots.items.size(); ++place) {
        if (at(slots.generations, place) != 0) visit(slots.items[place], id_at(slots, place));
    }
}

void put_cell(Table& table, const Cell& cell) {
    const std::string column =
        cell.field->name + (cell.member != nullptr ? std::string(".") + cell.member->name : std::string());
    std::visit([&](const auto& value) { table.put(column, value); }, cell.value);
}

void put_cells(Table& table, const auto& record) {
    if constexpr (requires { record.properties; }) {
        for (const Cell& cell : record.properties.cells) put_cell(table, cell);
    }
}

template <class T>
std::optional<T> property(const auto& record, std::string_view name) {
    for (const Cell& cell : record.properties.cells) {
        if (cell.field->name == name) return std::get<T>(cell.value);
    }
    return std::nullopt;
}

/// Whether the material has been edited since the simulation saw it.
bool differs(const Settings<fields::physics_material>& values, const Surface& surface) {
    const auto same_mode = [&](const char* name, Integer rank) {
        return property<std::int64_t>(values, name) == at(std::array{0, 2, 1, 3}, rank);
    };
    return property<float>(values, "static_friction") != surface.static_friction ||
           property<float>(values, "dynamic_friction") != surface.dynamic_friction ||
           property<float>(values, "bounciness") != surface.bounciness ||
           property<float>(values, "rolling_friction") != surface.rolling_friction ||
           !same_mode("friction_combine", surface.friction_combine) ||
           !same_mode("bounce_combine", surface.bounce_combine);
}

std::vector<Vector3> by_vertex(const Mesh& mesh, const std::vector<Vector3>& by_node) {
    std::map<std::array<float, 3>, std::size_t> nodes;
    std::vector<Vector3> values;
    for (const auto [x, y, z] : mesh.vertices())
        values.push_back(at(by_node, nodes.try_emplace({x, y, z}, nodes.size()).first->second));
    return values;
}

class Migration {
public:
    Migration(const Content& content, Description& description, std::size_t byte_count)
        : world_(content.world),
          materials_(content.materials),
          simulation_(content.simulation),
          description_(description),
          allowance_(byte_count) {}

    void run() {
        for (const SoftCoupling& coupling : world_.soft_bodies.couplings)
            soft_loads_[{coupling.body, coupling.owner}] = coupling.load;
        add_materials();
        add_world();
        add_objects();
        for_each_live(world_.bodies, [&](const BodyRecord& body, Integer id) {
            if (body.link == nowhere) add_rigidbody(body, id);
        });
        for_each_live(world_.colliders,
                      [&](const ColliderRecord& collider, Integer id) { add_collider(collider, id); });
        for_each_live(world_.attachments, [&](const AttachmentRecord& attachment, Integer id) {
            add_attachment(attachment, id);
        });
        add_touches();
        add_backlog();
    }

private:
    Table& new_row(std::string_view table) { return description_.table(table).add_row(); }

    Table& new_component(std::string_view class_name, Integer id, Place object) {
        Table& table = new_row(class_name);
        table.put("id", id);
        table.put("object", id_at(world_.hierarchy.objects, object));
        return table;
    }

    /// That of the Rigidbody or the ArticulationBody.
    Integer handle_of(Place body) const {
        const Place link = at(world_.bodies.items, body).link;
        return link == nowhere ? id_at(world_.bodies, body) : at(world_.links.records.items, link).id;
    }

    std::optional<std::size_t> material_of(Place entry) const { return at(material_rows_, entry); }

    bool is_sleeping(Place body) const {
        return at(simulation_.nodes, body).awake_index == 0 ||
               at(simulation_.bodies.items, body).asked_to_sleep;
    }

    void add_materials() {
        std::map<std::uint64_t, std::size_t> rows;
        for (std::size_t entry = 0; entry < materials_.entries.items.size(); ++entry) {
            std::optional<std::size_t>& row = material_rows_.emplace_back();
            const auto& material = materials_.entries.items[entry].material;
            if (!material) continue;
            const auto [known, is_new] = rows.try_emplace(material->number, rows.size());
            if (is_new) put_cells(new_row("PhysicsMaterial"), at(materials_.values, entry));
            row = known->second;
        }
    }

    void add_world() {
        Table& table = new_row("World");
        put_cells(table, world_.settings);
        table.put("default_material", material_of(0));
        table.put("solver", world_.solver);
        table.put("reported_events", world_.reported_events);
        table.put("time", world_.time);
        table.put("step_count", world_.step_count);
        table.put("unspent_time", world_.unspent_time);
        table.put("frame_length", world_.frame_length);
        table.put("shows_interpolated_poses", world_.shows_interpolated_poses);
        table.put("last_generation", world_.last_generation);
        table.put("free_objects", world_.hierarchy.objects.free);
        table.put("free_bodies", world_.bodies.free);
        table.put("free_colliders", world_.colliders.free);
        table.put("free_attachments", world_.attachments.free);
        for (std::size_t layer = 0; layer < world_.layer_names.size(); ++layer) {
            Table& layers = new_row("Layer");
            layers.put("name", world_.layer_names[layer]);
            layers.put("ignored_layers", simulation_.settings.ignored_layers[layer]);
        }
    }

    /// Depth first.
    void add_objects() {
        const Slots<ObjectRecord>& objects = world_.hierarchy.objects;
        std::size_t left = objects.items.size();
        is_unsynced_.resize(left);
        for (std::vector<Place> waiting{world_.hierarchy.roots.bits}; !waiting.empty();) {
            const Place place = waiting.back();
            waiting.pop_back();
            if (place == nowhere) continue;
            require_consistent(left-- > 0);
            const ObjectRecord& object = at(objects.items, place);
            waiting.insert(waiting.end(), {object.siblings.next, object.children.bits});
            is_unsynced_[place] =
                object.edits != 0 || (object.parent != nowhere && at(is_unsynced_, object.parent) != 0);
            add_object(object, place);
        }
    }

    void add_object(const ObjectRecord& object, Place place) {
        const std::string_view tag = at(world_.tags.strings, object.tag);
        allowance_.spend(tag.size());
        Table& table = new_row("GameObject");
        table.put("id", id_at(world_.hierarchy.objects, place));
        if (object.parent != nowhere) table.put("parent", id_at(world_.hierarchy.objects, object.parent));
        table.put("local_pose", object.local);
        table.put("local_scale", object.local_scale);
        table.put("edits", object.edits);
        table.put("name", at(world_.names, place));
        table.put("tag", tag);
        table.put("layer", object.layer);
        table.put("active", object.active);
        table.put("reported_events", object.reported_events);
    }

    void add_rigidbody(const BodyRecord& body, Integer id) {
        Table& table = new_component("Rigidbody", id, body.object);
        put_cells(table, body.settings);
        put_body(table, body);
    }

    void put_body(Table& table, const BodyRecord& body) const {
        if (!body.automatic_center) table.put("center_of_mass", body.mass.center);
        if (!body.automatic_inertia) {
            table.put("inertia_tensor", body.mass.inertia);
            table.put("inertia_tensor_rotation", body.mass.inertia_rotation);
        }
        if (!world_.edited_objects.empty() && !body.mass_stale) {
            table.put("unsynced_mass_frame", Pose{body.mass.center, body.mass.inertia_rotation});
            table.put("unsynced_inertia_tensor", body.mass.inertia);
        }
        if (body.solver_iterations != 0) table.put("solver_iterations", body.solver_iterations);

        const bool is_active = body.simulated != nowhere;
        const Velocity& velocity =
            is_active ? at(simulation_.bodies.items, body.simulated).velocity : body.starting_velocity;
        table.put("linear_velocity", velocity.linear);
        table.put("angular_velocity", velocity.angular);
        if (!is_active) return;

        const SimulatedBody& simulated = at(simulation_.bodies.items, body.simulated);
        const auto& [queue, target] = at(simulation_.requests, body.simulated);
        table.put("order", body.simulated);
        table.put("pose", simulated.pose);
        table.put("sleeping", is_sleeping(body.simulated));
        table.put("sleep_countdown", simulated.sleep_countdown);
        table.put("repositioned", body.repositioned);
        table.put("acceleration", queue.acceleration.linear);
        table.put("angular_acceleration", queue.acceleration.angular);
        table.put("velocity_change", queue.kick.linear);
        table.put("angular_velocity_change", queue.kick.angular);
        if (const auto load = soft_loads_.find({body.simulated, simulated.owner});
            load != soft_loads_.end()) {
            table.put("soft_acceleration", load->second.linear);
            table.put("soft_angular_acceleration", load->second.angular);
        }
        if (simulated.has_target) table.put("target", target);
        if (body.interpolation == nowhere) return;
        const InterpolationRecord& interpolation = at(world_.interpolations.items, body.interpolation);
        table.put("previous_pose", interpolation.previous);
        table.put("shown_local_pose", interpolation.shown_local);
        table.put("true_local_pose", interpolation.true_local);
    }

    void add_collider(const ColliderRecord& collider, Integer id) {
        Table& table =
            new_component(class_names[first_collider_class + collider.shape.index()], id, collider.object);
        std::visit([&](const auto& shape) { put_cells(table, shape); }, collider.shape);
        put_cells(table, collider.settings);
        if (collider.material != 0) table.put("material", material_of(collider.material));
        if (const auto* character = std::get_if<CharacterShape>(&collider.shape))
            put_character(table, character->last_move, collider.simulated);
        if (const auto* wheel = std::get_if<WheelShape>(&collider.shape))
            put_wheel(table, at(world_.vehicles.wheels.items, wheel->record), collider.body);
        if (is_edited(collider)) new_row("EditedCollider").put("id", id);
        if (collider.simulated == nowhere || collider.queued || at(is_unsynced_, collider.object) == 0)
            return;
        Table& unsynced = new_row("UnsyncedCollider");
        unsynced.put("id", id);
        unsynced.put("pose", at(simulation_.shapes.items, collider.simulated).definition.pose);
    }

    bool is_edited(const ColliderRecord& collider) const {
        if (collider.simulated == nowhere) return collider.queued && collider.body != nowhere;
        return collider.queued || at(simulation_.shapes.items, collider.simulated).displaced ||
               differs(at(materials_.values, collider.material),
                       at(materials_.entries.items, collider.material).surface);
    }

    void put_character(Table& table, const LastMove& move, Place shape) const {
        table.put("velocity", move.velocity);
        table.put("fall_speed", move.fall_speed);
        table.put("collision_flags", move.flags);
        if (shape == nowhere) return;
        const Place carrier = at(simulation_.shapes.items, shape).definition.body;
        table.put("order", carrier);
        table.put("pose", at(simulation_.bodies.items, carrier).pose);
        table.put("sleeping", is_sleeping(carrier));
    }

    static void put_wheel(Table& table, const WheelRecord& wheel, Place body) {
        const WheelState& motion = wheel.motion;
        put_cells(table, wheel);
        table.put("sprung_mass", wheel.sprung_mass);
        table.put("spin", motion.spin);
        table.put("angle", motion.angle);
        table.put("extension", motion.extension);
        table.put("extension_speed", motion.extension_speed);
        table.put("load", motion.load);
        if (body != nowhere && wheel.seat.body == body) {
            table.put("last_mount", wheel.seat.mount);
            table.put("last_radius", wheel.seat.radius);
            table.put("last_travel", wheel.seat.travel);
        }
        if (!motion.contact) return;
        table.put("ground", motion.contact->owner);
        table.put("point", motion.contact->point);
        table.put("normal", motion.contact->normal);
        table.put("forward_dir", motion.contact->forward);
        table.put("sideways_dir", motion.contact->sideways);
        table.put("forward_slip", motion.contact->forward_slip);
        table.put("sideways_slip", motion.contact->sideways_slip);
    }

    void add_attachment(const AttachmentRecord& attachment, Integer id) {
        const std::string_view name = at(class_names, attachment.type);
        Table& table = new_component(name, id, attachment.object);
        if (name == "ConstantForce") {
            put_cells(table, at(world_.constant_forces.items, attachment.record).settings);
        } else if (name == "MeshFilter") {
            const std::uint64_t number = at(world_.mesh_filters.items, attachment.record).number;
            if (number != 0) table.put("mesh", number - 1);
        } else if (name == "SoftBody") {
            put_soft_body(table, at(world_.soft_bodies.records.items, attachment.record));
        } else if (name == "ArticulationBody") {
            put_link(table, at(world_.links.records.items, attachment.record));
        } else {
            const JointRecord& joint = at(world_.joints.records.items, attachment.record);
            require_consistent(attachment.type == first_joint_class + joint.own.index());
            put_joint(table, joint);
        }
    }

    void put_joint(Table& table, const JointRecord& joint) const {
        std::visit([&](const auto& own) { put_cells(table, own); }, joint.own);
        put_cells(table, joint.shared);
        if (joint.connected != nowhere) {
            const bool is_link = at(world_.bodies.items, joint.connected).link != nowhere;
            table.put(is_link ? "connected_articulation_body" : "connected_body", handle_of(joint.connected));
        }
        table.put("anchor", joint.anchor);
        table.put("axis", joint.axis);
        table.put("connected_anchor", joint.connected_anchor);
        table.put("auto_configure_connected_anchor", joint.automatic_anchor);
        table.put("rest_rotation", joint.rest_rotation);
        table.put("offset", joint.offset);
        table.put("connected_offset", joint.connected_offset);
        table.put("edited", joint.queued);
        if (joint.simulated == nowhere) return;

        const SimulatedJoint& simulated = at(simulation_.joints.items, joint.simulated);
        const bool is_second =
            simulated.definition.bodies[1] == at(world_.bodies.items, joint.body).simulated;
        table.put("current_force", is_second ? simulated.load.force : Vector3() - simulated.load.force);
        table.put("current_torque", is_second ? simulated.load.torque : Vector3() - simulated.load.torque);
        table.put("twist", simulated.twist);
        if (!simulated.linked) table.put("broken", true);
    }

    void put_link(Table& table, const LinkRecord& link) const {
        const BodyRecord& body = at(world_.bodies.items, link.body);
        put_cells(table, link.settings);
        for (const Cell& cell : body.settings.properties.cells) {
            if (cell.field->name != std::string_view("collision_detection_mode")) put_cell(table, cell);
        }
        put_body(table, body);
        table.put("parent_anchor", link.parent_anchor);
        table.put("match_anchors", link.match_anchors);
        table.put("parent_offset", link.offsets[0]);
        table.put("offset", link.offsets[1]);
        table.put("assembled", link.articulation != nowhere);
        table.put("fresh", link.first_step == world_.step_count);

        const Articulation* articulation =
            link.articulation == nowhere ? nullptr : &at(simulation_.articulations.items, link.articulation);
        const JointState& state = articulation != nullptr && link.place > 0
                                      ? at(articulation->links, link.place).state
                                      : link.joint_state;
        table.put("position_by_axis", state.position);
        table.put("velocity_by_axis", state.velocity);
        table.put("force_by_axis", state.force);
        table.put("acceleration_by_axis", state.acceleration);
        table.put("drive_force_by_axis", state.drive_force);
        if (articulation == nullptr || link.place > 0) return;
        table.put("root_acceleration", articulation->root_acceleration.linear);
        table.put("root_angular_acceleration", articulation->root_acceleration.angular);
    }

    void put_soft_body(Table& table, const SoftBodyRecord& soft) {
        put_cells(table, soft.settings);
        allowance_.spend(soft.pins.size() * sizeof(PinRecord));
        std::vector<Integer> vertices;
        std::vector<Integer> bodies;
        std::vector<Vector3> points;
        for (const PinRecord& pin : soft.pins) {
            const auto body = static_cast<Place>(pin.body);
            if (pin.body != 0 && id_at(world_.bodies, body) != pin.body) continue;
            vertices.push_back(pin.vertex);
            bodies.push_back(pin.body == 0 ? 0 : handle_of(body));
            points.push_back(pin.point);
        }
        table.put("pin_vertices", vertices);
        table.put("pin_bodies", bodies);
        table.put("pin_points", points);

        const SoftState& motion = soft.motion;
        table.put("acceleration", motion.acceleration);
        table.put("velocity_change", motion.kick);
        if (motion.positions.empty()) return;
        const Mesh& mesh =
            at(description_.meshes, property<std::int64_t>(soft.settings, "mesh").value_or(-1));
        allowance_.spend(2 * mesh.vertices().size_bytes());
        table.put("origin", motion.origin);
        table.put("scale", motion.scale);
        table.put("positions", by_vertex(mesh, motion.positions));
        table.put("velocities", by_vertex(mesh, motion.velocities));
        table.put("age", motion.age);
        table.put("calm_time", motion.calm_time);
        table.put("sleeping", motion.asleep);
        table.put("surroundings", motion.surroundings);
    }

    Table& new_pair(std::string_view name, Integer first, Integer second) {
        Table& table = new_row(name);
        table.put("first", first);
        table.put("second", second);
        return table;
    }

    void add_touches() {
        constexpr Integer removed = 3;

        for (const auto& [first, second] : simulation_.ignored_pairs) {
            if (first <= second) new_pair("IgnoredPair", first, second);
        }
        const auto owner_of = [&](Place shape) {
            return at(simulation_.shapes.items, shape).definition.owner;
        };
        for (const Pair& pair : simulation_.pairs.items) {
            if (!pair.entered) continue;
            new_pair("Touch", owner_of(pair.shapes[0]), owner_of(pair.shapes[1]))
                .put("trigger", pair.trigger);
        }
        for (const PendingExit& exit : simulation_.pending_exits) {
            Table& table = new_pair("PendingExit", exit.owners[0], exit.owners[1]);
            table.put("trigger", exit.trigger);
            table.put("removed", exit.phase == removed);
        }
    }

    void add_backlog() {
        const EventBacklog& backlog = world_.event_backlog;
        for (const auto& [side, order] : backlog.departures) {
            Table& table = new_row("Departure");
            table.put("collider", side.collider);
            table.put("type", at(class_names, side.type));
            table.put("game_object", side.object);
            table.put("receiver", side.receiver);
            table.put("rigidbody", side.body);
            table.put("articulation_body", side.link);
        }
        for (const auto& [first, second] : backlog.skipped_enters) new_pair("SkippedEnter", first, second);
        for (const Integer id : backlog.doomed) new_row("DoomedObject").put("id", id);
    }

    const WorldRecords& world_;
    const Materials& materials_;
    const Simulation& simulation_;
    Description& description_;
    /// For what many records could refer to.
    core::MemoryAllowance allowance_;
    /// By entry.
    std::vector<std::optional<std::size_t>> material_rows_;
    /// By the simulated body and its owner.
    std::map<std::pair<Place, Place>, Velocity> soft_loads_;
    /// By object: whether it or one above it has Transform edits waiting.
    std::vector<std::uint8_t> is_unsynced_;
};

}  // namespace

Description migrate(std::span<const std::byte> content) {
    Description description;
    Reader reader(content, description);
    Content stored;
    reader.read(stored);
    if (!reader.at_end()) core::refuse_bytes();
    Migration(stored, description, content.size()).run();
    return description;
}

}  // namespace sabot::detail::version_1
