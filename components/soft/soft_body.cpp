#include "sabot/soft_body.h"

#include "objects/attachments.h"
#include "reflection/property_table.h"
#include "soft/soft_bodies.h"

namespace sabot {

namespace detail {

SABOT_RULES(SoftBody, SABOT_SOFT_BODY_STORED(SABOT_RULE));

namespace {

void refresh_soft_body(WorldState& state, Index index) {
    const OpenSoftBody self{state, index};
    if (!self.works()) self.set_motion({});
}

void release_soft_body(WorldState& state, Index index) {
    state.backend->destroy_soft_body(state.soft_bodies.records[index].simulated);
    state.soft_bodies.records.remove(index);
    std::erase(state.soft_bodies.order, index);
}

/// The first property in use that only a closed mesh can have, or null.
const char* needs_closed_mesh(const SoftBodyProperties& settings) {
    if (settings.mesh.empty()) return nullptr;
    if (settings.youngs_modulus > 0) return "youngs_modulus";
    if (settings.pressure > 0) return "pressure";
    if (settings.volume_stiffness > 0) return "volume_stiffness";
    return settings.shape_stiffness > 0 ? "shape_stiffness" : nullptr;
}

void require_closed(const adapter::SoftTopology& topology, const char* property) {
    if (topology.is_closed()) return;
    throw InvalidOperationError(
        std::string("SoftBody.") + property + " needs a closed mesh, but this one " +
        (topology.faces.empty() ? "has no triangles."
                                : "is open: " + std::to_string(topology.open_edges) +
                                      " edges do not lie between two triangles that face the same way."));
}

std::shared_ptr<adapter::SoftTopology> topology_for(const SoftBodyProperties& settings) {
    return std::make_shared<adapter::SoftTopology>(settings.mesh, settings.youngs_modulus > 0);
}

/// For a body that is filled or emptied: its surface carries on as it was.
adapter::SoftState refitted(adapter::SoftState motion, const adapter::SoftTopology& topology) {
    if (motion.positions.empty()) return motion;
    for (std::vector<Vector3>* values : {&motion.positions, &motion.velocities}) {
        values->resize(topology.surface_node_count);
        topology.extend_inward(*values);
    }
    return motion;
}

void change_settings(const OpenSoftBody& self, const SoftBodyProperties& settings) {
    SoftBodyRecord& record = self.record();
    const bool same_mesh = settings.mesh == record.settings.mesh;
    const bool same_filling = (settings.youngs_modulus > 0) == self.topology().is_solid;
    const auto changed = same_mesh && same_filling ? nullptr : topology_for(settings);
    if (const char* property = needs_closed_mesh(settings))
        require_closed(changed ? *changed : self.topology(), property);
    record.settings = settings;
    self.wake();
    if (changed) {
        adapter::SoftState motion = same_mesh ? refitted(self.motion(), *changed) : adapter::SoftState{};
        if (!same_mesh) record.pins.clear();
        self.state.backend->set_soft_topology(record.simulated, changed);
        self.set_motion(std::move(motion));
    }
    if (!self.works()) self.set_motion({});
}

std::vector<SoftVertex> shaded(const adapter::SoftTopology& topology, std::span<const Vector3> positions,
                               Vector3 origin, float facing) {
    const std::vector<Vector3> normals = topology.vertex_normals(positions);
    std::vector<SoftVertex> vertices(normals.size());
    for (std::size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = {origin + positions[topology.node_of_vertex[i]], normals[i] * facing};
    return vertices;
}

Vector3 mean_by_mass(const OpenSoftBody& self, Vector3 scale, std::span<const Vector3> values) {
    if (values.empty()) return {};
    const std::vector<float> shares = self.topology().mass_shares(scale);
    Vector3 mean;
    for (std::size_t i = 0; i < values.size(); ++i) mean += values[i] * shares[i];
    return mean;
}

}  // namespace
}  // namespace detail

namespace reflection {

SABOT_COMPONENT(SoftBody, SABOT_SOFT_BODY_STORED, SABOT_NO_ROWS,
                {.refresh = refresh_soft_body, .release = release_soft_body, .saving = &soft_body_saving});

}  // namespace reflection

using namespace detail;

SoftBody SoftBody::add_to(const GameObject& object, const Properties& given) {
    const auto [state, index] = Access::resolve(object);
    using Checks = Rules<SoftBody>;
    SABOT_SOFT_BODY_STORED(SABOT_CHECK_FIELD)
    const auto topology = topology_for(given);
    if (const char* property = needs_closed_mesh(given)) require_closed(*topology, property);
    const Index record =
        state.soft_bodies.records.add({given, index, {}, state.backend->create_soft_body(topology)});
    state.soft_bodies.order.push_back(record);
    return *detail::attach(state, index, ComponentType::SoftBody, record).as<SoftBody>();
}

#define SABOT_SOFT_BODY_ACCESSORS(Type, name, ...)                                       \
    Type SoftBody::name() const { return open_soft_body(*this).record().settings.name; } \
    void SoftBody::set_##name(const Type& value) const {                                 \
        const OpenSoftBody self = open_soft_body(*this);                                 \
        SoftBodyProperties settings = self.record().settings;                            \
        settings.name = checked(Rules<SoftBody>::name, value);                           \
        change_settings(self, settings);                                                 \
    }
SABOT_SOFT_BODY_STORED(SABOT_SOFT_BODY_ACCESSORS)

int SoftBody::vertex_count() const { return static_cast<int>(mesh().vertices().size()); }

int SoftBody::tetrahedron_count() const {
    return static_cast<int>(open_soft_body(*this).topology().tetrahedra.size());
}

std::vector<SoftVertex> SoftBody::vertices() const {
    const OpenSoftBody self = open_soft_body(*this);
    const adapter::SoftState motion = self.placement();
    const bool mirrored = motion.scale.x * motion.scale.y * motion.scale.z < 0;
    return shaded(self.topology(), motion.positions, motion.origin, mirrored ? -1 : 1);
}

std::vector<SoftVertex> SoftBody::local_vertices() const {
    const OpenSoftBody self = open_soft_body(*this);
    const adapter::SoftTopology& topology = self.topology();
    if (!self.has_started()) return shaded(topology, topology.rest_positions, {}, 1);
    Frame frame = self.state.hierarchy.frame(self.record().object);
    frame.pose.position -= self.motion().origin;
    std::vector<Vector3> positions = self.motion().positions;
    for (Vector3& position : positions) position = frame.to_local(position);
    return shaded(topology, positions, {}, 1);
}

Bounds SoftBody::bounds() const {
    const adapter::SoftState motion = open_soft_body(*this).placement();
    Bounds bounds = motion.positions.empty() ? Bounds{} : core::empty_bounds;
    for (const Vector3 position : motion.positions) bounds = core::merged(bounds, position);
    return {bounds.min + motion.origin, bounds.max + motion.origin};
}

Vector3 SoftBody::world_center_of_mass() const {
    const OpenSoftBody self = open_soft_body(*this);
    const adapter::SoftState motion = self.placement();
    return motion.origin + mean_by_mass(self, motion.scale, motion.positions);
}

Vector3 SoftBody::linear_velocity() const {
    const OpenSoftBody self = open_soft_body(*this);
    return mean_by_mass(self, self.motion().scale, self.motion().velocities);
}

bool SoftBody::is_sleeping() const { return open_soft_body(*this).motion().asleep; }

void SoftBody::add_force(Vector3 force, ForceMode mode) const {
    const OpenSoftBody self = open_soft_body(*this);
    checked({"SoftBody", "add_force: force", within(1e24)}, force);
    checked({"SoftBody", "add_force: mode"}, mode);
    if (!self.works() || force == Vector3{}) return;
    const bool by_mass = mode == ForceMode::Force || mode == ForceMode::Impulse;
    const bool at_once = mode == ForceMode::Impulse || mode == ForceMode::VelocityChange;
    const Vector3 more = by_mass ? force / self.record().settings.mass : force;
    checked({"SoftBody", "add_force: the motion that waits for the next step", within(max_queued_motion)},
            (at_once ? self.motion().kick : self.motion().acceleration) + more);
    self.state.backend->queue_soft_motion(self.record().simulated, at_once ? Vector3{} : more,
                                          at_once ? more : Vector3{});
}

void SoftBody::reset() const { open_soft_body(*this).set_motion({}); }

}  // namespace sabot
