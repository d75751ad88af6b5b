#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"
#include "modification/foresight.h"
#include "threads/float_mode.h"

namespace sabot::adapter::bullet {

void BulletBackend::destroy_soft_body(SoftBodyId id) {
    simulation_.state.soft_bodies.destroy(id);
    soft_solver_.free_memory_of(id);
}

void BulletBackend::find_neighbours() {
    const ScopedFloatMode float_mode;
    const RestAfterwards rest{simulation_.threads};
    world_.find_neighbours();
}

std::vector<ForeseenContact> BulletBackend::foresee_contacts(std::span<const ShapeId> shapes,
                                                             float delta_time) {
    std::vector<ShapeId> awake;
    for (const BodyId body : simulation_.active_bodies.in_order()) {
        if (simulation_.state.bodies.at(body).awake)
            for_shapes_of_body(simulation_, body, [&](ShapeId id) { awake.push_back(id); });
    }
    const auto filter = [&](ShapeId a, ShapeId b) { return may_collide(simulation_, a, b); };
    return adapter::foresee_contacts({*this, *simulation_.broad_phase, awake, filter}, shapes, delta_time);
}

void BulletBackend::step(float delta_time) {
    const ScopedFloatMode float_mode;
    const RestAfterwards rest{simulation_.threads};
    profile_ = {};

    // Wheels and soft bodies go first. What they do to rigid bodies is queued like any other force.
    Stopwatch stopwatch;
    vehicle_solver_.drive(*this, simulation_.threads, simulation_.state.wheels, delta_time);
    soft_solver_.step(simulation_.threads, delta_time);
    stopwatch.lap(profile_.wheels_and_soft_bodies);

    world_.step(delta_time);
    simulation_.edited_pairs.clear();

    // They learn how the rigid bodies really moved.
    stopwatch = {};
    vehicle_solver_.finish_step(*this);
    soft_solver_.finish_step();
    stopwatch.lap(profile_.wheels_and_soft_bodies);
}

}  // namespace sabot::adapter::bullet
