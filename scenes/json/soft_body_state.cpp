#include "json/soft_body_state.h"

#include "articulations/articulations.h"
#include "json/simulation_state.h"
#include "reflection/validation.h"
#include "soft/soft_bodies.h"

namespace sabot::json {
namespace {

using detail::OpenSoftBody;
using detail::PinRecord;

std::string pin_text(const OpenSoftBody& self, const PinRecord& pin, ValueWriter& values) {
    std::string vertex = std::to_string(pin.vertex);
    if (pin.body == 0 && pin.point == resting_pin(self, pin.vertex, "pin").point) return vertex;
    Parts members{member_text("vertex", vertex)};
    if (const std::optional<Component> body = holder_of(self.state, pin))
        members.push_back(member_text("body", values.reference_text(*body)));
    members.push_back(member_text("point", vector_text(pin.point)));
    return object_text(members);
}

std::string vectors_text(std::span<const Vector3> values) {
    Parts rows;
    for (const Vector3 value : values) rows.push_back(vector_text(value));
    return array_text(rows);
}

Vector3 read_vector_within(const Node& node, float limit) {
    const std::string name(node.key());
    return node.blame([&] {
        return checked(detail::Rule{"SoftBody", name.c_str(), detail::within(limit)}, read_vector(node));
    });
}

std::vector<Vector3> read_per_node(const OpenSoftBody& self, const Node& array,
                                   const std::optional<Node>& inner_array, float limit) {
    const std::size_t count = self.topology().node_of_vertex.size();
    const std::vector<Node> rows = array.items(
        count, "an array with a vector for each of the mesh's " + std::to_string(count) + " vertices");
    std::vector<Vector3> values;
    for (const Node& row : rows) values.push_back(read_vector_within(row, limit));
    std::vector<Vector3> inner;
    if (inner_array) {
        for (const Node& row : inner_array->items()) inner.push_back(read_vector_within(row, limit));
    }
    return self.by_node(values, inner);
}

adapter::SoftState read_soft_motion(const Node& node, const OpenSoftBody& self) {
    constexpr float farthest = 1e20F;
    node.allow_only(Names{"acceleration", "velocity_change", "origin", "scale", "age", "calm_time",
                          "positions", "velocities", "inner_positions", "inner_velocities"},
                    "\"state\"");
    adapter::SoftState motion = self.motion();
    if (const auto given = node.find("acceleration"))
        motion.acceleration = read_vector_within(*given, detail::max_queued_motion);
    if (const auto given = node.find("velocity_change"))
        motion.kick = read_vector_within(*given, detail::max_queued_motion);
    if (!node.find("positions")) return motion;
    const auto seconds = [&](const char* key) {
        const Node given = node.require(key);
        return given.blame(
            [&] { return checked(detail::Rule{"SoftBody", key, detail::at_least(0)}, given.number()); });
    };
    motion.origin = read_vector_within(node.require("origin"), farthest);
    motion.scale = read_vector_within(node.require("scale"), detail::max_scale);
    motion.age = seconds("age");
    motion.calm_time = seconds("calm_time");
    motion.positions = read_per_node(self, node.require("positions"), node.find("inner_positions"), farthest);
    motion.velocities =
        read_per_node(self, node.require("velocities"), node.find("inner_velocities"), detail::max_speed);
    return motion;
}

void read_pin(const Node& node, const SoftBody& body, const ValueReader& values) {
    const OpenSoftBody self = detail::open_soft_body(body);
    if (!node.is_object()) return set_pin(self, resting_pin(self, node.integer(), "pin"));
    node.allow_only(Names{"vertex", "body", "point"}, "a pin");
    PinRecord pin = resting_pin(self, node.require("vertex").integer(), "pin");
    const std::optional<Node> point = node.find("point");
    if (const std::optional<Node> id = node.find("body")) {
        const auto is_body = [](ComponentType type) { return stage_of(type) == Stage::Bodies; };
        const Component named = values.read_reference(*id, is_body, "a Rigidbody or an ArticulationBody");
        const std::optional<ArticulationBody> link = named.as<ArticulationBody>();
        const Rigidbody holder = link ? detail::body_of(*link) : *named.as<Rigidbody>();
        if (!point) return body.attach({&pin.vertex, 1}, holder);
        pin.body = holder.id();
    }
    if (point) pin.point = read_vector_within(*point, 1e22F);
    set_pin(self, pin);
}

}  // namespace

void add_soft_body_state(Parts& members, const SoftBody& body, ValueWriter& values) {
    const OpenSoftBody self = detail::open_soft_body(body);
    Parts pins;
    for (const PinRecord& pin : self.pins()) pins.push_back(pin_text(self, pin, values));
    if (!pins.empty()) members.push_back(member_text("pins", array_text(pins)));

    const adapter::SoftState& motion = self.motion();
    Parts state;
    if (motion.acceleration != Vector3{})
        state.push_back(member_text("acceleration", vector_text(motion.acceleration)));
    if (motion.kick != Vector3{}) state.push_back(member_text("velocity_change", vector_text(motion.kick)));
    if (self.has_started()) {
        state.push_back(member_text("origin", vector_text(motion.origin)));
        state.push_back(member_text("scale", vector_text(motion.scale)));
        state.push_back(member_text("age", number_text(static_cast<float>(motion.age))));
        state.push_back(member_text("calm_time", number_text(motion.calm_time)));
        state.push_back(member_text("positions", vectors_text(self.by_vertex(motion.positions))));
        state.push_back(member_text("velocities", vectors_text(self.by_vertex(motion.velocities))));
        if (!self.inner(motion.positions).empty()) {
            state.push_back(member_text("inner_positions", vectors_text(self.inner(motion.positions))));
            state.push_back(member_text("inner_velocities", vectors_text(self.inner(motion.velocities))));
        }
    }
    if (!state.empty()) members.push_back(member_text("state", object_text(state)));
}

void read_soft_body_state(const Node& component, const SoftBody& body, const ValueReader& values) {
    if (const std::optional<Node> pins = component.find("pins")) {
        for (const Node& pin : pins->items()) pin.blame([&] { read_pin(pin, body, values); });
    }
    if (const std::optional<Node> state = component.find("state")) {
        const OpenSoftBody self = detail::open_soft_body(body);
        self.set_motion(read_soft_motion(*state, self));
    }
}

}  // namespace sabot::json
