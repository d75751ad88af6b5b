#include <algorithm>

#include "articulations/articulations.h"
#include "bodies/interpolation.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "soft/soft_bodies.h"

namespace sabot {

using namespace detail;

namespace {

std::vector<PinRecord> resting_pins(const OpenSoftBody& self, std::span<const int> vertices,
                                    const char* call) {
    std::vector<PinRecord> pins;
    for (const int vertex : vertices) pins.push_back(resting_pin(self, vertex, call));
    return pins;
}

/// Sets the pin's point from one in the world. Along an axis that is scaled to nothing, any will do.
void seat_pin(const OpenSoftBody& self, PinRecord& pin, Vector3 position) {
    const Index object = pin.body != 0 ? self.state.bodies[index_in(pin.body)].object : self.record().object;
    const Frame frame = self.state.hierarchy.frame(object);
    pin.point = inverse(frame.pose.rotation) * (position - frame.pose.position);
    if (pin.body != 0) return;
    const Vector3 stretch = frame.lossy_scale();
    for (int axis = 0; axis < 3; ++axis)
        pin.point[axis] = std::abs(stretch[axis]) > 1e-12F ? pin.point[axis] / stretch[axis] : 0;
}

void hold_in_place(const OpenSoftBody& self, std::vector<PinRecord> pins, Id body) {
    hide_interpolated_poses_above(self.state, self.record().object);
    // In this order, each goes in after the last.
    std::ranges::stable_sort(pins, {}, &PinRecord::node);
    for (PinRecord& pin : pins) {
        pin.body = body;
        if (body != 0 || self.has_started()) seat_pin(self, pin, self.place_of(pin.node));
        set_pin(self, pin);
    }
}

}  // namespace

PinRecord detail::resting_pin(const OpenSoftBody& self, int vertex, const char* call) {
    const std::span<const Vector3> vertices = self.record().settings.mesh.vertices();
    if (vertex < 0 || static_cast<std::size_t>(vertex) >= vertices.size()) {
        throw InvalidValueError(std::string("SoftBody.") + call + ": vertex " + std::to_string(vertex) +
                                " is out of range, since the mesh has " + std::to_string(vertices.size()) +
                                " vertices.");
    }
    return {vertex, self.topology().node_of_vertex[vertex], 0, vertices[vertex]};
}

std::optional<Component> detail::holder_of(const WorldState& state, const PinRecord& pin) {
    if (pin.body == 0) return std::nullopt;
    if (const std::optional<ArticulationBody> link = link_handle(state, index_in(pin.body))) return *link;
    return Access::rigidbody(state, index_in(pin.body));
}

void detail::set_pin(const OpenSoftBody& self, const PinRecord& pin) {
    std::vector<PinRecord>& pins = self.record().pins;
    const auto place = std::ranges::lower_bound(pins, pin.node, {}, &PinRecord::node);
    if (place != pins.end() && place->node == pin.node) {
        *place = pin;
    } else {
        pins.insert(place, pin);
    }
    self.wake();
}

void SoftBody::pin(std::span<const int> vertices) const {
    const OpenSoftBody self = open_soft_body(*this);
    hold_in_place(self, resting_pins(self, vertices, "pin"), 0);
}

void SoftBody::attach(std::span<const int> vertices, const Rigidbody& body) const {
    const OpenSoftBody self = open_soft_body(*this);
    const Resolved holder = Access::resolve(body);
    if (&holder.state != &self.state)
        throw InvalidOperationError("SoftBody.attach: body must be in the same World.");
    std::vector<PinRecord> pins = resting_pins(self, vertices, "attach");
    hide_interpolated_poses_above(self.state, holder.body().object);
    hold_in_place(self, std::move(pins), body.id());
}

void SoftBody::attach(std::span<const int> vertices, const ArticulationBody& body) const {
    attach(vertices, body_of(body));
}

void SoftBody::unpin(std::span<const int> vertices) const {
    const OpenSoftBody self = open_soft_body(*this);
    std::vector<PinRecord> freed = resting_pins(self, vertices, "unpin");
    std::ranges::sort(freed, {}, &PinRecord::node);
    if (!freed.empty()) {
        std::vector<PinRecord>& pins = self.record().pins;
        const auto first = std::ranges::lower_bound(pins, freed.front().node, {}, &PinRecord::node);
        const auto last = std::ranges::upper_bound(pins, freed.back().node, {}, &PinRecord::node);
        const auto is_freed = [&](const PinRecord& pin) {
            return std::ranges::binary_search(freed, pin.node, {}, &PinRecord::node);
        };
        pins.erase(std::remove_if(first, last, is_freed), last);
    }
    self.wake();
}

void SoftBody::move_pin(int vertex, Vector3 position) const {
    const OpenSoftBody self = open_soft_body(*this);
    PinRecord pin = resting_pin(self, vertex, "move_pin");
    checked({"SoftBody", "move_pin: position", within(max_position)}, position);
    const std::vector<PinRecord>& held = self.record().pins;
    const auto old = std::ranges::lower_bound(held, pin.node, {}, &PinRecord::node);
    if (old != held.end() && old->node == pin.node && old->body != 0 && self.state.bodies.holds(old->body))
        pin.body = old->body;
    hide_interpolated_poses_above(
        self.state, pin.body != 0 ? self.state.bodies[index_in(pin.body)].object : self.record().object);
    seat_pin(self, pin, position);
    set_pin(self, pin);
}

std::vector<SoftPin> SoftBody::pins() const {
    const OpenSoftBody self = open_soft_body(*this);
    std::vector<SoftPin> found;
    for (const PinRecord& pin : self.pins())
        found.push_back({pin.vertex, holder_of(self.state, pin), self.place_of(pin)});
    return found;
}

}  // namespace sabot
