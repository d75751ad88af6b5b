#include "soft/soft_bodies.h"

#include "core/hash.h"

namespace sabot::detail {
namespace {

adapter::SoftParameters soft_parameters(const OpenSoftBody& self) {
    const SoftBodyProperties& settings = self.record().settings;
    return {.mass = settings.mass,
            .stretch_stiffness = settings.stretch_stiffness,
            .bend_stiffness = settings.bend_stiffness,
            .max_stretch = settings.max_stretch,
            .shape_stiffness = settings.shape_stiffness,
            .volume_stiffness = settings.volume_stiffness,
            .pressure = settings.pressure,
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

adapter::SoftRig& OpenSoftBody::rig() const {
    auto& rigs = state.soft_bodies.scratch.rigs;
    if (rigs.size() <= index) rigs.resize(index + 1);
    const Mesh& mesh = record().settings.mesh;
    if (!rigs[index] || rigs[index]->topology().mesh != mesh)
        rigs[index] = std::make_unique<adapter::SoftRig>(mesh);
    return *rigs[index];
}

adapter::SoftState OpenSoftBody::placement() const {
    adapter::SoftState motion = record().motion;
    if (has_started()) return motion;
    const Frame frame = state.hierarchy.frame(record().object);
    motion.origin = frame.pose.position;
    motion.scale = frame.lossy_scale();
    for (const Vector3 position : rig().topology().rest_positions)
        motion.positions.push_back(frame.pose.rotation * scale(position, motion.scale));
    motion.velocities.resize(motion.positions.size());
    return motion;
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

void step_soft_bodies(WorldState& state, float step_length) {
    auto& [rigs, bodies, anchors, solver] = state.soft_bodies.scratch;
    bodies.clear();
    anchors.clear();
    // The bodies point into the anchors.
    std::size_t pin_count = 0;
    for (const Index index : state.soft_bodies.order)
        pin_count += state.soft_bodies.records[index].pins.size();
    anchors.reserve(pin_count);

    for (const Index index : state.soft_bodies.order) {
        const OpenSoftBody self{state, index};
        SoftBodyRecord& record = self.record();
        if (!self.works() || record.settings.mesh.empty()) continue;
        if (!self.has_started()) record.motion = self.placement();
        const std::size_t first = anchors.size();
        add_anchors(self, anchors);
        bodies.push_back(
            {soft_parameters(self), std::span(anchors).subspan(first), &self.rig(), &record.motion});
    }
    solver.step(state.simulation, bodies, state.soft_bodies.couplings, step_length);
}

void shift_soft_bodies(WorldState& state, Vector3 origin) {
    for (const Index index : state.soft_bodies.order)
        state.soft_bodies.records[index].motion.origin -= origin;
    for (adapter::SoftCoupling& coupling : state.soft_bodies.couplings) coupling.pose.position -= origin;
}

std::uint64_t with_soft_bodies(const WorldState& state, std::uint64_t rigid_hash) {
    core::Hash hash;
    for (const Index index : state.soft_bodies.order) {
        const adapter::SoftState& motion = state.soft_bodies.records[index].motion;
        if (motion.positions.empty()) continue;
        hash.add(motion.origin);
        for (const Vector3 position : motion.positions) hash.add(position);
        for (const Vector3 velocity : motion.velocities) hash.add(velocity);
    }
    return rigid_hash ^ hash.value() ^ core::Hash().value();
}

}  // namespace sabot::detail
