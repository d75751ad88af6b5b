// Steps and frames, and the poses and events that they leave.

#include "events/event_routes.h"
#include "handles.h"
#include "sabot/error.h"

using namespace sabot;
using namespace sabot::c;

namespace {

/// Writing poses back leaves these in `by_depth`, which is scratch and so must be read at once.
void note_late_movers(HostedWorld& host) {
    host.late_movers.clear();
    for (const detail::ObjectAtDepth& mover : host.state.hierarchy.by_depth)
        host.late_movers.push_back(mover.object);
    host.late_mover_set = host.late_movers;
    std::ranges::sort(host.late_mover_set);
}

detail::FrameClock& open_frame(HostedWorld& host) {
    if (!host.frame) throw InvalidOperationError("No frame has begun: call sabot_frame_begin first.");
    return *host.frame;
}

sabot_object_pose pose_of(detail::Hierarchy& hierarchy, detail::Index index) {
    hierarchy.catch_up();
    const detail::ObjectRecord& object = hierarchy[index];
    const core::Pose pose = object.parent == detail::none ? object.local : hierarchy.frame(index).pose;
    return {hierarchy.objects.id(index), {to_c(pose.position), to_c(pose.rotation)}, 0};
}

sabot_party party_in(const detail::WorldState& state, const PairEvent& event, int side) {
    const sabot_id collider = event.colliders[side];
    if (!state.colliders.holds(collider)) return {collider, 0, 0, event.game_objects[side]};
    const detail::EventSide own = detail::event_side_of(state, detail::index_in(collider));
    return {collider, own.object, own.link != 0 ? own.link : own.body, event.game_objects[side]};
}

}  // namespace

sabot_status sabot_world_step(sabot_handle world) {
    return with_world(world, [&](HostedWorld& host) {
        host.world.step();
        note_late_movers(host);
    });
}

sabot_status sabot_world_simulate(sabot_handle world, float seconds) {
    return with_world(world, [&](HostedWorld& host) {
        host.world.simulate(seconds);
        note_late_movers(host);
    });
}

sabot_status sabot_frame_begin(sabot_handle world, double seconds) {
    return with_world(world, [&](HostedWorld& host) { host.frame.emplace(host.state, seconds); });
}

sabot_status sabot_frame_next(sabot_handle world, int32_t* step_is_due) {
    return with_world(world, [&](HostedWorld& host) {
        int32_t& due = SABOT_REQUIRED(step_is_due);
        due = open_frame(host).spend_step();
    });
}

sabot_status sabot_frame_end(sabot_handle world, int32_t* took_step) {
    return with_world(world, [&](HostedWorld& host) {
        int32_t& stepped = SABOT_REQUIRED(took_step);
        const std::optional<float> step_length = open_frame(host).end();
        host.frame.reset();
        stepped = step_length.has_value();
        if (!step_length) return;
        host.world.simulate(*step_length);
        note_late_movers(host);
    });
}

sabot_status sabot_moved_poses(sabot_handle world, sabot_object_pose* poses, int32_t capacity,
                               int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const Output output(poses, capacity, count);
        detail::Hierarchy& hierarchy = host.state.hierarchy;
        std::size_t listed = 0;
        const auto list = [&](detail::Index object) {
            // It may have been destroyed since the step.
            if (object >= hierarchy.objects.end() || !hierarchy[object].has_body) return;
            if (listed < output.room().size()) output.room()[listed] = pose_of(hierarchy, object);
            ++listed;
        };
        for (const adapter::MovedBody& moved : host.state.backend->moved_bodies()) {
            const auto object = static_cast<detail::Index>(moved.owner);
            if (host.late_movers.empty() || !std::ranges::binary_search(host.late_mover_set, object))
                list(object);
        }
        for (const detail::Index object : host.late_movers) list(object);
        output.set_count(listed);
    });
}

sabot_status sabot_get_poses(sabot_handle world, sabot_object_pose* poses, int32_t count) {
    return with_world(world, [&](HostedWorld& host) {
        detail::Hierarchy& hierarchy = host.state.hierarchy;
        for (sabot_object_pose& item : SABOT_ITEMS(poses, count)) {
            const sabot_id id =
                hierarchy.objects.holds(item.object) ? item.object : object_of(host, item.object).id();
            item = pose_of(hierarchy, detail::index_in(id));
        }
    });
}

sabot_status sabot_set_poses(sabot_handle world, const sabot_object_pose* poses, int32_t count) {
    return with_world(world, [&](HostedWorld& host) {
        for (const sabot_object_pose& item : SABOT_ITEMS(poses, count)) {
            const Transform transform = SABOT_COMPONENT(Transform, host, item.object);
            transform.set_position(from_c(item.pose.position));
            transform.set_rotation(from_c(item.pose.rotation));
        }
    });
}

sabot_status sabot_events(sabot_handle world, sabot_event* events, int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        Output(events, capacity, count).convert(host.world.events().pairs, [&](const PairEvent& event) {
            return sabot_event{party_in(host.state, event, 0),
                               party_in(host.state, event, 1),
                               to_c(event.impulse),
                               to_c(event.relative_velocity),
                               static_cast<int32_t>(event.first_contact),
                               static_cast<int32_t>(event.contact_count),
                               static_cast<int32_t>(event.kind),
                               0};
        });
    });
}

sabot_status sabot_contacts(sabot_handle world, sabot_contact* contacts, int32_t capacity, int32_t* count) {
    static_assert(sizeof(sabot_contact) == sizeof(EventContact));
    return with_world(world, [&](HostedWorld& host) {
        Output(contacts, capacity, count).copy(host.world.events().contacts);
    });
}

sabot_status sabot_joint_breaks(sabot_handle world, sabot_joint_break* breaks, int32_t capacity,
                                int32_t* count) {
    static_assert(sizeof(sabot_joint_break) == sizeof(JointBreak));
    return with_world(world, [&](HostedWorld& host) {
        Output(breaks, capacity, count).copy(host.world.events().joint_breaks);
    });
}

sabot_status sabot_modifiable_contacts(sabot_handle world, const sabot_id* colliders, int32_t collider_count,
                                       float seconds, sabot_modifiable_contact* contacts, int32_t capacity,
                                       int32_t* count) {
    static_assert(sizeof(sabot_modifiable_contact) == sizeof(ModifiableContact));
    return with_world(world, [&](HostedWorld& host) {
        const Output output(contacts, capacity, count);
        std::vector<Collider> handles;
        for (const sabot_id id : SABOT_ITEMS(colliders, collider_count))
            handles.push_back(SABOT_COMPONENT(Collider, host, id));
        output.copy(host.world.modifiable_contacts(handles, seconds));
    });
}

sabot_status sabot_modify_contacts(sabot_handle world, const sabot_modifiable_contact* contacts,
                                   int32_t count) {
    return with_world(world, [&](HostedWorld& host) {
        std::vector<ModifiableContact> given;
        for (const sabot_modifiable_contact& contact : SABOT_ITEMS(contacts, count))
            given.push_back(std::bit_cast<ModifiableContact>(contact));
        host.world.modify_contacts(given);
    });
}
