#include "simd/continuous/guard.h"

#include "simd/graph/filter.h"
#include "tunnelling/guard.h"

namespace sabot::adapter::simd {
namespace {

struct Scenery {
    const State& state;
    const BroadPhase& broad_phase;
    const EditedPairs& edited_pairs;
    BodyId body;

    void for_own_shapes(const auto& visit) const {
        for_shapes_of_body(state, body, [&](ShapeId id) {
            if (!state.shapes[id].definition.trigger) visit(id);
        });
    }
    const PlacedShape& placed(ShapeId id) const { return state.placed_shapes[id]; }
    bool blocks(ShapeId obstacle, ShapeId own) const {
        return !state.shapes[obstacle].definition.trigger && may_collide(state, own, obstacle) &&
               !edited_pairs.give_way(own, obstacle);
    }
};

}  // namespace

void guard(const Simulation& simulation, BodyId id, float delta_time, Motion& motion) {
    const State& state = simulation.state;
    if (!state.is_dynamic(id) || state.link_place(id).articulation != none) return;
    keep_from_tunnelling(
        Scenery{state, *simulation.broad_phase, simulation.edited_pairs, id}, state.bodies[id],
        /*may_sink=*/state.nodes[id].first_joint != none, state.settings.gravity, delta_time, motion);
}

bool would_tunnel(const Simulation& simulation, BodyId id, const Velocity& velocity, float delta_time) {
    const State& state = simulation.state;
    const Move move{state.bodies[id].center, velocity.linear * delta_time, velocity.angular * delta_time};
    bool hasty = false;
    for_shapes_of_body(state, id, [&](ShapeId shape) {
        hasty |= is_hasty(magnitude(move.shift) + magnitude(move.turn) * state.mounts[shape].lever,
                          inner_radius(state.placed_shapes[shape]));
    });
    return hasty && first_stop(Scenery{state, *simulation.broad_phase, simulation.edited_pairs, id}, move,
                               /*may_sink=*/true);
}

}  // namespace sabot::adapter::simd
