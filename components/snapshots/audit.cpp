#include "snapshots/audit.h"
#include "objects/audit.h"

namespace sabot::detail {

void audit(SnapshotData& data) {
    const WorldSettings& given = data.records.settings;
    SABOT_WORLD_STORED(SABOT_AUDIT_ROW)
    const WorldClock& clock = data.records.clock;
    require(is_sound(clock) && clock.step_count >= 0 && clock.step_count < std::int64_t{1} << 62, "clock");

    Audit audit(data.records, data.simulation.inventory());
    audit_objects(audit);
    audit_bodies(audit);
    audit_colliders(audit);
    audit_materials(audit, data.materials);
    audit_links(audit);
    audit_joints(audit);
    audit_events(audit);
    audit_characters(audit);
    audit_vehicles(audit);
    audit_soft_bodies(audit);
    for (const Claims* claims : {&audit.simulated_bodies, &audit.simulated_shapes, &audit.simulated_joints})
        claims->require_all_claimed();
}

}  // namespace sabot::detail
