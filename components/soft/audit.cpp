#include "objects/audit.h"
#include "soft/records.h"

namespace sabot::detail {
namespace {

void audit_soft_properties(const SoftBodyProperties& given) { SABOT_SOFT_BODY_STORED(SABOT_AUDIT_ROW) }

}  // namespace

void audit_soft_bodies(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "soft bodies";
    const LiveIds live = live_ids(world.soft_bodies.records, part);
    claim_attached(audit, SoftBody::includes, live, part, [&](Index index) {
        const AttachmentRecord& attachment = world.attachments[index];
        require(world.soft_bodies.records[attachment.record].object == attachment.object, part);
    });

    Claims listed(live, part);
    Claims simulated = claims_on(audit.simulated.soft_bodies, part);
    for (const Index index : world.soft_bodies.order) {
        listed.claim(index);
        const auto& [settings, object, pins, id] = world.soft_bodies.records[index];
        audit_soft_properties(settings);
        simulated.claim(id);
        const adapter::SoftTopology& topology = **audit.simulated.soft_bodies[id];
        require(topology.mesh == settings.mesh && topology.is_solid == (settings.youngs_modulus > 0), part);
        const bool is_filled = topology.is_solid || settings.pressure > 0 || settings.volume_stiffness > 0 ||
                               settings.shape_stiffness > 0;
        require(!is_filled || settings.mesh.empty() || topology.is_closed(), part);
        for (const PinRecord& pin : pins) {
            const auto vertex = static_cast<std::size_t>(pin.vertex);
            require(vertex < topology.node_of_vertex.size() && pin.node == topology.node_of_vertex[vertex] &&
                        is_sound(pin.point),
                    part);
        }
        require(std::ranges::adjacent_find(pins, std::greater_equal(), &PinRecord::node) == pins.end(), part);
    }
    listed.require_all_claimed();
    simulated.require_all_claimed();
}

}  // namespace sabot::detail
