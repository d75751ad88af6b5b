#include "bullet/backend/audit.h"

#include "bullet/joints/joints.h"
#include "bullet/links/links.h"
#include "dynamics/audit.h"

namespace sabot::adapter::bullet {
namespace {

using core::farthest_stored_position;
using core::is_sound;
using core::LiveIds;
using core::require;

void audit_bodies(const State& state, const LiveIds& bodies) {
    constexpr const char* part = "bodies";
    require(bodies.has(static_body), part);
    const Body& ground = state.bodies[static_body];
    require(ground.parameters.kinematic && ground.pose == core::Pose{} && ground.center == Vector3{} &&
                is_zero(ground.velocity) && !ground.target && !ground.awake,
            part);
    for (const BodyId id : bodies) {
        const Body& body = state.bodies[id];
        const BodyParameters& parameters = body.parameters;
        require(body.alive && is_sound(body.pose, farthest_stored_position) &&
                    is_sound(body.center, farthest_stored_position) &&
                    is_sound(body.target, farthest_stored_position) && is_sound(body.velocity) &&
                    is_sound(body.queue) && is_sound(parameters) && is_sound(body.mass) &&
                    body.mass.mass > 0 && parameters.detection <= Detection::Speculative &&
                    parameters.frozen_position < 8 && parameters.frozen_rotation < 8,
                part);
        require(
            (body.awake || !body.asked_to_sleep) && (!body.target || (body.awake && parameters.kinematic)),
            part);
    }
}

void audit_shapes(const State& state, const LiveIds& bodies, const LiveIds& shapes) {
    constexpr const char* part = "shapes";
    for (const ShapeId id : shapes) {
        const Shape& shape = state.shapes[id];
        const Bounds& room = shape.roomy_bounds;
        require(shape.alive && bodies.has(shape.definition.body) && is_usable(shape.definition) &&
                    is_sound(room) && core::lesser(room.min, room.max) == room.min,
                part);
        const core::Pose pose = state.bodies[shape.definition.body].pose * shape.definition.pose;
        require(is_sound(bounds_of(shape.definition.geometry, pose), 2 * farthest_stored_position), part);
    }
    require(shapes.covers(state.edited_shapes), part);
}

void audit_pairs(const State& state, const LiveIds& shapes, const LiveIds& pairs) {
    constexpr const char* part = "contacts";
    KeySet keys;
    for (const PairId id : pairs) {
        const Pair& pair = state.pairs[id];
        const auto [a, b] = pair.shapes;
        require(shapes.has(a) && shapes.has(b) && a != b && !keys.contains(pair_key(a, b)), part);
        keys.insert(pair_key(a, b));
        const ShapeDefinition& first = state.shapes[a].definition;
        const ShapeDefinition& second = state.shapes[b].definition;
        require(first.body != second.body &&
                    std::min(first.geometry.type, second.geometry.type) != ShapeType::Mesh &&
                    pair.trigger == (first.trigger || second.trigger) &&
                    (pair.trigger ? pair.contacts.empty() : state.is_dynamic(first.body)) &&
                    is_sound(pair.contacts),
                part);
        for (const Contact& contact : pair.contacts) {
            require(contact.count >= 1 && contact.count <= Patch::max_points, part);
            require(!state.is_dynamic(second.body) ||
                        state.bodies[first.body].awake == state.bodies[second.body].awake,
                    part);
        }
    }
    for (const Event& event : state.pending_exits) require(is_farewell(event), "events");
}

}  // namespace

void audit(State& state) {
    const LiveIds bodies = live_ids(state.bodies, "bodies");
    const LiveIds shapes = live_ids(state.shapes, "shapes");
    const LiveIds joints = live_ids(state.joints, "joints");
    require(is_usable(state.settings) && is_sound(state.impulse_duration), "settings");
    require(state.unsearched_shapes.is_whole(), "work for the next step");
    audit_bodies(state, bodies);
    audit_shapes(state, bodies, shapes);
    audit_pairs(state, shapes, live_ids(state.pairs, "pairs"));
    audit_joints(state, bodies, joints);
    audit_articulations(state, bodies);
    for (const auto& [a, b] : state.ignored_pairs)
        require(state.ignored_pairs.contains({b, a}), "ignored collisions");

    std::vector<bool> unowned(state.joints.extent());
    for (const JointId id : joints) unowned[id] = state.joints[id].definition.owner == 0;
    state.wheels.audit(bodies, {std::move(unowned), "vehicles"});
    state.soft_bodies.audit(state.bodies.extent());
}

}  // namespace sabot::adapter::bullet
