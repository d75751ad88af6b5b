#include "snapshots/audit/audit.h"

#include "snapshots/audit/record_audit.h"

namespace sabot::detail {

// Each relies on those before it.
void RecordAudit::run() {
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
    audit_soft_bodies();
    audit_links();
    audit_backlog();
    for (const Claims* claims : {&simulated_bodies_, &simulated_shapes_, &simulated_joints_})
        claims->require_all_claimed();
}

void audit(SnapshotData& data) { RecordAudit(data).run(); }

}  // namespace sabot::detail
