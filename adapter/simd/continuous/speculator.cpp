#include "simd/continuous/speculator.h"

#include "simd/continuous/guard.h"

namespace sabot::adapter::simd {

void Speculator::widen(Simulation& simulation, float delta_time) {
    using namespace core;
    /// A body that moves farther than this in a step has left any world.
    constexpr float longest_reach = 1e6F;

    State& state = simulation.state;
    widened_.clear();
    const bool guards_links =
        !state.link_places.empty() && std::as_const(state).bodies[static_body].first_shape != none;
    if (state.continuous_body_count == 0 && !guards_links) return;
    for (const BodyId body : state.awake_bodies) {
        const bool speculates = state.continuous_body_count > 0 &&
                                state.bodies[body].parameters.detection == Detection::Speculative;
        if (!speculates && (state.link_place(body).articulation == none || !state.is_dynamic(body))) continue;
        const Velocity velocity = predict_flight(state, body, delta_time).end;
        const Vector3 shift = velocity.linear * delta_time;
        const float angle = lesser(magnitude(velocity.angular) * delta_time, 2);
        if (!(magnitude(shift) < longest_reach)) continue;
        if (!speculates && !would_tunnel(simulation, body, velocity, delta_time)) continue;

        state.last_moves[body].angle = LastMove::unknown_angle;
        for_shapes_of_body(state, body, [&](ShapeId id) {
            if (state.shapes[id].definition.trigger) return;
            PlacedShape& shape = state.placed_shapes[id];
            Mount& mount = state.mounts[id];
            const Bounds start = padded(bounds_of(shape), shape.contact_offset + angle * mount.lever);
            const Bounds swept = merged(start, Bounds{start.min + shift, start.max + shift});
            if (!contains(mount.roomy_bounds, swept)) {
                mount.roomy_bounds = swept;
                simulation.announce_bounds(id);
            }
            const float reach = magnitude(shift) + angle * mount.lever;
            shape.contact_offset += reach;
            // As if it had moved that far, its pairs run out of slack.
            state.shape_travel[id] += reach;
            widened_.push_back(id);
        });
    }
}

void Speculator::restore(State& state) {
    for (const ShapeId id : widened_) {
        state.placed_shapes[id].contact_offset = state.shapes[id].definition.contact_offset;
        // Whether these touch is known only once they are solved.
        for_pairs_of_shape(state, id, [&](PairId pair) {
            if (state.pairs[pair].first_manifold != none) state.unsettled_pairs.push_back(pair);
        });
    }
}

}  // namespace sabot::adapter::simd
