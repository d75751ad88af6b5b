#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"
#include "bullet/joints/joints.h"
#include "events/touches.h"
#include "threads/float_mode.h"

namespace sabot::adapter::bullet {

Touches BulletBackend::touches() const { return touches_of(simulation_.state); }

std::vector<EventPoint> BulletBackend::contact_points() const {
    const State& state = simulation_.state;
    std::vector<EventPoint> points;
    for (PairId id = 0; id < state.pairs.extent(); ++id) {
        const Pair& pair = state.pairs[id];
        if (!pair.alive() || !pair.entered || pair.trigger) continue;
        const Vector3 origin = simulation_.shapes[pair.shapes[0]].placed.position;
        for (const Contact& contact : pair.contacts) {
            for (const LoadedPoint& point : std::span(contact.points).first(contact.count))
                points.push_back(
                    {origin + point.position, contact.normal, point.separation, point.impulse + point.blow});
        }
    }
    return points;
}

void BulletBackend::take_over(const Handover& handover) {
    const ScopedFloatMode float_mode;
    State& state = simulation_.state;
    for (const Handover::Body& given : handover.bodies) {
        Body& body = state.bodies[given.id];
        body.velocity = given.velocity;
        body.sleep_countdown = core::clamped(given.sleep_countdown.value_or(time_to_sleep), 0, time_to_sleep);
        show_motion(simulation_, given.id);
    }
    for (const auto& [id, acceleration] : handover.roots)
        state.articulations[id].root_acceleration = acceleration;
    for (const Handover::Joint& joint : handover.joints) take_over_joint(simulation_, joint);
    for (ShapeId id = 0; id < state.shapes.extent(); ++id)
        state.shapes[id].established = state.shapes[id].alive;
    for (const ShapeId id : handover.displaced_shapes) state.shapes[id].displaced = true;
    state.soft_bodies.take_over(*this, handover.bodies);
    state.wheels.tie_to_their_ground(*this);

    const auto can_meet = [&](ShapeId a, ShapeId b) { return may_collide(simulation_, a, b); };
    for (const auto [a, b] : take_over_touches(state, handover.touches, can_meet)) {
        if (!simulation_.pair_keys.contains(pair_key(a, b))) create_pair(simulation_, a, b);
    }
    for (PairId id = 0; id < state.pairs.extent(); ++id) state.pairs[id].entered = state.pairs[id].alive();

    const auto put_sleepers_to_sleep = [&] {
        for (const Handover::Body& body : handover.bodies) {
            if (body.asleep) sleep(body.id);
        }
    };
    put_sleepers_to_sleep();
    // Contacts let a sleeper notice that its support goes.
    world_.settle();
    // Those that touch awake bodies were refused. As before, it is for the next step to wake them.
    put_sleepers_to_sleep();
}

}  // namespace sabot::adapter::bullet
