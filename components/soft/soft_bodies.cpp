#include "soft/soft_bodies.h"

namespace sabot::detail {
namespace {

adapter::SoftParameters soft_parameters(const OpenSoftBody& self) {
    const SoftBodyProperties& settings = self.record().settings;
    return {.enabled = self.works(),
            .mass = settings.mass,
            .stretch_stiffness = settings.stretch_stiffness,
            .bend_stiffness = settings.bend_stiffness,
            .max_stretch = settings.max_stretch,
            .shape_stiffness = settings.shape_stiffness,
            .volume_stiffness = settings.volume_stiffness,
            .pressure = settings.pressure,
            .youngs_modulus = settings.youngs_modulus,
            .poisson_ratio = settings.poisson_ratio,
            .damping = settings.internal_damping,
            .linear_damping = settings.linear_damping,
            .use_gravity = settings.use_gravity,
            .wind = settings.wind,
            .turbulence = settings.turbulence,
            .drag = settings.drag_coefficient,
            .thickness = settings.thickness,
            .friction = settings.friction,
            .collides_with_attached = settings.collides_with_attached,
            .solver_frequency = settings.solver_frequency,
            .sleep_threshold = settings.sleep_threshold,
            .self_collision = settings.self_collision,
            .identity = {.layer = self.state.hierarchy[self.record().object].layer}};
}

/// A pin on an inactive body holds nothing meanwhile.
void add_anchors(const OpenSoftBody& self, std::vector<adapter::SoftAnchor>& anchors) {
    for (const PinRecord& pin : self.pins()) {
        if (pin.body == 0) {
            anchors.push_back({pin.node, adapter::static_body, self.place_of(pin)});
        } else if (const adapter::BodyId body = self.state.bodies[index_in(pin.body)].simulated;
                   body != none) {
            anchors.push_back({pin.node, body, pin.point});
        }
    }
}

}  // namespace

OpenSoftBody open_soft_body(const SoftBody& handle) {
    const Resolved self = Access::resolve(handle);
    return {self.state, self.attachment().record};
}

adapter::SoftState OpenSoftBody::placement() const {
    adapter::SoftState placed = motion();
    if (has_started()) return placed;
    const Frame frame = state.hierarchy.frame(record().object);
    placed.origin = frame.pose.position;
    placed.scale = frame.lossy_scale();
    for (const Vector3 position : topology().rest_positions)
        placed.positions.push_back(frame.pose.rotation * scale(position, placed.scale));
    placed.velocities.resize(placed.positions.size());
    return placed;
}

Vector3 OpenSoftBody::place_of(adapter::NodeId node) const {
    if (has_started()) return motion().origin + motion().positions[node];
    const Frame frame = state.hierarchy.frame(record().object);
    return frame.pose.position +
           frame.pose.rotation * scale(topology().rest_positions[node], frame.lossy_scale());
}

std::vector<PinRecord>& OpenSoftBody::pins() const {
    std::erase_if(record().pins,
                  [&](const PinRecord& pin) { return pin.body != 0 && !state.bodies.holds(pin.body); });
    return record().pins;
}

Vector3 OpenSoftBody::place_of(const PinRecord& pin) const {
    if (pin.body != 0) return state.hierarchy.frame(state.bodies[index_in(pin.body)].object).pose * pin.point;
    const Frame frame = state.hierarchy.frame(record().object);
    return frame.pose * scale(pin.point, frame.lossy_scale());
}

void send_soft_body(const OpenSoftBody& self) {
    std::vector<adapter::SoftAnchor>& anchors = self.state.soft_bodies.scratch.anchors;
    anchors.clear();
    if (self.works()) add_anchors(self, anchors);
    self.state.backend->update_soft_body(self.record().simulated, soft_parameters(self), anchors);
}

void send_soft_bodies(WorldState& state) {
    for (const Index index : state.soft_bodies.order) {
        const OpenSoftBody self{state, index};
        if (self.works() && !self.has_started()) self.set_motion(self.placement());
        send_soft_body(self);
    }
}

}  // namespace sabot::detail
