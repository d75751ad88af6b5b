// Carrying on from another back end, and to one. The pairs that touched there get no manifolds until the next
// step.

#include "dynamics/sleep.h"
#include "events/touches.h"
#include "gpu/backend/gpu_backend.h"

namespace sabot::adapter::gpu {

Touches GpuBackend::touches() const {
    const FormerShapes former(records_);
    Touches all;
    for (const Event& exit : records_.pending_exits)
        all.ended.push_back({{exit.owners, exit.trigger}, exit.phase == Phase::Removed});
    for (const cl::Pair& pair : simulation_.contacts.fetch().pairs) {
        if ((pair.flags & cl::HAS_ENTERED) == 0) continue;
        const auto [a, b] = pair.shapes;
        const Touch touch{{former[a].owner, former[b].owner}, (pair.flags & cl::IS_TRIGGER) != 0};
        if (!former.has_departed(a) && !former.has_departed(b)) {
            all.entered.push_back(touch);
        } else if (is_reported(former[a].reports | former[b].reports, touch.trigger, Phase::Removed)) {
            all.ended.push_back({touch, true});
        }
    }
    return all;
}

void GpuBackend::take_over(const Handover& handover) {
    for (const Handover::Body& given : handover.bodies) {
        if (given.asleep) sleep(given.id);
        cl::Body& body = simulation_.bodies.edit(given.id);
        body.linear = given.velocity.linear;
        body.angular = given.velocity.angular;
        body.sleep_countdown = core::clamped(given.sleep_countdown.value_or(time_to_sleep), 0, time_to_sleep);
        edit_requests(given.id).teleported_in_step = 0;
    }
    for (const auto& [id, load, twist] : handover.joints) {
        cl::JointState& joint = simulation_.joints.edit(id);
        joint.load = {load.force, load.torque};
        joint.twist = twist;
    }
    for (ShapeId id = 0; id < records_.shapes.extent(); ++id) {
        ShapeRecord& shape = edit_shape(id);
        shape.attached_in_step = shape.edited_in_step = 0;
    }
    for (const ShapeId id : handover.displaced_shapes) edit_shape(id).edited_in_step = state_.next_step;

    std::vector<ShapePair> touching = take_over_touches(state_, handover.touches, [&](ShapeId a, ShapeId b) {
        return settings_let_meet(records_, shape(a), shape(b)) &&
               !joint_forbids_collision(shape(a).body, shape(b).body);
    });
    std::ranges::sort(touching);
    touching.erase(std::unique(touching.begin(), touching.end()), touching.end());
    Contacts contacts;
    for (const auto [a, b] : touching) {
        const cl::uint kind = shape(a).trigger || shape(b).trigger ? cl::uint{cl::IS_TRIGGER} : 0;
        contacts.pairs.push_back({{a, b},
                                  {shape(a).body, shape(b).body},
                                  0,
                                  0,
                                  kind | cl::HAS_ENTERED | cl::IS_UNTESTED,
                                  cl::NONE});
    }
    simulation_.contacts.assign(std::move(contacts));
}

}  // namespace sabot::adapter::gpu
