#include "state/saving.h"

#include "reflection/validation.h"
#include "soft/soft_bodies.h"

namespace sabot::detail {
namespace {

void save_pins(const OpenSoftBody& self, core::Table& table) {
    std::vector<int> vertices;
    std::vector<Id> holders;
    std::vector<Vector3> points;
    for (const PinRecord& pin : self.pins()) {
        const std::optional<Component> holder = holder_of(self.state, pin);
        vertices.push_back(pin.vertex);
        holders.push_back(holder ? holder->id() : 0);
        points.push_back(pin.point);
    }
    table.put("pin_vertices", vertices);
    table.put("pin_bodies", holders);
    table.put("pin_points", points);
}

void save_soft_body(const Component& component, core::Table& table) {
    const OpenSoftBody self = open_soft_body(*component.as<SoftBody>());
    save_pins(self, table);
    const adapter::SoftState& motion = self.motion();
    table.put("acceleration", motion.acceleration);
    table.put("velocity_change", motion.kick);
    if (!self.has_started()) return;
    table.put("origin", motion.origin);
    table.put("scale", motion.scale);
    table.put("positions", self.by_vertex(motion.positions));
    table.put("velocities", self.by_vertex(motion.velocities));
    if (const std::span positions = self.inner(motion.positions); !positions.empty()) {
        const std::span velocities = self.inner(motion.velocities);
        table.put("inner_positions", std::vector(positions.begin(), positions.end()));
        table.put("inner_velocities", std::vector(velocities.begin(), velocities.end()));
    }
    table.put("age", motion.age);
    table.put("calm_time", motion.calm_time);
    table.put("sleeping", motion.asleep);
    // Only a hint. Where it is worked out in another way, the body wakes.
    table.put("surroundings", motion.surroundings);
}

/// That of the Rigidbody, or of the body inside the ArticulationBody.
Id body_behind(const WorldState& state, Id holder, const core::Row& row) {
    if (holder == 0 || state.bodies.holds(holder)) return holder;
    if (!state.attachments.holds(holder)) row.refuse("pin_bodies");
    const AttachmentRecord& attachment = state.attachments[index_in(holder)];
    if (attachment.type != ComponentType::ArticulationBody) row.refuse("pin_bodies");
    return state.bodies.id(state.hierarchy[attachment.object].body);
}

void load_pins(const OpenSoftBody& self, const core::Row& row) {
    const auto vertices = row.get<std::vector<int>>("pin_vertices");
    const auto holders = row.get<std::vector<Id>>("pin_bodies");
    const auto points = row.get<std::vector<Vector3>>("pin_points");
    if (holders.size() != vertices.size() || points.size() != vertices.size()) row.refuse("pin_vertices");
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        PinRecord pin = resting_pin(self, vertices[i], "pin");
        pin.body = body_behind(self.state, holders[i], row);
        pin.point = points[i];
        set_pin(self, pin);
    }
}

adapter::SoftState motion_in(const OpenSoftBody& self, const core::Row& row) {
    adapter::SoftState motion;
    row.read("acceleration", motion.acceleration, max_queued_motion);
    row.read("velocity_change", motion.kick, max_queued_motion);
    if (!row.read("origin", motion.origin)) return motion;

    const auto by_node = [&](const char* column, const char* inner_column) {
        const auto values = row.get<std::vector<Vector3>>(column);
        if (!self.works() || values.size() != self.record().settings.mesh.vertices().size())
            row.refuse(column);
        std::vector<Vector3> inner;
        row.read(inner_column, inner);
        return self.by_node(values, inner);
    };
    motion.scale = row.get<Vector3>("scale");
    motion.positions = by_node("positions", "inner_positions");
    motion.velocities = by_node("velocities", "inner_velocities");
    motion.age = checked({"SoftBody", "age", at_least(0)}, row.get<double>("age"));
    motion.calm_time = checked({"SoftBody", "calm_time", at_least(0)}, row.get<float>("calm_time"));
    motion.asleep = row.flag("sleeping");
    row.read("surroundings", motion.surroundings);
    return motion;
}

void load_soft_body(const Component& component, const core::Row& row) {
    const OpenSoftBody self = open_soft_body(*component.as<SoftBody>());
    load_pins(self, row);
    self.set_motion(motion_in(self, row));
}

}  // namespace

std::vector<Vector3> OpenSoftBody::by_vertex(std::span<const Vector3> node_values) const {
    std::vector<Vector3> values;
    for (const adapter::NodeId node : topology().node_of_vertex) values.push_back(node_values[node]);
    return values;
}

std::vector<Vector3> OpenSoftBody::by_node(std::span<const Vector3> vertex_values,
                                           std::span<const Vector3> inner_values) const {
    std::vector<Vector3> values(topology().surface_node_count);
    for (std::size_t vertex = 0; vertex < vertex_values.size(); ++vertex)
        values[topology().node_of_vertex[vertex]] = vertex_values[vertex];
    if (values.size() + inner_values.size() == topology().rest_positions.size()) {
        values.insert(values.end(), inner_values.begin(), inner_values.end());
    } else {
        topology().extend_inward(values);
    }
    return values;
}

constexpr Saving soft_body_saving{.save = save_soft_body, .load = load_soft_body};

}  // namespace sabot::detail
