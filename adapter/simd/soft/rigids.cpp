#include "simd/soft/rigids.h"

#include "dynamics/filter.h"
#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

FreeFlight Rigids::flight(BodyId id, float delta_time) const {
    return predict_flight(state_, id, delta_time);
}

void Rigids::for_contacts(BodyId id, core::FunctionRef<void(const RigidContact&)> visit) const {
    for_pairs_of_body(state_, id, [&](PairId pair) {
        const auto [first, second] = state_.bodies_of(state_.pairs[pair]);
        for (ManifoldId at = state_.pairs[pair].first_manifold; at != none; at = state_.manifolds[at].next) {
            const Manifold& manifold = state_.manifolds[at];
            for (int i = 0; i < manifold.point_count; ++i) {
                visit(
                    {.other = first == id ? second : first,
                     .point = manifold.points[i].position,
                     .origin = state_.bodies[first].center,
                     .normal = first == id ? -manifold.normal : manifold.normal,
                     .separation = manifold.points[i].separation,
                     .impulse = manifold.impulses[i],
                     .friction = manifold.dynamic_friction,
                     .force = manifold.impulses[i] > 0 ? manifold.impulses[i] / state_.impulse_duration : 0});
            }
        }
    });
}

void Rigids::for_awake_bodies(core::FunctionRef<void(BodyId)> visit) const {
    for (const BodyId id : std::span(state_.awake_bodies).subspan(1)) visit(id);
}

void Rigids::set_queued_motion(BodyId id, const QueuedMotion& motion) {
    state_.dynamics_of(id).queue = motion;
    state_.bodies[id].has_queue = true;
}

void Rigids::add_velocity(BodyId id, const Velocity& change) {
    if (state_.is_awake(id)) add_to(state_.bodies[id].velocity, change);
}

void Rigids::for_shapes(BodyId id, core::FunctionRef<void(ShapeId)> visit) const {
    for_shapes_of_body(state_, id, visit);
}

void Rigids::for_shapes_near(const Bounds& region, core::FunctionRef<void(ShapeId)> visit) const {
    simulation_.broad_phase->query(region, [&](ShapeId id) { visit(id); });
}

bool Rigids::is_solid_to(const Identity& mover, ShapeId id) const {
    return adapter::is_solid_to(state_, mover, id);
}

}  // namespace sabot::adapter::simd
