#include "containers/audit.h"
#include "dynamics/audit.h"
#include "gpu/state/saved_world.h"

namespace sabot::adapter::gpu {
namespace {

using core::is_sound;
using core::require;

bool is_sound_body(const BodyRecord& record, const cl::Body& body) {
    const BodyParameters& parameters = record.parameters;
    return record.alive && is_sound(record) && record.mass.mass > 0 &&
           parameters.detection <= Detection::Speculative &&
           is_sound(core::Pose{body.position, body.rotation}, core::farthest_stored_position) &&
           is_sound(Vector3(body.center), core::farthest_stored_position) &&
           is_sound(Velocity{body.linear, body.angular}) && is_sound(body.sleep_countdown) &&
           body.effort <= cl::MAX_EFFORT;
}

void audit_bodies(const SavedWorld& world, const core::LiveIds& bodies) {
    constexpr const char* part = "bodies";
    require(world.bodies.size() == world.state.bodies.extent() && bodies.has(static_body), part);
    const BodyRecord& ground = world.state.bodies[static_body];
    require(ground.parameters.kinematic && ground.first_joint == none && ground.driven_in_step == 0 &&
                core::Pose{world.bodies[static_body].position, world.bodies[static_body].rotation} ==
                    core::Pose{},
            part);
    for (const BodyId id : bodies) require(is_sound_body(world.state.bodies[id], world.bodies[id]), part);
}

void audit_shapes(const State& state, const core::LiveIds& bodies, const core::LiveIds& shapes) {
    constexpr const char* part = "shapes";
    std::size_t listed = 0;
    for (const BodyId body : bodies) {
        listed += audit_list(state.bodies[body].first_shape, part, [&](ShapeId id) {
            return shapes.has(id) && state.shapes[id].definition.body == body ? &state.shapes[id].in_body
                                                                              : nullptr;
        });
    }
    require(listed == shapes.size(), part);
    for (const ShapeId id : shapes)
        require(state.shapes[id].alive && is_usable(state.shapes[id].definition), part);
    require(std::ranges::all_of(state.pending_exits, is_farewell), part);
}

void audit_joints(const SavedWorld& world, const core::LiveIds& bodies, const core::LiveIds& joints) {
    constexpr const char* part = "joints";
    const State& state = world.state;
    require(world.joints.size() == state.joints.extent(), part);
    std::size_t ends = 0;
    for (const JointId id : joints) {
        const JointRecord& joint = state.joints[id];
        const auto [a, b] = joint.definition.bodies;
        const auto is_freedom = [](Freedom freedom) { return freedom <= Freedom::Free; };
        require(joint.alive && std::max(a, b) < state.bodies.extent() && (a != b || a == static_body) &&
                    is_sound(joint.definition, core::infinity) && is_sound(joint.definition.frames) &&
                    std::ranges::all_of(joint.definition.linear, is_freedom) &&
                    std::ranges::all_of(joint.definition.angular, is_freedom),
                part);
        if (joint.linked) ends += (a != static_body ? 1 : 0) + (b != static_body ? 1 : 0);
    }
    for (const BodyId body : bodies) {
        ends -= audit_list(state.bodies[body].first_joint, part, [&](JointId id) {
            return joints.has(id) && state.joints[id].linked
                       ? links_at(state.joints[id].definition.bodies, state.joints[id].in_body, body)
                       : nullptr;
        });
    }
    require(ends == 0, part);
}

void audit_contacts(const SavedWorld& world) {
    constexpr const char* part = "contacts";
    std::size_t manifolds = 0;
    std::uint64_t last_key = 0;
    for (const cl::Pair& pair : world.contacts.pairs) {
        const std::uint64_t key = std::uint64_t{pair.shapes[0]} << 32 | pair.shapes[1];
        require(
            key > std::exchange(last_key, key) &&
                std::ranges::max(pair.shapes) < world.state.shapes.extent() &&
                std::ranges::max(pair.bodies) < world.state.bodies.extent() &&
                pair.first_manifold == manifolds &&
                pair.manifold_count <= ((pair.flags & cl::IS_TRIGGER) != 0 ? 0U : cl::uint{cl::MAX_PATCHES}),
            part);
        manifolds += pair.manifold_count;
    }
    require(manifolds == world.contacts.manifolds.size(), part);
    for (const cl::Manifold& manifold : world.contacts.manifolds) require(manifold.point_count > 0, part);
}

}  // namespace

void audit(SavedWorld& world) {
    State& state = world.state;
    require(is_usable(state.settings) && state.next_step >= 2, "settings");
    const core::LiveIds bodies = live_ids(state.bodies, "bodies");
    audit_bodies(world, bodies);
    audit_shapes(state, bodies, live_ids(state.shapes, "shapes"));
    audit_joints(world, bodies, live_ids(state.joints, "joints"));
    audit_contacts(world);
}

}  // namespace sabot::adapter::gpu
